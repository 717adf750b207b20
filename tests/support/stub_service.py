"""A stand-in on the engine's RPCs, on both ports, whose answers a test decides."""

import asyncio

from okey101.v1 import engine_pb2
from okey101.v1.engine_pb2_grpc import EngineServiceStub
from okey101_runtime.db.migrations import Schema
from okey101_runtime.host import Service
from okey101_runtime.rpc.ports import unlimited
from tests.support.stacks import bearer, eventually

ENGINE = engine_pb2.DESCRIPTOR.services_by_name["EngineService"]
COSTS = dict.fromkeys(unlimited(ENGINE), 1)


class StubService:
    def __init__(self, schema=None):
        self.service = Service("engine", self._install, schema)
        self.calls = []
        self.open_streams = 0
        self.on_call = None
        self.updates = _one_update

    async def _install(self, host):
        self.host = host
        if self.service.schema:
            self.database = await host.open_database(self.service.schema)
        host.public.mount(ENGINE, self, COSTS, {"ComeBack": host.guard.allow_anyone})
        host.internal.mount(ENGINE, self, unlimited(ENGINE))

    async def start(self, stack):
        self.stack = await stack.start("engine", service=self.service)
        self.channel = stack.channel("engine")
        self.public = EngineServiceStub(self.channel)
        self.internal = EngineServiceStub(stack.channel("engine", internal=True))
        return self

    def headers(self, player_id="a", seconds=86_400):
        return bearer(self.stack.token(player_id, seconds))

    def get(self, headers=None, **fields):
        headers = self.headers() if headers is None else headers
        return self.public.GetGame(engine_pb2.GetGameRequest(**fields), metadata=headers)

    def watch(self, headers=None):
        return self.public.WatchGame(engine_pb2.WatchGameRequest(), metadata=headers or self.headers())

    async def streams_settle_at(self, count):
        async def settled():
            return self.open_streams == len(self.host.guard.streams) == count

        await eventually(settled)

    def __getattr__(self, name):
        """Every unary RPC."""
        if name not in ENGINE.methods_by_name:
            raise AttributeError(name)

        async def answer(request, call):
            self.calls.append((call.player_id, call.address()))
            if self.on_call:
                await self.on_call(request)
            return b""

        return answer

    async def WatchGame(self, request, call):
        self.open_streams += 1
        try:
            async for update in self.updates():
                yield update
        finally:
            self.open_streams -= 1


async def _one_update():
    yield engine_pb2.WatchGameResponse()
    await asyncio.Event().wait()


async def read_to_end(stream):
    return [update async for update in stream]


def schema_in(folder, name="engine", **scripts):
    """`schema_in(folder, m0001_first="…")` writes 0001_first.sql."""
    for stem, script in scripts.items():
        (folder / f"{stem.removeprefix('m')}.sql").write_text(script)
    return Schema(name, folder)
