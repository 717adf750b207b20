"""A game in memory: it takes steps one at a time, commits each, and only then shows it."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from okey101.v1 import errors_pb2 as reasons
from okey101_engine.live.alarm import Alarm
from okey101_engine.live.context import EngineContext
from okey101_engine.live.hints import HintCache
from okey101_engine.live.watchers import Watcher, Watchers
from okey101_engine.model import news, schedule, turns, waits
from okey101_engine.model.audience import Audience
from okey101_engine.model.outages import Connections, Disconnection, Outages
from okey101_engine.model.round_log import RoundLog
from okey101_engine.model.schedule import Action, Timing
from okey101_engine.model.state import GameState
from okey101_engine.model.steps import RequestKey, Step
from okey101_engine.model.turns import MIN_SECONDS_AFTER_OUTAGE
from okey101_engine.model.views import ViewEncoder
from okey101_engine.storage.game_store import Claim
from okey101_engine.storage.leases import LATE_SECONDS
from okey101_engine.storage.loading import LoadedGame
from okey101_runtime.clock import ClockSteps
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.internal.facts_pb2 import LobbyFact

# Gives the next step from the state and the time, or None if there is nothing to do. Raises ApiError to refuse.
StepFunction = Callable[[GameState, float], Step | None]
# A request to leave that is made this soon after the deal may have been meant for the waiting table.
_CROSSING_SECONDS = 10.0
_ABANDONED_SECONDS = 60.0
_OUTAGE_POLL_SECONDS = 0.1


class Game:
    """One replica's copy of a game. Once started, it keeps one timer for whatever `schedule.next_due` says."""

    def __init__(self, loaded: LoadedGame, claim: Claim, context: EngineContext) -> None:
        self.id = loaded.setup.game_id
        self.round_log = RoundLog(loaded.steps)
        self.state = loaded.steps[-1].after if loaded.steps else GameState(loaded.setup, loaded.setup.first_seats)
        self.encoder = ViewEncoder(loaded.setup)
        self.watchers = Watchers()
        self.hints = HintCache()
        self.closed = False
        self.players_stale_at = -math.inf  # when the encoder's names and ratings are to be looked up again
        self._context = context
        self._claim = claim
        self._requests = loaded.requests
        self._hands_sent_at = loaded.hands_sent_at
        self._lock = asyncio.Lock()
        self._began_at = loaded.began_at
        self._restored = loaded.restored
        self._audience = loaded.audience
        self._clock_steps = ClockSteps(context.clock)
        self._timing = Timing(context.clock.now())
        self._player_heard_at = context.clock.monotonic()
        self._alarm: Alarm | None = None
        self._on_close: Callable[[Game], None] | None = None

    async def start(self, on_close: Callable[["Game"], None]) -> None:
        """Deals the first round, or resumes the game. `on_close` is called when this copy stops taking steps."""
        await self.take_step(partial(schedule.first_step, self._context.deals, restored=self._restored))
        context, now = self._context, self._now()
        self._on_close, self._alarm = on_close, Alarm(context.clock, context.jobs, self._act_on_time, game_id=self.id)
        self._update_connections(Connections.at_load(self.state, now))

    async def take_step(self, decide: StepFunction, request_key: RequestKey | None = None) -> int:
        """Decides, commits and shows a step, and returns its sequence number, or that of the request's first try.

        It runs to its end even if the caller hangs up in mid-commit.
        """
        return await self._context.jobs.run_to_end(self._take_step(decide, request_key))

    def commit(self, step: Step, entry: bytes, request_hash: int | None) -> Awaitable[bool]:
        """Stores a step with its encoded entry. The result is False if that failed, or may have."""
        return self._context.committer.commit(self._claim, step, entry, request_hash)

    def extend_deadlines(self, lost_seconds: float) -> None:
        """Has the time that an outage took added to the players' deadlines."""
        self._update_timing(lost_seconds=self._timing.lost_seconds + lost_seconds)

    def follow_clock(self) -> None:
        """Has the deadlines moved along if the system clock was stepped, so that they stay as far away as they were."""
        if seconds := self._clock_steps.unhandled():
            self._clock_steps.mark_handled(seconds)
            self._timing = self._timing.after_clock_step(seconds)
            self._began_at += seconds
            self._hands_sent_at = [sent_at + seconds for sent_at in self._hands_sent_at]
            if self._alarm:
                self._alarm.cancel()
            self._update_connections(self._timing.connections)

    def add_watcher(self, watcher: Watcher) -> None:
        """Sends it every later update. Its player counts as connected."""
        self.watchers.add(watcher)
        now = self._now()
        self._update_connections(self._timing.connections.after_return(self.state, watcher.player_id, now))

    def remove_watcher(self, watcher: Watcher) -> None:
        """Forgets a stream that has ended."""
        self.watchers.remove(watcher)
        player_id = watcher.player_id
        if self.state.seat_of(player_id) is not None and player_id not in self.watchers.by_player:
            self._player_heard_at = self._context.clock.monotonic()
            ended = Disconnection(self._now(), forwarded=watcher.is_forwarded)
            self._update_connections(self._timing.connections.after_end(self.state, player_id, ended))

    @property
    def is_abandoned(self) -> bool:
        """Whether the game may give way to a new one: nothing is at stake, and its players have gone."""
        state = self.state
        if state.setup.is_rated_or_staked or state.has_cut_off or self._timing.connections.disconnections:
            return False
        is_quiet = self._context.clock.monotonic() - self._player_heard_at >= _ABANDONED_SECONDS
        return is_quiet and not any(seat.player_id in self.watchers.by_player for seat in state.seats)

    def close(self) -> None:
        """Stops this copy and ends its streams. Their readers resume wherever the game is loaded next."""
        if not self.state.is_over:
            for watcher in self.watchers:
                watcher.drop(game_changing_servers())
        self.stop_taking_steps()

    def stop_taking_steps(self) -> None:
        """Refuses every later step, but leaves the streams open."""
        if not self.closed:
            self.closed = True
            self._context.attendance.forget(self)
            if self._alarm and self._on_close:
                self._alarm.cancel()
                self._on_close(self)

    async def wait_for_steps(self) -> None:
        """Waits for the steps that are under way."""
        async with self._lock:
            pass

    async def note_hand_sent(self, player_id: str) -> None:
        """Records that the player knows of the game. Call it before telling them anything of their tiles."""
        if (seat := self.state.seat_of(player_id)) is None:
            return
        self._player_heard_at = self._context.clock.monotonic()
        if self._hands_sent_at[seat] < math.inf or not self.state.setup.is_rated_or_staked:
            return
        async with self._lock:
            if self.state.is_over or self._hands_sent_at[seat] < math.inf:
                return
            now = self._context.clock.now()
            if self.closed or not await self._context.store.mark_hand_sent(self.id, self._claim.fence, seat, now):
                raise game_changing_servers()
            self._hands_sent_at[seat] = now

    def check_may_leave(self, player_id: str, asked_at: float) -> None:
        """Raises GAME_JUST_BEGAN if a request to leave, made at that time, may have crossed the start.

        Call it from a step. A hand that was sent after the request does not count: an app may open the game meanwhile.
        """
        state, seat = self.state, self.state.seat_of(player_id)
        if seat is None or state.is_over or state.seats[seat].taken_at or not state.setup.is_rated_or_staked:
            return
        # A start that is in the future was stored before the clock was stepped back.
        is_early = self._began_at <= self._now() + _CROSSING_SECONDS and asked_at <= self._began_at + _CROSSING_SECONDS
        if is_early and asked_at < self._hands_sent_at[seat]:
            raise ApiError(reasons.ERROR_REASON_GAME_JUST_BEGAN, "the game has just begun")

    def check_not_hidden(self, player_id: str) -> None:
        """Raises GAME_NOT_FOUND if a block hides the game from the player."""
        if player_id in self._audience.blocked_ids:
            self.check_may_watch(player_id)

    def check_may_watch(self, player_id: str) -> None:
        """Raises ApiError unless the player has played in this game, or may be a spectator."""
        if refusal := self._audience.refusal(self.state, player_id):
            raise refusal

    async def set_audience(self, audience: Audience) -> None:
        """Stores from whom the game is hidden, and ends those spectators' streams. An older version is ignored."""
        async with self._lock:
            if self.state.is_over or audience.version <= self._audience.version:
                return
            if self.closed or not await self._context.store.save_audience(self.id, self._claim.fence, audience):
                raise game_changing_servers()
            self._audience = audience
        for watcher in list(self.watchers):
            if watcher.player_id in audience.blocked_ids and (
                refusal := audience.refusal(self.state, watcher.player_id)
            ):
                watcher.drop(refusal)

    async def _take_step(self, decide: StepFunction, request_key: RequestKey | None) -> int:
        async with self._lock:
            key, digest = (request_key.stored_hash(), request_key.digest) if request_key else (None, None)
            if key is not None and (sequence := self._requests.sequence_of(key, digest)):
                return sequence
            now = self._now()
            # It comes first, because a deadline that the next step sets must not be moved too.
            if (lost_seconds := self._timing.lost_seconds) and not self.closed:
                self._timing = self._timing._replace(lost_seconds=0.0)
                await self._commit_and_show(turns.extend_clock(self.state, lost_seconds, now))
                now = self._now()
            if self.closed and not self.state.is_over:
                raise game_changing_servers()
            if step := decide(self.state, now):
                await self._commit_and_show(step, key)
                if key is not None:
                    self._requests.add(key, digest, self.state.sequence)
            return self.state.sequence

    async def _commit_and_show(self, decided: Step, request_hash: int | None = None) -> None:
        step, clock = waits.apply(decided), self._context.clock
        sent, sent_on_clock, entry = time.monotonic(), clock.monotonic(), step.to_entry().SerializeToString()
        if not await self.commit(step, entry, request_hash):
            self.close()
            raise game_changing_servers()
        self.round_log.add(step, entry)
        self._publish(step)
        waited = min(time.monotonic() - sent, clock.monotonic() - sent_on_clock)
        # Extending the clock is itself a commit, so avoid a loop when all commits are slow.
        if waited > LATE_SECONDS and (not step.clock_extended or waited > MIN_SECONDS_AFTER_OUTAGE / 2):
            self.extend_deadlines(waited)

    def _publish(self, step: Step) -> None:
        now, self.state = self._now(), step.after
        if self.watchers.by_player:
            self._send_updates(step, now)
        if step.after.is_over:
            self.stop_taking_steps()
            return
        if step.moves or step.starts_round:
            self._timing = self._timing._replace(last_move_time=now, bot_is_thinking=False)
        connections, mover_id = self._timing.connections, step.request_key.player_id
        if step.moves and mover_id in connections.disconnections:
            self._update_connections(connections.after_move(step.before, mover_id, now))
        elif step.changes:
            self._update_connections(connections)
        else:
            self._schedule()

    def _send_updates(self, step: Step, now: float) -> None:
        state, updates, watchers = step.after, self.encoder.updates(step, now), self.watchers
        may_end_streams = bool(step.changes) or state.is_over
        watchers.send_deferred()
        for player_id, streams in watchers.by_player.items():
            seat, is_last = state.seat_of(player_id), may_end_streams and step.ends_stream_of(player_id)
            for watcher in streams:
                if seat is None:
                    watchers.send_soon(watcher, updates.for_viewer(player_id, None), is_last)
                else:
                    hints = self.hints.at_once(state, seat) if watcher.with_hints else None
                    watcher.send(updates.for_viewer(player_id, seat, hints), is_last)

    def _now(self) -> float:
        self.follow_clock()
        return self._context.clock.now()

    def _update_connections(self, connections: Connections) -> None:
        if not self.closed:
            player_ids = [seat.player_id for seat in self.state.seats]
            connected = sum(player_id in self.watchers.by_player for player_id in player_ids)
            self._context.attendance.report(self, connected, connections.times_lost(player_ids))
        self._update_timing(connections=connections)

    def _update_timing(self, **changes: Any) -> None:
        self._timing = self._timing._replace(**changes)
        self._schedule()

    def _schedule(self) -> None:
        if self._alarm and not self.closed:
            self._alarm.run_no_later_than(self._next_due(self._context.clock.now()).time)

    def _next_due(self, now: float) -> schedule.Due:
        return schedule.next_due(self.state, self._timing, self.watchers.by_player, now, self._context.settings)

    async def _act_on_time(self) -> None:
        try:
            if (action := await self._wait_out_outages()) is None:
                return
            if action is Action.ASK_BOT:
                self._update_timing(bot_is_thinking=True)
                self._context.jobs.run_detached(self._play_bot(self.state))
            elif action is Action.REPORT_TURN:
                self._update_timing(reported_turn=news.turn_key(self.state))
                fact = LobbyFact(news=news.waiting_turn(self.state, self._context.clock.now()))
                self._context.jobs.spawn(self._context.committer.add_fact(fact), game_id=self.id)
            else:
                await self.take_step(partial(self._step_if_still_due, action))
        except BaseException:
            self.close()  # Loading the game again is better than a game whose clock has stopped.
            raise
        finally:
            self._schedule()

    async def _wait_out_outages(self) -> Action | None:
        """Returns the action that is due, if any, once no outage can be under way that would make it unfair."""
        lease, woken = self._context.lease, time.monotonic()
        while not self.closed and (due := self._next_due(now := self._now())).time <= now:
            # The player may be connected to a replica that has only just frozen, so wait to hear from them all.
            if not lease.is_late and not (due.action.may_cost_a_player and lease.others_heard_at < woken):
                return due.action
            await asyncio.sleep(_OUTAGE_POLL_SECONDS)
        return None

    def _step_if_still_due(self, action: Action, state: GameState, now: float) -> Step | None:
        context, timing = self._context, self._timing
        if (
            state.is_over
            or context.lease.is_late
            or (due := self._next_due(now)).time > now
            or due.action is not action
        ):
            return None
        signs = Outages(
            replica_silent_at=now - (context.clock.monotonic() - context.lease.replica_silent_at),
            lobby_back_at=context.lobby_outages.forfeits_postponed_until(),
            most_players_left=context.attendance.most_players_left,
        )
        watching = self.watchers.by_player
        step = schedule.step_for(action, state, timing, watching, signs, context.deals, now, context.settings)
        if action is Action.UPDATE_PRESENCE:
            self._update_connections(timing.connections.after_review(step.after if step else state, now))
        return step

    async def _play_bot(self, asked: GameState) -> None:
        number, bots = asked.seat_in_turn, self._context.bots
        assert number is not None
        moves = bots.forced_moves(asked.view(number))
        if moves is None:
            view = self.encoder.view(asked, number, self._context.clock.now())
            moves = await bots.choose(asked, asked.seats[number], view)
        # If this raises, the bot is not asked again, and the turn times out at its deadline.
        await self.take_step(partial(bots.step, moves, asked.last_move_sequence))
        self._update_timing(bot_is_thinking=False)


def game_changing_servers() -> ApiError:
    """Returns the error for a game that this replica has lost, or has yet to load."""
    return unavailable("the game is changing servers: retry with the same request id, or resume")
