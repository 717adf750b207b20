"""The rating service's settings."""

from pydantic import Field

from okey101_runtime.settings import Section


class RatingSettings(Section):
    """The rating service."""

    sweep_enabled: bool = True
    """Run the sweep that strikes wins above 75% of a player's games. To stop it, turn it off on every replica."""
    sweep_interval_seconds: float = Field(3600, ge=1, allow_inf_nan=False)
    """The time from one sweep to the next."""
