"""The test image's health check. `python -m okey101_testing.health` fails unless the local server is ready."""

import os
import sys
from typing import Any

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

if __name__ == "__main__":
    with grpc.insecure_channel(f"127.0.0.1:{os.environ.get('OKEY101_PORT') or 50101}") as channel:
        stub: Any = health_pb2_grpc.HealthStub(channel)  # Its type stubs lack its methods.
        try:
            status = stub.Check(health_pb2.HealthCheckRequest(), timeout=3).status
        except grpc.RpcError as error:
            sys.exit(f"no answer: {error.details()}")
    sys.exit(status != health_pb2.HealthCheckResponse.SERVING)
