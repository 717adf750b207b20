"""Reviews of ended games."""

from typing import Any

from okey101.judgements import CostlyTurn, Fact, FactKind, Review, SeatReview, TurnReview
from okey101.v1 import review_pb2, round_pb2
from okey101.wire.enums import OFFENCES, EnumMap
from okey101.wire.moves import (
    meld_from_wire,
    meld_to_wire,
    move_to_wire,
    moves_from_wire,
    tile_from_wire,
    tile_to_wire,
    tiles_from_wire,
    tiles_to_wire,
)

_FACT_KINDS = EnumMap(FactKind, review_pb2.FactKind.items(), "FACT_KIND_")


def review_to_wire(review: Review) -> review_pb2.Review:
    """Converts a review."""
    return review_pb2.Review(seats=map(seat_review_to_wire, review.seats), turns=map(turn_review_to_wire, review.turns))


def review_from_wire(review: review_pb2.Review) -> Review:
    """Converts a review. Raises WireError."""
    return Review(tuple(map(seat_review_from_wire, review.seats)), tuple(map(turn_review_from_wire, review.turns)))


def seat_review_to_wire(seat: SeatReview) -> review_pb2.SeatReview:
    """Converts a seat's sums."""
    fields: dict[str, Any] = seat._asdict()
    fields["costliest_turns"] = [turn._asdict() for turn in seat.costliest_turns]
    return review_pb2.SeatReview(**fields, luck=seat.luck)


def seat_review_from_wire(seat: review_pb2.SeatReview) -> SeatReview:
    """Converts a seat's sums."""
    costliest_turns = tuple(CostlyTurn(it.round_number, it.turn_number, it.loss) for it in seat.costliest_turns)
    return SeatReview._make(getattr(seat, name) for name in SeatReview._fields)._replace(
        costliest_turns=costliest_turns
    )


def turn_review_to_wire(turn: TurnReview) -> review_pb2.TurnReview:
    """Converts a turn's judgement."""
    converted: dict[str, Any] = {
        "hand": tiles_to_wire(turn.hand),
        "drawn": None if turn.drawn is None else tile_to_wire(turn.drawn),
        "played": map(move_to_wire, turn.played),
        "best": map(move_to_wire, turn.best),
        "facts": map(_fact_to_wire, turn.facts),
    }
    return review_pb2.TurnReview(**turn._asdict() | converted)


def turn_review_from_wire(turn: review_pb2.TurnReview) -> TurnReview:
    """Converts a turn's judgement, without any kind of fact that a newer server added. Raises WireError."""
    return TurnReview._make(getattr(turn, name) for name in TurnReview._fields)._replace(
        hand=tiles_from_wire(turn.hand),
        drawn=tile_from_wire(turn.drawn) if turn.HasField("drawn") else None,
        played=tuple(moves_from_wire(turn.played)),
        best=tuple(moves_from_wire(turn.best)),
        facts=tuple(_fact_from_wire(fact) for fact in turn.facts if fact.kind in review_pb2.FactKind.values()),
    )


def _fact_to_wire(fact: Fact) -> review_pb2.TurnFact:
    return review_pb2.TurnFact(
        kind=_FACT_KINDS.to_wire(fact.kind),
        size=fact.size,
        melds=map(meld_to_wire, fact.melds),
        tiles=tiles_to_wire(fact.tiles),
        offence=OFFENCES.to_wire(fact.offence) if fact.offence else round_pb2.OFFENCE_UNSPECIFIED,
        taken=None if fact.taken is None else tile_to_wire(fact.taken),
    )


def _fact_from_wire(fact: review_pb2.TurnFact) -> Fact:
    kind, melds = _FACT_KINDS.from_wire(fact.kind, "kind"), tuple(map(meld_from_wire, fact.melds))
    offence = OFFENCES.from_wire(fact.offence, "offence") if fact.offence else None
    taken = tile_from_wire(fact.taken) if fact.HasField("taken") else None
    return Fact(kind, fact.size, melds, tiles_from_wire(fact.tiles), offence, taken)
