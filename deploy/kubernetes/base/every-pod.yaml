apiVersion: apps/v1
kind: Deployment
metadata:
  name: every
spec:
  # Longer than the cluster caches a DNS answer, so that callers can find the new pod before an old one goes.
  minReadySeconds: 35
  strategy:
    rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9101"
    spec:
      serviceAccountName: okey101
      # A Service named okey101 would otherwise set OKEY101_PORT=tcp://…
      enableServiceLinks: false
      # The pause below, then OKEY101_STOP_GRACE_SECONDS each for the drain and the two ports, and some to spare.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10101
        runAsGroup: 10101
        seccompProfile: {type: RuntimeDefault}
      # The template's hash narrows each count to one release of one service.
      topologySpreadConstraints:
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: okey101}
          matchLabelKeys: [pod-template-hash]
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: okey101}
          matchLabelKeys: [pod-template-hash]
      containers:
        - name: okey101
          image: okey101
          envFrom:
            - configMapRef: {name: settings}
          ports:
            - {name: public, containerPort: 50101}
            - {name: internal, containerPort: 50111}
            - {name: metrics, containerPort: 9101}
          # Five minutes, for migrations.
          startupProbe:
            grpc: {port: 50101, service: liveness}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          # Passes without the database, which a restart would not bring back.
          livenessProbe:
            grpc: {port: 50101, service: liveness}
            periodSeconds: 10
            timeoutSeconds: 5
          readinessProbe:
            grpc: {port: 50101}
            periodSeconds: 3
            timeoutSeconds: 3
          lifecycle:
            # Lets load balancers drop the pod while it still answers.
            preStop:
              sleep: {seconds: 5}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
