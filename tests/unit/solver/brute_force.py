"""Slow answers that share nothing with the solver: every meld and move is put to the rules themselves."""

from contextlib import suppress
from functools import cache
from itertools import combinations, product

from okey101.rules import Add, Collect, Discard, End, IllegalMove, Kind, Lay, Meld, Swap, Take


def without(hand, tiles):
    rest = list(hand)
    for tile in tiles:
        rest.remove(tile)
    return tuple(rest)


@cache
def all_melds(hand, okey):
    """Every valid meld of any length in a sorted hand, with its okeys in every place."""
    real = sorted((tile for tile in hand if tile != okey), key=lambda tile: tile.face(okey))
    melds = set()
    for size, okeys in product(range(len(real) + 1), range(hand.count(okey) + 1)):
        for tiles in set(combinations(real, size)):
            melds |= {Meld(kind, (*tiles, *[okey] * okeys)) for kind in (Kind.GROUP, Kind.PAIR)}
            if len({tile.face(okey).colour for tile in tiles}) == 1:
                for places in combinations(range(size + okeys), okeys):
                    rest = iter(tiles)
                    melds.add(Meld(Kind.RUN, tuple(okey if at in places else next(rest) for at in range(size + okeys))))
    return sorted(meld for meld in melds if meld.is_valid(okey))


def most(hand, okey, using, pairs, keep=1):
    """The most points, or pairs, that leave `keep` tiles over and hold `using`."""
    melds = [meld for meld in all_melds(tuple(sorted(hand)), okey) if (meld.kind is Kind.PAIR) == pairs]

    @cache
    def best(rest, owed):
        results = [float("-inf") if owed else 0]
        for meld in melds:
            if len(meld.tiles) <= len(rest) - keep and all(
                rest.count(tile) >= meld.tiles.count(tile) for tile in meld.tiles
            ):
                worth = 1 if pairs else meld.points(okey)
                results.append(worth + best(without(rest, meld.tiles), owed and using not in meld.tiles))
        return max(results)

    return max(0, best(tuple(sorted(hand)), using is not None))


def _moves(view):
    okey, board = view.public.okey, range(len(view.public.board))
    yield from (Take(), Collect())
    yield from (Lay((meld,)) for meld in all_melds(view.hand, okey))
    for tile in set(view.hand):
        yield Discard(tile)
        yield from (Add(number, tile, end) for number in board for end in End)
        yield from (Swap(number, tile) for number in board)


def is_fined(public):
    return any(fine.seat == 0 for fine in public.fines)


def turn_ends(view):
    """Every position in which the turn can end without a draw."""
    seen, waiting = set(), [view]
    while waiting:
        view = waiting.pop()
        allowed = view.allowed
        for move in _moves(view):
            if type(move) in allowed:
                with suppress(IllegalMove):
                    after = view.after(move)
                    public = after.public
                    if isinstance(move, Discard) or public.is_over:
                        yield after
                        continue
                    used = public.turn.laid_off
                    board = [(it.meld, [end for at, end in used if at == n]) for n, it in enumerate(public.board)]
                    turn = public.turn._replace(staged=tuple(sorted(public.turn.staged)), laid_off=())
                    key = (after.hand, repr(sorted(board)), turn, is_fined(public))
                    if key not in seen:
                        seen.add(key)
                        waiting.append(after)


def one_move_on(view, *kinds):
    """The position after each legal move of those kinds."""
    for move in _moves(view):
        if isinstance(move, kinds):
            with suppress(IllegalMove):
                yield view.after(move)


def after_any_lay_offs(view):
    """Every position that adds reach without an okey."""
    okey, seen = view.public.okey, [view]
    for before in seen:
        for after in one_move_on(before, Add):
            if after.hand.count(okey) == view.hand.count(okey) and after not in seen:
                seen.append(after)
    return seen
