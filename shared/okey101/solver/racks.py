"""Reads a rack as its player arranged it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from okey101.rules import Kind, Meld, Style, Tile, Tiles

Rack = tuple[Tile | None, ...]  # None is a gap


def parse_rack(text: str) -> Rack:
    """Tiles with `|` or `,` for a gap, such as `R1 R2 R3 | B9 K9 Y9`."""
    return tuple(
        None if word == "|" else Tile.parse(word) for word in text.replace(",", "|").replace("|", " | ").split()
    )


def melds_on_rack(rack: Iterable[Tile | None], okey: Tile, style: Style) -> tuple[Meld, ...]:
    """What stands between gaps counts only as a whole: nobody's tiles are regrouped for them."""
    read = _pairs_of if style is Style.PAIRS else _meld_of
    return tuple([meld for cluster in _clusters(rack) for meld in read(cluster, okey)])


def keeping_a_tile(melds: tuple[Meld, ...], okey: Tile, owed: Tile | None) -> tuple[Meld, ...]:
    """Takes melds that use a whole hand, and returns those to lay so that a tile is left for the discard.

    If a meld can spare a tile, the hand can finish. That tile is an okey if possible, which doubles the round, and else
    the lowest. Otherwise the smallest meld stays in hand. The owed tile is always laid.
    """

    def pays(laid: tuple[Meld, ...]) -> bool:
        return owed is None or any(owed in meld.tiles for meld in laid)

    ways = [
        ((int(tile != okey), tile.face(okey).number), (*melds[:index], shorter, *melds[index + 1 :]))
        for index, meld in enumerate(melds)
        for place, tile in enumerate(meld.tiles)
        if (shorter := Meld(meld.kind, (*meld.tiles[:place], *meld.tiles[place + 1 :]))).is_valid(okey)
    ]
    ways += [
        ((2, sum(tile.face(okey).number for tile in meld.tiles)), (*melds[:index], *melds[index + 1 :]))
        for index, meld in enumerate(melds)
    ]
    return next((laid for _, laid in sorted(ways, key=lambda way: way[0]) if pays(laid)), ())


def _clusters(rack: Iterable[Tile | None]) -> Iterator[Tiles]:
    cluster: list[Tile] = []
    for tile in (*rack, None):
        if tile is not None:
            cluster.append(tile)
        elif cluster:
            yield tuple(cluster)
            cluster = []


# A player moves one tile at a time, so most clusters have been read before.
@lru_cache(maxsize=32768)
def _meld_of(tiles: Tiles, okey: Tile) -> Sequence[Meld]:
    valid = [meld for meld in (Meld(Kind.RUN, tiles), Meld(Kind.GROUP, tiles)) if meld.is_valid(okey)]
    return (max(valid, key=lambda meld: meld.points(okey)),) if valid else ()


def _pairs_of(tiles: Tiles, okey: Tile) -> Sequence[Meld]:
    if len(tiles) % 2:
        return ()
    pairs = [Meld(Kind.PAIR, tiles[start : start + 2]) for start in range(0, len(tiles), 2)]
    return pairs if all(pair.is_valid(okey) for pair in pairs) else ()
