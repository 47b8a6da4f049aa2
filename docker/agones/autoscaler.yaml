# Keeps room for 2,000 more players, up to 100,000 and that buffer in all.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: arcfire
spec:
  fleetName: arcfire
  policy:
    type: Counter
    counter:
      key: players
      bufferSize: 2000
      minCapacity: 2000
      maxCapacity: 102000
  sync:
    type: FixedInterval
    fixedInterval:
      seconds: 10
