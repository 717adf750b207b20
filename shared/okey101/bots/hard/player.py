"""Picks the way to end the turn that has the best expected score."""

import math
import time
from functools import partial

from okey101.bots.greedy import greedy_moves
from okey101.bots.hard.after_opening import OpenedHand
from okey101.bots.hard.before_opening import UnopenedHand
from okey101.bots.hard.models import Models
from okey101.bots.hard.table_context import TableContext
from okey101.bots.hard.turn_choices import TurnChoice, board_plays, opens_with_melds, tile_cost, turn_choices
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import turn_options
from okey101.rules import SEATS, Draw, Move, Phase, Take, View

# The expected score of drawing is only roughly comparable with that of a take, so it has to be clearly better.
_TAKE_MARGIN = 10


def hard_moves(view: View, models: Models, hurry_at: float = math.inf) -> list[Move]:
    """Returns the `hard` level's next moves, or the `normal` level's once `hurry_at` has passed."""
    turn = view.public.turn
    if turn.staged or turn.phase is Phase.MUST_DRAW or not view.public.stock_size or time.monotonic() >= hurry_at:
        return greedy_moves(view)
    taking: list[Move] = [Take()] if turn.phase is Phase.GET else []
    known = Knowledge(view.after(Take()) if taking else view)
    finish, plans = turn_options(known, partial(tile_cost, known))
    if finish:
        return [*taking, *finish]
    if taking and not plans:
        return [Draw()]
    context, choices = TableContext(known, view.public.stock_size), list[TurnChoice]()
    for play in board_plays(known, plans):
        if time.monotonic() >= hurry_at:
            return greedy_moves(view)
        choices += turn_choices(context, play)
    if not choices:
        return greedy_moves(view)
    scores = [models.expected_score(choice) for choice in choices]
    best = min(scores)
    if taking and not opens_with_melds(known, plans) and _expected_score_of_drawing(view, models) < best - _TAKE_MARGIN:
        return [Draw()]
    return [*taking, *choices[scores.index(best)].moves]


def _expected_score_of_drawing(view: View, models: Models) -> float:
    """As if the seat had just discarded, and had this draw still to come."""
    known = Knowledge(view)
    context = TableContext(known, view.public.stock_size + SEATS - 1)
    if known.style:
        return models.opened(OpenedHand(context, known).features(None))
    return models.unopened(UnopenedHand(context).features(None))
