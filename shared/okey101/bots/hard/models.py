"""The fitted models. scripts/tune_hard.py writes weights.json."""

import json
import math
from functools import cache
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

from okey101.bots.hard.turn_choices import TurnChoice

WEIGHTS = Path(__file__).with_name("weights.json")


class Network(NamedTuple):
    """One hidden layer, with a smooth rectifier."""

    units: list[tuple[float, float, list[float]]]  # each one's weight in the output, its bias and its weights
    bias: float

    def __call__(self, features: list[float]) -> float:
        """Returns the network's output."""
        total = self.bias
        for weight, bias, weights in self.units:
            level = sum(map(mul, weights, features), bias)
            total += weight * (level + math.sqrt(level * level + 1))
        return total


class Models(NamedTuple):
    """The three networks. A hand's expected score is its side's, less that of the other seats."""

    unopened: Network
    opened: Network
    taken: Network  # the log odds that the next seat takes a discard
    harm: list[float]  # what a take adds to the expected score, if the next seat has not opened and if it has

    def expected_score(self, choice: TurnChoice) -> float:
        """Returns the expected score after a way to end the turn. Lower is better."""
        hand = (self.opened if choice.opened else self.unopened)(choice.hand)
        return hand + self.harm[choice.next_opened] * (1 + math.tanh(self.taken(choice.offer) / 2)) / 2

    @staticmethod
    def of(weights: dict[str, Any]) -> "Models":
        """Builds the models from the contents of weights.json."""
        unopened, opened, taken = (Network(**weights[name]) for name in ("unopened", "opened", "taken"))
        return Models(unopened, opened, taken, weights["harm"])


@cache
def fitted_models() -> Models:
    """Returns the models that ship with the package."""
    return Models.of(json.loads(WEIGHTS.read_text()))
