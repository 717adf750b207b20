"""Reviews an ended game: what each turn cost, what would have been best, and how lucky each seat was.

review = review_game(Record.from_json(text))
for turn in review.turns:
    if turn.is_mistake:
        print(turn.round_number, turn.turn_number, turn.loss, *turn.best)
"""

from okey101.judgements import CostlyTurn, Fact, FactKind, Review, SeatReview, TurnReview
from okey101.review.games import review_game
from okey101.review.rounds import PlayedMove, review_round
from okey101.review.turns import review_turn

__all__ = [
    "CostlyTurn", "Fact", "FactKind", "PlayedMove", "Review", "SeatReview", "TurnReview", "review_game", "review_round",
    "review_turn",
]  # fmt: skip
