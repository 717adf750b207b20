# What the routes point at: not every load balancer takes a headless Service.
apiVersion: v1
kind: Service
metadata:
  name: lobby-public
spec:
  selector: {app.kubernetes.io/component: lobby}
  ports:
    - {name: public, port: 50101, appProtocol: kubernetes.io/h2c}
---
apiVersion: v1
kind: Service
metadata:
  name: engine-public
spec:
  selector: {app.kubernetes.io/component: engine}
  ports:
    - {name: public, port: 50101, appProtocol: kubernetes.io/h2c}
---
apiVersion: v1
kind: Service
metadata:
  name: rating-public
spec:
  selector: {app.kubernetes.io/component: rating}
  ports:
    - {name: public, port: 50101, appProtocol: kubernetes.io/h2c}
