"""A player that fills the board as people do, for a tenth of a bot's CPU, which the server under test needs."""

from okey101.rules import Add, Draw, Lay, Move, Phase, Style, View
from okey101.solver import best_melds, timeout_move


def next_move(view: View) -> Move:
    """Returns a legal move for the seat in turn."""
    public, okey = view.public, view.public.okey
    if public.turn.phase is Phase.GET:
        return Draw()
    opened = public.opening_of(public.turn.seat) is not None
    best = best_melds(view.hand, okey)
    if best.melds and (opened or best.points >= public.threshold(Style.MELDS)):
        return Lay(best.melds)
    if opened and len(view.hand) > 1:
        for number, (meld, *_) in enumerate(public.board):
            first, last = meld.tiles[0], meld.tiles[-1]
            for tile in view.hand:
                is_near = tile.number == first.number or tile in (first - 1, last + 1)
                if is_near and meld.added(tile, okey):
                    return Add(number, tile)
    melded = {tile for meld in best.melds for tile in meld.tiles}
    loose = tuple(tile for tile in view.hand if tile not in melded)
    return timeout_move(view._replace(hand=loose[:3] or view.hand))
