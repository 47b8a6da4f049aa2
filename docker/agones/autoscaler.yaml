# Keeps four empty servers ready, beside up to 100 that are in use.
#
# A Counter policy does not suit this fleet. It scales down as if a server's players would go with
# it, so it deletes spare servers under a steady load, and has busy ones drained when the load falls.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: arcfire
spec:
  fleetName: arcfire
  policy:
    type: Buffer
    buffer:
      bufferSize: 4
      minReplicas: 4
      maxReplicas: 104
  sync:
    type: FixedInterval
    fixedInterval:
      seconds: 10
