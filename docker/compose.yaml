# From this folder:
#
#   docker compose up -d                        the server, with its page on http://localhost:7777
#   docker compose --profile load up            and bots that play on it
#   docker compose --profile monitoring up -d   and Grafana, on http://localhost:3000
#
# The variables can be set in the shell or in a file called .env here. Any other option of the
# server can be added under `environment`.
name: arcfire

x-arcfire: &arcfire
  image: ${IMAGE:-arcfire}
  read_only: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges]

services:
  arcfire:
    <<: *arcfire
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    ports:
      - ${PUBLISH_ON:-0.0.0.0}:${ARCFIRE_PORT:-7777}:${ARCFIRE_PORT:-7777}/udp
      # With no address given, Docker publishes on IPv6 too.
      - ${PUBLISH_ON:+${PUBLISH_ON}:}${ARCFIRE_PORT:-7777}:${ARCFIRE_PORT:-7777}/tcp
    volumes:
      - data:/data
    environment:
      ARCFIRE_PORT: ${ARCFIRE_PORT:-}
      ARCFIRE_WEB: ${ARCFIRE_WEB:-on}
      ARCFIRE_WEB_URL: ${ARCFIRE_WEB_URL:-}
      ARCFIRE_TRUSTED_PROXIES: ${ARCFIRE_TRUSTED_PROXIES:-}
      ARCFIRE_NAME: ${ARCFIRE_NAME:-}
      ARCFIRE_PRESET: ${ARCFIRE_PRESET:-campaign}
      ARCFIRE_ROOM_TYPES: ${ARCFIRE_ROOM_TYPES:-}
      ARCFIRE_MOTD: ${ARCFIRE_MOTD:-}
      ARCFIRE_MAX_PLAYERS: ${ARCFIRE_MAX_PLAYERS:-}
      ARCFIRE_PASSWORD: ${ARCFIRE_PASSWORD:-}
      ARCFIRE_ADMIN_TOKEN: ${ARCFIRE_ADMIN_TOKEN:-}

  bots:
    <<: *arcfire
    profiles: [load]
    pull_policy: never # it is built above
    depends_on: [arcfire]
    entrypoint: [arcfire-bots]
    command: ["arcfire:${ARCFIRE_PORT:-7777}", --bots, "${BOTS:-64}", --metrics, arcfire]
    environment:
      ARCFIRE_PASSWORD: ${ARCFIRE_PASSWORD:-}
    healthcheck:
      disable: true

  prometheus:
    image: prom/prometheus:v3.5.0
    profiles: [monitoring]
    restart: unless-stopped
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./monitoring/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus

  grafana:
    image: grafana/grafana:12.1.0
    profiles: [monitoring]
    restart: unless-stopped
    depends_on: [prometheus]
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - ./monitoring/grafana:/etc/grafana/provisioning:ro
    environment:
      # Anyone on this machine can look, and nobody can log in.
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/provisioning/dashboards/arcfire.json

volumes:
  data:
  prometheus:
