"""A game of N rounds: who starts each, how each is dealt, and what the scores add up to."""

from collections.abc import Iterable, Sequence

from okey101.rules.deals import Deal, deal_key, shuffled_deal
from okey101.rules.public import partner_of
from okey101.rules.tiles import SEATS

MIN_ROUNDS = 1
MAX_ROUNDS = 21


def deal_round(
    secret: bytes, game_id: str, number: int, entropy: Sequence[bytes], previous_first_seat: int | None
) -> Deal:
    """The deal of round `number`. Round 1, with no previous first seat, picks one; after that it moves on by one."""
    first_seat = None if previous_first_seat is None else (previous_first_seat + 1) % SEATS
    return shuffled_deal(deal_key(secret, game_id, number, entropy), first_seat)


def penalties(round_scores: Iterable[Sequence[int]]) -> tuple[int, ...]:
    """Each seat's sum of round scores."""
    return tuple(map(sum, zip([0] * SEATS, *round_scores, strict=True)))


def places(seat_penalties: Sequence[int], partners: bool) -> tuple[int, ...]:
    """Returns each seat's place, from 1. Tied seats share the better place, and partners share their side's, 1 or 2."""
    if not partners:
        return tuple(1 + sum(other < own for other in seat_penalties) for own in seat_penalties)
    sides = [own + seat_penalties[partner_of(seat)] for seat, own in enumerate(seat_penalties)]
    return tuple(1 + (side > min(sides)) for side in sides)
