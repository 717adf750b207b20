"""Real services on real sockets and a real database, in the test's own event loop."""

import asyncio
import contextlib
import importlib
import socket

import grpc
import pytest

from okey101.wire.channels import open_channel
from okey101.wire.errors import unpack_details
from okey101_runtime.host import serving
from okey101_runtime.rpc.peers import Peer
from okey101_runtime.rpc.tokens import AccessTokens
from tests.support.clocks import ManualClock

SERVICES = ("lobby", "engine", "rating", "bot")
TOKEN_SECRET = "a-token-key-that-only-tests-use-0123456789"
SERVICE_TOKEN = "a-service-token-that-only-tests-use-0123456789"
SETTINGS = {
    "token_keys": f"test:{TOKEN_SECRET}",
    "service_token": SERVICE_TOKEN,
    # The manual clock refills no bucket, and would end every pause and token only when a test moves it.
    "request_burst": 1_000_000,
    "address_request_burst": 1_000_000,
    "chat_burst": 1_000_000,
    "bot_pause_seconds": 0,
    "match_busy_wait_seconds": 0,
    "access_token_seconds": 86_400,
    "stop_grace_seconds": 1,
    "database_connections": 3,  # Opening them is most of what a short test costs.
}


def reserve_port():
    """A loopback port that a server can bind, again and again, and that nothing else is given while this is open."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder


async def eventually(check, timeout=15):
    """Polls the async `check` until it returns something true, for work that follows through an outbox or a job."""
    async with asyncio.timeout(timeout):
        while not (found := await check()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return found


async def refusal(call):
    """The status code, reason and metadata with which a raw gRPC call fails."""
    with pytest.raises(grpc.aio.AioRpcError) as caught:
        await call
    return (caught.value.code(), *unpack_details(caught.value))


class Stack:
    """Each replica is a host of its own, on ports that it keeps across restarts. A service not started is down."""

    def __init__(self, database_url, replicas=None, clock=None, **settings):
        self.clock = clock or ManualClock()
        self.database_url = database_url
        self.hosts = {}
        self._running = {}
        self._cleanup = contextlib.AsyncExitStack()
        self.ports = {
            name: [(self._port(), self._port()) for _ in range((replicas or {}).get(name, 1))] for name in SERVICES
        }
        addresses = {f"{name}_address": self.address(name, internal=True) for name in SERVICES}
        # A busy machine can make a renewal late, and the engine would then give the players' time back. With several
        # engines the lease stays short, because each timeout waits for the others' renewals.
        lease = {"lease_seconds": 60} if len(self.ports["engine"]) == 1 else {}
        self.settings = SETTINGS | lease | addresses | {"database_url": database_url} | settings

    def _port(self):
        return self._cleanup.enter_context(reserve_port()).getsockname()[1]

    def address(self, name, replica=None, internal=False):
        """One replica's address, or all of them with commas."""
        ports = self.ports[name] if replica is None else [self.ports[name][replica]]
        return ",".join(f"127.0.0.1:{pair[internal]}" for pair in ports)

    async def start(self, *names, replica=None, service=None, beside=(), **settings):
        """Starts the named services (all four if none), or `service`, a stand-in, on the named one's ports.

        The services in `beside` share each one's process.
        """
        for name in names or SERVICES:
            chosen = service or importlib.import_module(f"okey101_{name}.service").SERVICE
            for index in range(len(self.ports[name])) if replica is None else [replica]:
                port, internal_port = self.ports[name][index]
                overrides = self.settings | {"port": port, "internal_port": internal_port} | settings
                running = serving([chosen, *beside], overrides, self.clock)
                self.hosts[name, index] = await running.__aenter__()
                self._running[name, index] = running
        return self

    async def stop(self, *names, replica=None):
        for name, index in list(self._running):
            if (not names or name in names) and replica in (None, index):
                del self.hosts[name, index]
                await self._running.pop((name, index)).__aexit__(None, None, None)

    def channel(self, name, replica=None, internal=False):
        channel = open_channel(self.address(name, replica, internal))
        self._cleanup.push_async_callback(channel.close)
        return channel

    def peer(self, name, replica=None):
        """The internal port, as another service calls it."""
        peer = Peer(name, self.address(name, replica, internal=True), SERVICE_TOKEN)
        self._cleanup.push_async_callback(peer.close)
        return peer

    def token(self, player_id, seconds=86_400):
        """An access token made without the lobby."""
        return AccessTokens({"test": TOKEN_SECRET}).issue(player_id, self.clock.now() + seconds)

    async def close(self):
        await self.stop()
        await self._cleanup.aclose()


def bearer(token):
    return (("authorization", f"Bearer {token}"),)


@pytest.fixture
async def new_stack(database_url):
    """`await new_stack(replicas={"lobby": 2}, some_setting=1).start("lobby", "engine")`; stopped after the test."""
    async with contextlib.AsyncExitStack() as cleanup:

        def make(**options):
            stack = Stack(database_url, **options)
            cleanup.push_async_callback(stack.close)
            return stack

        yield make


@pytest.fixture
async def stack(new_stack):
    """One replica of each service, on a manual clock."""
    return await new_stack().start()
