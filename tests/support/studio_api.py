"""Players who call over raw gRPC, and a studio beside them."""

import contextlib
from datetime import timedelta

import pytest
from google.protobuf import message_factory

from okey101.client import RefusedError, Studio
from okey101.v1 import studio_pb2
from tests.support.raw_api import RawApi
from tests.support.stacks import bearer, eventually

KEY = "a-studio-key-that-only-tests-use-0123456789"
USERS = ("user-ayse", "user-can", "user-ece", "user-ali")
FREQUENT = ("seat_taken", "seat_freed", "turn_waiting", "round_ended", "player_disconnected", "player_reconnected")
SERVICE = studio_pb2.DESCRIPTOR.services_by_name["StudioService"]


class StudioApi(RawApi):
    def __init__(self, stack, studio):
        super().__init__(stack)
        self.studio = studio

    def raw(self, name, /, token=KEY, replica=None, **fields):
        method = SERVICE.methods_by_name[name]
        request_type, response_type = map(message_factory.GetMessageClass, (method.input_type, method.output_type))
        channel = self.channel("lobby", replica)
        kind = channel.unary_stream if method.server_streaming else channel.unary_unary
        stub = kind(f"/{SERVICE.full_name}/{name}", request_type.SerializeToString, response_type.FromString)
        return stub(request_type(**fields), metadata=bearer(token) if token else (), timeout=60, wait_for_ready=True)

    async def user(self, external_id, **fields):
        return self.person(await self.studio.sign_in_player(external_id, **fields))

    async def reserved(self, **options):
        players = [await self.user(it) for it in USERS]
        table_id = await self.studio.reserve_table(USERS, **{"reference": "match-7", "rounds": 1} | options)
        return (await players[0].GetTable(table_id=table_id)).table, players

    async def reserved_game(self, **options):
        table, players = await self.reserved(**options)
        for player in players:
            table = await player.start(table)
        return table, players

    async def events(self, kind=None, count=0):
        """All the events of that kind, once there are so many. With no kind, all but the frequent ones."""

        async def found():
            events = [it async for it in self.studio.events(kinds=[kind] if kind else [])]
            events = [it for it in events if kind or it.WhichOneof("kind") not in FREQUENT]
            return [events] if len(events) >= count else None

        return (await eventually(found))[0]

    async def restart_lobby(self, **settings):
        """A replica prunes as it starts."""
        await self.stack.stop("lobby")
        await self.stack.start("lobby", **settings)

    def after(self, seconds):
        return self.clock.datetime() + timedelta(seconds=seconds)

    async def everything_stored(self):
        """Every row of the lobby as text, in which bytes are written in hex."""
        names = await self.sql(
            "SELECT array_agg(tablename::text ORDER BY tablename) FROM pg_tables WHERE schemaname = 'lobby'"
        )
        dumps = [
            f"(SELECT string_agg(it::text, '' ORDER BY it::text) FROM lobby.{name} it)"
            for name in names
            if name != "outbox"
        ]
        return await self.sql(f"SELECT concat({', '.join(dumps)})")

    async def every_row_in_hex(self):
        """Every row of every schema, with text and bytes alike in hex."""
        names = await self.sql("""
            SELECT array_agg(format('%I.%I', schemaname, tablename)) FROM pg_tables
            WHERE schemaname NOT IN ('pg_catalog', 'information_schema')
        """)
        assert {name.split(".")[0] for name in names} == {"lobby", "engine", "rating"}
        query = "SELECT string_agg(encode(record_send(it), 'hex'), '') FROM {} it"
        return "".join([await self.sql(query.format(name)) or "" for name in names])


def kinds(events):
    return [event.WhichOneof("kind") for event in events]


async def refused(call):
    """The error with which a call of the SDK is refused."""
    with pytest.raises(RefusedError) as caught:
        await call
    return caught.value


@pytest.fixture
async def new_studio_api(new_stack):
    """Two lobby replicas, the other services named, and a studio."""
    async with contextlib.AsyncExitStack() as cleanup:

        async def make(*others, **settings):
            stack = new_stack(replicas={"lobby": 2}, **{"studio_keys": KEY, "sweep_enabled": False} | settings)
            await stack.start(*others, "lobby")
            studio = await cleanup.enter_async_context(Studio(stack.address("lobby"), key=KEY, actor="Deniz"))
            return StudioApi(stack, studio)

        yield make


@pytest.fixture
async def studio_api(new_studio_api):
    return await new_studio_api("engine", "rating")
