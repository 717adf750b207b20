apiVersion: apps/v1
kind: Deployment
metadata:
  name: every
spec:
  template:
    spec:
      containers:
        - name: okey101
          env:
            - name: OKEY101_TOKEN_KEYS
              valueFrom:
                secretKeyRef: {name: okey101, key: OKEY101_TOKEN_KEYS}
            - name: OKEY101_SERVICE_TOKEN
              valueFrom:
                secretKeyRef: {name: okey101, key: OKEY101_SERVICE_TOKEN}
