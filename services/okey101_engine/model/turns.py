"""The steps that play a game: deals, moves, timeouts and the clock. Pure: the time is passed in."""

from collections.abc import Sequence

from okey101.rules import SEATS, Discard, Draw, IllegalMove, Move, Round
from okey101.rules.public import Fate
from okey101.solver import timeout_move
from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import game_pb2, tiles_pb2
from okey101.v1.game_pb2 import Actor
from okey101.wire.errors import WireError, reason_named
from okey101.wire.moves import moves_from_wire
from okey101.wire.results import deal_to_wire, result_to_wire
from okey101_engine.model.state import DealSource, GameState, Result, SeatEvent
from okey101_engine.model.steps import RequestKey, SeatUpdate, Step
from okey101_engine.settings import EngineSettings
from okey101_runtime.errors import ApiError

TIMEOUTS_UNTIL_AWAY = 3
# After an outage, clients need a moment to find the game again.
MIN_SECONDS_AFTER_OUTAGE = 10.0


def next_sequence(state: GameState, now: float) -> GameState:
    """Returns the state with the next sequence number, at that time. Each step does so once."""
    return state._replace(sequence=state.sequence + 1, time=now)


def seat_of(state: GameState, player_id: str) -> int:
    """Returns the seat of a player who may act in this game. Raises NOT_SEATED or GAME_OVER."""
    seat = state.seat_of(player_id)
    if seat is None:
        raise ApiError(reasons.ERROR_REASON_NOT_SEATED, "you have no seat in this game")
    if state.is_over:
        raise game_over()
    return seat


def game_over() -> ApiError:
    """Returns the refusal of a call on an ended game."""
    return ApiError(reasons.ERROR_REASON_GAME_OVER, "the game has ended")


def read_moves(wire: Sequence[tiles_pb2.Move], settings: EngineSettings) -> list[Move]:
    """Converts moves, and checks the list first, because judging what follows a draw would show the stock."""
    if not wire:
        raise WireError("moves", "is empty")
    moves = read_limited_moves(wire, settings)
    for index, move in enumerate(moves[:-1]):
        if isinstance(move, Draw | Discard):
            raise ApiError(
                reasons.ERROR_REASON_MOVE_MUST_BE_LAST, "a draw or a discard must be last in a list", move=index
            )
    return moves


def read_limited_moves(wire: Sequence[tiles_pb2.Move], settings: EngineSettings) -> list[Move]:
    """Converts a request's moves. Raises TOO_MANY_MOVES."""
    if len(wire) > settings.max_moves_per_request:
        raise _too_many_moves("a request", settings.max_moves_per_request, len(wire))
    return moves_from_wire(wire)


def play_or_refuse(played: Round, move: Move, index: int) -> Round:
    """Returns the round after the request's move with that index. Raises ApiError if the move is illegal."""
    try:
        return played.play(move)
    except IllegalMove as error:
        raise ApiError(reason_named(error.refusal.name), str(error), move=index, **error.figures) from None


def check_turn(state: GameState, player_id: str, seen_sequence: int | None = None) -> int:
    """Returns the seat of a player who may move now. Raises ApiError if they may not."""
    seat = seat_of(state, player_id)
    if state.seats[seat].away:
        raise ApiError(reasons.ERROR_REASON_PLAYER_AWAY, "a bot plays for you until you say that you are back")
    if seen_sequence is not None and not state.last_move_sequence <= seen_sequence <= state.sequence:
        message = f"the game is at sequence {state.sequence}, and has moved since {seen_sequence}"
        raise ApiError(reasons.ERROR_REASON_STALE_SEQUENCE, message, sequence=state.sequence)
    if state.seat_in_turn is None:
        raise ApiError(reasons.ERROR_REASON_ROUND_OVER, "the round is over")
    if state.seat_in_turn != seat:
        message = f"it is the turn of seat {state.seat_in_turn}"
        raise ApiError(reasons.ERROR_REASON_NOT_YOUR_TURN, message, seat=state.seat_in_turn)
    return seat


def deal_next(state: GameState, source: DealSource, now: float) -> Step:
    """Returns the step that deals the next round. Its first turn gets double time."""
    number = state.round_number + 1
    chosen = source(state.setup, number)
    deal, moves = chosen or (state.setup.deal(number, state.deal), ())
    after = state.dealt(deal)._replace(
        round_number=number,
        status=game_pb2.GAME_STATUS_PLAYING,
        deadline=now + 2 * state.setup.rules.turn_seconds,
        seats=tuple(seat._replace(dismissed=False) for seat in state.seats),
        chosen_deals=state.chosen_deals or chosen is not None,
    )
    actor = game_pb2.ACTOR_SERVER if moves else game_pb2.ACTOR_UNSPECIFIED
    return Step(state, next_sequence(after.replayed(moves), now), moves=moves, actor=actor)


