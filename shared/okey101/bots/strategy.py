"""What a bot plays, from its own seat's view alone."""

import math
from enum import StrEnum

from okey101.bots.easy import easy_moves
from okey101.bots.greedy import greedy_moves
from okey101.bots.hard.models import fitted_models
from okey101.bots.hard.player import hard_moves
from okey101.rules import Move, View


class Level(StrEnum):
    """How well a bot plays."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def choose_moves(view: View, level: Level = Level.NORMAL, seed: int = 0, *, hurry_at: float = math.inf) -> list[Move]:
    """The seat's next moves, up to and including a draw or the discard. The same arguments give the same moves.

    Only `easy` has a use for the seed. Once `time.monotonic()` passes `hurry_at`, `hard` plays as `normal` does.
    """
    if not view.in_turn:
        raise ValueError("a bot can only move in its own seat's turn")
    if level == Level.EASY:
        return easy_moves(view, seed)
    if level == Level.HARD:
        return hard_moves(view, fitted_models(), hurry_at)
    return greedy_moves(view)
