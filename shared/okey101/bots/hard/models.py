"""The fitted networks. scripts/tune_hard.py writes weights.npz."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from okey101.bots.hard.turn_choices import TurnChoice

WEIGHTS = Path(__file__).with_name("weights.npz")
Array = NDArray[np.float64]


class Ensemble(NamedTuple):
    """Networks of one shape, which were fitted separately. The first axis of each array is the network.

    Each has two hidden layers with a smooth rectifier. Its output sees the second layer, and the features themselves.
    """

    first: Array
    first_bias: Array
    second: Array
    second_bias: Array
    output: Array
    direct: Array
    output_bias: Array

    def __call__(self, features: Array) -> Array:
        """Takes a row of features for each case, and returns a row of outputs for each network."""
        hidden = _rectified(_rectified(features @ self.first + self.first_bias) @ self.second + self.second_bias)
        return (hidden @ self.output + features @ self.direct + self.output_bias)[..., 0]


def _rectified(levels: Array) -> Array:
    return levels + np.sqrt(levels * levels + 1)


class Models(NamedTuple):
    """The three ensembles that estimate a choice's relative score."""

    unopened: Ensemble
    opened: Ensemble
    taken: Ensemble  # the log odds that the next seat takes a discard

    def estimates(self, choices: Sequence[TurnChoice]) -> Array:
        """Returns each network's expected score for each of the choices, which must be of one kind."""
        first, certain = choices[0], np.array([choice.certain for choice in choices], float)
        if not first.hand:
            return np.tile(certain, (len(self.opened.first), 1))
        stakes = np.array([choice.stakes for choice in choices], float)
        if first.offer:
            log_odds = self.taken(np.array([choice.offer for choice in choices], float)).mean(0)
            stakes *= (1 + np.tanh(log_odds[:, None] / 2)) / 2
        features = np.hstack([stakes, np.array([choice.hand for choice in choices], float)])
        return np.asarray(certain + (self.opened if first.opened else self.unopened)(features))

    def expected_scores(self, choices: Sequence[TurnChoice]) -> list[float]:
        """Returns the networks' mean for each choice. Lower is better."""
        # Rounded, so that the last digits, which differ between processors, do not decide between equal choices.
        return list(self.estimates(choices).mean(0).round(4).tolist())

    @staticmethod
    def of(weights: Mapping[str, NDArray[np.float32]]) -> "Models":
        """Builds the models from the contents of weights.npz."""
        parts = [[weights[f"{name}.{part}"].astype(float) for part in Ensemble._fields] for name in Models._fields]
        return Models(*map(Ensemble._make, parts))


@cache
def fitted_models() -> Models:
    """Returns the models that ship with the package."""
    with np.load(WEIGHTS) as weights:
        return Models.of(weights)
