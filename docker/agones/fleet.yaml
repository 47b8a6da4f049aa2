# One game server for each core. Push the image to a registry of yours, and name it below.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: arcfire
spec:
  # Leave `replicas` to the autoscaler. Applying a number below the servers in use would drain some.
  scheduling: Packed
  # Agones puts this label on the servers in use that a rollout replaces, which then drain themselves.
  allocationOverflow:
    labels:
      arcfire-outdated: "true"
  template:
    metadata:
      labels:
        arcfire-outdated: "false"
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7777
          protocol: TCPUDP # one port number for both: UDP, and the page with WebSocket
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      counters:
        # The server keeps both numbers once it runs. The capacity becomes ARCFIRE_MAX_PLAYERS.
        players:
          count: 0
          capacity: 1000
      template:
        metadata:
          labels:
            app: arcfire # the alert rules know a pod by this
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "7778"
        spec:
          enableServiceLinks: false
          containers:
            - name: arcfire
              image: registry.example.com/arcfire:0.2.0
              env:
                - name: ARCFIRE_MAX_PLAYERS
                  value: "1000"
                - name: ARCFIRE_DRAIN_SECONDS
                  value: "1800" # long enough for a run of the campaign
                - name: ARCFIRE_WEB
                  value: "on"
                - name: ARCFIRE_LOG_FORMAT
                  value: json
                - name: ARCFIRE_ADMIN_TOKEN
                  valueFrom:
                    secretKeyRef:
                      name: arcfire
                      key: admin-token
                      optional: true
              resources:
                # No limit on CPU: throttling pauses the process, and makes ticks late.
                requests:
                  cpu: "1"
                  memory: 128Mi
                limits:
                  memory: 256Mi
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: data
                  mountPath: /data
          volumes:
            - name: data
              emptyDir: {}
