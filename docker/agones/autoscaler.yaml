# Keeps 4,000 places free, up to 100,000 players. Up to 15 of those on each server are too few for a
# room, so the buffer must stay well above 15 times the servers.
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
      bufferSize: 4000
      minCapacity: 4000
      maxCapacity: 104000
  sync:
    type: FixedInterval
    fixedInterval:
      seconds: 10
