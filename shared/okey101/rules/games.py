"""A game of N rounds: who starts each, how each is dealt, and what the scores add up to."""

from collections.abc import Iterable, Sequence

from okey101.rules.deals import Deal, deal_key, shuffled_deal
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
