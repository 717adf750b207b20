"""Whatever players do with their connections, a turn ends in bounded time, and only an outage aborts a game."""

import math

from hypothesis import given, settings
from hypothesis import strategies as st

from okey101.v1.rules_pb2 import TableRules
from okey101_engine.model import news, schedule, waits
from okey101_engine.model.outages import Disconnection, Outages
from okey101_engine.model.schedule import Action, Timing
from okey101_engine.model.state import GameState, Setup, always_shuffle
from okey101_engine.settings import EngineSettings
from okey101_runtime.internal.control_pb2 import BeginGameRequest

SETTINGS, PLAYERS = EngineSettings(), ("p0", "p1", "p2", "p3")
NO_OUTAGE = Outages(-math.inf, -math.inf, lambda first, last: False)
FIRST_TURN_SECONDS = 60


class FirstTurn:
    """Runs the schedule until the first turn has ended."""

    def __init__(self):
        seats = [{"player_id": player} for player in PLAYERS]
        setup = Setup(BeginGameRequest(game_id="game", rules=TableRules(turn_seconds=30), seats=seats), bytes(32))
        self.now, self.watching = 1000.0, set(PLAYERS)
        self.state = schedule.first_step(always_shuffle, GameState(setup, setup.first_seats), self.now).after
        self.timing = Timing(self.now, reported_turn=news.turn_key(self.state))
        self.run(0)

    @property
    def is_running(self):
        return not self.state.is_over and self.state.round.public.turn.number == 1

    def toggle(self, player):
        self.watching ^= {player}
        known = self.timing.connections
        if player in self.watching:
            self.timing = self.timing._replace(connections=known.after_return(self.state, player, self.now))
        else:
            self.timing = self.timing._replace(connections=known.after_end(self.state, player, Disconnection(self.now)))

    def run(self, seconds):
        end = self.now + seconds
        for _ in range(100):
            if not self.is_running:
                return
            due = schedule.next_due(self.state, self.timing, self.watching, self.now, SETTINGS)
            self.now = max(self.now, min(due.time, end))
            if due.time > end:
                return
            arguments = (self.state, self.timing, self.watching, NO_OUTAGE, always_shuffle, self.now, SETTINGS)
            if step := schedule.step_for(due.action, *arguments):
                self.state = waits.apply(step).after
            if due.action is Action.UPDATE_PRESENCE:
                connections = self.timing.connections.after_review(self.state, self.now)
                self.timing = self.timing._replace(connections=connections)
        raise AssertionError("the schedule does not come to rest")


def play_out(friends, script):
    turn = FirstTurn()
    first = turn.state.seat_in_turn
    for _ in range(200):
        for toggled, seconds in script:
            for offset in toggled & set(range(friends)):
                turn.toggle(PLAYERS[(first + offset) % 4])
            turn.run(seconds)
            if not turn.is_running:
                return turn
    raise AssertionError("the turn never ended")


TOGGLED = st.one_of(st.just({0, 1, 2, 3}), st.sets(st.integers(0, 3)))
SCRIPTS = st.lists(st.tuples(TOGGLED, st.sampled_from([0, 0.1, 1.9, 2.3, 9.9, 16, 31, 250])), max_size=6).map(
    lambda steps: [*steps, (set(), 4.1)]
)


@given(SCRIPTS)
def test_two_friends_gain_no_time(script):
    turn = play_out(2, script)
    assert not turn.state.is_over and turn.now == 1000 + FIRST_TURN_SECONDS


@settings(max_examples=150)
@given(st.sampled_from([3, 4]), SCRIPTS)
def test_more_friends_gain_ten_minutes_at_most_and_no_abort_while_one_player_stays(friends, script):
    turn = play_out(friends, script)
    assert turn.now <= 1000 + FIRST_TURN_SECONDS + 600.1
    if not turn.state.is_over:
        assert turn.now >= 1000 + FIRST_TURN_SECONDS - 0.001
    assert friends == 4 or not turn.state.is_over


def test_a_stream_that_closes_before_its_return_is_reviewed_leaves_the_player_cut_off_with_the_others():
    turn = FirstTurn()
    in_turn = PLAYERS[turn.state.seat_in_turn]
    for player in PLAYERS:
        turn.toggle(player)
    turn.run(100)
    for player in (*PLAYERS, in_turn):
        turn.toggle(player)
    turn.run(0)
    assert (turn.watching, turn.state.wait.until) == (set(PLAYERS) - {in_turn}, turn.now + 30)
