# Cilium's Gateway calls under an identity of its own, which no NetworkPolicy can name.
apiVersion: cilium.io/v2
kind: CiliumNetworkPolicy
metadata:
  name: from-ciliums-gateway
spec:
  endpointSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [lobby, engine, rating, gateway]}
  ingress:
    - fromEntities: [ingress]
      toPorts:
        - ports: [{port: "50101", protocol: TCP}, {port: "50102", protocol: TCP}]
