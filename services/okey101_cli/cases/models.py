"""One line of a case file: its JSON, and its fields read as the types that the rules use."""

import json
from collections.abc import Callable, Collection
from enum import StrEnum
from typing import NoReturn, TypeVar

from okey101.rules import NotationError, Tile, Tiles, parse_tiles
from okey101.rules.errors import quoted

_MAX_DIGITS = 15  # every JSON reader keeps this many exactly

_Value = TypeVar("_Value")
_Choice = TypeVar("_Choice", bound=StrEnum)


class CaseError(ValueError):
    """Why a line of a case file cannot be answered."""


class Case:
    """A JSON object of a case file. A field that is null counts as missing. Accessors raise CaseError."""

    def __init__(self, fields: dict[str, object], path: str = "") -> None:
        self._fields = fields
        self._path = path

    @staticmethod
    def parse(line: str) -> "Case":
        try:
            value = json.loads(line, object_pairs_hook=_object, parse_int=_whole_number, parse_constant=_no_constant)
        except json.JSONDecodeError as error:
            raise CaseError(f"bad JSON at column {error.colno}: {error.msg.removesuffix(' at')}") from None
        except RecursionError:
            raise CaseError("bad JSON: nested too deeply") from None
        if not isinstance(value, dict):
            raise _wrong_type("a case", "a JSON object on one line", value)
        return Case(value)

    @property
    def id(self) -> str | int | None:
        value = self._fields.get("id")
        if value is None or isinstance(value, str) or type(value) is int:
            return value
        raise _wrong_type("id", "a string or a whole number", value)

    def has(self, key: str) -> bool:
        return self._fields.get(key) is not None

    def only(self, keys: Collection[str]) -> None:
        """Refuses any other key, for an object in which a misspelt one would change the answer."""
        for key in self._fields:
            if key not in keys:
                raise CaseError(f"unknown key {quoted(self._path + key)}: the keys are {', '.join(keys)}")

    def flag(self, key: str, default: bool | None = None) -> bool:
        value = self._get(key, default)
        if not isinstance(value, bool):
            raise _wrong_type(self._path + key, "true or false", value)
        return value

    def integer(self, key: str, within: range | None = None) -> int:
        value = self._get(key)
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if type(value) is not int:
            raise _wrong_type(self._path + key, "a whole number", value)
        if abs(value) >= 10**_MAX_DIGITS:
            raise CaseError(f"{self._path}{key} has more than {_MAX_DIGITS} digits")
        if within is not None and value not in within:
            raise CaseError(f"{self._path}{key} must be from {within[0]} to {within[-1]}, not {value}")
        return value

    def choice(self, key: str, choices: type[_Choice], default: _Choice | None = None) -> _Choice:
        value = self._get(key, default)
        if isinstance(value, str) and (word := value.strip().lower()) in list(choices):
            return choices(word)
        raise _wrong_type(self._path + key, f"one of {', '.join(choices)}", value)

    def tile(self, key: str) -> Tile:
        return _parsed(self._path + key, self._get(key), Tile.parse)

    def tiles(self, key: str) -> Tiles:
        return _parsed(self._path + key, self._get(key), parse_tiles)

    def each(self, key: str, parse: Callable[[str], _Value], count: int | None = None) -> tuple[_Value, ...]:
        """A list of strings in the game's notation, each read by `parse`."""
        return tuple(_parsed(name, item, parse) for name, item in self._items(key, count))

    def part(self, key: str) -> "Case":
        """A nested object; an empty one if it is missing."""
        return _nested(self._path + key, self._get(key, {}))

    def parts(self, key: str, count: int | None = None) -> tuple["Case", ...]:
        return tuple(_nested(name, item) for name, item in self._items(key, count))

    def _get(self, key: str, default: object = None) -> object:
        value = self._fields[key] if self.has(key) else default
        if value is None:
            raise CaseError(f"{self._path}{key} is missing")
        return value

    def _items(self, key: str, count: int | None) -> list[tuple[str, object]]:
        name, value = self._path + key, self._get(key)
        if not isinstance(value, list):
            raise _wrong_type(name, "a list", value)
        if count is not None and len(value) != count:
            raise CaseError(f"{name} must have {count} items, not {len(value)}")
        return [(f"{name}[{index}]", item) for index, item in enumerate(value)]


def _parsed(name: str, value: object, parse: Callable[[str], _Value]) -> _Value:
    if not isinstance(value, str):
        raise _wrong_type(name, "a string", value)
    try:
        return parse(value)
    except NotationError as error:
        raise CaseError(f"{name}: {error}") from None


def _nested(name: str, value: object) -> Case:
    if not isinstance(value, dict):
        raise _wrong_type(name, "an object", value)
    return Case(value, f"{name}.")


def _wrong_type(name: str, wanted: str, value: object) -> CaseError:
    match value:
        case str():
            found = quoted(value)
        case list():
            found = "a list"
        case dict():
            found = "an object"
        case _:
            found = json.dumps(value)[:40]
    return CaseError(f"{name} must be {wanted}, not {found}")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if fields.setdefault(key, value) is not value:
            raise CaseError(f"the key {quoted(key)} appears twice")
    return fields


def _whole_number(digits: str) -> int:
    try:
        return int(digits)
    except ValueError:  # Python's own guard against quadratic time
        raise CaseError(f"a number of {len(digits)} digits is too long") from None


def _no_constant(name: str) -> NoReturn:
    raise CaseError(f"bad JSON: {name} is no JSON value")
