"""The fitted models. scripts/tune_hard.py writes weights.json."""

import json
import math
from collections.abc import Sequence
from functools import cache
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

from okey101.bots.hard.turn_choices import TurnChoice

WEIGHTS = Path(__file__).with_name("weights.json")
_Unit = tuple[float, list[float]]  # a bias, and a weight for each input


class Network(NamedTuple):
    """Hidden layers with a smooth rectifier. The output sees the last of them, and then the features themselves."""

    layers: list[list[_Unit]]
    output: _Unit

    def __call__(self, features: Sequence[float]) -> float:
        """Returns the network's output."""
        inputs = values = list(map(float, features))  # Multiplying floats alone is quicker.
        for units in self.layers:
            levels = [sum(map(mul, weights, values), bias) for bias, weights in units]
            values = [level + math.sqrt(level * level + 1) for level in levels]
        bias, weights = self.output
        return float(sum(map(mul, weights, values + inputs), bias))


class Models(NamedTuple):
    """The three networks. A hand's expected score is its side's, less that of the other seats."""

    unopened: Network
    opened: Network
    taken: Network  # the log odds that the next seat takes a discard

    def expected_score(self, choice: TurnChoice) -> float:
        """Returns the expected score after a choice. Lower is better."""
        chance = (1 + math.tanh(self.taken(choice.offer) / 2)) / 2 if choice.offer else 0
        network = self.opened if choice.opened else self.unopened
        return network([*[chance * stake for stake in choice.stakes], *choice.hand])

    @staticmethod
    def of(weights: dict[str, Any]) -> "Models":
        """Builds the models from the contents of weights.json."""
        return Models(*(Network(**weights[name]) for name in Models._fields))


@cache
def fitted_models() -> Models:
    """Returns the models that ship with the package."""
    return Models.of(json.loads(WEIGHTS.read_text()))
