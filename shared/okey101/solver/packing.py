"""Chooses the pieces, and the discard, that leave the least in hand."""

import contextlib
import itertools
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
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
_steps_left: ContextVar[Iterator[bool]] = ContextVar("steps_left", default=itertools.repeat(True))  # noqa: B039
# Building a piece takes about as long as searching this many states.
_STEPS_A_PIECE = 3


class SearchTooLong(Exception):
    """The searches in a `search_limit` block have used up their steps."""


@contextlib.contextmanager
def search_limit(steps: int) -> Iterator[None]:
    """Makes the block raise SearchTooLong after that many steps of search. A step takes a few microseconds."""
    token = _steps_left.set(itertools.repeat(True, steps))
    try:
        yield
    finally:
        _steps_left.reset(token)


class Packing(NamedTuple):
    """The pieces to play, the discard, and the cost of what then stays in hand."""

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
        self._steps = _steps_left.get()
        if not next(itertools.islice(self._steps, _STEPS_A_PIECE * len(self._pieces), None), False):
            raise SearchTooLong
        self._costs = {field: cost_of(tile) for field, tile in supply.tile_in.items()}
        # Tiles that are in no piece stay out of the search at a fixed cost, but for the best of them to discard.
        usable = {tile for piece in self._pieces for tile in piece.tiles}
        stuck = [field for field in supply.fields if supply.tile_in[field] not in usable]
        self._fields = [field for field in supply.fields if supply.tile_in[field] in usable]
        if spare := [field for field in stuck if discards(supply.tile_in[field])]:
            self._fields.append(max(spare, key=self._costs.__getitem__))
            stuck.remove(self._fields[-1])
        self._stuck_cost = sum([self._costs[field] for field in stuck])
        # The most that a tile can add to an opening.
        self._worth = {field: supply.tile_in[field].face(supply.okey).number for field in self._fields}
        self._worth |= {OKEY_FIELD: HIGHEST, LATE_OKEY_FIELD: 0}
        self._discards = discards
        self._choices: dict[int, list[tuple[Piece, int]]] = {}
        self._memo: dict[tuple[int, int], tuple[int, _Chain]] = {}

    def pack(self, needed: int, limit: int, pays: Callable[[Piece], bool] | None = None) -> Packing | None:
        """The cheapest packing under `limit` whose sizes reach `needed`, with a piece that `pays` if that is given."""
        limit -= self._stuck_cost
        if limit <= 0:
            return None
        self._list_choices(needed > 0)
        state = sum([UNIT[field] for field in self._fields]) + _DISCARD + ALL_PLACES
        worth = sum([self._worth[field] for field in self._fields])
        best: _Chain = None
        if pays is None:
            limit, best = self._search(state, needed, worth, limit)
        else:
            for piece in filter(pays, self._pieces):
                left = worth - self._worth_of(piece.spends)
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
        pieces.remove(discard)
        return Packing(limit + self._stuck_cost, pieces, discard.tiles[0])

    def _list_choices(self, opening: bool) -> None:
        """Files each piece and discard under its highest tile, with the worth that it spends if an opening is due."""
        self._choices = {field: [] for field in self._fields}
        for piece in self._pieces:
            self._choices[_top_field(piece.spends)].append((piece, self._worth_of(piece.spends) if opening else 0))
        for field, choices in self._choices.items():
            if self._discards(tile := self._supply.tile_in[field]):
                choices.append((Piece(UNIT[field] + _DISCARD, (tile,)), self._worth[field]))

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
        # An entry with pieces is this state's best. One without says only that nothing was under that limit.
        if known and known[1]:
            return known
        if not next(self._steps, False):
            raise SearchTooLong
        best: _Chain = None
        for piece, spent in self._choices[field]:
            rest = state - piece.spends
            if not rest & OVERDRAWN:
                cost, chain = self._search(rest, needed - piece.size, worth - spent, limit)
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
