"""What is due next in a game when nobody calls: a deal, a timeout, a bot's turn, a change of presence, a forfeit."""

import hashlib
import math
import random
from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from okey101.v1 import game_pb2
from okey101_engine.model import news, outages, seating, turns, waits
from okey101_engine.model.outages import RESUME_SECONDS, Connections, Outages
from okey101_engine.model.state import DealSource, GameState, Seat
from okey101_engine.model.steps import Step
from okey101_engine.settings import EngineSettings


class Action(Enum):
    """Something that the server does by itself. Of several that are due, the first listed comes first."""

    GIVE_BACK_TIME = auto()
    UPDATE_PRESENCE = auto()
    END_WAIT = auto()
    FORFEIT = auto()  # of a player who has been away for too long
    DEAL = auto()
    END_LONG_TURN = auto()  # one that has had too many moves
    TIME_OUT = auto()
    ASK_BOT = auto()
    REPORT_TURN = auto()  # of a player who is not connected

    @property
    def may_cost_a_player(self) -> bool:
        """Whether it takes a turn or a seat from a player, which an outage must never do."""
        return self in (Action.FORFEIT, Action.TIME_OUT)


class Due(NamedTuple):
    """An action, and the Unix time at which it falls due."""

    time: float
    action: Action


class Timing(NamedTuple):
    """What the schedule depends on that is in memory only, and not in the game's stored state."""

    last_move_time: float
    connections: Connections = Connections({})
    lost_seconds: float = 0.0  # to outages and steps of the system clock, and not yet added to the deadlines
    bot_is_thinking: bool = False
    reported_turn: str = ""

    def after_clock_step(self, seconds: float) -> "Timing":
        """Returns the timing after the system clock was stepped by that much."""
        return self._replace(
            last_move_time=self.last_move_time + seconds,
            connections=self.connections.shifted(seconds),
            lost_seconds=self.lost_seconds + seconds,
        )


def next_due(state: GameState, timing: Timing, watching: Container[str], now: float, settings: EngineSettings) -> Due:
    """Returns the next action in a running game. `watching` holds the players who have a stream open."""
    candidates = [Due(now, Action.GIVE_BACK_TIME)] if timing.lost_seconds else []
    for time in outages.review_times(state, timing.connections, watching, now):
        candidates.append(Due(time, Action.UPDATE_PRESENCE))
    if state.wait.until:
        candidates.append(Due(state.wait.until, Action.END_WAIT))
    else:
        candidates += [Due(seat.forfeit_time, Action.FORFEIT) for seat in state.seats if _may_forfeit(seat)]
    if (number := state.seat_in_turn) is None:
        candidates.append(Due(now if seating.sheet_is_dismissed(state) else state.deadline, Action.DEAL))
    elif state.turn_moves >= settings.max_moves_per_turn:
        candidates.append(Due(now, Action.END_LONG_TURN))
    else:
        if not state.wait.until:
            candidates.append(Due(state.deadline, Action.TIME_OUT))
        if (seat := state.seats[number]).played_by_bot and not timing.bot_is_thinking and not state.wait.until:
            candidates.append(Due(timing.last_move_time + _bot_pause(state, seat, settings), Action.ASK_BOT))
        elif not seat.connected and _is_unreported(state, seat, timing, watching):
            candidates.append(Due(max(now, _seated_at(state, seat, timing) + RESUME_SECONDS), Action.REPORT_TURN))
    return min(candidates, key=lambda due: max(due.time, now))


def step_for(
    action: Action,
    state: GameState,
    timing: Timing,
    watching: Container[str],
    signs: Outages,
    deals: DealSource,
    now: float,
    settings: EngineSettings,
) -> Step | None:
    """Returns the step that carries out an action which is due, or None if the action needs no step from here."""
    if (urgent := action.may_cost_a_player) or action is Action.UPDATE_PRESENCE:
        reviewed = outages.review(state, timing.connections, watching, signs, timing.last_move_time, now, urgent=urgent)
        if reviewed or not urgent:
            return reviewed
    match action:
        case Action.END_WAIT:
            return waits.end(state, now)
        case Action.FORFEIT:
            overdue = (seat for seat in state.seats if _may_forfeit(seat) and seat.forfeit_time <= now)
            return _forfeit(state, next(overdue), signs, now)
        case Action.DEAL:
            return turns.deal_next(state, deals, now)
        case Action.END_LONG_TURN | Action.TIME_OUT:
            assert state.seat_in_turn is not None
            seat = state.seats[state.seat_in_turn]
            if urgent and (suspected := outages.suspect(state, state.seat_in_turn, signs, now)):
                return suspected
            if seat.back and not seat.cut_off and seat.forfeit_time <= now and _forfeits_held_until(signs) <= now:
                return seating.leave(state, seat.player_id, now)
            return turns.time_out(state, now, settings)
        case _:
            return None


def first_step(deals: DealSource, state: GameState, now: float, *, restored: bool = False) -> Step | None:
    """Returns the step with which a replica starts a game that it has just loaded."""
    if state.sequence == 0 and not restored:
        return turns.deal_next(state, deals, now)
    if restored or state.round is None:  # Its players may have seen the rest of its tiles, or its log is damaged.
        return seating.abort(state, game_pb2.ABORT_CAUSE_SERVER_FAULT, now)
    # When the last owner stopped is not known, so all the time since its last step counts as lost.
    return turns.extend_clock(state, now - state.time, now)


def bot_seed(state: GameState) -> int:
    """Returns the seed of a bot's turn. It comes from public facts alone."""
    return int.from_bytes(
        hashlib.blake2b(f"{state.setup.game_id}/{state.last_move_sequence}".encode(), digest_size=8).digest()
    )


def _is_unreported(state: GameState, seat: Seat, timing: Timing, watching: Container[str]) -> bool:
    return not seat.played_by_bot and seat.player_id not in watching and timing.reported_turn != news.turn_key(state)


def _seated_at(state: GameState, seat: Seat, timing: Timing) -> float:
    """When the player could first open a stream, as far as it matters: they need a moment to do so."""
    if seat.taken_at:
        return next(event.time for event in state.history if event.sequence == seat.taken_at)
    return timing.last_move_time if state.last_move_sequence == 1 else -math.inf


def _bot_pause(state: GameState, seat: Seat, settings: EngineSettings) -> float:
    """The pause varies, as a person's does. A bot that stands in for a player who is away does not pause."""
    return 0.0 if seat.away else settings.bot_pause_seconds * random.Random(bot_seed(state)).uniform(0.5, 1.5)


def _may_forfeit(seat: Seat) -> bool:
    return seat.away and not seat.cut_off


def _forfeits_held_until(signs: Outages) -> float:
    """An outage may keep a player who is away from coming back, although they had no connection to lose."""
    return max(signs.lobby_back_at, signs.replica_suspected_until)


def _forfeit(state: GameState, seat: Seat, signs: Outages, now: float) -> Step | None:
    until = _forfeits_held_until(signs)
    return turns.postpone_forfeits(state, until, now) if until > now else seating.leave(state, seat.player_id, now)
