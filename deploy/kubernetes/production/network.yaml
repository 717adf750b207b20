apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: from-the-edge
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [lobby, engine, rating, gateway]}
  policyTypes: [Ingress]
  ingress:
    # The Gateway's proxies, wherever its controller puts them. One outside the cluster needs an ipBlock here.
    - from:
        - namespaceSelector:
            matchLabels: {okey101/edge: "true"}
        - podSelector:
            matchLabels: {gateway.networking.k8s.io/gateway-name: okey101}
      ports: [{port: 50101}, {port: 50102}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: to-the-database
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [lobby, engine, rating]}
  policyTypes: [Egress]
  egress:
    - ports: [{port: 5432}] # yours; add `to` with the server's ipBlock to narrow it
