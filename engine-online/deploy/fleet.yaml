# Game-running servers that Agones keeps ready. It has not been tried on a cluster.
# A player's address is HOST:PORT/KEY. An allocation gives the host and the port, and the key is in the server's
# annotation agones.dev/sdk-tickwork-key.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: my-game
spec:
  replicas: 4
  template:
    spec:
      ports:
        - {name: game, portPolicy: Dynamic, containerPort: 7000, protocol: TCPUDP}
      health: {initialDelaySeconds: 30, periodSeconds: 5, failureThreshold: 3}
      template:
        spec:
          containers:
            - name: server
              image: my-game-server:1.0
              # The last tick ends the match, after half an hour, and Agones then replaces the server.
              args: ["--players", "2", "--ticks", "108000"]
              resources:
                requests: {cpu: 250m, memory: 512Mi}
                limits: {memory: 512Mi}
