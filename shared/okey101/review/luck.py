"""The score that an average draw leads to. A drawn tile's luck is measured against it.

The hard bot's networks judge a hand about one point worse before a draw than they do on average after it. Summed over a
round, that error would count as good luck, most of all for a player who opens late. A linear correction removes it.
scripts/tune_luck.py writes the correction's weights to luck.npz.
"""

from functools import cache
from pathlib import Path

import numpy as np

from okey101.bots.hard.models import Array, fitted_models
from okey101.bots.hard.turn_choices import TurnChoice
from okey101.rules import SEATS

WEIGHTS = Path(__file__).with_name("luck.npz")


def score_after_average_draw(draw: TurnChoice, stock_size: int) -> float:
    """Returns the mean expected score over the tiles that the seat could draw."""
    [score] = fitted_models().expected_scores([draw])
    if not draw.hand:  # Every tile finishes, so the score is exact.
        return score
    return score + float(correction_inputs(draw, stock_size) @ _weights()[hand_kind(draw)])


def correction_inputs(draw: TurnChoice, stock_size: int) -> Array:
    """Returns a constant, a flag for each of the stock's last tiles, and the features of the hand."""
    return np.array([1, *[stock_size == left for left in range(1, SEATS + 1)], *draw.hand], float)


def hand_kind(draw: TurnChoice) -> str:
    """Returns the name of the weights that apply to the hand."""
    return "opened" if draw.opened else "unopened"


@cache
def _weights() -> dict[str, Array]:
    with np.load(WEIGHTS) as weights:
        return dict(weights)
