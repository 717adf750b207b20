"""The admin port's HTTP application: the console, and StudioService made easy to call by hand.

It sends no CORS headers and reads no cookie, so another origin's page cannot make a call.
"""

import difflib
from typing import Any

from connectrpc.method import StreamType
from starlette.datastructures import MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from okey101_gateway.pages import API_PREFIX, build_pages
from okey101_gateway.proxy import Proxy

_STREAM_TYPES = ("application/connect+", "application/grpc")


def build_admin_site(proxy: Proxy) -> ASGIApp:
    """Returns the application that serves both. The Connect library's own refusals would have no body."""
    console = build_pages("console")
    connect: Any = proxy  # Its ASGI types are another library's names for the same thing.
    paths = {endpoint.method.name.lower(): path for path, endpoint in proxy.endpoints.items()}

    def choose_app(scope: Scope) -> Any:
        if scope["method"] in ("GET", "HEAD") and not scope["path"].startswith(API_PREFIX):
            return console
        endpoint, headers = proxy.endpoints.get(scope["path"]), MutableHeaders(scope=scope)
        content_type = headers.get("content-type", "")
        if endpoint is None:
            name = scope["path"].rstrip("/").rpartition("/")[2].lower()[:64]
            hint = "".join(f" Did you mean {paths[near]}?" for near in difflib.get_close_matches(name, paths, 1, 0.8))
            return _refusal(404, f"The admin port serves the methods at POST /okey101.v1.StudioService/METHOD.{hint}")
        if scope["method"] != "POST":
            return _refusal(405, "Use POST, with the request as JSON in the body.", allow="POST")
        if endpoint.method.stream_type is StreamType.UNARY:
            # `curl -d` and PHP label any body as a form. Accepting that lets no other origin's page in: it would need
            # a CORS preflight to send `authorization`.
            if content_type != "application/proto" and not content_type.startswith("application/grpc"):
                headers["content-type"] = "application/json"
        elif not content_type.startswith(_STREAM_TYPES):
            return _refusal(415, "This method is a stream. Open a WebSocket here, or use ListEvents with waitSeconds.")
        return connect

    async def site(scope: Scope, receive: Receive, send: Send) -> None:
        await choose_app(scope)(scope, receive, send)

    return site


def _refusal(status: int, message: str, **headers: str) -> JSONResponse:
    """Returns an error in Connect's format."""
    return JSONResponse({"code": "unimplemented", "message": message}, status, headers)
