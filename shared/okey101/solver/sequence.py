"""Puts the chosen pieces of a turn into moves, in an order that the rules accept."""

from collections.abc import Iterator, Sequence

from okey101.rules import Add, End, Kind, Lay, Meld, Move, Public, Swap
from okey101.solver.pieces import Piece


def moves_for(public: Public, swaps: Sequence[Swap], pieces: Sequence[Piece]) -> tuple[Move, ...]:
    """The opening if one is due, the swaps, further melds, then the lay-offs."""
    must_open = public.opening_of(public.turn.seat) is None
    opening: list[Meld] = []
    later: list[Meld] = []
    adds: list[Add] = []
    for piece in pieces:
        if piece.kind is None:
            adds += piece.adds()
        elif must_open and piece.opens:
            adds += _around_stretches(piece, len(public.board) + len(public.turn.staged) + len(opening))
            opening += [Meld(piece.kind, piece.tiles[start:stop]) for start, stop in piece.opens]
        else:
            later.append(Meld(piece.kind, piece.tiles))
    return (*_lay(opening), *swaps, *_lay(later), *adds)


def _lay(melds: list[Meld]) -> list[Lay]:
    return [Lay(tuple(melds))] if melds else []


def _around_stretches(piece: Piece, first_meld: int) -> Iterator[Add]:
    """Adds the tiles of a piece that had to wait for a swap to the parts of it that opened."""
    starts = [start for start, _ in piece.opens]
    for tile in piece.tiles[: starts[0]][::-1]:
        yield Add(first_meld, tile, End.LOW)
    for part, ((_, stop), following) in enumerate(zip(piece.opens, [*starts[1:], None], strict=True)):
        for tile in piece.tiles[stop:following]:
            yield Add(first_meld + part, tile, End.HIGH if piece.kind is Kind.RUN else None)


def lending_the_okey(public: Public, moves: Sequence[Move]) -> Iterator[Move]:
    """Makes the first lay or add hold an okey: if need be one stands in for a tile, which then wins it back."""
    lent = False
    for move in moves:
        if lent or not isinstance(move, Add | Lay):
            yield move
            continue
        lent = True
        tiles = [move.tile] if isinstance(move, Add) else [tile for meld in move.melds for tile in meld.tiles]
        if public.okey in tiles:
            yield move
        elif isinstance(move, Add):
            yield from (Add(move.meld, public.okey, move.end), Swap(move.meld, move.tile))
        else:
            (kind, (tile, *others)), *rest = move.melds
            yield Lay((Meld(kind, (public.okey, *others)), *rest))
            yield Swap(len(public.board) + len(public.turn.staged), tile)
