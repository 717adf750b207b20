"""What an assisted table shows a player. It asks the rules' own checks, so a hint cannot drift from the referee."""

from functools import lru_cache
from typing import NamedTuple

from okey101.rules import Add, Discard, Draw, Meld, Move, Public, Style, Swap, Take, Tile, Tiles, View
from okey101.rules.melds import places_on
from okey101.rules.public import FINE, Offence
from okey101.solver.lay_offs import lay_off_everything
from okey101.solver.melds import best_melds
from okey101.solver.outlets import outlets_of
from okey101.solver.pairs import best_pairs
from okey101.solver.turns import best_plan, find_finish

_points = lru_cache(maxsize=16384)(Meld.points)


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
        discards=discard_fines(view),
    )


def must_draw(view: View) -> bool:
    """Whether the seat has to get a tile, and could do nothing with the discard on offer but return it."""
    return Draw in view.allowed and not (Take in view.allowed and (_can_pay(view.after(Take())) or find_finish(view)))


def arrangement(view: View, style: Style) -> Arrangement:
    """Returns the hand's best arrangement in that style, with the owed tile in it if that can be done."""
    okey, turn = view.public.okey, view.public.turn
    owed = turn.owed if view.in_turn and all(turn.owed not in meld.tiles for meld in turn.staged) else None
    melds = (owed and _best(view.hand, okey, style, owed)) or _best(view.hand, okey, style, None)
    return arranged(view, melds, style)


# A seat's hand is the same at the start of its turn as at the end of its last one.
@lru_cache(maxsize=16384)
def _best(hand: Tiles, okey: Tile, style: Style, using: Tile | None) -> tuple[Meld, ...]:
    return best_pairs(hand, okey, using) if style is Style.PAIRS else best_melds(hand, okey, using).melds


def arranged(view: View, melds: tuple[Meld, ...], style: Style) -> Arrangement:
    """Returns what those melds are worth, and what they leave of the hand."""
    rest = list(view.hand)
    for meld in melds:
        for tile in meld.tiles:
            if tile in rest:  # A staged meld's tiles have left the hand.
                rest.remove(tile)
    size = len(melds) if style is Style.PAIRS else sum([_points(meld, view.public.okey) for meld in melds])
    return Arrangement(melds, size, tuple(rest))


def playable(view: View) -> tuple[Add, ...]:
    """Returns every way to lay a tile of the hand off on the board."""
    public = _in_own_turn(view)
    held = set(view.hand)
    fitting = sorted(
        (tile, number)
        for number, laid in enumerate(public.board)
        for tile in held.intersection(places_on(laid.meld, public.okey))
    )
    return tuple(Add(number, tile, end) for tile, number in fitting for end in reversed(public.ends_for(number, tile)))


def swaps(view: View) -> tuple[Swap, ...]:
    """Returns every way to win an okey from the board."""
    public, okey = view.public, view.public.okey
    return tuple(
        Swap(number, tile)
        for number, laid in enumerate(public.board)
        if okey in laid.meld.tiles and public.allows_swaps_in(laid.meld)
        for tile in sorted(tile for tile, _ in outlets_of(laid.meld, okey).swaps if tile in view.hand)
    )


def discard_fines(view: View) -> tuple[DiscardFine, ...]:
    """Returns what discarding each different tile of the hand would be fined."""
    public = _in_own_turn(view)
    assert view.seat is not None
    if len(view.hand) == 1 and Discard in view.allowed:  # It finishes.
        return (DiscardFine(view.hand[0], None, 0, 0, 0),)
    offences, may_feed = public.discard_offences(view.hand), public.options.feed_fine and public.may_feed(view.seat)
    return tuple(
        DiscardFine(
            tile,
            offences.get(tile),
            FINE if tile in offences else 0,
            public.feed_fine(tile, Style.MELDS) if may_feed else 0,
            public.feed_fine(tile, Style.PAIRS) if may_feed else 0,
        )
        for tile in dict.fromkeys(view.hand)
    )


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
