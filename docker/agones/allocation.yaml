# Finds places for a room of 16 players: on a server that is in use, or else on a fresh one.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - matchLabels:
        agones.dev/fleet: arcfire
      gameServerState: Allocated
      counters:
        players:
          minAvailable: 16
    - matchLabels:
        agones.dev/fleet: arcfire
      gameServerState: Ready
  priorities:
    - type: Counter
      key: players
      order: Ascending
  counters:
    players:
      action: Increment
      amount: 16
