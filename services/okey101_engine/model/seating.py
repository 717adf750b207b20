"""The steps that change a seat or end a game early. None means that there is nothing to change."""

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import game_pb2
from okey101.v1.game_pb2 import AbortCause, SeatChange
from okey101.v1.rules_pb2 import BOT_LEVEL_HARD
from okey101_engine.model.state import GameState, Seat, SeatEvent
from okey101_engine.model.steps import RequestKey, SeatUpdate, Step
from okey101_engine.model.turns import game_over, next_sequence, seat_of
from okey101_runtime.errors import ApiError

# A bot that replaces a leaver decides a rated game, perhaps as someone's partner.
_LEAVERS_BOT = Seat("", BOT_LEVEL_HARD)
_KEPT_IN_HISTORY = (game_pb2.SEAT_CHANGE_LEFT, game_pb2.SEAT_CHANGE_SUBSTITUTED)


def come_back(state: GameState, request_key: RequestKey, now: float) -> Step | None:
    """Gives a player who is away their seat back."""
    number = seat_of(state, request_key.player_id)
    seat = state.seats[number]
    if not seat.away:
        return None
    return _changed(state, number, seat._replace(back=True), game_pb2.SEAT_CHANGE_BACK, request_key, now)


def dismiss(state: GameState, round_number: int, request_key: RequestKey, now: float) -> Step | None:
    """Notes that a player has read the score sheet of that round, or of the current one if it is 0."""
    if state.is_over and state.seat_of(request_key.player_id) is not None:
        return None
    number = seat_of(state, request_key.player_id)
    seat = state.seats[number]
    if (
        state.status != game_pb2.GAME_STATUS_SCORE_SHEET
        or round_number not in (0, state.round_number)
        or seat.dismissed
    ):
        return None
    return _changed(state, number, seat._replace(dismissed=True), game_pb2.SEAT_CHANGE_DISMISSED, request_key, now)


def sheet_is_dismissed(state: GameState) -> bool:
    """Whether someone has dismissed the score sheet, and nobody who is present has yet to."""
    waiting = any(seat.connected and not seat.away and not seat.dismissed for seat in state.seats)
    return not waiting and any(seat.dismissed for seat in state.seats)


def leave(state: GameState, player_id: str, now: float) -> Step | None:
    """Replaces a player with a bot. The last player's leaving aborts the game."""
    number = state.seat_of(player_id)
    if number is None or state.is_over:
        return None
    step = _changed(state, number, _LEAVERS_BOT, game_pb2.SEAT_CHANGE_LEFT, RequestKey(player_id), now)
    if any(seat.player_id for seat in step.after.seats):
        return _with_time_to_play(step, number, now) if state.deadline <= now else step
    return step._replace(after=aborted(step.after, game_pb2.ABORT_CAUSE_ALL_LEFT))


def substitute(state: GameState, number: int, request_key: RequestKey, now: float) -> Step:
    """Gives a bot's seat to a player. Raises ApiError if they may not have it."""
    if state.is_over:
        raise game_over()
    if state.seat_of(request_key.player_id) is not None or any(
        it.player_id == request_key.player_id for it in state.history
    ):
        raise ApiError(reasons.ERROR_REASON_ALREADY_PLAYED, "you have sat in this game before")
    if state.seats[number].player_id:
        raise ApiError(reasons.ERROR_REASON_SEAT_TAKEN, f"seat {number} is not a bot's")
    seat = Seat(request_key.player_id, taken_at=state.sequence + 1)
    step = _changed(state, number, seat, game_pb2.SEAT_CHANGE_SUBSTITUTED, request_key, now)
    return _with_time_to_play(step._replace(after=step.after.with_new_holder(number)), number, now)


def _with_time_to_play(step: Step, number: int, now: float) -> Step:
    """Whoever takes a seat over in its turn gets a whole turn's time."""
    state = step.after
    if state.seat_in_turn != number:
        return step
    return step._replace(after=state._replace(deadline=max(state.deadline, now + state.setup.rules.turn_seconds)))


def abort(state: GameState, why: AbortCause.ValueType, now: float) -> Step | None:
    """Ends the game with no result."""
    return None if state.is_over else Step(state, aborted(next_sequence(state, now), why))


def aborted(state: GameState, why: AbortCause.ValueType) -> GameState:
    """Returns the state as that of a game which has ended with no result."""
    return state._replace(status=game_pb2.GAME_STATUS_ABORTED, abort_cause=why, deadline=0.0)


def _changed(
    state: GameState, number: int, seat: Seat, kind: SeatChange.ValueType, request_key: RequestKey, now: float
) -> Step:
    change = SeatUpdate(number, kind, request_key.player_id)
    after = next_sequence(state.with_seat(number, seat), now)
    if kind in _KEPT_IN_HISTORY:
        after = after._replace(history=(*after.history, SeatEvent(*change, now, after.sequence)))
    return Step(state, after, request_key, changes=[change])
