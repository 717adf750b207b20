"""Serves a static app: the web table, or the console."""

from collections.abc import Sequence
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

API_PREFIX = "/okey101."
_PAGE_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-frame-options": "DENY",
    "x-content-type-options": "nosniff",
    # Under `no-referrer` a browser may send `Origin: null`, and the refresh cookie needs the real origin.
    "referrer-policy": "same-origin",
    "cache-control": "no-cache",  # The files keep their names from release to release.
}


def build_pages(folder: str, routes: Sequence[BaseRoute] = ()) -> ASGIApp:
    """Returns the application that serves those routes, and the files in a folder of this package."""
    static = Mount("/", StaticFiles(directory=Path(__file__).parent / folder, html=True))
    files = GZipMiddleware(Starlette(routes=[*routes, static]), compresslevel=5)

    async def pages(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_page(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_PAGE_HEADERS)
            await send(message)

        await files(scope, receive, send_page)

    return pages
