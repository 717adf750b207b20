"""A gateway in front of a stack."""

import contextlib

import httpx

from okey101_gateway.service import SERVICE
from okey101_runtime.host import serving


@contextlib.asynccontextmanager
async def browsing(stack, **settings):
    """The gateway's host, and an HTTP client for it. It knows only each service's last replica."""
    settings |= {f"{name}_public_address": stack.address(name, -1) for name in ("lobby", "engine", "rating")}
    async with (
        serving([SERVICE], {"port": 0, "internal_port": 0} | settings) as host,
        httpx.AsyncClient(base_url=f"http://{host.web_address}", trust_env=False, timeout=20) as http,
    ):
        yield host, http
