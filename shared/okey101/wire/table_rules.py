"""A table's rules: their defaults, their ranges, and the part that judges a round."""

from okey101.rules import Options
from okey101.rules.games import MAX_ROUNDS, MIN_ROUNDS
from okey101.v1 import rules_pb2
from okey101.v1.rules_pb2 import BotLevel, TableRules
from okey101.wire.enums import ESCALATIONS
from okey101.wire.errors import WireError

MIN_TURN_SECONDS = 10
MAX_TURN_SECONDS = 120


def complete_rules(*layers: TableRules) -> TableRules:
    """The defaults, overlaid by the set fields of each layer in turn. Raises WireError."""
    rules = TableRules(
        rounds=11,
        partners=False,
        escalation=rules_pb2.ESCALATION_NONE,
        collect_fine=False,
        assisted=True,
        turn_seconds=30,
        chat=rules_pb2.CHAT_MODE_FREE,
        spectators=True,
    )
    for layer in layers:
        rules.MergeFrom(layer)
    rules.DiscardUnknownFields()
    _check_range("rules.rounds", rules.rounds, MIN_ROUNDS, MAX_ROUNDS)
    _check_range("rules.turn_seconds", rules.turn_seconds, MIN_TURN_SECONDS, MAX_TURN_SECONDS)
    ESCALATIONS.from_wire(rules.escalation, "rules.escalation")
    if rules.chat not in rules_pb2.ChatMode.values():
        raise WireError("rules.chat", f"has the unknown value {rules.chat}")
    return rules


def options_from_wire(rules: TableRules) -> Options:
    """Returns the options that judge a round. Raises WireError."""
    escalation = ESCALATIONS.from_wire(rules.escalation or rules_pb2.ESCALATION_NONE, "rules.escalation")
    return Options(rules.partners, escalation, rules.collect_fine)


def options_to_wire(options: Options) -> TableRules:
    """Returns rules in which only those options are set."""
    escalation = ESCALATIONS.to_wire(options.escalation)
    return TableRules(partners=options.partners, escalation=escalation, collect_fine=options.collect_fine)


def bot_level_from_wire(level: BotLevel.ValueType, field: str = "level") -> BotLevel.ValueType:
    """A known level; normal if unset."""
    if level not in BotLevel.values():
        raise WireError(field, f"has the unknown value {level}")
    return level or rules_pb2.BOT_LEVEL_NORMAL


def _check_range(field: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise WireError(field, f"must be {lowest} to {highest}, not {value}")
