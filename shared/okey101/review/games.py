"""Reviews a game's record."""

from collections.abc import Callable

from okey101.judgements import Review, summed_seats
from okey101.records import Record
from okey101.records.format import seats_of_bots
from okey101.records.verification import legal_rounds
from okey101.review.rounds import PlayedMove, review_round


def review_game(record: Record, on_progress: Callable[[int, int], object] | None = None) -> Review:
    """Returns the review of a record. After each round it calls `on_progress` with the rounds done and their number.

    Raises Mismatch if a deal, a move or a score breaks the rules. It does not check the shuffle: `verify` does that.
    """
    rounds = legal_rounds(record)
    bot_seats = seats_of_bots(origin for recorded, _, _ in rounds for origin in recorded.move_origins or ())
    reviews = []
    for recorded, deal, moves in rounds:
        if recorded.move_origins is None:  # The first release did not record who made each move.
            played = [PlayedMove(move) for move in moves]
        else:
            played = [
                PlayedMove(move, origin.player or "", origin.is_own(bot_seats))
                for move, origin in zip(moves, recorded.move_origins, strict=True)
            ]
        reviews.append(review_round(deal, record.options, played, recorded.number))
        if on_progress:
            on_progress(len(reviews), len(rounds))
    turns = tuple(turn for review in reviews for turn in review.turns)
    return Review(summed_seats(review.seats for review in reviews), turns)
