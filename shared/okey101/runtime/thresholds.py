"""The rating thresholds as settings, so that every service and `okey101 rate` read the same three variables."""

from pydantic_settings import BaseSettings, SettingsConfigDict

from okey101.rules.rating import DEFAULT_THRESHOLDS, Thresholds


class RatingThresholds(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OKEY101_", env_ignore_empty=True)

    substitute_win_threshold: int = DEFAULT_THRESHOLDS.substitute_win
    substitution_threshold: int = DEFAULT_THRESHOLDS.substitution
    reduced_gain_threshold: int = DEFAULT_THRESHOLDS.reduced_gain

    @property
    def thresholds(self) -> Thresholds:
        return Thresholds(self.substitute_win_threshold, self.substitution_threshold, self.reduced_gain_threshold)
