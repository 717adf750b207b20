"""Asks the solver what a turn can put on the board, but only where the answer can be something."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from okey101.bots.faces import completing
from okey101.bots.knowledge import Knowledge
from okey101.rules import Add, Discard, Lay, Move, Phase, Style, Tile, View
from okey101.rules.tiles import HIGHEST
from okey101.solver import best_pairs, best_plan, find_finish

_FEW_TILES = 5


class TurnOptions(NamedTuple):
    """A finish, if there is one, and what else can go on the board."""

    finish: list[Move] | None
    plans: list[tuple[Move, ...]]  # all that can go on the board, in each style that is possible; the cheapest first


def after(view: View, moves: Iterable[Move]) -> View:
    """Returns the view after those moves. Raises IllegalMove."""
    for move in moves:
        view = view.after(move)
    return view


def turn_options(known: Knowledge, cost_of: Callable[[Tile], int] | None = None) -> TurnOptions:
    """Returns what a seat that has got its tile can do."""
    view, turn = known.view, known.public.turn
    if len(view.hand) == 1 and turn.phase is Phase.MUST_DISCARD:
        return TurnOptions([Discard(view.hand[0])], [])
    if known.style and len(view.hand) > 1 and not may_play(known):
        return TurnOptions(None, [] if turn.owed is not None else [()])
    plans = sorted(filter(None, [best_plan(view, style, cost_of) for style in Style]), key=lambda plan: plan.cost)
    fewest = min([len(view.hand) - _tiles_played(plan.moves) for plan in plans], default=len(view.hand))
    swaps = known.held & known.fits.swappable
    if fewest == 1 and len(plans) == 1 and not (known.okeys or swaps or turn.staged or _may_open_short(known)):
        return TurnOptions([*plans[0].moves, Discard(plans[0].discard)], [])
    # A plan never discards an okey. But a last okey could mostly stand in for a tile played, which is then the discard.
    okey_out = (known.okeys or swaps) and (len(view.hand) if known.style or not swaps else fewest) <= _FEW_TILES
    may_finish = fewest == 1 or okey_out or turn.staged or _may_open_short(known)
    return TurnOptions(find_finish(view) if may_finish else None, [plan.moves for plan in plans])


def may_play(known: Knowledge) -> bool:
    """False only if a seat that has opened can play nothing, or cannot play the tile that it owes."""
    fits, held, owed = known.fits, known.held, known.public.turn.owed
    if known.okeys or held & fits.swappable:
        return True
    usable = fits.playable | (completing(held) if known.style is Style.MELDS else 0)
    if known.pairs_are_open or known.style is Style.PAIRS:
        usable |= known.twins
    if owed is None or held & fits.playable or (known.style is Style.MELDS and held & completing(held)):
        return bool(held & usable)
    return bool(usable >> owed.face(known.okey) & 1)


def _may_open_short(known: Knowledge) -> bool:
    """Whether all tiles but one, melded or paired, could stay under the threshold."""
    if known.style:
        return False
    threshold = known.public.threshold
    few_points = sum([face.number for face in known.faces]) - HIGHEST < threshold(Style.MELDS)
    return few_points or len(known.view.hand) - 1 < 2 * threshold(Style.PAIRS)


def _tiles_played(moves: Iterable[Move]) -> int:
    return sum(
        sum(len(meld.tiles) for meld in move.melds) if isinstance(move, Lay) else isinstance(move, Add)
        for move in moves
    )


def voiding_lay(known: Knowledge) -> Lay | None:
    """Returns the pairs with which the seat could now end the round with no score, if the table allows that."""
    public, turn = known.public, known.public.turn
    if not public.pairs_would_void or known.style or turn.staged or turn.phase is not Phase.PLAY:
        return None
    pairs = best_pairs(known.view.hand, known.okey, turn.owed)
    return Lay(pairs) if len(pairs) >= public.threshold(Style.PAIRS) else None
