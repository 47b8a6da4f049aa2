apiVersion: 1
providers:
  - name: arcfire
    type: file
    options:
      path: /etc/grafana/provisioning/dashboards
