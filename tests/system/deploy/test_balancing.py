"""Callers spread their calls over a name's replicas, and find new ones."""

import asyncio
import contextlib

import grpc
import pytest

from okey101.v1.engine_pb2 import GetGameRequest, WatchGameRequest, WatchGameResponse
from okey101.v1.engine_pb2_grpc import EngineServiceStub
from okey101_runtime.errors import ApiError
from okey101_runtime.host import serving
from okey101_runtime.rpc.peers import Peer
from tests.support.stacks import SERVICE_TOKEN, SETTINGS, bearer, eventually
from tests.support.stub_service import StubService, read_to_end
from tests.system.deploy.network import new_address


class Replicas:
    def __init__(self, names, cleanup):
        self.all = []
        self._names = names
        self._cleanup = cleanup
        self._peer = Peer("engine", names.target("engine:50111"), SERVICE_TOKEN)
        self._stub = EngineServiceStub(self._peer.channel)
        cleanup.push_async_callback(self._peer.close)

    async def add(self, **settings):
        replica, address = StubService(), new_address()
        await self._cleanup.enter_async_context(serving([replica.service], SETTINGS | settings | {"host": address}))
        self._names.addresses["engine"].append(address)
        self.all.append(replica)
        return replica

    async def call(self):
        await self._peer.call(self._stub.GetGame, GetGameRequest(), timeout=30)

    async def call_until_all_are_reached(self):
        async def reached():
            await self.call()
            return all(replica.calls for replica in self.all)

        await eventually(reached)

    def watch(self):
        return self._stub.WatchGame(WatchGameRequest(), metadata=bearer(SERVICE_TOKEN))


@pytest.fixture
async def replicas(names):
    async with contextlib.AsyncExitStack() as cleanup:
        yield Replicas(names, cleanup)


async def test_calls_take_the_replicas_in_turn_but_with_no_maximum_age_miss_a_new_one(replicas):
    known = [await replicas.add() for _ in range(3)]
    await replicas.call_until_all_are_reached()
    for replica in known:
        replica.calls.clear()
    await replicas.add()
    for _ in range(60):
        await replicas.call()
    assert [len(replica.calls) for replica in replicas.all] == [20, 20, 20, 0]


async def test_with_a_maximum_age_a_new_replica_is_found_and_no_call_or_stream_fails(replicas):
    found = asyncio.Event()

    async def updates():
        yield WatchGameResponse()
        await found.wait()
        yield WatchGameResponse()

    first = await replicas.add(max_connection_age_seconds=0.5)
    first.updates = updates
    stream = replicas.watch()
    await stream.read()
    await replicas.add()
    await replicas.call_until_all_are_reached()
    found.set()
    assert await stream.read() == WatchGameResponse()
    assert await stream.code() == grpc.StatusCode.OK


async def test_a_stream_that_outlasts_the_grace_ends_in_a_way_that_clients_resume(replicas):
    await replicas.add(max_connection_age_seconds=0.5, max_connection_grace_seconds=1)
    with pytest.raises(grpc.aio.AioRpcError) as ended:
        await read_to_end(replicas.watch())
    assert ended.value.code() == grpc.StatusCode.UNAVAILABLE


async def test_a_name_that_does_not_resolve_is_looked_up_again_and_again_until_it_does(replicas, names, monkeypatch):
    monkeypatch.setattr("okey101.wire.named_channels._TRY_SECONDS", 0.05)

    async def is_answered():
        with contextlib.suppress(ApiError):
            await replicas.call()
            return True

    async def has_looked_often():
        assert not await is_answered()
        return names.lookups["engine"] > 40  # gRPC alone would take an hour.

    await eventually(has_looked_often)
    replica = await replicas.add()
    await eventually(is_answered)
    assert len(replica.calls) == 1
