"""What the simulated players share: the plan, their games and their counts."""

import random
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from okey101.v1.game_pb2 import GameView
from okey101_cli.bench.web_client import WebClient

STOCK_TILES = 20  # at the deal


class MixPlan(NamedTuple):
    """The options of one run."""

    players: int
    seconds: float
    rounds: int
    pace: float  # a player's mean thinking time before a move, in seconds
    one_core: bool


@dataclass
class Tally:
    """What happened in one period of a run."""

    counts: Counter[str] = field(default_factory=Counter)
    latencies: list[float] = field(default_factory=list)  # in seconds, one for each move of a player


@dataclass
class TimedMove:
    """A player's move that some seats have not seen yet."""

    due: float
    tally: Tally  # of the period in which it was sent
    unseen_by: int


@dataclass
class SharedGame:
    """What the players of one game share."""

    player_count: int
    hurry_until: float  # Players do not think until the game's progress reaches this.
    watching: int = 0
    progress: float = 0
    timed_moves: dict[int, TimedMove] = field(default_factory=dict)  # by their number among the players' moves


@dataclass
class Crowd:
    """The state of a run."""

    plan: MixPlan
    address: str
    web: WebClient
    is_warming_up: bool = True
    online: int = 0
    tally: Tally = field(default_factory=Tally)
    errors: Counter[str] = field(default_factory=Counter)  # of the whole run, by message
    games: dict[str, SharedGame] = field(default_factory=dict)

    def thinking_seconds(self) -> float:
        """Returns a random pause around the pace, so that tables which began together do not move together."""
        return self.plan.pace * random.uniform(0.5, 1.5)


def progress_of(view: GameView) -> float:
    """Returns how much of a game has been played, from 0 to just below 1."""
    return (view.round_number - 1 + (STOCK_TILES - view.round.stock_size) / (STOCK_TILES + 1)) / view.rules.rounds
