"""The ways to end a turn: what to put on the board or hold back, and then what to discard."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from okey101.bots.faces import members, tile_for
from okey101.bots.hard.after_opening import OpenedHand
from okey101.bots.hard.before_opening import UnopenedHand
from okey101.bots.hard.next_seat import NextSeat
from okey101.bots.hard.table_context import TableContext
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import after
from okey101.rules import Add, Discard, IllegalMove, Kind, Lay, Move, Tile, View
from okey101.rules.scoring import OKEY_IN_HAND
from okey101.solver import best_plan

# While there are turns to come, each tile in hand also stands in the way of a finish.
_IN_THE_WAY = 6


class BoardPlay(NamedTuple):
    """A turn up to its discard."""

    moves: tuple[Move, ...]
    known: Knowledge


class TurnChoice(NamedTuple):
    """One way to end the turn, with the model's inputs for it."""

    moves: tuple[Move, ...]  # with the discard
    opened: bool
    hand: list[float]  # the features of what is left
    offer: list[float]  # the features of the discard
    next_opened: bool


def tile_cost(known: Knowledge, tile: Tile) -> int:
    """Returns what the solver should count a tile that stays in hand as."""
    return OKEY_IN_HAND if tile == known.okey else tile.face(known.okey).number + _IN_THE_WAY * bool(known.turns_left)


def opens_with_melds(known: Knowledge, plans: list[tuple[Move, ...]]) -> bool:
    """Whether one of the plans opens with runs and groups."""
    firsts = [plan[0] for plan in plans if plan]
    return not known.style and any(isinstance(move, Lay) and move.melds[0].kind is not Kind.PAIR for move in firsts)


def board_plays(known: Knowledge, plans: list[tuple[Move, ...]]) -> Iterator[BoardPlay]:
    """Each plan, in full first, and with an okey or lay-offs held back; and waiting, unless melds can open."""
    seen = set()
    for plan in plans:
        variants = [plan, *_keeping_an_okey(known, plan)] if known.turns_left else [plan]
        for variant in variants:
            for play in _holding_lay_offs(known, variant):
                if play.known.public.turn.owed is None and play.known.view.hand not in seen:
                    seen.add(play.known.view.hand)
                    yield play
    if known.style is None and known.public.turn.owed is None and not opens_with_melds(known, plans):
        yield BoardPlay((), known)


def turn_choices(context: TableContext, play: BoardPlay) -> Iterator[TurnChoice]:
    """Yields the play with each discard that is not fined and breaks no meld."""
    known, next_seat = play.known, NextSeat(context)
    hand = OpenedHand(context, known) if known.style else UnopenedHand(context)
    for face in members(known.free_discards & (hand.loose if isinstance(hand, UnopenedHand) else known.held)):
        moves = (*play.moves, Discard(tile_for(face, known.okey)))
        offer = next_seat.features(known, face)
        yield TurnChoice(moves, known.style is not None, hand.features(face), offer, next_seat.opening is not None)


def _keeping_an_okey(known: Knowledge, plan: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
    view, okey = known.view, known.okey
    for place, move in enumerate(plan):
        if isinstance(move, Add) and move.tile == okey:
            yield (*plan[:place], *(it for it in plan[place:] if not (isinstance(it, Add) and it.meld == move.meld)))
            return
    # Planning an opening twice would cost more than all the rest of the turn.
    if known.okeys and known.style and len(view.hand) > 2 and view.public.turn.owed != okey:
        place = view.hand.index(okey)
        without = View(view.public, view.seat, (*view.hand[:place], *view.hand[place + 1 :]))
        if other := best_plan(without, known.style, lambda tile: tile_cost(known, tile)):
            yield other.moves


def _holding_lay_offs(known: Knowledge, plan: tuple[Move, ...]) -> Iterator[BoardPlay]:
    """The plan in full, then without its cheapest lay-off, then without any."""
    cut = len(plan)
    while cut and isinstance(plan[cut - 1], Add):
        cut -= 1
    adds = [move for move in plan[cut:] if isinstance(move, Add)]
    choices = [adds]
    if adds and known.turns_left:
        outermost = {(add.meld, add.end): place for place, add in enumerate(adds)}
        cheapest = min(outermost.values(), key=lambda place: tile_cost(known, adds[place].tile))
        choices += [adds[:cheapest] + adds[cheapest + 1 :], []][: len(adds)]
    with suppress(IllegalMove):
        laid = after(known.view, plan[:cut])
        for kept in choices:
            yield BoardPlay((*plan[:cut], *kept), Knowledge(after(laid, kept)))
