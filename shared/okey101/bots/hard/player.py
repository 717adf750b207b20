"""Picks the ending with the best outlook."""

import math
import time
from functools import partial

from okey101.bots.greedy import greedy_moves
from okey101.bots.hard.after_opening import OpenedHand
from okey101.bots.hard.before_opening import UnopenedHand
from okey101.bots.hard.endings import Ending, endings, layouts, opens_with_melds, tile_cost
from okey101.bots.hard.models import Models
from okey101.bots.hard.table_context import Surroundings
from okey101.bots.knowledge import Sight
from okey101.bots.plans import prospects
from okey101.rules import SEATS, Draw, Move, Phase, Take, View

# The outlook of drawing is only roughly comparable with that of a take, so it has to be clearly better.
_TAKE_MARGIN = 10


def hard_moves(view: View, models: Models, hurry_at: float = math.inf) -> list[Move]:
    turn = view.public.turn
    if turn.staged or turn.phase is Phase.MUST_DRAW or not view.public.stock_size or time.monotonic() >= hurry_at:
        return greedy_moves(view)
    taking: list[Move] = [Take()] if turn.phase is Phase.GET else []
    sight = Sight(view.after(Take()) if taking else view)
    finish, plans = prospects(sight, partial(tile_cost, sight))
    if finish:
        return [*taking, *finish]
    if taking and not plans:
        return [Draw()]
    around, choices = Surroundings(sight, view.public.stock_size), list[Ending]()
    for layout in layouts(sight, plans):
        if time.monotonic() >= hurry_at:
            return greedy_moves(view)
        choices += endings(around, layout)
    if not choices:
        return greedy_moves(view)
    outlooks = [models.outlook(ending) for ending in choices]
    best = min(outlooks)
    if taking and not opens_with_melds(sight, plans) and _outlook_of_drawing(view, models) < best - _TAKE_MARGIN:
        return [Draw()]
    return [*taking, *choices[outlooks.index(best)].moves]


def _outlook_of_drawing(view: View, models: Models) -> float:
    """As if the seat had just discarded, and had this draw still to come."""
    sight = Sight(view)
    around = Surroundings(sight, view.public.stock_size + SEATS - 1)
    if sight.style:
        return models.opened(OpenedHand(around, sight).features(None))
    return models.unopened(UnopenedHand(around).features(None))
