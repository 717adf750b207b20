# Envoy ends a request after 15 s, streams included, and a GRPCRoute has no field that lifts this.
apiVersion: gateway.envoyproxy.io/v1alpha1
kind: BackendTrafficPolicy
metadata:
  name: long-streams
spec:
  targetRefs:
    - {group: gateway.networking.k8s.io, kind: GRPCRoute, name: players}
  timeout:
    http: {requestTimeout: 0s}
