"""The statistics of the shuffle. They take too long for every run of `make test`."""

from collections import Counter

import numpy as np
import pytest
from scipy import stats

from okey101.rules import FALSE_OKEY, deals
from okey101.rules.deals import shuffled_deal
from okey101.rules.tiles import FULL_SET, TILES

SIGNIFICANCE = 0.001


def sample(count):
    """The p-values of tile against position, and of the first seat, over `count` seeded deals."""
    laid_out, first_seats = bytearray(), Counter()
    for seed in range(count):
        deal = shuffled_deal(seed.to_bytes(32, "big"))
        first = deal.first_seat
        first_seats[first] += 1
        laid_out.extend(sum(deal.hands[first:] + deal.hands[:first], (deal.indicator,)) + deal.stock)
    positions = np.frombuffer(laid_out, np.uint8).reshape(count, len(FULL_SET)).T
    seen = np.array([np.bincount(position, minlength=len(TILES)) for position in positions])
    assert seen[0, FALSE_OKEY] == 0
    indicator = stats.chisquare(seen[0, :FALSE_OKEY]).statistic
    expected = count * np.array([103 / 52] * 52 + [2]) / 105
    # A deal uses each tile once, which takes one position's freedom away and spreads it over the other 104.
    shuffled = ((seen[1:] - expected) ** 2 / expected).sum() * 104 / 105
    return stats.chi2.sf(indicator + shuffled, 51 + 104 * 52), stats.chisquare(list(first_seats.values())).pvalue


def test_every_tile_is_as_likely_in_every_position_over_200_000_deals():
    tiles, first_seat = sample(200_000)
    assert SIGNIFICANCE < tiles < 1 - SIGNIFICANCE
    assert first_seat > SIGNIFICANCE


BIASED_DRAWS = {
    "a byte modulo the bound": lambda bound, words: next(words) % 256 % bound,
    "no tile stays in its place": lambda bound, words: next(words) % (bound - 1),
}


@pytest.mark.parametrize("bias", BIASED_DRAWS)
def test_the_same_measure_rejects_a_biased_shuffle(bias, monkeypatch):
    monkeypatch.setattr(deals, "_below", BIASED_DRAWS[bias])
    tiles, _ = sample(15_000)
    assert tiles < SIGNIFICANCE
