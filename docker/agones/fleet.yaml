# One game server for each core. Push the image to a registry of yours, and name it below.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: arcfire
spec:
  replicas: 2
  scheduling: Packed
  template:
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
        # The server sets both numbers once it runs. The autoscaler plans with this capacity, so
        # keep it equal to ARCFIRE_MAX_PLAYERS.
        players:
          count: 0
          capacity: 1000
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "7778"
        spec:
          enableServiceLinks: false
          containers:
            - name: arcfire
              image: registry.example.com/arcfire:0.1.0
              env:
                - name: ARCFIRE_MAX_PLAYERS
                  value: "1000"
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
