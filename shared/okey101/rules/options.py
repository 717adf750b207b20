"""The table options that change how a round is judged. Each is declared here, and in rules.proto under the same name.

Codecs, case files, records and the command line's flags are derived from this declaration.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, NamedTuple

from okey101.rules.errors import NotationError, quoted


class Escalation(StrEnum):
    """Which openings raise the threshold for later ones."""

    NONE = "none"
    FIRST = "first"
    EVERY = "every"


class Options(NamedTuple):
    """Each option, with its line of help. Those after `collect_fine` are house rules, which are off by default."""

    partners: Annotated[bool, "Play two against two."] = False
    escalation: Annotated[Escalation, "Which openings raise the threshold."] = Escalation.NONE
    collect_fine: Annotated[bool, "Fine a failed opening."] = False
    feed_fine: Annotated[bool, "Fine a discard that is taken to open: 10 times its number, or 20 for pairs."] = False
    swap_fine: Annotated[bool, "Fine whoever laid an okey that an opponent swaps."] = False
    swap_tile_fine: Annotated[bool, "Fine the discard of a tile that could be swapped for an okey."] = False
    lay_off_limit: Annotated[bool, "Each end of a run takes two tiles a turn at most."] = False
    full_group_swap: Annotated[bool, "An okey leaves a group only when the group has four tiles."] = False
    escalation_spares_partner: Annotated[bool, "A partner's opening raises no threshold."] = False
    four_pairs_void: Annotated[bool, "A fourth pairs opening ends the round, and nobody scores."] = False
    from_hand_any_time: Annotated[bool, "Opening and finishing in one turn doubles, whoever has opened."] = False
    partner_keeps_fines: Annotated[bool, "The finisher's partner still pays their own fines."] = False

    @property
    def house_rules(self) -> list[str]:
        """The names of the house rules that are on."""
        return [name for name in HOUSE_RULES if getattr(self, name)]

    def named(self) -> dict[str, Any]:
        """Returns the options by name, without the house rules that are off, which older readers need not know."""
        return without_unused_house_rules(self._asdict())

    @staticmethod
    def parse(named: object) -> "Options":
        """Reads options from a JSON object, with defaults for those that it leaves out. Raises NotationError."""
        if not isinstance(named, Mapping):
            raise NotationError("they must be an object")
        return Options()._replace(**{name: _value(name, value) for name, value in named.items()})  # type: ignore[arg-type]


HOUSE_RULES = Options._fields[Options._fields.index("collect_fine") + 1 :]
OPTION_HELP: dict[str, str] = {name: hint.__metadata__[0] for name, hint in Options.__annotations__.items()}


def without_unused_house_rules(named: Mapping[str, Any]) -> dict[str, Any]:
    """Returns rules by name, less the house rules that are off."""
    return {name: value for name, value in named.items() if value or name not in HOUSE_RULES}


def _value(name: str, value: object) -> object:
    if name not in Options._fields:
        raise NotationError(f"{quoted(name)} is no rule that this version knows")
    kind: Any = type(Options._field_defaults[name])
    if kind is bool:
        if not isinstance(value, bool):
            raise NotationError(f"{name} must be true or false")
        return value
    try:
        return kind(str(value).strip().lower())
    except ValueError:
        raise NotationError(f"{name} must be one of {', '.join(kind)}") from None
