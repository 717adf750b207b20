"""What is due next in a game when nobody calls: a deal, a timeout, a bot's turn, a change of presence, a forfeit."""

import hashlib
import math
import random
from collections.abc import Container, Mapping
from enum import Enum, auto
from typing import NamedTuple

from okey101.v1 import game_pb2
from okey101.wire.keepalive import KEEPALIVE_MS, KEEPALIVE_TIMEOUT_MS
from okey101_engine.model import news, seating, turns
from okey101_engine.model.state import DealSource, GameState, Seat
from okey101_engine.model.steps import Step
from okey101_engine.settings import EngineSettings

# A player whose stream has closed counts as connected for this long, because they may only be resuming it.
RESUME_SECONDS = 2.0
# Long enough for a client to detect by keepalive that its replica has frozen, and to reconnect.
_POSTPONE_SECONDS = (KEEPALIVE_MS + KEEPALIVE_TIMEOUT_MS) / 1000 + turns.MIN_SECONDS_AFTER_OUTAGE
# A replica that fails again and again must not let a player who has gone stall a table.
_LONGEST_POSTPONEMENT_SECONDS = 120.0


class Action(Enum):
    """Something that the server does by itself. Of several that are due, the first listed comes first."""

    GIVE_BACK_TIME = auto()
    UPDATE_PRESENCE = auto()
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
    connected_until: Mapping[str, float]  # by player, for those whose stream has closed
    lost_seconds: float = 0.0  # to outages, and not yet given back to the players
    postponed_since: float = math.inf  # when a timeout or a forfeit was first put off since the last move
    bot_is_thinking: bool = False
    reported_turn: str = ""


class Outages(NamedTuple):
    """What the engine knows of failures outside the game."""

    replica_silent_at: float  # when another replica was last seen to be silent
    forfeits_postponed_until: float  # because players could not sign in

    @property
    def timeouts_postponed_until(self) -> float:
        """The time before which players may still be connected to a replica that has frozen."""
        return self.replica_silent_at + _POSTPONE_SECONDS


def next_due(state: GameState, timing: Timing, watching: Container[str], now: float, settings: EngineSettings) -> Due:
    """Returns the next action in a running game. `watching` holds the players who have a stream open."""
    candidates = [Due(now, Action.GIVE_BACK_TIME)] if timing.lost_seconds else []
    for seat in state.seats:
        if seat.connected != (seat.player_id in watching):
            time = timing.connected_until.get(seat.player_id, now) if seat.connected else now
            candidates.append(Due(time, Action.UPDATE_PRESENCE))
    candidates += [Due(seat.forfeit_time, Action.FORFEIT) for seat in state.seats if seat.away]
    if (number := state.seat_in_turn) is None:
        candidates.append(Due(now if seating.sheet_is_dismissed(state) else state.deadline, Action.DEAL))
    elif state.turn_moves >= settings.max_moves_per_turn:
        candidates.append(Due(now, Action.END_LONG_TURN))
    else:
        candidates.append(Due(state.deadline, Action.TIME_OUT))
        if state.seats[number].played_by_bot and not timing.bot_is_thinking:
            pause = _bot_pause(state, state.seats[number], settings)
            candidates.append(Due(timing.last_move_time + pause, Action.ASK_BOT))
        elif not (seat := state.seats[number]).connected and _is_unreported(state, seat, timing, watching):
            candidates.append(Due(max(now, _seated_at(state, seat, timing) + RESUME_SECONDS), Action.REPORT_TURN))
    return min(candidates, key=lambda due: max(due.time, now))


def step_for(
    action: Action,
    state: GameState,
    timing: Timing,
    watching: Container[str],
    outages: Outages,
    deals: DealSource,
    now: float,
    settings: EngineSettings,
) -> Step | None:
    """Returns the step that carries out an action which is due. It is None for asking a bot, and for a report."""
    if action.may_cost_a_player:
        postponed_until = outages.timeouts_postponed_until
        if now < postponed_until and now < timing.postponed_since + _LONGEST_POSTPONEMENT_SECONDS:
            return turns.postpone_timeouts(state, postponed_until, now)
    match action:
        case Action.GIVE_BACK_TIME:
            return turns.extend_clock(state, timing.lost_seconds, now)
        case Action.UPDATE_PRESENCE:
            present = [
                seat.player_id
                for seat in state.seats
                if seat.player_id in watching
                or (seat.connected and timing.connected_until.get(seat.player_id, now) > now)
            ]
            return seating.note_presence(state, present, now)
        case Action.FORFEIT:
            return _forfeit(state, next(it for it in state.seats if it.away and it.forfeit_time <= now), outages, now)
        case Action.DEAL:
            return turns.deal_next(state, deals, now)
        case Action.END_LONG_TURN | Action.TIME_OUT:
            assert state.seat_in_turn is not None
            seat = state.seats[state.seat_in_turn]
            if seat.back and seat.forfeit_time <= now:
                return _forfeit(state, seat, outages, now)
            return turns.time_out(state, now, settings)
        case Action.ASK_BOT | Action.REPORT_TURN:
            return None


def first_step(deals: DealSource, state: GameState, now: float) -> Step | None:
    """Returns the step with which a replica starts a game that it has just loaded."""
    if state.sequence == 0:
        return turns.deal_next(state, deals, now)
    if state.round is None:  # Its log is damaged.
        return seating.abort(state, game_pb2.ABORT_CAUSE_SERVER_FAULT, now)
    # When the last owner stopped is not known, so all the time since its last step counts as lost.
    return turns.extend_clock(state, max(0.0, now - state.time), now)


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


def _forfeit(state: GameState, seat: Seat, outages: Outages, now: float) -> Step | None:
    """The player becomes a leaver, unless an outage may have kept them from signing in."""
    until = outages.forfeits_postponed_until
    return turns.postpone_forfeits(state, until, now) if until > now else seating.leave(state, seat.player_id, now)
