apiVersion: apps/v1
kind: Deployment
metadata:
  name: bot
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: bot}
  template:
    metadata:
      labels: {app.kubernetes.io/component: bot}
    spec:
      containers:
        - name: okey101
          args: [serve, bot]
          # For the one worker that OKEY101_BOT_WORKERS starts by default, and the process that reviews games.
          resources:
            requests: {cpu: 300m, memory: 192Mi}
            limits: {memory: 512Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: bot
spec:
  clusterIP: None
  selector: {app.kubernetes.io/component: bot}
  ports:
    - {name: internal, port: 50111}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: bot
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: bot}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: 500m}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: bot
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: bot}
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: bot
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/component: bot}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/component, operator: In, values: [engine]}
      ports: [{port: 50111}]
