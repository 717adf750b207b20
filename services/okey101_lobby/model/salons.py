"""The configured salons, and who may sit in them."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from google.protobuf import json_format
from pydantic import BaseModel, ConfigDict, Field, model_validator

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.rules_pb2 import TableRules
from okey101.wire.table_rules import complete_rules
from okey101_runtime.errors import ApiError, unavailable


class Salon(BaseModel):
    """A group of tables with default rules and an optional rating band, as OKEY101_SALONS gives it."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    name: str = ""
    rules: dict[str, Any] = Field(default_factory=dict)
    min_rating: int | None = Field(None, gt=-(2**31), lt=2**31)
    max_rating: int | None = Field(None, gt=-(2**31), lt=2**31)
    studio_only: bool = False

    @property
    def default_rules(self) -> TableRules:
        """Its rules, with every field set."""
        return complete_rules(json_format.ParseDict(self.rules, TableRules()))

    @property
    def has_rating_band(self) -> bool:
        """Whether entry depends on a player's rating."""
        return self.min_rating is not None or self.max_rating is not None

    def admits(self, rating: int) -> bool:
        """Whether the rating is within its band."""
        return (self.min_rating is None or rating >= self.min_rating) and (
            self.max_rating is None or rating <= self.max_rating
        )

    @model_validator(mode="after")
    def _check(self) -> Self:
        try:
            _ = self.default_rules
        except json_format.ParseError as error:
            raise ValueError(f"salon {self.id}: {error}") from None
        if self.min_rating is not None and not self.admits(self.min_rating):
            raise ValueError(f"salon {self.id}: min_rating is above max_rating")
        return self


class Salons:
    """All salons, in the configured order. A `rating` of None is one that was not, or could not be, looked up."""

    def __init__(self, salons: Sequence[Salon]) -> None:
        self._by_id = {salon.id: salon for salon in salons}

    def __iter__(self) -> Iterator[Salon]:
        return iter(self._by_id.values())

    def get(self, salon_id: str) -> Salon:
        """Returns the salon with that id. Raises SALON_NOT_FOUND."""
        if salon_id not in self._by_id:
            raise ApiError(reasons.ERROR_REASON_SALON_NOT_FOUND, "no salon has that id")
        return self._by_id[salon_id]

    def needs_rating(self, salon_id: str) -> bool:
        """Whether entry to the named salon, or else to the first that players may enter, depends on a rating."""
        salon = self._by_id.get(salon_id) if salon_id else next((it for it in self if not it.studio_only), None)
        return salon is not None and salon.has_rating_band

    def choose(self, salon_id: str, *ratings: int | None) -> Salon:
        """Returns the named salon, or else the first that admits all those players. Raises the first refusal."""
        refusals = []
        for salon in [self.get(salon_id)] if salon_id else self:
            try:
                for rating in ratings:
                    self.check_entry(salon.id, rating)
            except ApiError as refusal:
                refusals.append(refusal)
            else:
                return salon
        raise refusals[0]

    def check_entry(self, salon_id: str, rating: int | None) -> None:
        """Raises unless the player may sit there. A table whose salon is no longer configured admits anyone."""
        salon = self._by_id.get(salon_id)
        if salon and salon.studio_only:
            raise ApiError(reasons.ERROR_REASON_STUDIO_ONLY, f"only the studio gives out the seats of salon {salon.id}")
        if salon and salon.has_rating_band and not salon.admits(require_rating(rating)):
            band = {"min": salon.min_rating, "max": salon.max_rating}
            raise ApiError(
                reasons.ERROR_REASON_RATING_OUT_OF_BAND,
                f"a rating of {rating} is outside the band of salon {salon.id}",
                have=rating,
                **{name: bound for name, bound in band.items() if bound is not None},
            )


def require_rating(rating: int | None) -> int:
    """Returns the rating, or raises UNAVAILABLE if its lookup failed."""
    if rating is None:
        raise unavailable("the rating service cannot be reached")
    return rating
