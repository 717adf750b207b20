"""The players' HTTP application: the API under /okey101.v1.*, and the web table everywhere else."""

from typing import Any

from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from okey101_gateway.pages import API_PREFIX, build_pages
from okey101_gateway.proxy import Proxy

_API_HEADERS = [
    "authorization",
    "connect-protocol-version",
    "connect-timeout-ms",
    "grpc-timeout",
    "traceparent",
    "x-grpc-web",
    "x-user-agent",
]
_STATUS_HEADERS = ["grpc-status", "grpc-message", "grpc-status-details-bin"]


def build_site(proxy: Proxy, cors_origins: list[str], test_mode: bool) -> ASGIApp:
    """Returns the application that serves the API and the web table's files."""
    pages = build_pages("web", [Route("/server.json", lambda request: JSONResponse({"testMode": test_mode}))])
    connect: Any = proxy  # Its ASGI types are another library's names for the same thing.
    api = CORSMiddleware(
        connect, cors_origins, ["POST"], allow_headers=_API_HEADERS, expose_headers=_STATUS_HEADERS, max_age=7200
    )

    async def site(scope: Scope, receive: Receive, send: Send) -> None:
        await (api if scope["path"].startswith(API_PREFIX) else pages)(scope, receive, send)

    return site
