"""The rating thresholds as settings, so that every service and `okey101 rate` read the same three variables."""

from okey101.rules.rating import DEFAULT_THRESHOLDS, Thresholds
from okey101_runtime.settings import Section


class RatingThresholds(Section):
    """Ratings above which a player is treated differently. Give every service the same values."""

    substitute_win_threshold: int = DEFAULT_THRESHOLDS.substitute_win
    """Above this rating, a substitute's win is waived."""
    substitution_threshold: int = DEFAULT_THRESHOLDS.substitution
    """Above this rating, a player may not take over a bot's seat."""
    reduced_gain_threshold: int = DEFAULT_THRESHOLDS.reduced_gain
    """Above this rating, a gain is cut to two thirds."""

    @property
    def thresholds(self) -> Thresholds:
        """The three, as the rules take them."""
        return Thresholds(self.substitute_win_threshold, self.substitution_threshold, self.reduced_gain_threshold)
