# Keeps space for 50 more rooms in the fleet, with 2 to 40 servers.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: hollowgate
spec:
  fleetName: hollowgate
  policy:
    type: Counter
    counter:
      key: rooms
      bufferSize: 50
      minCapacity: 100
      maxCapacity: 2000
