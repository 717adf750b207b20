"""The salons: who may sit in them, and at what kinds of table."""

from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, Self

from google.protobuf import json_format
from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.rules_pb2 import TableRules
from okey101.wire.table_rules import check_turn_time, complete_rules
from okey101_runtime.errors import ApiError, unavailable


class Salon(BaseModel):
    """A group of tables with default rules and an optional rating band, from OKEY101_SALONS or from SetSalon."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str = Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")
    name: str = ""
    rules: dict[str, Any] = Field(default_factory=dict)
    min_rating: int | None = Field(None, gt=-(2**31), lt=2**31)
    max_rating: int | None = Field(None, gt=-(2**31), lt=2**31)
    studio_only: bool = False
    admission: bool = False
    locked: list[str] = Field(default_factory=list)
    bots: bool = True
    # A substitute in a game with stakes cannot win, but can decide who does.
    substitutes: bool = Field(default_factory=lambda fields: not fields.get("admission"))
    private_tables: bool = True
    rated_private_tables: bool = True

    @property
    def default_rules(self) -> TableRules:
        """Its rules, with every field set."""
        return complete_rules(json_format.ParseDict(self.rules, TableRules()))

    @property
    def has_rating_band(self) -> bool:
        """Whether entry depends on a player's rating."""
        return self.min_rating is not None or self.max_rating is not None

    def table_rules(self, wished: TableRules, *, private: bool) -> TableRules:
        """Returns the rules of a player's table. Raises ApiError if the salon does not allow such a table."""
        defaults = self.default_rules
        rules = complete_rules(defaults, wished)
        if private:
            self.require_allowed("private_tables")
            if not self.rated_private_tables:
                defaults.rated = rules.rated = False
        for name in self.locked:
            if getattr(rules, name) != getattr(defaults, name):
                message = f"salon {self.id} does not let this table change the rule {name}"
                raise ApiError(reasons.ERROR_REASON_RULE_LOCKED, message, salon_id=self.id, field=f"rules.{name}")
        return check_turn_time(rules, private=private)

    def require_allowed(self, what: Literal["bots", "substitutes", "private_tables"]) -> None:
        """Raises NOT_ALLOWED_IN_SALON unless the salon allows that."""
        if not getattr(self, what):
            message = f"salon {self.id} allows no {what.replace('_', ' ')}"
            raise ApiError(reasons.ERROR_REASON_NOT_ALLOWED_IN_SALON, message, salon_id=self.id, what=what)

    def require_entry(self, rating: int | None) -> None:
        """Raises unless a player may seat themselves here. A rating of None is one that is not known."""
        if self.studio_only:
            raise ApiError(reasons.ERROR_REASON_STUDIO_ONLY, f"only the studio gives out the seats of salon {self.id}")
        if self.has_rating_band and not self.admits(require_rating(rating)):
            band = {"min": self.min_rating, "max": self.max_rating}
            raise ApiError(
                reasons.ERROR_REASON_RATING_OUT_OF_BAND,
                f"a rating of {rating} is outside the band of salon {self.id}",
                have=rating,
                **{name: bound for name, bound in band.items() if bound is not None},
            )

    def admits(self, rating: int) -> bool:
        """Whether the rating is within its band."""
        return (self.min_rating is None or rating >= self.min_rating) and (
            self.max_rating is None or rating <= self.max_rating
        )

    @field_validator("locked")
    @classmethod
    def _name_fields(cls, names: list[str]) -> list[str]:
        """Takes a rule's name in either form that protobuf's JSON does."""
        known = {name: field.name for field in TableRules.DESCRIPTOR.fields for name in (field.name, field.json_name)}
        if unknown := [name for name in names if name not in known]:
            raise ValueError(f"no such rule: {', '.join(unknown)}")
        return [known[name] for name in names]

    @model_validator(mode="after")
    def _check(self) -> Self:
        try:
            check_turn_time(self.default_rules, private=False)
        except json_format.ParseError as error:
            raise ValueError(f"salon {self.id}: {error}") from None
        if self.min_rating is not None and not self.admits(self.min_rating):
            raise ValueError(f"salon {self.id}: min_rating is above max_rating")
        return self


