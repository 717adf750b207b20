"""Measures a drawn tile against an average draw, so that the luck of many draws adds up to about 0.

The hard bot's networks alone give a biased result, for two reasons:

- Their score before a draw is about one point higher than their mean score after the draw. A linear correction removes
  that error. scripts/tune_luck.py writes its weights to luck.npz.
- They cannot know that an opponent holds an okey back instead of playing it, so they expect it in the stock. Against
  opponents who like to wait, every draw would look unlucky. A seat's sum therefore allows for those okeys.
"""

from functools import cache
from pathlib import Path

import numpy as np

from okey101.bots.hard.models import Array, fitted_models
from okey101.bots.hard.turn_choices import TurnChoice
from okey101.rules import SEATS, Round, Style
from okey101.solver import best_melds

WEIGHTS = Path(__file__).with_name("luck.npz")
# One held-back okey makes a draw worse by this many points, divided by the number of unseen tiles. The figure is the
# slope of a regression on the rounds of scripts/tune_luck.py.
_HELD_BACK_POINTS = 230


def score_after_average_draw(draw: TurnChoice, stock_size: int) -> float:
    """Returns the mean expected score over the tiles that the seat could draw."""
    [score] = fitted_models().expected_scores([draw])
    if not draw.hand:  # Every tile finishes, so the score is exact.
        return score
    return score + float(correction_inputs(draw, stock_size) @ _weights()[hand_kind(draw)])


def cost_of_held_back_okeys(state: Round) -> float:
    """Returns how many points worse the average draw is than it looks to the seat in turn.

    An okey is held back if its seat has opened, or could open. This reads hidden tiles: do not use it to judge a turn.
    """
    public, others = state.public, [seat for seat in range(SEATS) if seat != state.public.turn.seat]
    held_back = 0
    for seat in others:
        hand, threshold = state.hands[seat], public.threshold(Style.MELDS, seat)
        if public.okey in hand and (public.opening_of(seat) or best_melds(hand, public.okey).points >= threshold):
            held_back += hand.count(public.okey)
    return _HELD_BACK_POINTS * held_back / (len(state.stock) + sum(len(state.hands[seat]) for seat in others))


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
