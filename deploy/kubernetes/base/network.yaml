# Selecting our pods denies them whatever no policy allows. Each service's own policy says who may call it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: every-pod
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: okey101}
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - namespaceSelector:
            matchLabels: {okey101/monitoring: "true"}
      ports: [{port: 9101}]
  egress:
    - to:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: okey101}
    # To any address, since a node's own DNS cache is no pod.
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    # Traces.
    - to:
        - namespaceSelector:
            matchLabels: {okey101/monitoring: "true"}
      ports: [{port: 4317}, {port: 4318}]
