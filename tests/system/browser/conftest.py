import contextlib

import pytest
from playwright.async_api import async_playwright

from okey101_gateway.service import SERVICE
from okey101_runtime.host import serving
from tests.support.programs import require
from tests.support.raw_api import RawApi
from tests.system.browser.visitors import DESKTOP, BrowserPlayer

# Not loopback's name, so that the page is no secure context, as on a LAN. Chromium maps it to loopback.
HOST = "okey.test"


@pytest.fixture
async def api(stack):
    return RawApi(stack)


@pytest.fixture
async def visit(stack):
    """`await visit()` opens the table in a browser context of its own. No console may have an error at the end."""
    program = require("chromium")
    addresses = {f"{name}_public_address": stack.address(name) for name in ("lobby", "engine", "rating")}
    visitors = []
    async with contextlib.AsyncExitStack() as cleanup:
        gateway = await cleanup.enter_async_context(serving([SERVICE], {"port": 0, "internal_port": 0} | addresses))
        playwright = await cleanup.enter_async_context(async_playwright())
        arguments = ["--no-proxy-server", f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"]
        browser = await playwright.chromium.launch(executable_path=program, args=arguments)
        cleanup.push_async_callback(browser.close)
        site = f"http://{gateway.web_address}/".replace("127.0.0.1", HOST)

        async def open_table(route="", person=None, screen=DESKTOP, locale="en-GB", motion="reduce"):
            context = await browser.new_context(base_url=site, locale=locale, reduced_motion=motion, **screen)
            visitors.append(BrowserPlayer(await context.new_page()))
            return await visitors[-1].arrive(route, person)

        yield open_table
    assert [error for visitor in visitors for error in visitor.errors] == []
