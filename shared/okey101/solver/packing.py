"""Chooses the pieces, and the discard, that leave the least in hand."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from okey101.rules import Tile
from okey101.rules.tiles import HIGHEST
from okey101.solver.pieces import (
    ALL_PLACES,
    COUNT_BITS,
    DISCARD_FIELD,
    LATE_OKEY_FIELD,
    OKEY_FIELD,
    OVERDRAWN,
    UNIT,
    Piece,
    Supply,
)

_DISCARD = UNIT[DISCARD_FIELD]
_Chain: TypeAlias = "tuple[Piece, _Chain] | None"


class Packing(NamedTuple):
    cost: int
    pieces: list[Piece]
    discard: Tile


class Packer:
    """Branch and bound with a memo: the highest tile left goes into a piece, is discarded, or stays at its cost."""

    def __init__(
        self, supply: Supply, pieces: Iterable[Piece], cost_of: Callable[[Tile], int], discards: Callable[[Tile], bool]
    ) -> None:
        self._supply = supply
        self._pieces = sorted(dict.fromkeys(pieces), key=lambda piece: (piece.tiles.count(supply.okey), -piece.size))
        self._costs = {field: cost_of(tile) for field, tile in supply.tile_in.items()}
        self._choices: dict[int, list[Piece]] = {field: [] for field in supply.tile_in}
        # The most that a tile can add to an opening.
        self._worth = {field: tile.face(supply.okey).number for field, tile in supply.tile_in.items()}
        self._worth |= {OKEY_FIELD: HIGHEST, LATE_OKEY_FIELD: 0}
        self._spent_worth: dict[int, int] = {}
        discard_pieces = [
            Piece(UNIT[field] + _DISCARD, (tile,)) for field, tile in supply.tile_in.items() if discards(tile)
        ]
        for piece in (*self._pieces, *discard_pieces):
            self._choices[_top_field(piece.spends)].append(piece)
            self._spent_worth[piece.spends] = self._worth_of(piece.spends)
        self._memo: dict[tuple[int, int], tuple[int, _Chain]] = {}

    def pack(self, needed: int, limit: int, pays: Callable[[Piece], bool] | None = None) -> Packing | None:
        """The cheapest packing under `limit` whose sizes reach `needed`, with a piece that `pays` if that is given."""
        usable = {tile for piece in self._pieces for tile in piece.tiles}
        stuck = sorted(self._costs[field] for field in self._supply.fields if self._supply.tile_in[field] not in usable)
        if sum(stuck[:-1]) >= limit:
            return None
        state = sum(UNIT[field] for field in self._supply.fields) + _DISCARD + ALL_PLACES
        worth = self._worth_of(state)
        best: _Chain = None
        if pays is None:
            limit, best = self._search(state, needed, worth, limit)
        else:
            for piece in filter(pays, self._pieces):
                left = worth - self._spent_worth[piece.spends]
                cost, chain = self._search(state - piece.spends, needed - piece.size, left, limit)
                if cost < limit:
                    limit, best = cost, (piece, chain)
        if best is None:
            return None
        pieces = []
        while best:
            piece, best = best
            pieces.append(piece)
        discard = next(piece for piece in pieces if piece.spends & _DISCARD)
        return Packing(limit, [piece for piece in pieces if piece is not discard], discard.tiles[0])

    def _worth_of(self, counts: int) -> int:
        worth = 0
        while (field := _top_field(counts)) > DISCARD_FIELD:
            counts -= UNIT[field]
            worth += self._worth[field]
        return worth

    def _search(self, state: int, needed: int, worth: int, limit: int) -> tuple[int, _Chain]:
        """The least cost and its pieces if it is under `limit`; else a cost of at least `limit`."""
        if limit <= 0 or needed > worth:
            return limit, None
        field = (state.bit_length() - 1) // COUNT_BITS
        if field <= DISCARD_FIELD:
            return (limit if field == DISCARD_FIELD else 0), None
        key = (state, max(needed, 0))
        if (known := self._memo.get(key)) and known[0] >= limit:
            return limit, None
        # Without pieces, an entry is only a limit that could not be beaten.
        if known and known[1]:
            return known
        best: _Chain = None
        for piece in self._choices[field]:
            rest = state - piece.spends
            if not rest & OVERDRAWN:
                cost, chain = self._search(rest, needed - piece.size, worth - self._spent_worth[piece.spends], limit)
                if cost < limit:
                    limit, best = cost, (piece, chain)
        kept = self._costs[field]
        cost, chain = self._search(state - UNIT[field], needed, worth - self._worth[field], limit - kept)
        if kept + cost < limit:
            limit, best = kept + cost, chain
        self._memo[key] = found = (limit, best)
        return found


def _top_field(counts: int) -> int:
    return (counts.bit_length() - 1) // COUNT_BITS
