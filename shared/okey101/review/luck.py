"""Measures a drawn tile against an average draw, so that the luck of many draws adds up to about 0.

The hard bot's networks alone miss that in two ways:

- They judge a hand about one point worse before a draw than they do on average after it. A linear correction removes
  that error. scripts/tune_luck.py writes its weights to luck.npz.
- They must guess where the unseen okeys are. An opponent who has not opened is more likely to hold one if they like to
  wait, so every guess is wrong against some opponents. A seat's sum therefore uses the real number in the stock.
"""

from functools import cache
from itertools import chain
from pathlib import Path

import numpy as np

from okey101.bots.hard.models import Array, fitted_models
from okey101.bots.hard.turn_choices import TurnChoice
from okey101.rules import SEATS, Round

WEIGHTS = Path(__file__).with_name("luck.npz")
# About how many points better an okey is than an average draw.
_OKEY_POINTS = 100


def score_after_average_draw(draw: TurnChoice, stock_size: int) -> float:
    """Returns the mean expected score over the tiles that the seat could draw."""
    [score] = fitted_models().expected_scores([draw])
    if not draw.hand:  # Every tile finishes, so the score is exact.
        return score
    return score + float(correction_inputs(draw, stock_size) @ _weights()[hand_kind(draw)])


def stock_advantage(state: Round) -> float:
    """Returns the points by which the real stock's okeys make a draw better than the seat in turn can expect.

    This reads hidden tiles, so it must not be used to judge a turn.
    """
    public, stock = state.public, state.stock
    others = [hand for seat, hand in enumerate(state.hands) if seat != public.turn.seat]
    unseen = [*stock, *chain(*others)]
    return _OKEY_POINTS * (stock.count(public.okey) / len(stock) - unseen.count(public.okey) / len(unseen))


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
