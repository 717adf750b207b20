# The five services. An overlay adds a namespace's name, the image, the database and the Secret `okey101`.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - namespace.yaml
  - network.yaml
  - lobby.yaml
  - engine.yaml
  - rating.yaml
  - bot.yaml
  - gateway.yaml

labels:
  - pairs: {app.kubernetes.io/name: okey101}
    includeTemplates: true

configMapGenerator:
  - name: settings
    envs: [settings.env]

patches:
  - path: every-pod.yaml
    target: {kind: Deployment}
  - path: tokens.yaml
    target: {kind: Deployment, name: lobby|engine|rating|bot}
  - path: database.yaml
    target: {kind: Deployment, name: lobby|engine|rating}
