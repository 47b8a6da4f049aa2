groups:
  - name: arcfire
    rules:
      - alert: ArcfireDown
        expr: >-
          up{job="arcfire"} == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer"
          description: The server has stopped, or its ticks have. Read its log.

      - alert: ArcfireOverloaded
        expr: >-
          arcfire_overload_level > 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} is refusing players for lack of CPU"
          description: Lower max_players, or add a server on another core.

      - alert: ArcfireTicksLate
        expr: >-
          rate(arcfire_late_ticks_total[2m]) / rate(arcfire_ticks_total[2m]) > 0.01
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} runs over 1% of its ticks late"
          description: If the tick time is low, look for a CPU limit or a busy neighbour.

      - alert: ArcfireNearlyFull
        expr: >-
          (arcfire_players + arcfire_spectators + arcfire_held_places) / arcfire_max_players > 0.9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is over 90% full"
          description: Raise max_players if the tick time allows, or add a server.

      - alert: ArcfireKernelDrops
        expr: >-
          rate(arcfire_kernel_receive_drops_total[2m]) > 10
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} loses datagrams in the kernel"
          description: Raise net.core.rmem_max, unless this is a flood of junk.

      - alert: ArcfirePlayersDropped
        expr: >-
          sum without (reason) (increase(arcfire_disconnects_total{reason=~"timeout|backlog"}[5m]))
          > 5 + 0.2 * max_over_time(arcfire_players[5m])
        for: 1m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has lost many connections"
          description: When a fifth of the players go at once, suspect the server's own network.
