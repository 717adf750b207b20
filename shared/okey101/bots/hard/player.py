"""Picks the way to play the turn that has the best expected score."""

import math
import time
from functools import partial

from okey101.bots.greedy import greedy_moves
from okey101.bots.hard.board_plays import opens_with_melds, tile_cost
from okey101.bots.hard.models import Models
from okey101.bots.hard.turn_choices import Ranking, Scorer, TurnChoice, drawing, rankings
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import turn_options, voiding_lay
from okey101.rules import Draw, Move, Phase, Style, Take, View
from okey101.solver import best_melds


def hard_moves(view: View, models: Models, hurry_at: float = math.inf) -> list[Move]:
    """Returns the `hard` level's next moves, or the `normal` level's once `hurry_at` has passed."""
    _, best = min([ranking[0] for ranking in weigh(view, models.expected_score, hurry_at)], key=lambda it: it[0])
    return list(best.moves)


def weigh(view: View, score: Scorer, hurry_at: float = math.inf) -> list[Ranking]:
    """Returns at least one way to play. One that needs no judging, such as a finish, has no features and scores 0."""
    turn = view.public.turn
    if turn.staged or turn.phase is Phase.MUST_DRAW or not view.public.stock_size or time.monotonic() >= hurry_at:
        return [_unjudged(*greedy_moves(view))]
    taking = (Take(),) if turn.phase is Phase.GET else ()
    known = Knowledge(view.after(Take()) if taking else view)
    finish, plans = turn_options(known, partial(tile_cost, known))
    if finish:
        return [_unjudged(*taking, *finish)]
    void = voiding_lay(known)
    if taking and not plans and not void:
        return [_unjudged(Draw())]
    found = [_unjudged(*taking, void)] if void else []
    for ranking in filter(None, rankings(known, plans, score)):
        if time.monotonic() >= hurry_at:
            return [_unjudged(*greedy_moves(view))]
        found.append([(points, choice._replace(moves=(*taking, *choice.moves))) for points, choice in ranking])
    if taking and not (found and _needs_the_offer(view, known, plans)):
        choice = drawing(view)
        found.append([(score(choice), choice)])
    return found or [_unjudged(*greedy_moves(view))]


def _unjudged(*moves: Move) -> Ranking:
    return [(0.0, TurnChoice(moves, False, ()))]


def _needs_the_offer(view: View, taken: Knowledge, plans: list[tuple[Move, ...]]) -> bool:
    """Whether the seat can open with melds only by taking the discard."""
    return any(opens_with_melds(taken, plan) for plan in plans) and (
        best_melds(view.hand, taken.okey).points < view.public.threshold(Style.MELDS)
    )
