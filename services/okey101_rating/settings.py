"""The rating service's settings."""

from typing import Literal

from pydantic import Field

from okey101_runtime.settings import Section

SeasonLength = Literal["week", "month", "quarter", "year"]


class RatingSettings(Section):
    """The rating service."""

    sweep_enabled: bool = True
    """Run the sweep that strikes wins above 75% of a player's games. To stop it, turn it off on every replica."""
    sweep_interval_seconds: float = Field(3600, ge=1, allow_inf_nan=False)
    """The time from one sweep to the next."""
    season_length: SeasonLength = "month"
    """How long a season lasts, by the calendar. A change takes effect once the running season has ended."""
    season_utc_offset_hours: float = Field(0, ge=-12, le=14)
    """The time zone at whose midnight seasons change: 3 for Türkiye."""
