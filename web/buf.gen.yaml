version: v2
clean: true
inputs:
  - directory: node_modules/.cache/protos # build.mjs puts them there.
    # Only what these services use is generated, so that other protos cannot make the built files stale.
    types:
      - okey101.v1.AccountService
      - okey101.v1.EngineService
      - okey101.v1.LobbyService
      - okey101.v1.RatingService
  - directory: protos
plugins:
  - local: node_modules/.bin/protoc-gen-es
    out: gen
    opt: target=ts