def play(
    state: GameState,
    moves: Sequence[Move],
    actor: Actor.ValueType,
    request_key: RequestKey,
    now: float,
    settings: EngineSettings,
) -> Step:
    """Returns the step in which the seat in turn makes `moves`, which have passed `read_moves`. Raises ApiError."""
    assert state.round is not None
    if state.turn_moves + len(moves) > settings.max_moves_per_turn:
        raise _too_many_moves("a turn", settings.max_moves_per_turn, state.turn_moves + len(moves))
    played, number = state.round, state.round.public.turn.seat
    for index, move in enumerate(moves):
        played = play_or_refuse(played, move, index)
    after = _after_moves(state, played, moves, actor, now, settings)
    seat = state.seats[number]
    if seat.timeouts and actor == game_pb2.ACTOR_PLAYER and isinstance(moves[-1], Discard):
        after = after.with_seat(number, seat._replace(timeouts=0, forfeit_time=0.0, back=False))
    return Step(state, after, request_key, moves, actor)


def time_out(state: GameState, now: float, settings: EngineSettings) -> Step:
    """The server ends the turn. It counts toward being away only for a player who was meant to play."""
    assert state.round is not None
    played, number = state.round, state.round.public.turn.seat
    moves: list[Move] = []
    while not moves or not isinstance(moves[-1], Discard):
        moves.append(timeout_move(played.view(number)))
        played = played.play(moves[-1])
    after = _after_moves(state, played, moves, game_pb2.ACTOR_SERVER, now, settings)
    seat, changes = state.seats[number], []
    if not seat.played_by_bot:
        seat = seat._replace(timeouts=seat.timeouts + 1)
        if seat.timeouts >= TIMEOUTS_UNTIL_AWAY:
            seat = seat._replace(forfeit_time=seat.forfeit_time or now + settings.away_limit_seconds, back=False)
            changes = [SeatUpdate(number, game_pb2.SEAT_CHANGE_AWAY, seat.player_id)]
            after = after._replace(history=(*after.history, SeatEvent(*changes[0], now, after.sequence)))
    return Step(state, after.with_seat(number, seat), moves=moves, actor=game_pb2.ACTOR_SERVER, changes=changes)


def extend_clock(state: GameState, lost_seconds: float, now: float) -> Step:
    """Extends every deadline by the length of an outage, or by a step of the system clock, which may be negative."""
    # The last step may have set the deadline, so extend it by no more than the time since then.
    seconds = min(lost_seconds, max(0.0, now - state.time))
    deadline = state.deadline + seconds
    if state.seat_in_turn is not None:
        deadline = max(deadline, now + MIN_SECONDS_AFTER_OUTAGE)
    seats = tuple(
        seat._replace(
            forfeit_time=seat.forfeit_time and seat.forfeit_time + lost_seconds,
            cut_off_until=seat.cut_off_until and seat.cut_off_until + lost_seconds,
        )
        for seat in state.seats
    )
    after = next_sequence(state._replace(deadline=deadline, seats=seats), now)
    return Step(state, after, clock_extended=True, lost_seconds=seconds)


def postpone_forfeits(state: GameState, until: float, now: float) -> Step:
    """Returns a step after which nobody loses a seat before `until`."""
    seats = tuple(it._replace(forfeit_time=it.forfeit_time and max(it.forfeit_time, until)) for it in state.seats)
    return Step(state, next_sequence(state._replace(seats=seats), now), clock_extended=True)


def _after_moves(
    state: GameState, played: Round, moves: Sequence[Move], actor: Actor.ValueType, now: float, settings: EngineSettings
) -> GameState:
    setup = state.setup
    after = next_sequence(state.moved(played, moves, actor), now)
    if not played.public.is_over:
        return after._replace(deadline=now + setup.rules.turn_seconds) if isinstance(moves[-1], Discard) else after
    assert state.deal is not None
    result = result_to_wire(state.round_number, played, deal_to_wire(state.deal), setup.secret(state.round_number))
    for number in range(SEATS):
        actors = [by for seat, by in after.round_discards if seat == number]
        result.discards.add(
            by_player=actors.count(game_pb2.ACTOR_PLAYER),
            by_bot=actors.count(game_pb2.ACTOR_BOT),
            by_clock=actors.count(game_pb2.ACTOR_SERVER),
            taken=sum(discard.seat == number and discard.fate is Fate.TAKEN for discard in played.public.discards),
        )
    after = after._replace(results=(*state.results, Result.of(after.sequence, result)))
    if state.round_number == setup.rules.rounds:
        return after._replace(status=game_pb2.GAME_STATUS_FINISHED, deadline=0.0)
    return after._replace(status=game_pb2.GAME_STATUS_SCORE_SHEET, deadline=now + settings.score_sheet_seconds)


def _too_many_moves(scope: str, limit: int, have: int) -> ApiError:
    message = f"{scope} may have {limit} moves, not {have}"
    return ApiError(reasons.ERROR_REASON_TOO_MANY_MOVES, message, limit=limit, have=have)
