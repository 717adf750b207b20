"""Keeps a page's refresh token in an HttpOnly cookie, for the requests that ask for this."""

import contextlib
import hashlib
import re
import time
from collections.abc import Iterator
from typing import Any

from connectrpc.request import RequestContext
from google.protobuf.message import DecodeError
from starlette.requests import cookie_parser
from starlette.responses import Response

from okey101.v1.accounts_pb2 import DeleteAccountRequest, RefreshTokenRequest, SignOutRequest
from okey101.v1.errors_pb2 import ERROR_REASON_MALFORMED_REQUEST, ERROR_REASON_TOKEN_MISSING
from okey101_gateway.codecs import Encoded
from okey101_gateway.errors import refusal

# Its value is the gateway's URL as the page sees it, which a proxy hides from the gateway. Never allow this header in
# CORS: the failed preflight is what stops other origins from sending it.
_HEADER = "okey101-cookie"
# The longest that browsers allow. The lobby decides how long the token itself is valid.
_LIFETIME_SECONDS = 400 * 86_400


@contextlib.contextmanager
def refresh_cookie(request: Encoded, context: RequestContext[Any, Any]) -> Iterator[bytes]:
    """Yields the request to pass on, with the cookie's token if it needs one. Updates the cookie if the call succeeds.

    Raises TOKEN_MISSING if the request needs the cookie and has none.
    """
    url = context.request_headers.get(_HEADER)
    if not url or request.type not in (RefreshTokenRequest, SignOutRequest, DeleteAccountRequest):
        yield request.data
        return

    try:
        message: Any = request.type.FromString(request.data)
    except DecodeError:
        raise refusal(ERROR_REASON_MALFORMED_REQUEST, "the request is not this call's message") from None
    cookies = _Cookies(url, context)
    has_access_token = request.type is DeleteAccountRequest and "authorization" in context.request_headers
    if not message.refresh_token and not has_access_token:
        message.refresh_token = cookies.newest_token()

    yield message.SerializeToString()

    cookies.replace_with(message.refresh_token if request.type is RefreshTokenRequest else None)


class _Cookies:
    """The refresh cookies that one request has for the gateway at `url`. Normally there is one at most.

    Each sign-in gets a cookie with a higher number in its name, and the highest number is used. With one fixed name, a
    slow answer to one tab could overwrite or delete the sign-in that another tab has just made.
    """

    def __init__(self, url: str, context: RequestContext[Any, Any]) -> None:
        headers = context.request_headers
        self._response_headers = context.response_headers
        self._is_own_origin = url.startswith(f"{headers.get('origin')}/")
        self._is_secure = url.startswith("https://")
        # Browsers share a host's cookies among its ports, so the name depends on the URL. `__Host-` stops other
        # subdomains and plain HTTP pages from setting the cookie.
        digest = hashlib.sha256(url.encode()).hexdigest()[:8]
        self._prefix = f"{'__Host-' if self._is_secure else ''}okey101-{digest}-"
        self._tokens = {
            int(match[1]): token
            for name, token in cookie_parser("; ".join(headers.getall("cookie"))).items()
            if (match := re.fullmatch(self._prefix + "([0-9]{1,16})", name))
        }
        self._newest = max(self._tokens, default=0)

    def newest_token(self) -> str:
        """Returns the token of the latest sign-in, or raises TOKEN_MISSING."""
        if self._is_own_origin and (token := self._tokens.get(self._newest)):
            return token
        raise refusal(ERROR_REASON_TOKEN_MISSING, "the request has no refresh token, and no cookie for its origin")

    def replace_with(self, token: str | None) -> None:
        """Sets or renews the cookie for `token`, if there is a token, and deletes the request's other cookies."""
        if not self._is_own_origin:
            return
        changes = dict.fromkeys(self._tokens, "")
        if token:
            is_renewal = token == self._tokens.get(self._newest)
            changes[self._newest if is_renewal else max(self._newest + 1, time.time_ns() // 1_000_000)] = token
        response = Response()
        for number, value in changes.items():
            response.set_cookie(
                f"{self._prefix}{number}",
                value,
                max_age=_LIFETIME_SECONDS if value else 0,
                secure=self._is_secure,
                httponly=True,
                samesite="strict",
            )
        for header in response.headers.getlist("set-cookie"):
            self._response_headers.add("set-cookie", header)
