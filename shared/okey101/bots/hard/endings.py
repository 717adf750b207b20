"""The ways to end a turn: what to put on the board or hold back, and then what to discard."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from okey101.bots.faces import members, tile_for
from okey101.bots.hard.after_opening import OpenedHand
from okey101.bots.hard.before_opening import UnopenedHand
from okey101.bots.hard.next_seat import NextSeat
from okey101.bots.hard.table_context import Surroundings
from okey101.bots.knowledge import Sight
from okey101.bots.plans import after
from okey101.rules import Add, Discard, IllegalMove, Kind, Lay, Move, Tile, View
from okey101.rules.scoring import OKEY_IN_HAND
from okey101.solver import best_plan

# While there are turns to come, each tile in hand also stands in the way of a finish.
_IN_THE_WAY = 6


class Layout(NamedTuple):
    """A turn up to its discard."""

    moves: tuple[Move, ...]
    sight: Sight


class Ending(NamedTuple):
    moves: tuple[Move, ...]  # with the discard
    opened: bool
    hand: list[float]  # the features of what is left
    offer: list[float]  # the features of the discard
    next_opened: bool


def tile_cost(sight: Sight, tile: Tile) -> int:
    return OKEY_IN_HAND if tile == sight.okey else tile.face(sight.okey).number + _IN_THE_WAY * bool(sight.turns_left)


def opens_with_melds(sight: Sight, plans: list[tuple[Move, ...]]) -> bool:
    firsts = [plan[0] for plan in plans if plan]
    return not sight.style and any(isinstance(move, Lay) and move.melds[0].kind is not Kind.PAIR for move in firsts)


def layouts(sight: Sight, plans: list[tuple[Move, ...]]) -> Iterator[Layout]:
    """Each plan, in full first, and with an okey or lay-offs held back; and waiting, unless melds can open."""
    seen = set()
    for plan in plans:
        variants = [plan, *_keeping_an_okey(sight, plan)] if sight.turns_left else [plan]
        for variant in variants:
            for layout in _holding_lay_offs(sight, variant):
                if layout.sight.public.turn.owed is None and layout.sight.view.hand not in seen:
                    seen.add(layout.sight.view.hand)
                    yield layout
    if sight.style is None and sight.public.turn.owed is None and not opens_with_melds(sight, plans):
        yield Layout((), sight)


def endings(around: Surroundings, layout: Layout) -> Iterator[Ending]:
    """The layout with each discard that is not fined and breaks no meld."""
    sight, next_seat = layout.sight, NextSeat(around)
    hand = OpenedHand(around, sight) if sight.style else UnopenedHand(around)
    for face in members(sight.free_discards & (hand.loose if isinstance(hand, UnopenedHand) else sight.held)):
        moves = (*layout.moves, Discard(tile_for(face, sight.okey)))
        offer = next_seat.features(sight, face)
        yield Ending(moves, sight.style is not None, hand.features(face), offer, next_seat.opening is not None)


def _keeping_an_okey(sight: Sight, plan: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
    view, okey = sight.view, sight.okey
    for place, move in enumerate(plan):
        if isinstance(move, Add) and move.tile == okey:
            yield (*plan[:place], *(it for it in plan[place:] if not (isinstance(it, Add) and it.meld == move.meld)))
            return
    # Planning an opening twice would cost more than all the rest of the turn.
    if sight.okeys and sight.style and len(view.hand) > 2 and view.public.turn.owed != okey:
        place = view.hand.index(okey)
        without = View(view.public, view.seat, (*view.hand[:place], *view.hand[place + 1 :]))
        if other := best_plan(without, sight.style, lambda tile: tile_cost(sight, tile)):
            yield other.moves


def _holding_lay_offs(sight: Sight, plan: tuple[Move, ...]) -> Iterator[Layout]:
    """The plan in full, then without its cheapest lay-off, then without any."""
    cut = len(plan)
    while cut and isinstance(plan[cut - 1], Add):
        cut -= 1
    adds = [move for move in plan[cut:] if isinstance(move, Add)]
    choices = [adds]
    if adds and sight.turns_left:
        outermost = {(add.meld, add.end): place for place, add in enumerate(adds)}
        cheapest = min(outermost.values(), key=lambda place: tile_cost(sight, adds[place].tile))
        choices += [adds[:cheapest] + adds[cheapest + 1 :], []][: len(adds)]
    with suppress(IllegalMove):
        laid = after(sight.view, plan[:cut])
        for kept in choices:
            yield Layout((*plan[:cut], *kept), Sight(after(laid, kept)))
