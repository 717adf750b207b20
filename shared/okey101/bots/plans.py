"""Asks the solver what a turn can put on the board, but only where the answer can be something."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from okey101.bots.faces import completing
from okey101.bots.knowledge import Sight
from okey101.rules import Add, Discard, Lay, Move, Phase, Style, Tile, View
from okey101.rules.tiles import HIGHEST
from okey101.solver import best_plan, find_finish

_FEW_TILES = 5


class Prospects(NamedTuple):
    finish: list[Move] | None
    plans: list[tuple[Move, ...]]  # all that can go on the board, in each style that is possible; the cheapest first


def after(view: View, moves: Iterable[Move]) -> View:
    for move in moves:
        view = view.after(move)
    return view


def prospects(sight: Sight, cost_of: Callable[[Tile], int] | None = None) -> Prospects:
    """For a seat that has got its tile."""
    view, turn = sight.view, sight.public.turn
    if len(view.hand) == 1 and turn.phase is Phase.MUST_DISCARD:
        return Prospects([Discard(view.hand[0])], [])
    if sight.style and len(view.hand) > 1 and not _may_play(sight):
        return Prospects(None, [] if turn.owed is not None else [()])
    plans = sorted(filter(None, [best_plan(view, style, cost_of) for style in Style]), key=lambda plan: plan.cost)
    fewest = min([len(view.hand) - _tiles_played(plan.moves) for plan in plans], default=len(view.hand))
    swaps = sight.held & sight.places.swappable
    if fewest == 1 and len(plans) == 1 and not (sight.okeys or swaps or turn.staged or _may_open_short(sight)):
        return Prospects([*plans[0].moves, Discard(plans[0].discard)], [])
    # A plan never discards an okey. But a last okey could mostly stand in for a tile played, which is then the discard.
    okey_out = (sight.okeys or swaps) and (len(view.hand) if sight.style or not swaps else fewest) <= _FEW_TILES
    may_finish = fewest == 1 or okey_out or turn.staged or _may_open_short(sight)
    return Prospects(find_finish(view) if may_finish else None, [plan.moves for plan in plans])


def _may_play(sight: Sight) -> bool:
    """False only if a seat that has opened can play nothing, or cannot play the tile that it owes."""
    places, held, owed = sight.places, sight.held, sight.public.turn.owed
    if sight.okeys or held & places.swappable:
        return True
    usable = places.playable | (completing(held) if sight.style is Style.MELDS else 0)
    if sight.pairs_are_open or sight.style is Style.PAIRS:
        usable |= sight.twins
    if owed is None or held & places.playable or (sight.style is Style.MELDS and held & completing(held)):
        return bool(held & usable)
    return bool(usable >> owed.face(sight.okey) & 1)


def _may_open_short(sight: Sight) -> bool:
    """Whether all tiles but one, melded or paired, could stay under the threshold."""
    if sight.style:
        return False
    threshold = sight.public.threshold
    few_points = sum([face.number for face in sight.faces]) - HIGHEST < threshold(Style.MELDS)
    return few_points or len(sight.view.hand) - 1 < 2 * threshold(Style.PAIRS)


def _tiles_played(moves: Iterable[Move]) -> int:
    return sum(
        sum(len(meld.tiles) for meld in move.melds) if isinstance(move, Lay) else isinstance(move, Add)
        for move in moves
    )
