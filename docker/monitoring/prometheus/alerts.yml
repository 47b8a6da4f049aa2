groups:
  - name: arcfire
    rules:
      # Under any other job, a target is ours if it has fleet.yaml's label or has lately given our
      # metrics. A pod that ends normally can fail a scrape or two, and Prometheus keeps the last
      # result for two more intervals, so such a target must have failed three.
      - alert: ArcfireDown
        expr: >-
          up{job="arcfire"} == 0
          or up == 0
          and (up{app="arcfire"} or last_over_time(arcfire_max_players[1d]))
          and count_over_time(up[10m]) - sum_over_time(up[10m]) >= 3
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ or $labels.pod $labels.instance }} does not answer"
          description: The server has stopped, or its ticks have. Read its log.

      # Agones deletes a failed pod too soon for ArcfireDown, so this reads its controller's count,
      # which does not exist before the first failure.
      - alert: ArcfireReplaced
        expr: >-
          sum by (namespace, fleet_name) (
            increase(agones_gameservers_total{fleet_name="arcfire", type="Unhealthy"}[10m]) > 0
            or agones_gameservers_total{fleet_name="arcfire", type="Unhealthy"}
            unless agones_gameservers_total offset 10m)
        labels: {severity: critical}
        annotations:
          summary: "Agones has replaced a failed server of the fleet {{ $labels.fleet_name }}"
          description: A server crashed or stopped ticking. The GameServers' events name it.

      - alert: ArcfireOverloaded
        expr: >-
          arcfire_overload_level > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ or $labels.pod $labels.instance }} is refusing players for lack of CPU"
          description: Lower max_players, or add a server on another core.

      - alert: ArcfireTicksLate
        expr: >-
          rate(arcfire_late_ticks_total[2m]) / rate(arcfire_ticks_total[2m]) > 0.01
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ or $labels.pod $labels.instance }} runs over 1% of its ticks late"
          description: If the tick time is low, look for a CPU limit or a busy neighbour.

      # A fleet fills its servers on purpose.
      - alert: ArcfireNearlyFull
        expr: >-
          (arcfire_players + arcfire_spectators + arcfire_held_places)
          / arcfire_max_players{agones_dev_role=""} > 0.9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ or $labels.pod $labels.instance }} is over 90% full"
          description: Raise max_players if the tick time allows, or add a server.

      - alert: ArcfireKernelDrops
        expr: >-
          rate(arcfire_kernel_receive_drops_total[2m]) > 10
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ or $labels.pod $labels.instance }} loses datagrams in the kernel"
          description: Raise net.core.rmem_max, unless this is a flood of junk.

      - alert: ArcfirePlayersDropped
        expr: >-
          sum without (reason) (increase(arcfire_disconnects_total{reason=~"timeout|backlog"}[5m]))
          > 5 + 0.2 * max_over_time(arcfire_players[5m])
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "{{ or $labels.pod $labels.instance }} has lost many connections"
          description: When a fifth of the players go at once, suspect the server's own network.
