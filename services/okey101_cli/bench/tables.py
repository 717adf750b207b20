"""A table of four streams, at which moves are made and timed."""

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from okey101.rules import SEATS
from okey101.v1 import game_pb2
from okey101.v1.engine_pb2 import GetHintsRequest, PlayRequest, ScoreRackRequest, WatchGameRequest
from okey101.v1.game_pb2 import GameUpdate
from okey101.v1.tiles_pb2 import Move
from okey101.wire.moves import move_to_wire
from okey101.wire.views import view_from_wire
from okey101_cli.bench.players import next_move
from okey101_cli.bench.transports import FAILURES, Player, Transport
from okey101_runtime.ids import new_id

# Begins a game for the players, and gives its id; None if the engine is full.
Begin = Callable[[Sequence[str]], Awaitable[str | None]]
_TIMEOUT_SECONDS = 60


@dataclass
class Tally:
    """What the tables count during a run."""

    latencies: list[float] = field(default_factory=list)  # in seconds, one for each move
    update_bytes: int = 0  # of one update for each move
    hints: int = 0
    errors: int = 0
    games_finished: int = 0
    games_refused: int = 0


class Table:
    """Four players who play one game after another."""

    def __init__(
        self, transports: Sequence[Transport], begin: Begin, token_of: Callable[[str], str], hints: bool
    ) -> None:
        self.game_id: str | None = None
        self._transports = transports
        self._begin = begin
        self._players = [new_id("player") for _ in range(SEATS)]
        self._tokens = [token_of(player) for player in self._players]
        self._hints = hints
        self._seats: list[Player] = []
        self._hinted: list[object] = [None] * SEATS  # by seat, what its last hints depended on
        self._request_id = ""  # of the move under way, until its update has come
        self._readers: list[asyncio.Task[None]] = []
        self._latest = [GameUpdate()] * SEATS
        self._received = [0] * SEATS
        self._waiting: tuple[Callable[[], bool], asyncio.Future[None]] | None = None
        self._played = 0  # the sequence number of the last move
        self._arrived_at = 0.0

    async def sit(self, tally: Tally) -> None:
        """Begins a new game, and opens its four streams."""
        await self.close()
        self.game_id = await self._begin(self._players)
        if self.game_id is None:
            tally.games_refused += 1
            return
        self._latest, self._received = [GameUpdate()] * SEATS, [0] * SEATS
        self._seats = [transport.player(token) for transport, token in zip(self._transports, self._tokens, strict=True)]
        self._readers = [asyncio.create_task(self._read(seat)) for seat in range(SEATS)]
        await self._until(lambda: all(self._received))

    async def move(self, tally: Tally, due: float | None = None) -> None:
        """Makes one move at `due`, or as soon after as it can. Its time counts from `due` all the same."""
        try:
            if self.game_id is None:
                await _sleep_until(due)
                await self.sit(tally)
                return
            seat, move = await self._choose()
            await _sleep_until(due)
            sent = due or time.perf_counter()
            await self._play(seat, PlayRequest(game_id=self.game_id, request_id=new_id("request"), moves=[move]))
            tally.latencies.append(self._arrived_at - sent)
            tally.update_bytes += self._latest[seat].ByteSize()
            if self._latest[seat].view.status == game_pb2.GAME_STATUS_FINISHED:
                tally.games_finished += 1
                await self.sit(tally)
            elif self._hints:
                await self._ask_for_help(seat, tally)
        except FAILURES:
            tally.errors += 1
            await _sleep_until(due)

    async def close(self) -> None:
        """Ends the streams."""
        for reader in self._readers:
            reader.cancel()
        await asyncio.gather(*self._readers, return_exceptions=True)

    async def _choose(self) -> tuple[int, Move]:
        await self._until(lambda: any(update.view.allowed_moves for update in self._latest))
        seat = next(seat for seat, update in enumerate(self._latest) if update.view.allowed_moves)
        return seat, move_to_wire(next_move(view_from_wire(self._latest[seat].view)))

    async def _play(self, seat: int, request: PlayRequest) -> None:
        self._request_id = request.request_id
        await self._seats[seat].call("play", request)
        await self._until(lambda: not self._request_id and all(it.sequence >= self._played for it in self._latest))

    async def _ask_for_help(self, mover: int, tally: Tally) -> None:
        """As the web table does: hints for each seat whose hand, turn or board has changed, and the mover's score."""
        view = self._latest[mover].view
        rack = {"slots": [{"tile": tile} if place % 4 else {} for place, tile in enumerate(view.hand, 1)]}
        await self._seats[mover].call("score_rack", ScoreRackRequest(game_id=view.game_id, rack=rack))  # type: ignore[arg-type]
        for seat, update in enumerate(self._latest):
            depends_on = (update.view.hand, update.view.round.board, update.view.allowed_moves)
            if depends_on != self._hinted[seat]:
                self._hinted[seat] = depends_on
                await self._seats[seat].call("get_hints", GetHintsRequest(game_id=view.game_id))
                tally.hints += 1

    async def _read(self, seat: int) -> None:
        stream = self._seats[seat].watch(WatchGameRequest(game_id=self.game_id or ""))
        async with contextlib.aclosing(stream):
            async for response in stream:
                if response.HasField("update"):
                    self._latest[seat], self._arrived_at = response.update, time.perf_counter()
                    self._received[seat] += 1
                    if self._request_id and response.update.request_id == self._request_id:
                        self._request_id, self._played = "", response.update.sequence
                    if self._waiting and not self._waiting[1].done() and self._waiting[0]():
                        self._waiting[1].set_result(None)

    async def _until(self, holds: Callable[[], bool]) -> None:
        if not holds():
            self._waiting = (holds, asyncio.get_running_loop().create_future())
            async with asyncio.timeout(_TIMEOUT_SECONDS):
                await self._waiting[1]


class FloorTable(Table):
    """At the floor there is no game: any request is a move, and each stream gets one message for it."""

    async def _choose(self) -> tuple[int, Move]:
        return self._received[0] % SEATS, Move(draw=Move.Draw())

    async def _play(self, seat: int, request: PlayRequest) -> None:
        before = self._received[0]
        await self._seats[seat].call("play", request)
        await self._until(lambda: min(self._received) > before)


async def _sleep_until(due: float | None) -> None:
    # A timer can fire a little early, which would flatter the latency.
    while due is not None and (left := due - time.perf_counter()) > 0:  # noqa: ASYNC110
        await asyncio.sleep(max(left, 0.001))
