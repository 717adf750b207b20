"""A game in memory: it takes steps one at a time, commits each, and only then shows it."""

import asyncio
import math
import time
from collections.abc import AsyncGenerator, Callable
from typing import NamedTuple

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.game_pb2 import ABORT_CAUSE_SERVER_FAULT, SEAT_CHANGE_LEFT
from okey101.wire.errors import WireError
from okey101_engine.live.bots import BotClient
from okey101_engine.live.lobby_outages import LobbyOutages
from okey101_engine.live.watchers import Watcher, Watchers
from okey101_engine.metrics import EngineMetrics
from okey101_engine.model.state import GameState
from okey101_engine.model.steps import RequestKey, Step
from okey101_engine.model.turns import MIN_SECONDS_AFTER_OUTAGE
from okey101_engine.model.views import ViewEncoder, heartbeat
from okey101_engine.settings import EngineSettings
from okey101_engine.storage.commits import Committer
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.leases import LATE_SECONDS, Lease
from okey101_engine.storage.loading import LoadedGame
from okey101_runtime.clock import Clock
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.limits import RateLimit

# Gives the next step from the state and the time, or None if there is nothing to do. Raises ApiError to refuse.
Decision = Callable[[GameState, float], Step | None]
# Sending this many missed updates again is about the work of one request.
_UPDATES_PER_REQUEST = 4
_CALL_OFF_SECONDS = 10.0


class EngineContext(NamedTuple):
    """What all games of a replica share."""

    settings: EngineSettings
    clock: Clock
    jobs: Jobs
    store: GameStore
    committer: Committer
    lease: Lease
    lobby: LobbyOutages
    bots: BotClient
    rate_limit: RateLimit
    metrics: EngineMetrics


