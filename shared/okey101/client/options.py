"""A table's rules, a list's filter and the bots' levels, as keyword arguments and plain words."""

from collections.abc import Mapping
from typing import Literal

from google.protobuf.descriptor import EnumDescriptor

from okey101.v1.lobby_pb2 import TableFilter, TableStatus
from okey101.v1.rule_keywords import Rules as Rules
from okey101.v1.rules_pb2 import BotLevel, TableRules

Level = Literal["easy", "normal", "hard"]


class Filter(Rules, total=False):
    """Each key narrows a list of tables."""

    salon: str
    status: Literal["waiting", "starting", "playing"]
    free_seat: bool
    bot_seat: bool


def filter_to_wire(wanted: Filter) -> TableFilter:
    """Converts a list's filter."""
    own = Filter.__annotations__.keys() - Rules.__annotations__.keys()
    status = enum_value(TableStatus.DESCRIPTOR, wanted["status"], "status") if "status" in wanted else 0
    return TableFilter(
        salon_id=wanted.get("salon", ""),
        status=TableStatus.ValueType(status),
        free_seat=wanted.get("free_seat", False),
        bot_seat=wanted.get("bot_seat", False),
        rules=rules_to_wire({name: value for name, value in wanted.items() if name not in own}),
    )


def rules_to_wire(rules: Mapping[str, object]) -> TableRules:
    """Converts rules. Raises TypeError for an unknown rule, and ValueError for an unknown word."""
    if unknown := rules.keys() - Rules.__annotations__.keys():
        raise TypeError(f"no such rule: {', '.join(sorted(unknown))}")
    fields = TableRules.DESCRIPTOR.fields_by_name
    wire = TableRules()
    for name, value in rules.items():
        enum = fields[name].enum_type
        setattr(wire, name, value if enum is None else enum_value(enum, str(value), name))
    return wire


def level_to_wire(level: Level) -> BotLevel.ValueType:
    """Converts a bot's level. Raises ValueError."""
    return BotLevel.ValueType(enum_value(BotLevel.DESCRIPTOR, level, "level"))


def enum_words(enum: EnumDescriptor) -> dict[str, int]:
    """An enum's values under their short names: `first` for ESCALATION_FIRST."""
    unspecified, *values = enum.values
    prefix = unspecified.name.removesuffix("UNSPECIFIED")
    return {value.name.removeprefix(prefix).lower(): value.number for value in values}


def enum_value(enum: EnumDescriptor, word: str, what: str) -> int:
    """Returns the number of an enum's short name. Raises ValueError, which calls it `what`."""
    words = enum_words(enum)
    if word not in words:
        raise ValueError(f"{what} must be one of {', '.join(words)}, not {word!r}")
    return words[word]
