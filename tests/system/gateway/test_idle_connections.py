"""A proxy must close an idle connection first. If the gateway does, a request that is on its way gets a 502."""

import asyncio
import contextlib
import gc
import socket
import struct

import httpx
import pytest

from okey101_gateway.connections import LimitedConnection
from okey101_gateway.settings import GatewaySettings
from tests.support.gateways import browsing
from tests.support.paths import ROOT
from tests.support.processes import EXEC
from tests.support.programs import require
from tests.support.stacks import eventually

REQUEST = b"HEAD / HTTP/1.1\r\nhost: a\r\n\r\n"
PROXIES_IDLE_SECONDS = {"Caddy": 120, "Google Cloud's load balancer": 600, "Envoy": 3600}


@pytest.fixture
async def stack(new_stack):
    return await new_stack().start("engine")


@contextlib.asynccontextmanager
async def connection(address, **options):
    reader, writer = await asyncio.open_connection(*address.split(":"), **options)
    with contextlib.closing(writer):
        yield reader, writer


async def ask(reader, writer):
    writer.write(REQUEST)
    return int((await reader.readuntil(b"\r\n\r\n")).split()[1])


def test_the_default_outlasts_the_usual_proxies():
    assert GatewaySettings.model_fields["web_idle_seconds"].default > max(PROXIES_IDLE_SECONDS.values())


async def test_a_proxys_spare_connection_is_kept_as_long_as_an_idle_one(stack):
    settings = {"trusted_proxies": "127.0.0.1", "web_request_seconds": 0.2, "web_idle_seconds": 3}
    async with (
        browsing(stack, **settings) as (gateway, _),
        connection(gateway.web_address) as used_late,
        connection(gateway.web_address) as (never_used, _),
        connection(gateway.web_address, local_addr=("127.0.0.2", 0)) as (stranger, _),
        asyncio.timeout(15),
    ):
        assert await stranger.read() == b""
        assert await ask(*used_late) == 200
        assert [await used_late[0].read(), await never_used.read()] == [b"", b""]


async def test_a_connection_that_is_reset_is_not_kept_in_memory(stack):
    async with browsing(stack) as (gateway, _):
        async with connection(gateway.web_address) as (reader, writer):
            await ask(reader, writer)
            writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            client = writer.get_extra_info("sockname")

        async def is_freed():
            gc.collect()
            return not any(
                issubclass(type(held), LimitedConnection) and held.client == client for held in gc.get_objects()
            )

        await eventually(is_freed)


@contextlib.asynccontextmanager
async def watching(address):
    """Yields the address of a relay, and a queue that tells which side closed each connection."""
    closers = asyncio.Queue()

    async def pump(name, reader, writer):
        with contextlib.closing(writer):
            while data := await reader.read(65536):
                writer.write(data)
            closers.put_nowait(name)

    async def relay(reader, writer):
        async with connection(address) as (far_reader, far_writer):
            await asyncio.gather(pump("proxy", reader, far_writer), pump("gateway", far_reader, writer))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}", closers


async def test_caddy_closes_first_in_both_blocks_of_the_caddyfile(stack, processes):
    """The gateway here is as impatient as it ever is by default: with a new connection that stays silent."""
    shortest = GatewaySettings.model_fields["web_request_seconds"].default
    sites = [f"http://127.0.0.1:{processes.port()}" for _ in range(2)]
    async with (
        browsing(stack, web_idle_seconds=shortest) as (gateway, http),
        watching(gateway.web_address) as (web, web_closers),
        watching(gateway.admin_address) as (admin, admin_closers),
    ):
        players, _, studio = (ROOT / "deploy/one-server/Caddyfile").read_text().partition("#admin.example.com")
        players = players.replace("play.example.com {", sites[0] + " {").replace("127.0.0.1:50102", web)
        studio = studio.replace("#", "").replace("192.0.2.10", "127.0.0.1").replace("127.0.0.1:50105", admin)
        options = "{\nadmin off\ndefault_bind 127.0.0.1\n}\n"
        (processes.folder / "Caddyfile").write_text(options + players + sites[1] + studio)
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(processes.folder))
        caddy = processes.start(require("caddy"), "run", program=EXEC, environment=homes)

        async def statuses():
            with contextlib.suppress(httpx.ConnectError):
                return [(await http.get(site)).status_code for site in sites]

        assert await caddy.until(statuses) == [200, 200]
        assert [await web_closers.get(), await admin_closers.get()] == ["proxy", "proxy"]
