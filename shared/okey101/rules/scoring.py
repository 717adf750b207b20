"""What a round costs each seat, itemised so that a score sheet can explain every number."""

from enum import StrEnum
from typing import NamedTuple

from okey101.rules.public import Finish, Public, Style, partner_of
from okey101.rules.tiles import Tiles

FINISHER_SCORE = -101
UNOPENED_SCORE = 202
OKEY_IN_HAND = 101


class Standing(StrEnum):
    """How a seat ended the round, which decides its base score."""

    FINISHER = "finisher"
    PARTNER = "partner"
    NOT_OPENED = "not_opened"
    OPENED_MELDS = "opened_melds"
    OPENED_PAIRS = "opened_pairs"
    VOID = "void"


class SeatScore(NamedTuple):
    """One seat's score for a round, with its parts."""

    standing: Standing
    base: int
    factor: int  # the round's multiplier, doubled again for a pairs opener
    okeys_held: int  # only those that are charged
    fines: int  # in points; 0 where they were erased

    @property
    def total(self) -> int:
        """The score."""
        return self.base * self.factor + self.okeys_held * OKEY_IN_HAND + self.fines


def multiplier(finish: Finish | None) -> int:
    """Returns what the round's scores are multiplied by. Each special way to finish doubles it."""
    if finish is None:
        return 1
    return 1 << (finish.from_hand + finish.with_pairs + finish.okey_out)


def score_seat(public: Public, seat: int, hand: Tiles) -> SeatScore:
    """The score of `seat` if the round ends as `public` stands."""
    finish, factor = public.finish, multiplier(public.finish)
    fines = public.fine_totals()[seat]
    if public.is_void:
        return SeatScore(Standing.VOID, 0, factor, 0, 0)
    if finish and finish.seat == seat:
        return SeatScore(Standing.FINISHER, FINISHER_SCORE, factor, 0, fines)
    if finish and public.options.partners and partner_of(finish.seat) == seat:
        return SeatScore(Standing.PARTNER, 0, factor, 0, fines if public.options.partner_keeps_fines else 0)
    opening = public.opening_of(seat)
    if opening is None:
        return SeatScore(Standing.NOT_OPENED, UNOPENED_SCORE, factor, 0, fines)
    okey = public.okey
    numbers = sum(tile.face(okey).number for tile in hand if tile != okey)
    if opening.style is Style.PAIRS:
        return SeatScore(Standing.OPENED_PAIRS, numbers, 2 * factor, hand.count(okey), fines)
    return SeatScore(Standing.OPENED_MELDS, numbers, factor, hand.count(okey), fines)
