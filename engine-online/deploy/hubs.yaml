# Several hubs behind one address, and the Redis that holds their codes. It has not been tried on a cluster.
# Run ./play hub 0 --key-file hub.key once to make the key that they share, and then:
#   kubectl create secret generic tickwork-hub --from-file=hub.key --from-literal=redis-password=LETTERS_AND_DIGITS
# Players dial the load balancer, and are sent on to the node that has their room. So each node needs port 7000 open to
# them, and status.hostIP must be an address that they can reach.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tickwork-hub
spec:
  replicas: 3
  selector:
    matchLabels: {app: tickwork-hub}
  template:
    metadata:
      labels: {app: tickwork-hub}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9100"}
    spec:
      terminationGracePeriodSeconds: 1810
      automountServiceAccountToken: false
      securityContext: {runAsNonRoot: true, fsGroup: 10001}
      containers:
        - name: hub
          image: tickwork-hub:0.1.0
          args:
            - --key-file=/key/hub.key
            - --public-host=$(NODE_ADDRESS)
            - --redis=redis://:$(REDIS_PASSWORD)@tickwork-redis:6379
            - --metrics-port=9100
            - --drain=1800
          env:
            - name: NODE_ADDRESS
              valueFrom: {fieldRef: {fieldPath: status.hostIP}}
            - name: REDIS_PASSWORD
              valueFrom: {secretKeyRef: {name: tickwork-hub, key: redis-password}}
          ports:
            - {name: quic, containerPort: 7000, hostPort: 7000, protocol: UDP}
            - {name: websocket, containerPort: 7000, hostPort: 7000, protocol: TCP}
            - {name: metrics, containerPort: 9100}
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            initialDelaySeconds: 20
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 2
          resources:
            requests: {cpu: "1", memory: 1Gi}
            limits: {memory: 1Gi}
          volumeMounts:
            - {name: key, mountPath: /key, readOnly: true}
      volumes:
        - name: key
          secret:
            secretName: tickwork-hub
            defaultMode: 0440
            items: [{key: hub.key, path: hub.key}]
---
apiVersion: v1
kind: Service
metadata:
  name: tickwork-hub
spec:
  type: LoadBalancer
  # The limits for each address need the player's own.
  externalTrafficPolicy: Local
  selector: {app: tickwork-hub}
  ports:
    - {name: quic, port: 7000, protocol: UDP}
    - {name: websocket, port: 7000, protocol: TCP}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tickwork-redis
spec:
  selector:
    matchLabels: {app: tickwork-redis}
  template:
    metadata:
      labels: {app: tickwork-redis}
    spec:
      containers:
        - name: redis
          image: redis:7
          # Nothing is stored, since the hubs put their codes back within seconds.
          args: ["--save", "", "--requirepass", "$(REDIS_PASSWORD)"]
          env:
            - name: REDIS_PASSWORD
              valueFrom: {secretKeyRef: {name: tickwork-hub, key: redis-password}}
          ports:
            - {containerPort: 6379}
---
apiVersion: v1
kind: Service
metadata:
  name: tickwork-redis
spec:
  selector: {app: tickwork-redis}
  ports:
    - {port: 6379}
