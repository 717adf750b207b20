"""What the lobby and the rating service are told of a step."""

from google.protobuf.message import Message

from okey101.v1 import game_pb2
from okey101.wire.times import time_to_wire
from okey101_engine.model import news
from okey101_engine.model.state import GameState
from okey101_engine.model.steps import Step, history_to_wire
from okey101_engine.model.views import seats_to_wire
from okey101_runtime.internal.facts_pb2 import GameLeft, GameResult, GameSnapshot, LobbyFact, RatingFact


def snapshot(state: GameState) -> GameSnapshot:
    """Returns the game's seats and status, as the lobby is told them."""
    return GameSnapshot(
        game_id=state.setup.game_id,
        table_id=state.setup.table_id,
        number=state.sequence,
        status=state.status,
        rated=state.setup.rated,
        seats=seats_to_wire(state),
        history=history_to_wire(state.history),
        abort_cause=state.abort_cause,
        round_ends=[news.round_end(state, result) for result in state.results if state.is_over],
    )


def facts_of(step: Step) -> list[Message]:
    """Returns the facts to put in the outbox with the step. Most steps have none."""
    state, setup = step.after, step.after.setup
    events = state.history[len(step.before.history) :]
    facts: list[Message] = [LobbyFact(news=it) for it in news.connection_changes(step)] if step.changes else []
    if not state.is_over and (round_result := step.result):
        facts.append(LobbyFact(news=news.round_end(state, round_result)))
    if not events and not state.is_over:
        return facts
    facts.append(LobbyFact(snapshot=snapshot(state)))
    if not setup.rated:
        return facts
    season_time = time_to_wire(state.time) if setup.counts_for_season else None
    for event in events:
        if event.change == game_pb2.SEAT_CHANGE_LEFT:
            is_substitute = event.player_id != setup.first_seats[event.seat].player_id
            left = GameLeft(
                game_id=setup.game_id,
                player_id=event.player_id,
                rounds=setup.rules.rounds,
                public=setup.public,
                season_time=None if is_substitute else season_time,
            )
            facts.append(RatingFact(left=left))
    if state.status == game_pb2.GAME_STATUS_FINISHED:
        result = GameResult(
            game_id=setup.game_id,
            rounds=setup.rules.rounds,
            partners=setup.rules.partners,
            seats=seats_to_wire(state),
            public=setup.public,
            season_time=season_time,
        )
        facts.append(RatingFact(result=result))
    return facts
