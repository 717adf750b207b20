"""Players who call two lobby replicas in turn, over raw gRPC."""

import asyncio
import itertools

import grpc
import pytest
from google.protobuf import message_factory

from okey101.v1 import accounts_pb2, engine_pb2, lobby_pb2, rating_pb2
from okey101.v1.rules_pb2 import TableRules
from okey101.wire.errors import unpack_details
from okey101_runtime.internal import facts_pb2_grpc
from okey101_runtime.internal.facts_pb2 import DeliverToRatingRequest
from tests.support.databases import fetch_value
from tests.support.rating_api import climb
from tests.support.raw_games import RawGame
from tests.support.stacks import SERVICE_TOKEN, bearer, eventually, refusal

METHODS = {
    method.name: (service, method)
    for service, module in [
        ("lobby", accounts_pb2),
        ("lobby", lobby_pb2),
        ("engine", engine_pb2),
        ("rating", rating_pb2),
    ]
    for descriptor in module.DESCRIPTOR.services_by_name.values()
    for method in descriptor.methods
}


class RawPlayer:
    """`person.JoinTable(table_id=...)` makes that call with their token; `replica=` picks a lobby."""

    def __init__(self, api, token=None, session=None):
        self.api, self.token, self.session = api, token, session
        self.id = session.player.id if session else None
        self.address = None  # A server that trusts loopback takes it as the caller's.

    def __getattr__(self, name):
        if name not in METHODS:
            raise AttributeError(name)
        service, method = METHODS[name]
        request_type, response_type = map(message_factory.GetMessageClass, (method.input_type, method.output_type))

        def call(replica=None, headers=(), **fields):
            channel = self.api.channel(service, replica)
            kind = channel.unary_stream if method.server_streaming else channel.unary_unary
            path = f"/{method.containing_service.full_name}/{name}"
            stub = kind(path, request_type.SerializeToString, response_type.FromString)
            forwarded = [("x-forwarded-for", self.address)] if self.address else ()
            metadata = (*(bearer(self.token) if self.token else ()), *forwarded, *headers)
            return stub(request_type(**fields), metadata=metadata, timeout=60, wait_for_ready=True)

        return call

    async def create(self, **fields):
        return (await self.CreateTable(**fields)).table

    async def join(self, table, **fields):
        return (await self.JoinTable(table_id=table.id, **fields)).table

    async def look(self, table, **fields):
        return (await self.GetTable(table_id=table.id, **fields)).table

    async def start(self, table, **fields):
        fields = {"commitment": table.commitment, "entropy": self.id.encode()} | fields
        return (await self.StartGame(table_id=table.id, **fields)).table

    async def until(self, table, check):
        async def found():
            now = await self.look(table)
            return now if check(now) else None

        return await eventually(found)

    async def table(self, check=lambda table: True):
        """The table where they sit, once it passes the check."""

        async def found():
            mine = await self.GetMySeat()
            return mine.table if mine.HasField("table") and check(mine.table) else None

        return await eventually(found)

    async def quick(self, **fields):
        return (await self.QuickPlay(**fields)).table

    async def befriend(self, *others):
        for other in others:
            await self.RequestFriend(player_id=other.id)
            await other.AcceptFriend(player_id=self.id)

    async def history(self, length):
        """The points of their rating's history, newest first, once it is that long."""

        async def found():
            changes = (await self.ListHistory()).changes
            return [change.points for change in changes] if len(changes) >= length else None

        return await eventually(found)


