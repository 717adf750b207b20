"""An OTLP collector on loopback, over gRPC and over HTTP."""

import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import grpc
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2, trace_service_pb2_grpc

from tests.support.stacks import eventually


class Span(NamedTuple):
    service: str
    name: str
    trace_id: str
    id: str
    parent: str
    failed: bool
    attributes: dict


class Collector:
    def __init__(self):
        self.requests = []
        self.endpoints = {}

    def Export(self, request, context=None):
        self.requests.append(request)
        return trace_service_pb2.ExportTraceServiceResponse()

    @property
    def spans(self):
        return [
            Span(
                _texts(resource.resource)["service.name"],
                span.name,
                span.trace_id.hex(),
                span.span_id.hex(),
                span.parent_span_id.hex(),
                span.status.code == span.status.STATUS_CODE_ERROR,
                _texts(span),
            )
            for request in list(self.requests)
            for resource in request.resource_spans
            for scope in resource.scope_spans
            for span in scope.spans
        ]

    async def find(self, **fields):
        async def look():
            return next((span for span in self.spans if fields.items() <= span._asdict().items()), None)

        return await eventually(look)


def _texts(holder):
    return {attribute.key: attribute.value.string_value for attribute in holder.attributes}


@contextlib.contextmanager
def collecting():
    collector = Collector()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            if self.path == "/v1/traces":
                collector.Export(trace_service_pb2.ExportTraceServiceRequest.FromString(body))
            self.send_response(200)
            self.end_headers()

        def log_message(self, *arguments):
            pass

    over_grpc = grpc.server(ThreadPoolExecutor(1))
    trace_service_pb2_grpc.add_TraceServiceServicer_to_server(collector, over_grpc)
    collector.endpoints["grpc"] = f"http://127.0.0.1:{over_grpc.add_insecure_port('127.0.0.1:0')}"
    over_grpc.start()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as over_http:
        collector.endpoints["http/protobuf"] = f"http://127.0.0.1:{over_http.server_port}"
        threading.Thread(target=over_http.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield collector
        finally:
            over_http.shutdown()
            over_grpc.stop(None).wait()
