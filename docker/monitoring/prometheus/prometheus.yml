global:
  scrape_interval: 5s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: arcfire
    static_configs:
      - targets: ["arcfire:7778"]
