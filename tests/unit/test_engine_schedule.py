"""What the engine does next, with no clock and no server."""

import math

import pytest

from okey101.v1 import game_pb2
from okey101.v1.rules_pb2 import BOT_LEVEL_NORMAL, TableRules
from okey101_engine.model import news, waits
from okey101_engine.model.outages import Connections, Disconnection, Outages
from okey101_engine.model.schedule import Action, Due, Timing, first_step, next_due, step_for
from okey101_engine.model.state import GameState, Seat, Setup, Wait, always_shuffle
from okey101_engine.settings import EngineSettings
from okey101_runtime.internal.control_pb2 import BeginGameRequest

SETTINGS = EngineSettings(bot_pause_seconds=1, max_moves_per_turn=200)
DEALT_AT, DEADLINE = 1000.0, 1060.0
QUIET, NO_OUTAGE = Timing(DEALT_AT), Outages(-math.inf, -math.inf, lambda first, last: False)


@pytest.fixture
def state():
    seats = [{"player_id": f"p{number}"} for number in range(4)]
    setup = Setup(BeginGameRequest(game_id="game", rules=TableRules(rounds=2, turn_seconds=30), seats=seats), bytes(32))
    return first_step(always_shuffle, GameState(setup, setup.first_seats), DEALT_AT).after


def due(state, timing=QUIET, watching=(), now=DEALT_AT):
    """What is due once the studio knows of the waiting turn."""
    return next_due(state, timing._replace(reported_turn=news.turn_key(state)), watching, now, SETTINGS)


def step(action, state, now, timing=QUIET, outages=NO_OUTAGE):
    return step_for(action, state, timing, (), outages, always_shuffle, now, SETTINGS)


def test_a_players_turn_times_out_at_its_deadline(state):
    assert due(state) == Due(DEADLINE, Action.TIME_OUT)
    assert step(Action.TIME_OUT, state, DEADLINE).actor == game_pb2.ACTOR_SERVER


def test_the_first_turn_is_reported_once_its_player_has_had_time_to_connect(state):
    assert next_due(state, QUIET, (), DEALT_AT, SETTINGS) == Due(DEALT_AT + 2, Action.REPORT_TURN)
    connected = state.with_seat(state.seat_in_turn, Seat("here", connected=True))
    assert next_due(connected, QUIET, ["here"], DEALT_AT, SETTINGS).action is Action.TIME_OUT


def test_a_turn_with_too_many_moves_ends_at_once(state):
    assert due(state._replace(turn_moves=200)) == Due(DEALT_AT, Action.END_LONG_TURN)


def test_a_bot_is_asked_once_after_its_pause_and_without_one_for_a_player_who_is_away(state):
    bots = state.with_seat(state.seat_in_turn, Seat("", BOT_LEVEL_NORMAL))
    assert due(bots).action is Action.ASK_BOT
    assert DEALT_AT + 0.5 <= due(bots).time <= DEALT_AT + 1.5
    assert due(bots, QUIET._replace(bot_is_thinking=True)) == Due(DEADLINE, Action.TIME_OUT)
    assert due(state.with_seat(state.seat_in_turn, Seat("away", forfeit_time=2000))) == Due(DEALT_AT, Action.ASK_BOT)


def test_a_stream_connects_at_once_and_its_end_disconnects_after_the_grace(state):
    assert due(state, watching=["a spectator"]).action is Action.TIME_OUT
    assert due(state, watching=["p1"]) == Due(DEALT_AT, Action.UPDATE_PRESENCE)
    connected = state.with_seat(1, Seat("p1", connected=True, has_connected=True))
    closed = Timing(DEALT_AT, Connections({"p1": Disconnection(1000)}))
    assert due(connected, closed, watching=["p1"]).action is Action.TIME_OUT
    assert due(connected, closed) == Due(1002, Action.UPDATE_PRESENCE)
    assert step(Action.UPDATE_PRESENCE, connected, 1001, closed) is None
    assert not step(Action.UPDATE_PRESENCE, connected, 1002, closed).after.seats[1].connected


def test_lost_time_is_given_back_before_anyone_loses_a_turn_or_a_seat(state):
    state = state.with_seat(0, Seat("p0", forfeit_time=1070))
    assert due(state, QUIET._replace(lost_seconds=90), now=1100).action is Action.GIVE_BACK_TIME
    assert due(state, now=1100) == Due(1070, Action.FORFEIT)


def test_a_silent_replica_holds_a_timeout_off_but_not_for_ever(state):
    outages = NO_OUTAGE._replace(replica_silent_at=DEADLINE - 1)
    held = waits.apply(step(Action.TIME_OUT, state, DEADLINE, outages=outages))
    assert (held.moves, held.after.deadline, held.after.wait.until) == ((), DEADLINE + 24, DEADLINE + 24)
    assert step(Action.TIME_OUT, state._replace(wait=Wait(120, 120)), DEADLINE, outages=outages).moves


def test_an_outage_of_the_lobby_holds_a_forfeit_off(state):
    state = state.with_seat(0, Seat("p0", forfeit_time=1010))
    assert (
        step(Action.FORFEIT, state, 1010, outages=NO_OUTAGE._replace(lobby_back_at=1500)).after.seats[0].forfeit_time
        == 1500
    )
    assert step(Action.FORFEIT, state, 1010).after.leaving_of("p0")
