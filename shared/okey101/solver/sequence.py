"""Puts the chosen pieces of a turn into moves, in an order that the rules accept."""

from collections.abc import Iterator, Sequence

from okey101.rules import Add, End, Kind, Lay, Meld, Move, Public, Swap, Tiles
from okey101.solver.pieces import Piece


def moves_for(public: Public, swaps: Sequence[Add | Swap], pieces: Sequence[Piece]) -> tuple[Move, ...]:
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


def can_lend_to(public: Public, kind: Kind | None, tiles: Tiles) -> bool:
    """Whether those tiles can pay for a taken okey: they hold one, or it can stand in for one and be won back."""
    return kind is None or public.okey in tiles or public.allows_swaps_in(Meld(kind, tiles))


def lending_the_okey(public: Public, moves: Sequence[Move]) -> list[Move]:
    """Makes the first add or meld that can hold an okey: if need be one stands in for a tile, which wins it back."""
    okey, number = public.okey, len(public.board) + len(public.turn.staged)
    for place, move in enumerate(moves):
        before, after = moves[:place], moves[place + 1 :]
        if isinstance(move, Add):
            lent = [move] if move.tile == okey else [Add(move.meld, okey, move.end), Swap(move.meld, move.tile)]
            return [*before, *lent, *after]
        if isinstance(move, Lay):
            if any(okey in meld.tiles for meld in move.melds):
                break
            for index, (kind, tiles) in enumerate(move.melds):
                if can_lend_to(public, kind, tiles):
                    melds = (*move.melds[:index], Meld(kind, (okey, *tiles[1:])), *move.melds[index + 1 :])
                    return [*before, Lay(melds), Swap(number + index, tiles[0]), *after]
            number += len(move.melds)
    return list(moves)
