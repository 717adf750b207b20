# TLS ends here. gRPC and the web have a host name each, since a GRPCRoute and an HTTPRoute may not share one.
# They have a certificate each too: where the names of two overlap, Envoy Gateway turns HTTP/2 off.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: okey101
spec:
  gatewayClassName: example # yours
  listeners:
    - name: grpc
      hostname: api.example.com # yours
      port: 443
      protocol: HTTPS
      tls:
        mode: Terminate
        certificateRefs: [{name: okey101-api-tls}]
    - name: web
      hostname: play.example.com # yours
      port: 443
      protocol: HTTPS
      tls:
        mode: Terminate
        certificateRefs: [{name: okey101-web-tls}]
    - name: plain
      hostname: play.example.com # yours
      port: 80
      protocol: HTTP
---
# StudioService shares the lobby's port, and is left out on purpose.
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata:
  name: players
spec:
  parentRefs: [{name: okey101, sectionName: grpc}]
  rules:
    - matches:
        - method: {service: okey101.v1.AccountService}
        - method: {service: okey101.v1.LobbyService}
      backendRefs: [{name: lobby-public, port: 50101}]
    - matches:
        - method: {service: okey101.v1.EngineService}
      backendRefs: [{name: engine-public, port: 50101}]
    - matches:
        - method: {service: okey101.v1.RatingService}
      backendRefs: [{name: rating-public, port: 50101}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: web
spec:
  parentRefs: [{name: okey101, sectionName: web}]
  rules:
    - backendRefs: [{name: gateway, port: 50102}]
      # No limit, since a stream lasts for minutes.
      timeouts: {request: 0s}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: to-https
spec:
  parentRefs: [{name: okey101, sectionName: plain}]
  rules:
    - filters:
        - type: RequestRedirect
          requestRedirect: {scheme: https, statusCode: 301}
