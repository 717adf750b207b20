"""Games begun as the lobby begins them, and played through the raw API."""

import asyncio
import uuid

import asyncpg
import grpc
import pytest

from okey101.bots import choose_moves
from okey101.rules import Discard, parse_move
from okey101.solver import timeout_move
from okey101.solver.packing import SearchTooLong
from okey101.v1 import engine_pb2, game_pb2
from okey101.v1.engine_pb2_grpc import EngineServiceStub
from okey101.v1.rules_pb2 import BOT_LEVEL_NORMAL, TableRules
from okey101.wire.moves import move_to_wire
from okey101.wire.views import view_from_wire
from okey101_engine.live import hints
from okey101_runtime.ids import new_id
from okey101_runtime.internal import control_pb2
from okey101_runtime.internal.control_pb2_grpc import EngineControlServiceStub
from tests.support.stacks import bearer, eventually

PLAYERS = ("p0", "p1", "p2", "p3")
EARLIER_ENGINE = "INSERT INTO engine.replicas VALUES ('old', '', 0, now() + interval '1 hour')"
ALL_ARCHIVED = "SELECT bool_and(outcome IS NOT NULL) FROM engine.games WHERE stage IN ('ended', 'expired')"


async def begin(stack, players=PLAYERS, replica=0, game_id=None, **rules):
    """An empty player id seats a bot."""
    game = RawGame(stack, game_id or new_id("game"), players, replica)
    rules = TableRules(**{"rounds": 2} | rules)
    await game.control("PrepareGame", rounds=rules.rounds)
    seats = [
        control_pb2.StartingSeat(player_id=it, entropy=it.encode()) if it else {"bot_level": BOT_LEVEL_NORMAL}
        for it in players
    ]
    await game.control("BeginGame", table_id="table", rules=rules, seats=seats)
    return game


class RawGame:
    def __init__(self, stack, game_id, players, replica):
        self.stack, self.id, self.players, self.replica = stack, game_id, players, replica
        self.stub = EngineServiceStub(stack.channel("engine", replica))
        self._peer = stack.peer("engine", replica)

    def via(self, replica):
        return RawGame(self.stack, self.id, self.players, replica)

    async def control(self, method, **fields):
        request = getattr(control_pb2, f"{method}Request")(game_id=self.id, **fields)
        return await self._peer.call(getattr(EngineControlServiceStub(self._peer.channel), method), request)

    def call(self, method, player, **fields):
        request = getattr(engine_pb2, f"{method}Request")(**{"game_id": self.id} | fields)
        return getattr(self.stub, method)(request, metadata=bearer(self.stack.token(player)), wait_for_ready=True)

    async def get(self, player="p0"):
        return await self.call("GetGame", player)

    async def view(self, player="p0"):
        return (await self.get(player)).view

    async def until(self, check, player="p0"):
        """The first view that passes `check`, through any takeover."""

        async def look():
            try:
                view = await self.view(player)
            except grpc.aio.AioRpcError as error:
                assert error.code() is grpc.StatusCode.UNAVAILABLE
                return None
            return view if check(view) else None

        return await eventually(look)

    async def in_turn(self):
        return self.players[(await self.view()).round.turn.seat]

    @staticmethod
    def wire(*moves):
        return [move_to_wire(parse_move(move) if isinstance(move, str) else move) for move in moves]

    def play(self, player, *moves, **fields):
        return self.call("Play", player, **{"moves": self.wire(*moves), "request_id": uuid.uuid4().hex} | fields)

    async def next_move(self):
        """The player in turn, and a plain legal move for them."""
        player = await self.in_turn()
        return player, timeout_move(view_from_wire(await self.view(player)))

    async def play_turn(self):
        move = None
        while not isinstance(move, Discard):
            player, move = await self.next_move()
            await self.play(player, move)

    async def play_round(self):
        while (await self.view()).status == game_pb2.GAME_STATUS_PLAYING:
            await self.play_turn()

    async def throw_to(self, winner):
        """Plays to the end: the winner as a bot would, while the others only draw and discard."""
        view = await self.view(winner)
        while view.status != game_pb2.GAME_STATUS_FINISHED:
            if view.status == game_pb2.GAME_STATUS_SCORE_SHEET:
                self.stack.clock.advance(seconds_left(view))
                await self.until(lambda now: now.status != game_pb2.GAME_STATUS_SCORE_SHEET, winner)
            else:
                player = self.players[view.round.turn.seat]
                own = view_from_wire(await self.view(player))
                await self.play(player, *(choose_moves(own) if player == winner else [timeout_move(own)]))
            view = await self.view(winner)

    async def pass_deadline(self):
        """Moves the clock to the deadline, and waits for what the engine does about it."""
        before = await self.view()
        self.stack.clock.advance(before.deadline.ToMicroseconds() / 1e6 - self.stack.clock.now())
        return await self.until(lambda view: view.deadline != before.deadline)

    def watch(self, player, **fields):
        return Stream(self.call("WatchGame", player, **fields))


class Stream:
    def __init__(self, call):
        self.call = call
        self.seen = []

    async def next(self):
        """The next update, or None at the end."""
        async with asyncio.timeout(20):
            while (message := await self.call.read()) is not grpc.aio.EOF:
                if message.HasField("update"):
                    self.seen.append(message.update)
                    return message.update
        return None

    async def until(self, check):
        while not check(update := await self.next()):
            pass
        return update

    async def rest(self):
        await self.until(lambda update: update is None)
        return self.seen


def kinds(update):
    return [event.WhichOneof("kind") for event in update.events]


def seconds_left(view):
    return (view.deadline.ToMicroseconds() - view.server_time.ToMicroseconds()) / 1e6


@pytest.fixture
async def engine(new_stack):
    """The engine alone: its bots fail, and its outbox keeps what it is given."""
    return await new_stack().start("engine")


@pytest.fixture
async def pair(new_stack):
    return await new_stack(replicas={"engine": 2}).start("engine")


@pytest.fixture
async def sql(database_url):
    connection = await asyncpg.connect(database_url, server_settings={"search_path": "engine"})
    yield connection
    await connection.close()


@pytest.fixture
def long_searches(monkeypatch):
    """Every hint needs the bot service, as those of a hard hand do."""

    def give_up(view):
        raise SearchTooLong

    monkeypatch.setattr(hints, "hints_for", give_up)
