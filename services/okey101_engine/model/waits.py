"""Stops a game's clocks for players who are cut off, within the limits on how long a game may wait.

The other steps know nothing of waits: `apply` corrects each of them. Every second that is added to a turn here counts
toward the limits, so players who drop their connections on purpose cannot stall a game for longer.
"""

import math

from okey101.v1.game_pb2 import ABORT_CAUSE_SERVER_FAULT
from okey101_engine.model.seating import aborted
from okey101_engine.model.state import GameState, Wait
from okey101_engine.model.steps import Step
from okey101_engine.model.turns import MIN_SECONDS_AFTER_OUTAGE, next_sequence
from okey101_runtime.disconnections import LONGEST_WAIT_SECONDS
from okey101_runtime.internal.log_pb2 import CUT_OFF_BY_SERVER, CUT_OFF_SUSPECTED, CUT_OFF_UNSPECIFIED

# The limit while half of the players or more are present, or the outage is only suspected.
_SHORT_WAIT_SECONDS = 120.0
_PLAYERS_FOR_AN_ABORT = 3


def apply(step: Step) -> Step:
    """Returns the step with the time since the previous one accounted for, and with any wait begun, kept or ended."""
    before, after = step.before, step.after
    if not (before.has_cut_off or after.has_cut_off):
        return step
    if after.is_over:
        return step._replace(after=without_cut_offs(after))
    elapsed = max(0.0, after.time - before.time - step.lost_seconds)
    waited = min(elapsed, before.wait.until - before.time) if before.wait.until else 0.0
    after = _with_time_away_paused(before, after, elapsed, waited)
    if before.wait.until:
        after = _resumed(before, after, elapsed, waited)
    if after.wait.is_used_up:
        after = aborted(after, ABORT_CAUSE_SERVER_FAULT) if ends_in_abort(after) else after
        after = without_cut_offs(after)
    elif seconds := seconds_allowed(after):
        assert after.seat_in_turn is not None
        until = min(after.time + seconds, after.seats[after.seat_in_turn].cut_off_until or math.inf)
        if until > after.time:
            after = after._replace(wait=after.wait._replace(until=until), deadline=after.deadline + until - after.time)
    return step._replace(after=after, clock_extended=step.clock_extended or after.wait != before.wait)


def end(state: GameState, now: float) -> Step:
    """Returns the step in which `apply` ends a wait whose time is up."""
    return Step(state, next_sequence(state, now), clock_extended=True)


def seconds_allowed(state: GameState) -> float:
    """Returns how much longer the game may wait for the player in turn. It is 0 unless that player is cut off."""
    if state.seat_in_turn is None or not state.seats[state.seat_in_turn].cut_off:
        return 0.0
    left = LONGEST_WAIT_SECONDS - state.wait.seconds
    return max(0.0, min(left, _SHORT_WAIT_SECONDS - state.wait.short_seconds) if _has_short_limit(state) else left)


def backdated(state: GameState, number: int, seconds_gone: float, seconds_of_turn: float) -> GameState:
    """Gives a player who has just been found to be cut off the time since their connection ended."""
    seat = state.seats[number]
    state = state.with_seat(number, seat._replace(forfeit_time=seat.forfeit_time and seat.forfeit_time + seconds_gone))
    if number != state.seat_in_turn:
        return state
    seconds = min(seconds_of_turn, seconds_allowed(state))
    return state._replace(deadline=state.deadline + seconds, wait=_charged(state, seconds))


def ends_in_abort(state: GameState) -> bool:
    """Whether the game is aborted as a server fault if its time to wait is used up now."""
    causes = [seat.cut_off for seat in state.seats if seat.player_id]
    all_cut_off = all(cause not in (CUT_OFF_UNSPECIFIED, CUT_OFF_SUSPECTED) for cause in causes)
    return all_cut_off or causes.count(CUT_OFF_BY_SERVER) >= _PLAYERS_FOR_AN_ABORT


def without_cut_offs(state: GameState) -> GameState:
    """Returns the state with nobody cut off, and no wait."""
    seats = tuple(seat._replace(cut_off=CUT_OFF_UNSPECIFIED, cut_off_until=0.0) for seat in state.seats)
    return state._replace(seats=seats, wait=state.wait._replace(until=0.0))


def _with_time_away_paused(before: GameState, after: GameState, elapsed: float, waited: float) -> GameState:
    """While the game waits, no player can make the discard that ends their time away, so it runs for nobody."""
    seats = tuple(
        seat._replace(forfeit_time=seat.forfeit_time + (elapsed if earlier.cut_off else waited))
        if earlier.forfeit_time and seat.forfeit_time
        else seat
        for earlier, seat in zip(before.seats, after.seats, strict=True)
    )
    return after._replace(seats=seats)


def _resumed(before: GameState, after: GameState, elapsed: float, waited: float) -> GameState:
    """Ends the wait that `before` was in: counts it, and starts the turn's clock where it had stopped."""
    after = after._replace(wait=_charged(before, waited))
    if after.seat_in_turn != before.seat_in_turn:
        return after
    left = before.deadline - before.wait.until - (elapsed - waited)
    if elapsed < before.wait.until - before.time and not seconds_allowed(after):
        # The player has returned, and needs a moment to see the table.
        extra = min(max(0.0, MIN_SECONDS_AFTER_OUTAGE - left), seconds_allowed(before) - waited)
        after, left = after._replace(wait=_charged(before, waited + extra)), left + extra
    return after._replace(deadline=after.time + left)


def _charged(state: GameState, seconds: float) -> Wait:
    """The sums are rounded, so that floating-point error cannot leave a limit a hair short of being reached."""
    wait = state.wait
    short_seconds = wait.short_seconds + (seconds if _has_short_limit(state) else 0.0)
    return Wait(round(wait.seconds + seconds, 3), round(short_seconds, 3))


def _has_short_limit(state: GameState) -> bool:
    assert state.seat_in_turn is not None
    players = [seat for seat in state.seats if seat.player_id]
    present = sum(seat.connected and not seat.cut_off for seat in players)
    return 2 * present >= len(players) or state.seats[state.seat_in_turn].cut_off == CUT_OFF_SUSPECTED