class StoredSalon(Salon):
    """A salon that the studio made."""

    closed: bool = False
    position: int = 0


class Wish(NamedTuple):
    """What a player asks of a salon, and what is known of them."""

    rules: TableRules
    ratings: Sequence[int | None]  # theirs, and any partner's
    private: bool = False
    with_bots: bool = False


class Salons:
    """The open salons, in order: those from the settings, and then those that the studio made."""

    def __init__(self, from_settings: Sequence[Salon]) -> None:
        self.from_settings = {salon.id: salon for salon in from_settings}
        self.replace_stored([])

    def __iter__(self) -> Iterator[Salon]:
        return iter(self._by_id.values())

    def replace_stored(self, stored: Iterable[StoredSalon]) -> None:
        """Takes on the salons that the studio made. One from the settings hides a stored one with the same id."""
        ordered = sorted(stored, key=lambda salon: (salon.position, salon.id))
        added = [salon for salon in ordered if salon.id not in self.from_settings]
        self._by_id = self.from_settings | {salon.id: salon for salon in added if not salon.closed}
        self._with_closed = self.from_settings | {salon.id: salon for salon in added}

    def with_closed(self) -> list[Salon]:
        """Returns all salons, in order."""
        return list(self._with_closed.values())

    def get(self, salon_id: str, *, or_closed: bool = False) -> Salon:
        """Returns the open salon with that id. Raises SALON_NOT_FOUND."""
        if salon := (self._with_closed if or_closed else self._by_id).get(salon_id):
            return salon
        message = "that salon is closed" if salon_id in self._with_closed else "no salon has that id"
        raise ApiError(reasons.ERROR_REASON_SALON_NOT_FOUND, message)

    def has(self, salon_id: str) -> bool:
        """Whether an open or closed salon has that id."""
        return salon_id in self._with_closed

    def of_table(self, salon_id: str) -> Salon:
        """Returns a table's salon. A closed one still binds its tables, but one that left the settings does not."""
        return self._with_closed.get(salon_id) or Salon(id=salon_id)

    def needs_rating(self, salon_id: str) -> bool:
        """Whether a rating may decide on entry to the named salon or, with none named, which one a player gets."""
        if salon_id:
            return salon_id in self._by_id and self._by_id[salon_id].has_rating_band
        for salon in self._candidates():
            may_refuse = salon.admission or salon.locked or not (salon.bots and salon.private_tables)
            if salon.has_rating_band or not may_refuse:
                return salon.has_rating_band
        return False

    def choose(self, salon_id: str, wish: Wish, admitted_ids: Container[str]) -> tuple[Salon, TableRules]:
        """Returns the named salon, or else the first that grants the wish, with the table's rules.

        `admitted_ids` are the salons for which the player has an admission. Raises the first refusal.
        """
        refusals = []
        for salon in [self.get(salon_id)] if salon_id else self._candidates():
            try:
                for rating in wish.ratings:
                    salon.require_entry(rating)
                if wish.with_bots:
                    salon.require_allowed("bots")
                rules = salon.table_rules(wish.rules, private=wish.private)
                if salon.admission and salon.id not in admitted_ids:
                    raise admission_required(salon.id)
            except ApiError as refusal:
                refusals.append(refusal)
            else:
                return salon, rules
        raise refusals[0]

    def _candidates(self) -> list[Salon]:
        return [salon for salon in self if not salon.studio_only] or list(self)


def admission_required(salon_id: str) -> ApiError:
    """Returns the refusal of a player who has no open admission."""
    message = f"salon {salon_id} takes an admission, and you have none: buy in first"
    return ApiError(reasons.ERROR_REASON_ADMISSION_REQUIRED, message, salon_id=salon_id)


def require_rating(rating: int | None) -> int:
    """Returns the rating, or raises UNAVAILABLE if its lookup failed."""
    if rating is None:
        raise unavailable("the rating service cannot be reached")
    return rating
