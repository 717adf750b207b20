"""What a review says of a game. `okey101.review` computes these, and docs/review.md explains them.

Expected scores are relative: a seat's score less the mean of the other three or, in a partners game, its side's sum
less the other side's sum. As with all scores, lower is better.
"""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from okey101.rules import SEATS, Meld, Move, Tile, Tiles
from okey101.rules.public import Offence

COSTLIEST_TURNS = 3


class FactKind(StrEnum):
    """Something that the rules and the solver can say of a turn for certain. review.proto describes each."""

    COULD_FINISH = "could_finish"
    COULD_OPEN_WITH_MELDS = "could_open_with_melds"
    COULD_OPEN_WITH_PAIRS = "could_open_with_pairs"
    COULD_WIN_OKEY = "could_win_okey"
    COULD_PLAY_MORE = "could_play_more"
    OFFER_WAS_USABLE = "offer_was_usable"
    DISCARD_WAS_USEFUL = "discard_was_useful"
    FINED = "fined"


class Fact(NamedTuple):
    """An exact statement about a turn, with the tiles that show it. It need not mean that the turn was a mistake."""

    kind: FactKind
    size: int = 0  # points, pairs or the multiplier
    melds: tuple[Meld, ...] = ()
    tiles: Tiles = ()
    offence: Offence | None = None
    taken: Tile | None = None  # the discard on offer, if the finish or the opening needed it


class TurnReview(NamedTuple):
    """The judgement of one turn. It rests only on what the seat could see."""

    seat: int
    turn_number: int  # from 1 in each round
    hand: Tiles  # at the start of the turn
    drawn: Tile | None
    played: tuple[Move, ...]
    best: tuple[Move, ...]
    expected_score: float  # of the round, at the start of the turn, with the best play
    loss: float  # the expected points that the choices cost
    luck: float  # the expected points that the drawn tile saved, against an average draw
    is_mistake: bool
    facts: tuple[Fact, ...]
    round_number: int = 0
    position: int = 0  # how many of the round's moves came before the turn
    player_id: str = ""  # who held the seat; empty for a bot
    counts: bool = True  # False if the clock or a bot played in a person's place


class CostlyTurn(NamedTuple):
    """Points to a TurnReview."""

    round_number: int
    turn_number: int
    loss: float


class SeatReview(NamedTuple):
    """One seat's sums. Luck is in points, against the opponents' luck, and more is luckier."""

    points_lost: float
    mistakes: int
    costliest_turns: tuple[CostlyTurn, ...]
    deal_luck: float
    draw_luck: float
    okeys: int  # dealt or drawn
    expected_okeys: float

    @property
    def luck(self) -> float:
        """The luck of the deals and of the draws together."""
        return round(self.deal_luck + self.draw_luck, 1)


class Review(NamedTuple):
    """The review of a game, or of one of its rounds."""

    seats: tuple[SeatReview, ...]
    turns: tuple[TurnReview, ...]  # in the order played


def costliest(turns: Iterable[CostlyTurn]) -> tuple[CostlyTurn, ...]:
    """Returns the three turns that lost the most, costliest first."""
    return tuple(sorted([turn for turn in turns if turn.loss > 0], key=lambda turn: -turn.loss)[:COSTLIEST_TURNS])


def summed_seats(rounds: Iterable[tuple[SeatReview, ...]]) -> tuple[SeatReview, ...]:
    """Adds up the seats of a game's rounds."""
    listed = list(rounds)
    return tuple(_summed([seats[seat] for seats in listed]) for seat in range(SEATS))


def _summed(parts: list[SeatReview]) -> SeatReview:
    return SeatReview(
        points_lost=round(sum(part.points_lost for part in parts), 1),
        mistakes=sum(part.mistakes for part in parts),
        costliest_turns=costliest(turn for part in parts for turn in part.costliest_turns),
        deal_luck=round(sum(part.deal_luck for part in parts), 1),
        draw_luck=round(sum(part.draw_luck for part in parts), 1),
        okeys=sum(part.okeys for part in parts),
        expected_okeys=round(sum(part.expected_okeys for part in parts), 2),
    )
