"""The loose player: it often overlooks the discard on offer, and gives up whatever tile is in no meld yet."""

from random import Random

from okey101.bots.faces import completing, members, tile_for
from okey101.bots.greedy import greedy_moves
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import after
from okey101.rules import Discard, Draw, Move, Phase, View

_OVERLOOKS = 0.5


def easy_moves(view: View, seed: int) -> list[Move]:
    """Returns the `easy` level's next moves."""
    # A text seed is hashed with SHA-512, so it gives the same numbers in every process.
    random = Random(f"{seed} {view.public.turn.number} {view.hand}")
    if view.public.turn.phase is Phase.GET and random.random() < _OVERLOOKS:
        return [Draw()]
    *moves, last = greedy_moves(view)
    if isinstance(last, Discard):
        known = Knowledge(after(view, moves))
        if idle := list(members(known.free_discards & ~completing(known.held))):
            last = Discard(tile_for(idle[int(random.random() * len(idle))], known.okey))
    return [*moves, last]
