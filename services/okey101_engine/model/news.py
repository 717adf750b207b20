"""What the studio is told of a running game: turns that wait, connections, and the ends of rounds."""

from collections.abc import Iterator
from typing import Any

from okey101.v1 import game_pb2
from okey101.v1.round_pb2 import RoundResult
from okey101.v1.studio_pb2 import PlayerRef, StudioEvent
from okey101.wire.times import time_to_wire
from okey101_engine.model.state import GameState, Result
from okey101_engine.model.steps import Step
from okey101_runtime.internal.facts_pb2 import GameNews


def connection_changes(step: Step) -> Iterator[GameNews]:
    """Yields the connections that the step loses or regains. A player's first is no news."""
    sequence = step.after.sequence
    for number, change, player_id in step.changes:
        is_back = change == game_pb2.SEAT_CHANGE_CONNECTED and step.before.seats[number].has_connected
        if is_back or change == game_pb2.SEAT_CHANGE_DISCONNECTED:
            seat = StudioEvent.SeatChanged(seat=number, player=PlayerRef(player_id=player_id), sequence=sequence)
            kind = "player_reconnected" if is_back else "player_disconnected"
            yield _news(step.after, f"connection/{sequence}/{number}", step.after.time, **{kind: seat})


def round_end(state: GameState, result: Result) -> GameNews:
    """Returns the end of one of the game's rounds, without its tiles."""
    whole = RoundResult.FromString(result.encoded)
    shown = RoundResult(
        round_number=whole.round_number,
        scores=whole.scores,
        multiplier=whole.multiplier,
        fines=whole.fines,
        discards=whole.discards,
    )
    if whole.HasField("finish"):
        shown.finish.CopyFrom(whole.finish)
    player_ids = [seat.player_id for seat in state.setup.first_seats]
    for event in state.history:
        if event.sequence <= result.sequence and event.change != game_pb2.SEAT_CHANGE_AWAY:
            player_ids[event.seat] = "" if event.change == game_pb2.SEAT_CHANGE_LEFT else event.player_id
    ended = StudioEvent.RoundEnded(
        result=shown,
        players=[PlayerRef(player_id=player_id) for player_id in player_ids],
        unattended_seats=[
            seat
            for seat, made in enumerate(whole.discards)
            if made.by_bot + made.by_clock > made.by_player or not player_ids[seat]
        ],
    )
    news = _news(state, f"round/{whole.round_number}", state.time, round_ended=ended)
    news.sequence = result.sequence
    return news


def waiting_turn(state: GameState, now: float) -> GameNews:
    """Returns the news that the player in turn is not connected."""
    assert state.seat_in_turn is not None
    turn = StudioEvent.TurnWaiting(
        seat=state.seat_in_turn,
        player=PlayerRef(player_id=state.seats[state.seat_in_turn].player_id),
        round_number=state.round_number,
        deadline=time_to_wire(state.deadline),
    )
    return _news(state, f"turn/{turn_key(state)}", now, turn_waiting=turn)


def turn_key(state: GameState) -> str:
    """Returns what tells the running turn of its present player from any other."""
    assert state.round is not None
    turn = state.round.public.turn
    return f"{state.round_number}/{turn.number}/{state.seats[turn.seat].taken_at}"


def _news(state: GameState, key: str, time: float, **kind: Any) -> GameNews:
    setup = state.setup
    event = StudioEvent(time=time_to_wire(time), table_id=setup.table_id, game_id=setup.game_id, **kind)
    return GameNews(key=f"{setup.game_id}/{key}", event=event)
