"""The score that the hard player minimises: its side's score, less that of its opponents."""

from collections.abc import Sequence

from okey101.rules import SEATS, Public, View
from okey101.rules.scoring import Standing, score_seat

# The mean number on a tile that another seat still holds when a round ends, as measured between bots.
_TYPICAL_NUMBER = 6.3


def relative_score(public: Public, seat: int, scores: Sequence[float]) -> float:
    """Returns a seat's score less the mean of the other three, or a side's sum less the other side's sum."""
    theirs = sum([score for other, score in enumerate(scores) if public.are_opponents(seat, other)])
    return sum(scores) - theirs - (theirs if public.options.partners else theirs / (SEATS - 1))


def relative_fines(public: Public, seat: int) -> float:
    """Returns the part of the relative score that the fines so far make."""
    return relative_score(public, seat, public.fine_totals()) if public.fines else 0


def final_score(view: View) -> float:
    """Returns the relative score of a round that has ended. The other seats' hidden tiles count as typical ones."""
    assert view.seat is not None
    public, scores = view.public, []
    for seat in range(SEATS):
        score = score_seat(public, seat, view.hand if seat == view.seat else ())
        is_hidden = seat != view.seat and score.standing in (Standing.OPENED_MELDS, Standing.OPENED_PAIRS)
        scores.append(score.total + is_hidden * score.factor * public.hand_sizes[seat] * _TYPICAL_NUMBER)
    return relative_score(public, view.seat, scores)