class Game:
    def __init__(self, loaded: LoadedGame, fence: int, context: EngineContext) -> None:
        self.id = loaded.setup.game_id
        self.context = context
        self.encoder = ViewEncoder(loaded.setup)
        self.watchers = Watchers(context.settings.max_stream_backlog)
        self.on_change: Callable[[], None] = _ignore  # after a step, a stream's start or end, or a close
        self.closed = False
        self.lost_seconds = 0.0  # to outages, and not yet given back to the players
        self._fence = fence
        self._requests = loaded.requests
        self._hands_sent_at = loaded.hands_sent_at
        self._steps = loaded.steps  # those of the running round
        self._lock = asyncio.Lock()
        self.state = self._steps[-1].after if self._steps else GameState(loaded.setup, loaded.setup.first_seats)

    async def take_step(self, decide: Decision, request_key: RequestKey | None = None) -> int:
        """Returns the step's sequence number. It runs to its end even if the caller hangs up in mid-commit."""
        return await asyncio.shield(self.context.jobs.run_detached(self._take_step(decide, request_key)))

    async def _take_step(self, decide: Decision, request_key: RequestKey | None) -> int:
        async with self._lock:
            key, digest = (request_key.key(), request_key.digest) if request_key else (None, None)
            if key is not None and (sequence := self._requests.sequence_of(key, digest)):
                return sequence
            if self.closed and not self.state.is_over:
                raise game_changing_servers()
            step = decide(self.state, self.context.clock.now())
            if step is None:
                return self.state.sequence
            sent = time.monotonic()
            if not await self.commit(step):
                self.close()
                raise game_changing_servers()
            waited = min(time.monotonic() - sent, self.context.clock.now() - step.after.time)
            # A database that is always slow must not be kept busy giving back the time that giving back takes.
            if waited > LATE_SECONDS and (not step.clock_extended or waited > MIN_SECONDS_AFTER_OUTAGE / 2):
                self.lost_seconds += waited
            if key is not None:
                self._requests.add(key, digest, step.after.sequence)
            self._show(step)
            return step.after.sequence

    async def commit(self, step: Step) -> bool:
        return await self.context.committer.commit(self._fence, step)

    def _show(self, step: Step) -> None:
        self.state = step.after
        if step.starts_round:
            self._steps = []
        self._steps.append(step)
        if self.watchers.by_player:
            self.watchers.send(self.encoder.updates(step, self.watchers.by_player, self.context.clock.now()))
            if step.changes or step.after.is_over:
                for watcher in self.watchers:
                    if _ends_stream(step, watcher.player_id):
                        watcher.finish()
        self.closed = self.closed or step.after.is_over
        self.on_change()

    def close(self) -> None:
        """This copy is no longer the game: its readers resume wherever it is loaded next."""
        if not self.state.is_over:
            for watcher in self.watchers:
                watcher.drop(game_changing_servers())
        self.seal()

    def seal(self) -> None:
        """This copy takes no more steps."""
        if not self.closed:
            self.closed = True
            self.on_change()

    async def settle(self) -> None:
        """Waits for the steps that are under way."""
        async with self._lock:
            pass

    async def note_hand_sent(self, player_id: str) -> None:
        """Call it before telling a player anything of their tiles: from then on they cannot call the game off."""
        seat = self.state.seat_of(player_id)
        if seat is None or self._hands_sent_at[seat] < math.inf:
            return
        async with self._lock:
            if self.state.is_over or self._hands_sent_at[seat] < math.inf:
                return
            now = self.context.clock.now()
            if self.closed or not await self.context.store.mark_hand_sent(self.id, self._fence, seat, now):
                raise game_changing_servers()
            self._hands_sent_at[seat] = now

    def may_call_off(self, player_id: str, asked_at: float) -> bool:
        """Whether the player's leaving, asked for at that time, ends the game at no cost. Call it from a step.

        A hand that was sent after they asked does not count: an app may open the game as the leaving travels.
        """
        state, seat = self.state, self.state.seat_of(player_id)
        if seat is None or state.seats[seat].taken_at or self._hands_sent_at[seat] <= asked_at:
            return False
        return state.round_number == 1 and asked_at <= self._steps[0].after.time + _CALL_OFF_SECONDS

    def admit(self, player_id: str) -> None:
        state = self.state
        played = state.seat_of(player_id) is not None or (state.is_over and state.leaving_of(player_id))
        if not played and player_id in state.setup.removed_ids:
            raise ApiError(reasons.ERROR_REASON_REMOVED_FROM_TABLE, "the host removed you from this game's table")
        if not played and not state.setup.rules.spectators:
            raise ApiError(reasons.ERROR_REASON_SPECTATORS_FORBIDDEN, "this table allows no spectators")

    async def watch(
        self, player_id: str, after: int | None, drop: Callable[[ApiError], None]
    ) -> AsyncGenerator[bytes, None]:
        """Encoded updates after the sequence number `after`. `drop` ends the stream from outside."""
        await self.note_hand_sent(player_id)
        state, clock = self.state, self.context.clock
        if self.closed and not state.is_over:
            raise game_changing_servers()
        if after and state.abort_cause == ABORT_CAUSE_SERVER_FAULT:
            after = min(after, state.sequence - 1)  # The reader may have seen updates that the log has lost.
        if after is not None and not 0 <= after <= state.sequence:
            raise WireError("after_sequence", f"must be 0 to {state.sequence}, not {after}")
        missed = self._steps_after(after)
        # Even a player who may no longer watch is told that they left.
        leaving = state.leaving_of(player_id)
        has_yet_to_hear = leaving is not None and after is not None and after < leaving.sequence
        if not has_yet_to_hear:
            self.admit(player_id)
            self._check_room_for(player_id)
        self.context.rate_limit.charge(player_id, len(missed or ()) // _UPDATES_PER_REQUEST)
        watcher = Watcher(player_id, drop)
        self.watchers.add(watcher)
        try:
            self.on_change()
            if missed is None:
                yield self.encoder.reset(
                    state, player_id, after or 0, leaving if has_yet_to_hear else None, clock.now()
                )
                if has_yet_to_hear:
                    return
            elif not missed:
                yield heartbeat(clock.now())
            for step in missed or ():
                yield self.encoder.updates(step, [player_id], clock.now())[player_id]
                if _ends_stream(step, player_id):
                    return
            del missed
            while not state.is_over and (message := await watcher.receive()):
                yield message
        finally:
            self.watchers.remove(watcher)
            self.on_change()

    def _check_room_for(self, player_id: str) -> None:
        """Counts streams, not people: each costs a write for every move."""
        state, limit = self.state, self.context.settings.max_spectators
        if state.seat_of(player_id) is None and not state.is_over:
            spectators = sum(state.seat_of(watcher.player_id) is None for watcher in self.watchers)
            if spectators >= limit:
                message = f"the game has {limit} spectators, which is the limit"
                raise ApiError(reasons.ERROR_REASON_TOO_MANY_SPECTATORS, message, limit=limit)

    def _steps_after(self, sequence: int | None) -> list[Step] | None:
        """None if they are not all at hand."""
        first = self._steps[0].before.sequence if self.state.round else self.state.sequence
        if sequence is None or sequence < first:
            return None
        return [step for step in self._steps if step.after.sequence > sequence]


def game_changing_servers() -> ApiError:
    return unavailable("the game is changing servers: retry with the same request id, or resume")


def _ends_stream(step: Step, player_id: str) -> bool:
    return step.after.is_over or any(it.change == SEAT_CHANGE_LEFT and it.player_id == player_id for it in step.changes)


def _ignore() -> None:
    pass
