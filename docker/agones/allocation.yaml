# Finds a place for one player: on the fullest server that is in use, or else on a fresh one.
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
          # The counter lags by a second or two, so a few places are left for those on their way.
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
      amount: 1
