"""The most pairs in a hand."""

from collections.abc import Iterable

from okey101.rules import Kind, Meld, Tile


def best_pairs(
    hand: Iterable[Tile], okey: Tile, using: Tile | None = None, *, keep_one: bool = True
) -> tuple[Meld, ...]:
    """The most pairs that hold `using` and, with `keep_one`, leave a tile over. Okeys take the highest singles."""
    pairs = []
    singles: set[Tile] = set()
    okeys = 0
    for tile in hand:
        if tile == okey:
            okeys += 1
        elif tile in singles:
            singles.remove(tile)
            pairs.append((tile, tile))
        else:
            singles.add(tile)
    room = (2 * len(pairs) + len(singles) + okeys - keep_one) // 2
    if okeys and singles:
        ranked = sorted(singles, key=lambda tile: (tile == using, tile.number or okey.number, tile), reverse=True)
        pairs += [(tile, okey) for tile in ranked[:okeys]]
    elif okeys == 2:
        pairs.append((okey, okey))
    elif okeys and pairs and using == okey:
        pairs[0] = (pairs[0][0], okey)
    if using is not None:
        pairs.sort(key=lambda pair: using not in pair)
        if not pairs or using not in pairs[0]:
            return ()
    return tuple([Meld(Kind.PAIR, pair) for pair in pairs[:room]])
