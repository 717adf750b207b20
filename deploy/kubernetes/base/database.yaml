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
            - name: OKEY101_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: okey101, key: OKEY101_DATABASE_URL}
