# Load for one server. docs/scaling.md starts one of these for each, with its address for SERVER.
# The pod's log is the report and nothing else. Thresholds are given when the reports are merged.
apiVersion: batch/v1
kind: Job
metadata:
  generateName: arcfire-bots-
  labels:
    app: arcfire-bots
spec:
  backoffLimit: 0
  ttlSecondsAfterFinished: 3600
  template:
    metadata:
      labels:
        app: arcfire-bots
    spec:
      restartPolicy: Never
      enableServiceLinks: false
      containers:
        - name: bots
          image: registry.example.com/arcfire:0.2.0
          command: [arcfire-bots]
          args: [SERVER, --bots, "900", --behavior, bench, --duration, "300",
                 --quiet, --no-summary, --json, "-"]
          resources:
            requests:
              cpu: "1"
              memory: 256Mi
          securityContext:
            runAsNonRoot: true
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
