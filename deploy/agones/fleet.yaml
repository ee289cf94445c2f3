# Servers that each wait to be allocated, play one match, and are replaced. docs/fleets.md has the steps.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: shackle
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          protocol: TCPUDP
          containerPort: 27960
      health:
        initialDelaySeconds: 10
        periodSeconds: 6
        failureThreshold: 3
      # It honours SIGTERM, but a match should not be cut short only to free a node.
      eviction:
        safe: OnUpgrade
      template:
        spec:
          # A little over drain_seconds.
          terminationGracePeriodSeconds: 630
          # A Service called shackle would otherwise set SHACKLE_PORT.
          enableServiceLinks: false
          securityContext:
            runAsNonRoot: true
            fsGroup: 10001
          containers:
            - name: shackle
              image: shackle-server:latest  # as you have pushed it to your cluster's registry
              imagePullPolicy: IfNotPresent
              env:
                - name: SHACKLE_LOG_FORMAT
                  value: json
                - name: SHACKLE_THREADS
                  value: "1"
                # One for the whole fleet: ports are used again, and players are warned if an address changes its key.
                - name: SHACKLE_IDENTITY
                  value: /etc/shackle/identity.key
              resources:
                requests:
                  cpu: 400m
                  memory: 128Mi
                limits:
                  memory: 512Mi
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: state
                  mountPath: /var/lib/shackle
                - name: identity
                  mountPath: /etc/shackle
                  readOnly: true
          volumes:
            - name: state
              emptyDir: {}
            - name: identity
              secret:
                secretName: shackle-identity
