# Asks for a place for one room. Busy servers are filled first, so that idle ones can be removed.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  # The least space first.
  priorities:
    - type: Counter
      key: rooms
      order: Ascending
  selectors:
    - gameServerState: Allocated
      matchLabels:
        agones.dev/fleet: hollowgate
      matchExpressions:
        - { key: agones.dev/sdk-draining, operator: DoesNotExist }
      counters:
        rooms: { minAvailable: 1 }
    - gameServerState: Ready
      matchLabels:
        agones.dev/fleet: hollowgate
      matchExpressions:
        - { key: agones.dev/sdk-draining, operator: DoesNotExist }
      counters:
        rooms: { minAvailable: 1 }
  counters:
    rooms:
      action: Increment
      amount: 1
