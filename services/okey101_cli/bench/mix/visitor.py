"""One simulated player's visit: they sign in, and then queue and play until the run ends."""

import asyncio
import hashlib
import random
import secrets
from collections.abc import Callable
from typing import Any

from connectrpc.errors import ConnectError
from google.protobuf.message import Message
from picows import WSError

from okey101.rules import SEATS
from okey101.v1 import lobby_pb2 as lobby
from okey101.v1.accounts_pb2 import SignInAsGuestRequest
from okey101.v1.rating_pb2 import GetProfileRequest, ListHistoryRequest
from okey101.v1.rules_pb2 import TableRules
from okey101_cli.bench.mix.crowd import Crowd, SharedGame
from okey101_cli.bench.mix.seat import Seat
from okey101_cli.bench.transports import FAILURES, Refused
from okey101_runtime.ids import new_id

_MOVES_BETWEEN_CHAT_LINES = 40  # moves at the table, on average, between two lines of one player
_LOBBY_SECONDS = 30


class Visitor:
    """A player in a browser. Their first failure is counted, and ends their visit."""

    def __init__(self, crowd: Crowd, *, against_bots: bool) -> None:
        self._crowd = crowd
        self._against_bots = against_bots
        self._token = ""
        self._games_played = 0
        self._table = lobby.Table()
        self._rated_game_id = ""  # of the latest change of rating
        self._changed = asyncio.Event()

    async def visit(self, after_seconds: float) -> None:
        """Arrives after a delay, and plays until it is cancelled."""
        await asyncio.sleep(after_seconds)
        try:
            self._token = (await self._call(SignInAsGuestRequest())).access_token
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._watch_me())
                while True:
                    table = await self._find_game()
                    await self._play(table)
                    await self._read_rating(table)
        except* (*FAILURES, WSError) as failures:
            error: BaseException = failures
            while isinstance(error, BaseExceptionGroup):
                error = error.exceptions[0]
            self._crowd.errors[str(error) or type(error).__name__] += 1

    async def _watch_me(self) -> None:
        self._crowd.online += 1
        try:
            async for response in self._crowd.web.stream(lobby.WatchMeRequest(), self._token):
                if response.HasField("update"):
                    self._table = response.update.state.table
                    for event in response.update.events:
                        self._rated_game_id = event.rating_changed.game_id or self._rated_game_id
                    self._changed.set()
            raise Refused("WatchMe ended")
        finally:
            self._crowd.online -= 1

    async def _find_game(self) -> lobby.Table:
        """Queues, presses a sealed Start, reveals it, and returns the table once its game runs."""
        # Unrated rules have a queue of their own, so those who want bots are not matched with the others.
        rules = TableRules(rounds=self._crowd.plan.rounds, assisted=True, rated=not self._against_bots)
        old_id, bot_wait = self._table.id, 0 if self._against_bots else None
        await self._call(lobby.QuickPlayRequest(request_id=new_id("request"), rules=rules, bot_fill_seconds=bot_wait))
        # There is no timeout, because the last three players may have nobody to be matched with.
        await self._until(lambda: self._table.id != old_id and self._table.commitment, timeout=None)
        table_id, entropy = self._table.id, secrets.token_bytes(32)
        start = lobby.StartGameRequest(request_id=new_id("request"), table_id=table_id)
        start.commitment, start.entropy_seal = self._table.commitment, hashlib.sha256(entropy).digest()
        try:
            await self._call(start)
            await self._until(lambda: self._table.entropy_seals)
            await self._call(
                lobby.RevealEntropyRequest(request_id=new_id("request"), table_id=table_id, entropy=entropy)
            )
        except ConnectError as error:  # A match is binding, so the game begins even after a late Start.
            self._crowd.errors[str(error)] += 1
        await self._until(lambda: self._table.status == lobby.TABLE_STATUS_PLAYING)
        return self._table

    async def _play(self, table: lobby.Table) -> None:
        player_count = sum(seat.HasField("player") for seat in table.seats)
        # First games are hurried to a random point, so that games are spread over their life when measuring begins.
        hurry_until = 1 if player_count < SEATS else 0 if self._games_played else random.random()
        game = self._crowd.games.setdefault(table.game_id, SharedGame(player_count, hurry_until))
        try:
            async with asyncio.TaskGroup() as tasks:
                chat = [tasks.create_task(self._read_chat(table.id)), tasks.create_task(self._chat(table.id))]
                await Seat(self._crowd, table.game_id, game).play(self._token)
                for task in chat:
                    task.cancel()
        finally:
            self._crowd.games.pop(table.game_id, None)
        self._games_played += 1

    async def _read_chat(self, table_id: str) -> None:
        async for _ in self._crowd.web.stream(lobby.WatchTableRequest(table_id=table_id), self._token):
            pass

    async def _chat(self, table_id: str) -> None:
        while True:
            await asyncio.sleep(random.expovariate(1 / (_MOVES_BETWEEN_CHAT_LINES * self._crowd.plan.pace)))
            await self._call(
                lobby.SendChatRequest(request_id=new_id("request"), table_id=table_id, text="Kolay gelsin")
            )
            self._crowd.tally.counts["chat_lines"] += 1

    async def _read_rating(self, table: lobby.Table) -> None:
        await self._until(lambda: self._table.status != lobby.TABLE_STATUS_PLAYING)
        if table.rated:
            await self._until(lambda: self._rated_game_id == table.game_id)
            history = await self._call(ListHistoryRequest(game_id=table.game_id))
            self._crowd.tally.counts["ratings_changed"] += bool(history.changes)
        else:
            await self._call(GetProfileRequest())
        await asyncio.sleep(self._crowd.thinking_seconds())

    async def _until(self, holds: Callable[[], object], timeout: float | None = _LOBBY_SECONDS) -> None:
        """Waits for the WatchMe update after which `holds` is true."""
        async with asyncio.timeout(timeout):
            while not holds():
                self._changed.clear()
                await self._changed.wait()

    async def _call(self, request: Message) -> Any:
        return await self._crowd.web.call(request, self._token)
