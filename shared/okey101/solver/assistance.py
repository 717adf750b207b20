"""What an assisted table shows a player. It asks the rules' own checks, so a hint cannot drift from the referee."""

from collections import Counter
from typing import NamedTuple

from okey101.rules import Add, Discard, Meld, Move, Public, Style, Swap, Take, Tile, Tiles, View
from okey101.rules.melds import places_on
from okey101.rules.public import FINE, Offence
from okey101.solver.lay_offs import lay_off_everything
from okey101.solver.melds import best_melds
from okey101.solver.pairs import best_pairs
from okey101.solver.turns import best_plan, find_finish


class Arrangement(NamedTuple):
    """A hand sorted into melds or pairs, and the tiles that are left."""

    melds: tuple[Meld, ...]
    size: int  # points, or pairs
    rest: Tiles


class DiscardFine(NamedTuple):
    """What discarding a tile would be fined: at once, and if the next seat then opens with it."""

    tile: Tile
    offence: Offence | None
    points: int
    points_if_fed_to_melds: int
    points_if_fed_to_pairs: int


class Hints(NamedTuple):
    """All the help for one view. docs/api.md describes the fields."""

    by_melds: Arrangement
    by_pairs: Arrangement
    playable: tuple[Add, ...]
    swaps: tuple[Swap, ...]
    offer_is_usable: bool
    lay_off: tuple[Move, ...]
    finish: tuple[Move, ...]
    discards: tuple[DiscardFine, ...]


def hints_for(view: View) -> Hints:
    """Returns the hints for a seat."""
    finish = tuple(find_finish(view) or ())
    return Hints(
        by_melds=arrangement(view, Style.MELDS),
        by_pairs=arrangement(view, Style.PAIRS),
        playable=playable(view),
        swaps=swaps(view),
        offer_is_usable=Take in view.allowed and (bool(finish) or _can_pay(view.after(Take()))),
        lay_off=lay_off_everything(view),
        finish=finish,
        discards=tuple(discard_fine(view, tile) for tile in dict.fromkeys(view.hand)),
    )


def arrangement(view: View, style: Style) -> Arrangement:
    """Returns the hand's best arrangement in that style, with the owed tile in it if that can be done."""
    okey, turn = view.public.okey, view.public.turn
    owed = turn.owed if view.in_turn and all(turn.owed not in meld.tiles for meld in turn.staged) else None

    def best(using: Tile | None) -> tuple[Meld, ...]:
        return best_pairs(view.hand, okey, using) if style is Style.PAIRS else best_melds(view.hand, okey, using).melds

    return arranged(view, (owed and best(owed)) or best(None), style)


def arranged(view: View, melds: tuple[Meld, ...], style: Style) -> Arrangement:
    """Returns what those melds are worth, and what they leave of the hand."""
    rest = Counter(view.hand) - Counter(tile for meld in melds for tile in meld.tiles)
    size = len(melds) if style is Style.PAIRS else sum(meld.points(view.public.okey) for meld in melds)
    return Arrangement(melds, size, tuple(rest.elements()))


def playable(view: View) -> tuple[Add, ...]:
    """Returns every way to lay a tile of the hand off on the board."""
    public = _in_own_turn(view)
    places = [places_on(laid.meld, public.okey) for laid in public.board]
    return tuple(
        Add(number, tile, end)
        for tile in dict.fromkeys(view.hand)
        for number, fitting in enumerate(places)
        if tile in fitting
        for end in reversed(public.ends_for(number, tile))
    )


def swaps(view: View) -> tuple[Swap, ...]:
    """Returns every way to win an okey from the board."""
    public, okey = view.public, view.public.okey
    return tuple(
        Swap(number, tile)
        for number, laid in enumerate(public.board)
        if okey in laid.meld.tiles and public.allows_swaps_in(laid.meld)
        for tile in dict.fromkeys(view.hand)
        if laid.meld.swapped(tile, okey)
    )


def discard_fine(view: View, tile: Tile) -> DiscardFine:
    """Returns what discarding a tile of the hand would be fined."""
    public = _in_own_turn(view)
    assert view.seat is not None
    if len(view.hand) == 1 and Discard in view.allowed:  # It finishes.
        return DiscardFine(tile, None, 0, 0, 0)
    offence = public.discard_offence(tile)
    may_feed = public.may_feed(view.seat)
    fed = [public.feed_fine(tile, style) if may_feed else 0 for style in (Style.MELDS, Style.PAIRS)]
    return DiscardFine(tile, offence, FINE if offence else 0, *fed)


def _in_own_turn(view: View) -> Public:
    """What another seat has laid off in its turn does not limit this one."""
    public = view.public
    return public._replace(turn=public.turn._replace(laid_off=())) if not view.in_turn else public


def _can_pay(view: View) -> bool:
    """Whether the tile just taken can reach the board."""
    turn = view.public.turn
    opening = view.public.opening_of(turn.seat)
    if opening is None:
        return any(
            ((found := arrangement(view, style)).size >= view.public.threshold(style) or len(found.rest) == 1)
            and any(turn.owed in meld.tiles for meld in found.melds)
            for style in Style
        )
    moves: tuple[Add | Swap, ...] = (*playable(view), *swaps(view))
    return any(move.tile == turn.owed for move in moves) or best_plan(view, opening.style) is not None
