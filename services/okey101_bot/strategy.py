"""What a bot plays, from its own seat's view alone."""

from enum import StrEnum

from okey101.rules import Move, View
from okey101_bot.greedy import greedy_moves


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def choose_moves(view: View, level: Level = Level.NORMAL, seed: int = 0) -> list[Move]:
    """The seat's next moves, up to and including a draw or the discard. The same arguments give the same moves.

    Every level is the greedy player, which has no use for the seed.
    """
    if not view.in_turn:
        raise ValueError("a bot can only move in its own seat's turn")
    return greedy_moves(view)
