"""Picks the way to play the turn that has the best expected score."""

import math
import time
from collections.abc import Iterator
from functools import partial

from okey101.bots.greedy import greedy_moves
from okey101.bots.hard.board_plays import tile_cost
from okey101.bots.hard.models import Models
from okey101.bots.hard.turn_choices import Ranking, Scorer, TurnChoice, drawing, ending, rankings
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import turn_options, voiding_lay
from okey101.rules import Draw, Move, Phase, Take, View


def hard_moves(view: View, models: Models, hurry_at: float = math.inf) -> list[Move]:
    """Returns the `hard` level's next moves, or the `normal` level's once `hurry_at` has passed."""
    turn, found = view.public.turn, list[tuple[float, TurnChoice]]()
    if turn.staged or turn.phase is Phase.MUST_DRAW or time.monotonic() >= hurry_at:
        return greedy_moves(view)
    for ranking in weigh(view, models.expected_scores):
        if time.monotonic() >= hurry_at:
            return greedy_moves(view)
        found.append(ranking[0])
    if not found:
        return [Draw()] if turn.phase is Phase.GET else greedy_moves(view)
    score, best = min(found, key=lambda scored: scored[0])
    if turn.phase is Phase.GET and draw_beside(view, [(score, best)], models.expected_scores)[0] < score:
        return [Draw()]
    return list(best.moves)


def weigh(view: View, score: Scorer) -> Iterator[Ranking]:
    """Yields the ways to end the turn without a draw. Nothing may be staged.

    A finish is yielded alone. There may be nothing: the discard on offer is of no use, or every discard is fined.
    """
    if not view.public.stock_size:
        yield _alone(ending(view, greedy_moves(view)))
        return
    taking = (Take(),) if view.public.turn.phase is Phase.GET else ()
    known = Knowledge(view.after(Take()) if taking else view)
    finish, plans = turn_options(known, partial(tile_cost, known))
    if finish:
        yield _alone(ending(view, [*taking, *finish]))
        return
    if void := voiding_lay(known):
        yield _alone(ending(view, [*taking, void]))
    if plans or not taking:
        for ranking in filter(None, rankings(known, plans, score)):
            yield [(points, choice._replace(moves=(*taking, *choice.moves))) for points, choice in ranking]


def draw_beside(view: View, takes: Ranking, score: Scorer) -> tuple[float, TurnChoice]:
    """Returns the draw with its score. Only a draw that is sure to finish can be better than a take that finishes."""
    draw = drawing(view)
    finishes = [points for points, take in takes if take.finishes and draw.hand]
    return max([*score([draw]), *finishes]), draw


def _alone(choice: TurnChoice) -> Ranking:
    return [(choice.certain, choice)]
