"""Makes players, tables and games through the public API, for the cases to use."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any, NamedTuple

from benchmarks.calls.api import METHODS, Grpc, build_request
from okey101.rules import SEATS
from okey101.v1 import game_pb2, lobby_pb2
from okey101.v1.game_pb2 import GameView
from okey101.v1.rules_pb2 import BOT_LEVEL_EASY
from okey101.wire.moves import move_to_wire
from okey101.wire.views import view_from_wire
from okey101_cli.bench.players import next_move

STUDIO_KEY = secrets.token_hex(32)
PASSWORD = secrets.token_hex(8)
_POLL_SECONDS = 0.01


class Person(NamedTuple):
    id: str
    name: str
    token: str
    refresh_token: str

    @property
    def ref(self) -> dict[str, str]:
        """The player, as the studio names them."""
        return {"player_id": self.id}


class Game(NamedTuple):
    id: str
    table_id: str
    players: list[Person]  # by seat; bots have the other seats

    @property
    def player(self) -> Person:
        return self.players[0]


STUDIO, NOBODY = Person("", "", STUDIO_KEY, ""), Person("", "", "", "")


def new_name() -> str:
    return f"p{secrets.token_hex(8)}"


class World:
    def __init__(self, grpc: Grpc) -> None:
        self._grpc = grpc

    async def call(self, method: str, caller: Person, /, **fields: Any) -> Any:
        return await self._grpc.send(METHODS[method], build_request(method, fields), caller.token)

    async def guest(self) -> Person:
        return _person(await self.call("SignInAsGuest", NOBODY))

    async def member(self) -> Person:
        return _person(await self.call("Register", NOBODY, name=new_name(), password=PASSWORD))

    async def studio_user(self, name: str) -> Person:
        return _person(await self.call("SignInPlayer", STUDIO, external_id=name, name=name))

    async def friends(self) -> tuple[Person, Person]:
        one, other = await self.guest(), await self.guest()
        await self.call("RequestFriend", one, player_id=other.id)
        await self.call("AcceptFriend", other, player_id=one.id)
        return one, other

    async def table(self, host: Person, *others: Person, bots: int = 0, **rules: Any) -> lobby_pb2.Table:
        """Returns a waiting table, once it has its commitment."""
        table = (await self.call("CreateTable", host, rules={"turn_seconds": 120, **rules})).table
        for player in others:
            await self.call("JoinTable", player, table_id=table.id)
        for _ in range(bots):
            await self.call("AddBot", host, table_id=table.id, level=BOT_LEVEL_EASY)
        return await self._table_when(host, table.id, lambda table: table.commitment)

    async def game(self, *players: Person, **rules: Any) -> Game:
        """Starts a game of these players, or of one new guest. Bots take the other seats."""
        players = players or (await self.guest(),)
        table = await self.table(*players, bots=SEATS - len(players), **rules)
        for player in players:
            await self.call("StartGame", player, table_id=table.id, commitment=table.commitment, entropy=b"bytes")
        await self._table_when(players[0], table.id, lambda table: table.status == lobby_pb2.TABLE_STATUS_PLAYING)
        return Game(table.game_id, table.id, list(players))

    async def ended_game(self, *players: Person, rounds: int = 1) -> Game:
        """Plays a whole game, and returns when the lobby knows of its end."""
        game = await self.game(*players, rounds=rounds)
        await self.play_until(game, lambda view: view.status == game_pb2.GAME_STATUS_FINISHED)
        await self._table_when(game.player, game.table_id, lambda table: table.last_game_id == game.id)
        return game

    async def play_until(self, game: Game, holds: Callable[[GameView], object]) -> GameView:
        """Plays for the game's players, and returns the first view for which `holds` is true."""
        player = game.player
        while not holds(view := (await self.call("GetGame", player, game_id=game.id)).view):
            if view.status == game_pb2.GAME_STATUS_FINISHED:
                raise RuntimeError("the game ended before it reached the wanted position")
            if view.allowed_moves:
                await self.call("Play", player, game_id=game.id, moves=[move_to_wire(next_move(view_from_wire(view)))])
            elif view.status == game_pb2.GAME_STATUS_SCORE_SHEET:
                for reader in game.players:
                    await self.call("DismissScoreSheet", reader, game_id=game.id, round_number=view.round_number)
            elif view.round.turn.seat < len(game.players):
                player = game.players[view.round.turn.seat]
            else:
                await asyncio.sleep(_POLL_SECONDS)
        return view

    async def _table_when(self, player: Person, table_id: str, holds: Callable[[Any], object]) -> lobby_pb2.Table:
        while not holds(table := (await self.call("GetTable", player, table_id=table_id)).table):  # noqa: ASYNC110
            await asyncio.sleep(_POLL_SECONDS)
        return table


def _person(session: Any) -> Person:
    return Person(session.player.id, session.player.name, session.access_token, session.refresh_token)
