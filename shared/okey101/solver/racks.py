"""Reads a rack as its player arranged it."""

import itertools
from collections.abc import Iterable, Iterator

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
    return tuple(meld for cluster in _clusters(rack) for meld in read(cluster, okey))


def _clusters(rack: Iterable[Tile | None]) -> Iterator[Tiles]:
    for _, slots in itertools.groupby(rack, key=lambda tile: tile is None):
        if tiles := tuple(tile for tile in slots if tile is not None):
            yield tiles


def _meld_of(tiles: Tiles, okey: Tile) -> list[Meld]:
    best = max(Meld(Kind.RUN, tiles), Meld(Kind.GROUP, tiles), key=lambda meld: meld.points(okey))
    return [best] if best.is_valid(okey) else []


def _pairs_of(tiles: Tiles, okey: Tile) -> list[Meld]:
    pairs = [Meld(Kind.PAIR, tiles[start : start + 2]) for start in range(0, len(tiles), 2)]
    return pairs if all(pair.is_valid(okey) for pair in pairs) else []
