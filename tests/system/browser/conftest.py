import contextlib
import os
import subprocess
import threading

import pytest
from playwright.async_api import async_playwright

from okey101_gateway.service import SERVICE
from okey101_runtime.host import serving
from tests.support.programs import require
from tests.support.proxies import Proxy
from tests.support.raw_api import RawApi
from tests.system.browser.visitors import DESKTOP, BrowserPlayer

# Not loopback's name, so that the page is no secure context, as on a LAN. Chromium maps it to loopback.
HOST = "okey.test"
FLAGS = [
    "--headless",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),  # Chromium has none for root.
    "--remote-debugging-port=0",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
    "--disable-background-networking",
    "--disable-dev-shm-usage",
    "--mute-audio",
    "--hide-scrollbars",
    # Every page runs as if it were in front, with a mouse.
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
]


@pytest.fixture
async def api(stack):
    return RawApi(stack)


@pytest.fixture(scope="session")
def chromium_url(tmp_path_factory):
    """One browser for all tests, reached over its debugging port, because each test has an event loop of its own."""
    command = [require("chromium"), *FLAGS, f"--user-data-dir={tmp_path_factory.mktemp('chromium')}"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as browser:
        try:
            url = next(line.split()[-1] for line in browser.stderr if line.startswith("DevTools listening"))
            # It would block once the pipe is full.
            threading.Thread(target=browser.stderr.buffer.raw.readall, daemon=True).start()
            yield url
        finally:
            browser.terminate()


@contextlib.asynccontextmanager
async def visiting(chromium_url, web_url, **options):
    """Yields a function that opens the table in a browser context of its own. No console may have an error."""
    visitors, site = [], f"{web_url}/".replace("127.0.0.1", HOST)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.connect_over_cdp(chromium_url)

        async def open_table(route="", person=None, screen=DESKTOP, locale="en-GB", motion="reduce"):
            context = await browser.new_context(base_url=site, locale=locale, reduced_motion=motion, **screen | options)
            visitors.append(BrowserPlayer(await context.new_page()))
            return await visitors[-1].arrive(route, person)

        async with browser:  # This closes its contexts, and disconnects.
            yield open_table
    assert [error for visitor in visitors for error in visitor.errors] == []


def gateway_of(stack):
    addresses = {f"{name}_public_address": stack.address(name) for name in ("lobby", "engine", "rating")}
    return serving([SERVICE], {"port": 0, "internal_port": 0} | addresses)


@contextlib.asynccontextmanager
async def visiting_stack(stack, chromium_url):
    async with (
        gateway_of(stack) as gateway,
        visiting(chromium_url, f"http://{gateway.web_address}") as open_table,
    ):
        yield open_table


@pytest.fixture
async def visit(stack, chromium_url):
    """`await visit()` opens the table of the services in this process, which a test can stop or tamper with."""
    async with visiting_stack(stack, chromium_url) as open_table:
        yield open_table


@pytest.fixture
async def proxy(stack):
    """A network in front of the gateway, which a test can stall or cut."""
    async with gateway_of(stack) as gateway, Proxy(gateway.web_address) as network:
        yield network


@pytest.fixture
async def visit_by_proxy(proxy, chromium_url):
    """Like `visit`, through `proxy`."""
    async with visiting(chromium_url, f"http://{proxy.address}") as open_table:
        yield open_table


@pytest.fixture
async def visit_test_mode(okey, chromium_url):
    """Likewise for the `okey` fixture's server, for a test that needs a given deal or time."""
    async with visiting(chromium_url, okey.server.web_url) as open_table:
        yield open_table
