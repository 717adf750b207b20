"""The runs and groups worth the most points. Nothing is kept between calls.

Most hands have many spare tiles, which cannot meld without an okey, and `sparse` prunes by them. A crowded hand has too
few for that, and goes to `crowded`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from okey101.rules import FALSE_OKEY, Meld, Tile
from okey101.solver.crowded import crowded_melds
from okey101.solver.shapes import BIT_OF, BITS_UNDER
from okey101.solver.sparse import sparse_melds
from okey101.solver.without_okeys import KEEP, meldable

# Where the two searches take about as long, in faces.
_FEW_SPARE = (0, 2, 3)  # by the number of okeys
_MANY_HELD = 9


class BestMelds(NamedTuple):
    """Runs and groups, and their points."""

    points: int
    melds: tuple[Meld, ...]


_NO_MELDS = BestMelds(0, ())


def best_melds(hand: Iterable[Tile], okey: Tile, using: Tile | None = None, *, keep_one: bool = True) -> BestMelds:
    """The runs and groups worth the most that hold `using` and, with `keep_one`, leave a tile over; perhaps none."""
    bits = BITS_UNDER[okey]
    faces = [bits[tile] for tile in hand]
    owed = 0 if using is None else bits[using]
    if using is not None and owed not in faces:
        return _NO_MELDS
    tiles, okeys = sum(faces), faces.count(0)
    live = meldable(tiles)
    if (tiles - live).bit_count() <= _FEW_SPARE[okeys] and tiles.bit_count() >= _MANY_HELD:
        points, chain = crowded_melds(tiles, okeys, owed, keep_one)
    else:
        # The bit stands for a tile that never melds, and so is the one that is left over.
        points, chain = sparse_melds(tiles if keep_one else tiles | KEEP, live, okeys, owed)
    melds, false_okey = [], BIT_OF[okey]
    while chain:
        (real, _, meld, wild), chain = chain
        if wild or real & false_okey:
            laid = [FALSE_OKEY if face == okey else face for face in meld.tiles]
            for place in wild:
                laid[place] = okey
            meld = Meld(meld.kind, tuple(laid))
        melds.append(meld)
    # An okey can stand in for any tile, which is then left over in its stead.
    if using == okey and melds and not any(okey in meld.tiles for meld in melds):
        melds[0] = Meld(melds[0].kind, (okey, *melds[0].tiles[1:]))
    return BestMelds(points, tuple(melds))
