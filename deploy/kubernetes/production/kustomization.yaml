# Needs your own PostgreSQL, and the Secrets `okey101`, `okey101-api-tls` and `okey101-web-tls`.
# Change each line that is marked "yours".
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: okey101

resources:
  - ../base
  - routes.yaml
  - public-services.yaml
  - network.yaml

components: [] # yours: ../components/envoy-gateway or ../components/cilium, if that serves your Gateway

images:
  - {name: okey101, newName: registry.example.com/okey101, newTag: 0.3.0} # yours

configMapGenerator:
  - name: settings
    behavior: merge
    literals:
      # Where the load balancer and the gateway's pods call from. Sign-in limits count by the address that they report.
      - OKEY101_TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10 # yours
