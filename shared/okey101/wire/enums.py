"""Pairs the rules' enums with the protos' by their members' names."""

from enum import Enum
from typing import Generic, TypeVar

from okey101.rules.melds import End, Kind
from okey101.rules.options import Escalation
from okey101.rules.public import Fate, Offence, Phase, Style
from okey101.rules.scoring import Standing
from okey101.rules.tiles import Colour
from okey101.v1 import round_pb2, rules_pb2, tiles_pb2
from okey101.wire.errors import WireError

Ours = TypeVar("Ours", bound=Enum)
Wire = TypeVar("Wire", bound=int)


class EnumMap(Generic[Ours, Wire]):
    """Converts between one of our enums and a proto's, whose names are ours after `prefix`."""

    def __init__(self, ours: type[Ours], wire_items: list[tuple[str, Wire]], prefix: str) -> None:
        by_name = dict(wire_items)
        self._to_wire = {member: by_name[prefix + member.name] for member in ours}
        self._from_wire = {value: member for member, value in self._to_wire.items()}

    def to_wire(self, member: Ours) -> Wire:
        """Returns the proto's value."""
        return self._to_wire[member]

    def from_wire(self, value: Wire, field: str) -> Ours:
        """Returns our member. Raises WireError if the value is unset or unknown."""
        member = self._from_wire.get(value)
        if member is None:
            raise WireError(field, f"has the unknown value {value}" if value else "is not set")
        return member


COLOURS = EnumMap(Colour, tiles_pb2.Colour.items(), "COLOUR_")
KINDS = EnumMap(Kind, tiles_pb2.MeldKind.items(), "MELD_KIND_")
ENDS = EnumMap(End, tiles_pb2.RunEnd.items(), "RUN_END_")
ESCALATIONS = EnumMap(Escalation, rules_pb2.Escalation.items(), "ESCALATION_")
PHASES = EnumMap(Phase, round_pb2.TurnPhase.items(), "TURN_PHASE_")
FATES = EnumMap(Fate, round_pb2.DiscardFate.items(), "DISCARD_FATE_")
STYLES = EnumMap(Style, round_pb2.OpeningStyle.items(), "OPENING_STYLE_")
OFFENCES = EnumMap(Offence, round_pb2.Offence.items(), "OFFENCE_")
STANDINGS = EnumMap(Standing, round_pb2.Standing.items(), "STANDING_")
