"""Keeps a game moving with nobody calling: deals, timeouts, bots' turns, presence and forfeits."""

import asyncio
import math
import time
from collections.abc import Callable
from functools import partial

from okey101.rules import Move
from okey101.v1 import game_pb2
from okey101.wire.channels import KEEPALIVE_MS, KEEPALIVE_TIMEOUT_MS
from okey101.wire.errors import WireError, reason_name
from okey101_engine.live.game import Game
from okey101_engine.model import seating, turns
from okey101_engine.model.state import GameState
from okey101_engine.model.steps import RequestKey, Step
from okey101_runtime.clock import Timer
from okey101_runtime.errors import ApiError
from okey101_runtime.telemetry.logs import log

# A stream that is only being resumed is not a disconnection.
_RESUME_SECONDS = 2.0
_LATE_RETRY_SECONDS = 0.1
# Any player may be connected to a replica that has frozen. Their client finds out by keepalive, and then they move.
_HOLD_SECONDS = (KEEPALIVE_MS + KEEPALIVE_TIMEOUT_MS) / 1000 + turns.MIN_SECONDS_AFTER_OUTAGE
# A replica that falters again and again must not let a player who has gone stall a table.
_LONGEST_HOLD_SECONDS = 120.0


class Pacer:
    def __init__(self, game: Game, on_close: Callable[[Game], None]) -> None:
        self.game = game
        self._context = game.context
        self._on_close = on_close
        self._timer: Timer | None = None
        self._timer_due = math.inf
        self._ticking = False
        self._first_hold = (0, 0.0)  # the `moved_at` at which the clock was last held, and since when
        self._absent_since: dict[str, float] = {}
        self._bot_turn = 0  # the `moved_at` for which the bot was last asked
        self._bot_due = math.inf

    async def start(self) -> None:
        """Deals the first round, or picks the game up where its last owner left it."""
        await self.game.take_step(self._first_step)
        reconnected_by = self._context.clock.now() + turns.MIN_SECONDS_AFTER_OUTAGE - _RESUME_SECONDS
        self._absent_since = {seat.player_id: reconnected_by for seat in self.game.state.seats if seat.connected}
        self.game.on_change = self._plan
        self._plan()

    def give_back(self, lost_seconds: float) -> None:
        self.game.lost_seconds += lost_seconds
        self._plan()

    @staticmethod
    def _first_step(state: GameState, now: float) -> Step | None:
        if state.sequence == 0:
            return turns.deal_next(state, now)
        if state.round is None:
            return seating.abort(state, game_pb2.ABORT_CAUSE_SERVER_FAULT, now)
        # When the last owner stopped is not known, so all the time since its last step counts as lost.
        return turns.extend_clock(state, max(0.0, now - state.time), now)

    def _plan(self) -> None:
        """Sets the timer for the next thing that falls due."""
        if self.game.closed:
            self.game.on_change = lambda: None
            self._set_timer(math.inf)
            self._on_close(self.game)
            return
        state, now = self.game.state, self._context.clock.now()
        due = min(self._turn_due(state), self._presence_due(state, now), self._plan_bot(state, now))
        for seat in state.seats:
            if seat.away:
                due = min(due, seat.forfeit_time)
        if self.game.lost_seconds:
            due = now
        # A timer that is early does no harm, and leaving it saves a new one on most moves.
        if due < self._timer_due and not self._ticking:
            self._set_timer(due)

    def _set_timer(self, due: float) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer_due = due
        self._timer = self._context.clock.call_at(due, self._wake) if due < math.inf else None

    def _wake(self) -> None:
        self._timer, self._timer_due, self._ticking = None, math.inf, True
        self._context.jobs.spawn(self._tick(), game_id=self.game.id)

    async def _tick(self) -> None:
        try:
            woken = time.monotonic()
            while self._may_be_outage(woken) and not self.game.closed:  # noqa: ASYNC110
                await asyncio.sleep(_LATE_RETRY_SECONDS)
            await self.game.take_step(self._due_step)
        except BaseException:
            self.game.close()  # Loading it again beats a game whose clock has stopped.
            raise
        self._ticking = False
        if self._bot_due <= self._context.clock.now():
            self._bot_due = math.inf
            self._context.jobs.run_detached(self._play_bot(self.game.state))
        if not self.game.closed:
            self._plan()

    def _may_be_outage(self, since: float) -> bool:
        """A player who is about to lose a turn or a seat may be connected to a replica that has only just frozen."""
        lease, state, now = self._context.lease, self.game.state, self._context.clock.now()
        if lease.is_late:
            return True
        number = state.seat_in_turn
        times_out = number is not None and not state.seats[number].played_by_bot and state.deadline <= now
        return lease.others_heard_at < since and (
            times_out or any(seat.away and seat.forfeit_time <= now for seat in state.seats)
        )

    def _due_step(self, state: GameState, now: float) -> Step | None:
        if state.is_over or self._context.lease.is_late:
            return None
        if self.game.lost_seconds:
            lost, self.game.lost_seconds = self.game.lost_seconds, 0.0
            return turns.extend_clock(state, lost, now)
        if self._presence_due(state, now) <= now:
            lingering = {player for player, since in self._absent_since.items() if since + _RESUME_SECONDS > now}
            return seating.note_presence(state, lingering | self.game.watchers.by_player.keys(), now)
        for seat in state.seats:
            if seat.away and seat.forfeit_time <= now:
                return self._hold(state, now) or self._forfeit(state, seat.player_id, now)
        if self._turn_due(state) > now:
            return None
        if state.status == game_pb2.GAME_STATUS_SCORE_SHEET:
            return turns.deal_next(state, now)
        out_of_moves = state.turn_moves >= self._context.settings.max_moves_per_turn
        if not out_of_moves and (held := self._hold(state, now)):
            return held
        assert state.seat_in_turn is not None
        seat = state.seats[state.seat_in_turn]
        if seat.back and seat.forfeit_time <= now:
            return self._forfeit(state, seat.player_id, now)
        return turns.time_out(state, now, self._context.settings)

    def _forfeit(self, state: GameState, player_id: str, now: float) -> Step | None:
        """The player becomes a leaver, unless an outage of the lobby may have kept them from signing in."""
        until = self._context.lobby.seats_held_until()
        return turns.hold_seats(state, until, now) if until > now else seating.leave(state, player_id, now)

    def _hold(self, state: GameState, now: float) -> Step | None:
        """More time in place of a timeout or a forfeit, if another replica has lately fallen silent."""
        until = self._context.lease.last_fault + _HOLD_SECONDS
        if until <= now:
            return None
        if self._first_hold[0] != state.moved_at:
            self._first_hold = (state.moved_at, now)
        return turns.hold_clock(state, until, now) if now - self._first_hold[1] < _LONGEST_HOLD_SECONDS else None

    def _turn_due(self, state: GameState) -> float:
        if state.status == game_pb2.GAME_STATUS_SCORE_SHEET:
            return state.time if seating.sheet_is_dismissed(state) else state.deadline
        return state.time if state.turn_moves >= self._context.settings.max_moves_per_turn else state.deadline

    def _presence_due(self, state: GameState, now: float) -> float:
        due, watching = math.inf, self.game.watchers.by_player
        for seat in state.seats:
            if seat.player_id in watching:
                self._absent_since.pop(seat.player_id, None)
                due = due if seat.connected else now
            elif seat.connected:
                due = min(due, self._absent_since.setdefault(seat.player_id, now) + _RESUME_SECONDS)
        return due

    def _plan_bot(self, state: GameState, now: float) -> float:
        number = state.seat_in_turn
        if number is None or not state.seats[number].played_by_bot:
            self._bot_turn, self._bot_due = 0, math.inf
        elif self._bot_turn != state.moved_at:
            self._bot_turn, self._bot_due = state.moved_at, now + self._context.bots.pause(state, state.seats[number])
        return self._bot_due

    async def _play_bot(self, asked: GameState) -> None:
        number, moves = asked.seat_in_turn, None
        if number is None or self.game.closed:
            return
        try:
            view = self.game.encoder.view(asked, number, self._context.clock.now())
            moves = await self._context.bots.choose(asked, asked.seats[number], view)
        except (ApiError, WireError) as error:
            self._log_bot_failure(error)
        await self.game.take_step(partial(self._bot_step, asked.moved_at, moves))

    def _bot_step(self, moved_at: int, moves: list[Move] | None, state: GameState, now: float) -> Step | None:
        number, settings = state.seat_in_turn, self._context.settings
        if number is None or state.moved_at != moved_at or not state.seats[number].played_by_bot:
            return None  # While the bot thought, the turn ended or a player took the seat.
        if moves is not None:
            try:
                return turns.play(state, moves, game_pb2.ACTOR_BOT, RequestKey(), now, settings)
            except (ApiError, WireError) as error:
                self._log_bot_failure(error)
        return turns.time_out(state, now, settings)

    def _log_bot_failure(self, error: ApiError | WireError) -> None:
        self._context.metrics.bot_failures.inc()
        # The reason alone: a refusal's message can name a tile in the hand.
        why = reason_name(error.reason) if isinstance(error, ApiError) else error.field
        log.warning("a bot failed, so its turn is played as on a timeout", game_id=self.game.id, reason=why)
