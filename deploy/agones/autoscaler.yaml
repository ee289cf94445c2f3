# Keeps a tenth of the fleet ready, which is about what is allocated while a new pod starts.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: shackle
spec:
  fleetName: shackle
  policy:
    type: Buffer
    buffer:
      bufferSize: 10%
      minReplicas: 2
      maxReplicas: 100
