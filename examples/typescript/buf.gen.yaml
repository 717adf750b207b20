version: v2
inputs:
  - directory: ../../protos
    paths:
      - ../../protos/okey101/v1
plugins:
  - local: protoc-gen-es
    out: gen
    opt: target=ts
