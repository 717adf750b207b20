import contextlib

import httpx
import pytest

from okey101_gateway.service import SERVICE
from okey101_runtime.host import serving


@pytest.fixture
async def gateway():
    """`await gateway(stack)`: a gateway of its own process's kind, with no secrets, and an HTTP client for it."""
    async with contextlib.AsyncExitStack() as cleanup:

        async def start(stack, **settings):
            addresses = {f"{name}_public_address": stack.address(name) for name in ("lobby", "engine", "rating")}
            running = cleanup.push_async_exit(contextlib.AsyncExitStack())
            host = await running.enter_async_context(
                serving([SERVICE], {"port": 0, "internal_port": 0} | addresses | settings)
            )
            http = httpx.AsyncClient(base_url=f"http://{host.web_address}", trust_env=False, timeout=20)
            http.stop_gateway = running.aclose
            return await cleanup.enter_async_context(http)

        yield start
