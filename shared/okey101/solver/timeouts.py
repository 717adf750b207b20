"""The moves that the server makes for a seat that ran out of time."""

from okey101.rules import Collect, Discard, Draw, Move, Phase, Return, Tile, View
from okey101.rules.tiles import without
from okey101.solver.melds import best_melds
from okey101.solver.pairs import best_pairs


def timeout_move(view: View) -> Move:
    """The next one: collect what is staged, return what is owed, draw, and then discard."""
    if not view.in_turn:
        raise ValueError("only the seat in turn can run out of time")
    turn = view.public.turn
    if turn.staged:
        return Collect()
    if turn.owed is not None:
        return Return()
    if turn.phase in (Phase.GET, Phase.MUST_DRAW):
        return Draw()
    return Discard(_cheapest_discard(view))


def _cheapest_discard(view: View) -> Tile:
    """By its fine, then the points of melds that its loss costs, then the pairs, and then the highest."""
    hand, okey = view.hand, view.public.okey
    fines = {tile: (view.public.discard_offence(tile) is not None) + (tile == okey) for tile in hand}
    least = min(fines.values())
    choices = sorted((tile for tile in fines if fines[tile] == least), key=lambda tile: -tile.face(okey).number)
    best, pairs = best_melds(hand, okey), len(best_pairs(hand, okey))
    melded = [tile for meld in best.melds for tile in meld.tiles]
    losses = {}
    for tile in choices:
        rest = without(hand, tile)
        # The discard is the tile that must be left over, so all the rest may be laid.
        is_loose = hand.count(tile) > melded.count(tile)
        points_lost = 0 if is_loose else best.points - best_melds(rest, okey, keep_one=False).points
        losses[tile] = (points_lost, pairs - len(best_pairs(rest, okey, keep_one=False)))
        if losses[tile] == (0, 0):
            break
    return min(losses, key=losses.__getitem__)
