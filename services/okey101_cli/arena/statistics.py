"""Means and intervals. The four rounds of a deal share their luck, so a deal is one observation."""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations
from statistics import NormalDist
from typing import Any

from okey101_cli.arena.rounds import Tally

_Z = NormalDist().inv_cdf(0.975)
_FEW_DEGREES = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


@dataclass
class Mean:
    """A running mean with its confidence interval."""

    count: int = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        """Adds one observation."""
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def value(self) -> float:
        """The mean."""
        return self.total / self.count

    @property
    def margin(self) -> float | None:
        """Half the width of Student's 95% interval; None for a single observation."""
        degrees = self.count - 1
        if not degrees:
            return None
        # Fisher's series for the quantile, which is within 0.2% from five degrees of freedom on.
        series = _Z + (_Z**3 + _Z) / (4 * degrees) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * degrees**2)
        series += (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / (384 * degrees**3)
        variance = max(0.0, self.squares - self.total * self.value) / degrees
        return _FEW_DEGREES.get(degrees, series) * math.sqrt(variance / self.count)

    def described(self, name: str) -> dict[str, object]:
        """Returns the mean, under `name`, and its interval, for the report."""
        margin = self.margin
        interval = None if margin is None else [round(self.value - margin, 2), round(self.value + margin, 2)]
        return {name: round(self.value, 2), "interval_95": interval}


class Statistics:
    """Each bot's figures over all deals. Seats with the same bot are pooled."""

    def __init__(self) -> None:
        self._totals: dict[str, Tally] = defaultdict(Tally)
        self._penalties: dict[str, Mean] = defaultdict(Mean)
        self._differences: dict[tuple[str, str], Mean] = defaultdict(Mean)

    def add(self, deal: dict[str, Tally]) -> None:
        """Adds one deal's tallies."""
        penalties = {name: tally["penalty"] / tally["rounds"] for name, tally in deal.items()}
        for name, tally in deal.items():
            self._totals[name].update(tally)
            self._penalties[name].add(penalties[name])
        for one, other in combinations(deal, 2):
            self._differences[one, other].add(penalties[one] - penalties[other])

    def bots(self) -> list[dict[str, Any]]:
        """Returns each bot's line of the report."""
        return [
            {
                "bot": name,
                **self._penalties[name].described("mean_penalty"),
                "opening_rate": round(total["opened"] / total["rounds"], 4),
                "finishing_rate": round(total["finished"] / total["rounds"], 4),
                "fines": total["fines"],
                "refused": total["refused"],
                "turns": total["turns"],
                "ms_per_turn": round(total["microseconds"] / max(1, total["turns"]) / 1000, 2),
            }
            for name, total in self._totals.items()
        ]

    def differences(self) -> list[dict[str, Any]]:
        """Returns the difference in penalty between each two bots."""
        return [
            {"bot": one, "minus": other, **mean.described("mean_difference")}
            for (one, other), mean in self._differences.items()
        ]
