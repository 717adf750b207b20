"""Deals, and the results of rounds."""

from collections.abc import Iterable

from okey101.rules import Deal, Round, Tiles
from okey101.rules.scoring import SeatScore, multiplier
from okey101.v1 import round_pb2
from okey101.wire.enums import STANDINGS
from okey101.wire.moves import tile_from_wire, tile_to_wire, tiles_from_wire, tiles_to_wire
from okey101.wire.views import fine_to_wire, finish_to_wire


def deal_to_wire(deal: Deal) -> round_pb2.Deal:
    """Converts a deal."""
    indicator = tile_to_wire(deal.indicator)
    return round_pb2.Deal(indicator=indicator, hands=hands_to_wire(deal.hands), stock=tiles_to_wire(deal.stock))


def deal_from_wire(deal: round_pb2.Deal) -> Deal:
    """Converts a deal. Raises WireError."""
    hands = tuple(tiles_from_wire(hand.tiles) for hand in deal.hands)
    return Deal(tile_from_wire(deal.indicator), hands, tiles_from_wire(deal.stock))


def hands_to_wire(hands: Iterable[Tiles]) -> list[round_pb2.Hand]:
    """Converts the seats' hands."""
    return [round_pb2.Hand(tiles=tiles_to_wire(hand)) for hand in hands]


def result_to_wire(number: int, ended: Round, deal: round_pb2.Deal, secret: bytes) -> round_pb2.RoundResult:
    """Returns a round's result. It shows every tile, so a round that is not over raises ValueError."""
    scores = ended.scores()
    if scores is None:
        raise ValueError("the round is not over")
    return round_pb2.RoundResult(
        round_number=number,
        scores=map(_score_to_wire, scores),
        multiplier=multiplier(ended.public.finish),
        finish=finish_to_wire(ended.public.finish),
        fines=[fine_to_wire(fine, ended.public.fed_tile(fine)) for fine in ended.public.fines],
        final_hands=hands_to_wire(ended.hands),
        deal=deal,
        secret=secret,
    )


def _score_to_wire(score: SeatScore) -> round_pb2.SeatScore:
    return round_pb2.SeatScore(
        standing=STANDINGS.to_wire(score.standing),
        base=score.base,
        factor=score.factor,
        okeys_held=score.okeys_held,
        fines=score.fines,
        total=score.total,
    )
