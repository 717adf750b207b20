"""The kinds of case, and the reading of one from a line of JSON. docs/case-files.md describes their keys."""

import json
from collections.abc import Callable
from typing import Annotated, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    StrictBool,
    StrictInt,
    ValidationError,
)

from okey101.rules import (
    SEATS,
    Deal,
    IllegalMove,
    Move,
    Options,
    Round,
    Tile,
    Tiles,
    parse_move,
    parse_tiles,
)
from okey101.rules.errors import quoted
from okey101.rules.games import MAX_ROUNDS, MIN_ROUNDS
from okey101.rules.rating import Role
from okey101_cli.sanitize import sanitize

_LARGEST_NUMBER = 10**15  # Every JSON reader keeps smaller ones exactly.


class CaseError(ValueError):
    """Why a line of a case file cannot be answered."""


def _notation(parse: Callable[[str], object]) -> PlainValidator:
    def validate(value: object) -> object:
        if not isinstance(value, str):
            raise ValueError("Input should be a valid string")
        return parse(value)

    return PlainValidator(validate)


def _check_id(value: object) -> object:
    if type(value) not in (str, int):
        raise ValueError("Input should be a string or a whole number")
    return value


_TileText = Annotated[Tile, _notation(Tile.parse)]
_TilesText = Annotated[Tiles, _notation(parse_tiles)]
_MoveText = Annotated[Move, _notation(parse_move)]
_ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
# Some JSON writers give 1400.0 for 1400.
_Whole = Annotated[
    StrictInt,
    Field(gt=-_LARGEST_NUMBER, lt=_LARGEST_NUMBER),
    BeforeValidator(lambda value: int(value) if isinstance(value, float) and value.is_integer() else value),
]


class Case(BaseModel):
    """What every case has. Unknown keys are ignored."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    id: Annotated[str | int | None, PlainValidator(_check_id)] = None

    @classmethod
    def parse(cls, line: str) -> Self:
        """Reads one line of JSON. Raises CaseError."""
        try:
            return cls.model_validate(json.loads(line, object_pairs_hook=_without_nulls))
        except ValidationError as error:
            problem = error.errors()[0]
            where = "".join(f"[{it}]" if isinstance(it, int) else f".{it:.40}" for it in problem["loc"])
            message = problem["msg"].removeprefix("Value error, ").partition(" or instance of")[0]
            raise CaseError(sanitize(f"{where[1:] or 'the case'}: {message}")) from None
        except json.JSONDecodeError as error:
            raise CaseError(f"bad JSON at column {error.colno}: {error.msg.removesuffix(' at')}") from None
        except RecursionError:
            raise CaseError("bad JSON: nested too deeply") from None
        except ValueError as error:  # a key that appears twice, or a number with thousands of digits
            raise CaseError(f"bad JSON: {str(error).partition(';')[0]}") from None


class RoundCase(Case):
    """A deal and its moves, for `okey101 referee` and `okey101 advise`."""

    indicator: _TileText
    hands: Annotated[list[_TilesText], Field(min_length=SEATS, max_length=SEATS)]
    stock: _TilesText
    moves: list[_MoveText]
    options: Annotated[Options, PlainValidator(Options.parse)] = Options()

    def replay(self) -> tuple[Round, list[int]]:
        """Returns the round after all the moves, and the indexes of those that were refused. Raises NotationError."""
        deal = Deal(self.indicator, tuple(self.hands), self.stock)
        deal.check()
        state, refused = Round.start(deal, self.options), []
        for index, move in enumerate(self.moves):
            try:
                state = state.play(move)
            except IllegalMove:
                refused.append(index)
        return state, refused


class HandCase(Case):
    """A hand, for `okey101 solve`."""

    indicator: _TileText
    hand: _TilesText
    using: _TileText | None = None


class CaseSeat(BaseModel):
    """One seat at the end of a rated game."""

    rating: _Whole
    penalty: _Whole
    role: Annotated[Role, _ANY_CASE]
    away: StrictBool = False


class GameCase(Case):
    """A finished game, for `okey101 rate`."""

    rounds: Annotated[_Whole, Field(ge=MIN_ROUNDS, le=MAX_ROUNDS)]
    partners: StrictBool
    seats: Annotated[list[CaseSeat], Field(min_length=SEATS, max_length=SEATS)]


def _without_nulls(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A null counts as a missing key."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) is not value:
            raise ValueError(f"the key {quoted(key)} appears twice")
    return {key: value for key, value in fields.items() if value is not None}
