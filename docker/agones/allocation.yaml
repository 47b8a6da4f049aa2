# Reserves places for a room of 16 players: on a server that is in use, or else on a fresh one.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - gameServerState: Allocated
      matchLabels:
        agones.dev/fleet: arcfire
        arcfire-outdated: "false"
      counters:
        players:
          minAvailable: 16
    - gameServerState: Ready
      matchLabels:
        agones.dev/fleet: arcfire
        arcfire-outdated: "false"
      counters:
        players:
          minAvailable: 16
  priorities:
    - type: Counter
      key: players
      order: Ascending
  counters:
    players:
      action: Increment
      amount: 16
