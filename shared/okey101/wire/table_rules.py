"""A table's rules: their defaults, their ranges, and the part that judges a round."""

from google.protobuf.unknown_fields import UnknownFieldSet

from okey101.rules import Options
from okey101.rules.games import MAX_ROUNDS, MIN_ROUNDS
from okey101.v1 import rules_pb2
from okey101.v1.rules_pb2 import BotLevel, TableRules
from okey101.wire.enums import ESCALATIONS
from okey101.wire.errors import WireError

MIN_TURN_SECONDS = 10
MAX_TURN_SECONDS = 120
MAX_TEACHING_TURN_SECONDS = 600  # at an unrated private table
FIRST_HOUSE_RULE = 101  # in TableRules' field numbers
_DEFAULTS = TableRules(
    rounds=11, assisted=True, turn_seconds=30, chat=rules_pb2.CHAT_MODE_FREE, spectators=True, rated=True
)


class UnknownRuleError(WireError):
    """The rules come from a newer version. Playing on without the unknown one would give wrong results."""


def complete_rules(*layers: TableRules) -> TableRules:
    """The defaults, overlaid by the set fields of each layer in turn. Raises WireError."""
    rules = options_to_wire(Options())
    rules.MergeFrom(_DEFAULTS)
    for layer in layers:
        rules.MergeFrom(layer)
    _refuse_unknown_fields(rules, first=1)
    rules.DiscardUnknownFields()
    _check_range("rules.rounds", rules.rounds, MIN_ROUNDS, MAX_ROUNDS)
    _check_range("rules.turn_seconds", rules.turn_seconds, MIN_TURN_SECONDS, MAX_TEACHING_TURN_SECONDS)
    options_from_wire(rules)
    if rules.chat not in rules_pb2.ChatMode.values():
        raise UnknownRuleError("rules.chat", f"has the unknown value {rules.chat}")
    return rules


def check_turn_time(rules: TableRules, *, private: bool) -> TableRules:
    """Returns complete rules as they are. Raises WireError if they give a teaching table's long turns to another."""
    if rules.turn_seconds > MAX_TURN_SECONDS and (rules.rated or not private):
        problem = f"may be above {MAX_TURN_SECONDS} only at a private table with `rated` off"
        raise WireError("rules.turn_seconds", problem)
    return rules


def options_from_wire(rules: TableRules) -> Options:
    """Returns the options that judge a round. Raises UnknownRuleError."""
    _refuse_unknown_fields(rules, first=FIRST_HOUSE_RULE)
    if rules.escalation not in rules_pb2.Escalation.values():
        raise UnknownRuleError("rules.escalation", f"has the unknown value {rules.escalation}")
    escalation = ESCALATIONS.from_wire(rules.escalation or rules_pb2.ESCALATION_NONE, "rules.escalation")
    return Options._make([escalation if name == "escalation" else getattr(rules, name) for name in Options._fields])


def options_to_wire(options: Options) -> TableRules:
    """Returns rules in which only those options are set."""
    named = options._asdict()
    return TableRules(escalation=ESCALATIONS.to_wire(named.pop("escalation")), **named)


def bot_level_from_wire(level: BotLevel.ValueType, field: str = "level") -> BotLevel.ValueType:
    """A known level; normal if unset."""
    if level not in BotLevel.values():
        raise WireError(field, f"has the unknown value {level}")
    return level or rules_pb2.BOT_LEVEL_NORMAL


def _refuse_unknown_fields(rules: TableRules, first: int) -> None:
    for field in UnknownFieldSet(rules):  # type: ignore[attr-defined]
        number = field.field_number
        if number >= first and not (number >= FIRST_HOUSE_RULE and field.data == 0):
            raise UnknownRuleError("rules", f"has a rule that this version does not know, in field {number}")


def _check_range(field: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise WireError(field, f"must be {lowest} to {highest}, not {value}")