class RawApi:
    def __init__(self, stack):
        self.stack, self.clock = stack, stack.clock
        self.nobody = RawPlayer(self)
        self._channels = {}
        self._turns = itertools.count()

    def channel(self, service, replica):
        if replica is None:
            running = [index for name, index in self.stack.hosts if name == service]
            replica = running[next(self._turns) % len(running)]
        if (service, replica) not in self._channels:
            self._channels[service, replica] = self.stack.channel(service, replica)
        return self._channels[service, replica]

    def person(self, session):
        return RawPlayer(self, session.access_token, session)

    async def guest(self, name=""):
        return self.person(await self.nobody.SignInAsGuest(name=name))

    async def guests(self, count):
        return await asyncio.gather(*(self.guest() for _ in range(count)))

    async def full_table(self, bots=0, private=False, **rules):
        players = await self.guests(4 - bots)
        table = await players[0].create(rules=TableRules(**rules), private=private)
        for player in players[1:]:
            table = await player.join(table, invitation_code=table.invitation_code)
        for _ in range(bots):
            table = (await players[0].AddBot(table_id=table.id)).table
        return table, players

    async def game(self, seen=True, **options):
        """With `seen`, the players have been sent their hands, so they may leave at once."""
        table, players = await self.full_table(**options)
        for player in players:
            table = await player.start(table)
        assert table.status == lobby_pb2.TABLE_STATUS_PLAYING
        if seen:
            await asyncio.gather(*(player.GetGame(game_id=table.game_id) for player in players))
        return table, players

    async def start_all(self, players):
        """Presses Start for each of those who share a table, and returns it."""
        for player in players:
            table = await player.start(await player.table(lambda it: it.commitment))
        assert table.status == lobby_pb2.TABLE_STATUS_PLAYING
        return table

    async def end_game(self, table):
        await self.engine(table).control("AbortGame")
        query = f"SELECT count(*) FROM lobby.games WHERE id = '{table.game_id}' AND ended_at IS NOT NULL"
        await eventually(lambda: self.sql(query))

    async def run_jobs(self):
        """Returns once each lobby has done all that is due now."""
        for (name, _), host in self.stack.hosts.items():
            if name == "lobby":
                await host.jobs.run_periodic_now()
                if tasks := host.jobs.unfinished():
                    await asyncio.wait(tasks)

    def engine(self, table):
        """The table's game, reached behind the lobby's back."""
        return RawGame(self.stack, table.game_id, seated(table), 0)

    async def rate(self, player, rating):
        await self.deliver("rating", DeliverToRatingRequest(facts=climb(player.id, rating)))

    async def deliver(self, service, request):
        channel, name = self.stack.channel(service, internal=True), service.title()
        method = getattr(getattr(facts_pb2_grpc, f"{name}InboxServiceStub")(channel), f"DeliverTo{name}")
        await method(request, metadata=bearer(SERVICE_TOKEN), wait_for_ready=True)

    async def has_heard_from(self, player):
        """Waits until the lobby has recorded that a player who pressed Start is there at this moment."""

        async def heard():
            query = f"SELECT extract(epoch FROM seen_at) FROM lobby.presence WHERE player_id = '{player.id}'"
            return await self.sql(query) == self.clock.now()

        await eventually(heard)

    async def sql(self, statement):
        return await fetch_value(self.stack.database_url, statement)


def seated(table):
    return [seat.player.id for seat in table.seats]


def company(table):
    return set(seated(table)) - {""}


def ids(*players):
    return {player.id for player in players}


def is_full(table):
    return all(seat.player.id or seat.bot_level for seat in table.seats)


async def reason(call):
    return (await refusal(call))[1]


async def outcomes(*calls):
    """The sorted reasons of calls made at once, with OK for those that succeed."""

    async def outcome(call):
        try:
            await call
        except grpc.aio.AioRpcError as error:
            return unpack_details(error)[0]
        return "OK"

    return sorted(await asyncio.gather(*map(outcome, calls)))


async def next_of(stream, kind, check=lambda found: True):
    """Reads on to the next message of that kind that passes the check."""
    async with asyncio.timeout(15):
        while True:
            message = await stream.read()
            if message.WhichOneof("kind") == kind and check(getattr(message, kind)):
                return getattr(message, kind)


async def once_available(call):
    """Repeats `call()` while a service that came back is still being reconnected to."""

    async def attempt():
        try:
            return [await call()]
        except grpc.aio.AioRpcError as error:
            if error.code() is not grpc.StatusCode.UNAVAILABLE:
                raise
            return None

    return (await eventually(attempt))[0]


def awaits_rematch(table):
    return table.last_game_id and table.commitment


@pytest.fixture
def new_api(new_stack):
    """Two lobby replicas, and the other services named."""

    async def make(*others, **settings):
        return RawApi(await new_stack(replicas={"lobby": 2}, **settings).start(*others, "lobby"))

    return make


@pytest.fixture
async def api(new_api):
    return await new_api("engine", "rating")


@pytest.fixture
async def lobby(new_api):
    """The lobby alone."""
    return await new_api()


@pytest.fixture
async def api_without_snapshots(new_stack):
    """The engine's snapshots never arrive: it sends them to the bot service's port, where nothing listens."""
    stack = new_stack(replicas={"lobby": 2})
    await stack.start("engine", lobby_address=stack.address("bot", internal=True))
    return RawApi(await stack.start("rating", "lobby"))
