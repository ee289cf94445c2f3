# kubectl create --filename allocation.yaml --output yaml
# The answer's status has the address and the port to give to players.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - matchLabels:
        agones.dev/fleet: shackle
  # Laid on the game server, which reads them. Either may be left out.
  metadata:
    labels:
      mode: squads
      players: "40"
