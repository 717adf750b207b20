"""The best way to play out a turn, through lays, adds and swaps together.

Any turn can be put in this order at no loss: the opening, the swaps, further melds, lay-offs, the discard. So each
choice of swaps (the board holds two okeys at most) leaves one packing problem. Where a group must be full to give up
its okey, the add that fills it counts as part of the swap.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from okey101.rules import Add, Collect, Discard, Kind, Meld, Move, Phase, Public, Style, Swap, Take, Tile, Tiles, View
from okey101.rules.scoring import OKEY_IN_HAND
from okey101.rules.tiles import HIGHEST, without
from okey101.solver.melds import best_melds
from okey101.solver.outlets import might_finish, outlets_of
from okey101.solver.packing import Packer
from okey101.solver.pairs import best_pairs
from okey101.solver.pieces import Piece, Supply
from okey101.solver.sequence import can_lend_to, lending_the_okey, moves_for

_NO_LIMIT = 1 << 40


class Plan(NamedTuple):
    """A way to play the rest of a turn."""

    moves: tuple[Move, ...]  # all that goes on the board
    discard: Tile
    cost: int  # of the tiles then left in hand


class _Swapped(NamedTuple):
    """The hand and the board after some swaps."""

    swaps: tuple[Add | Swap, ...]
    hand: Tiles
    board: tuple[Meld, ...]


class _Task(NamedTuple):
    """What a turn in one style has to achieve."""

    view: View
    style: Style
    opening: bool
    needed: int  # points or pairs, beyond what is staged
    owed: Tile | None  # unless it is staged


def best_plan(
    view: View, style: Style, cost_of: Callable[[Tile], int] | None = None, *, discard: Tile | None = None
) -> Plan | None:
    """The lays, adds and swaps in `style` that leave the cheapest hand after `discard`, or else any but an okey.

    The plan opens if the seat has not, builds on what is staged, and uses the owed tile; None if that cannot be done.
    An opening that would void the round is no plan.
    Finishes that need a short opening or an okey's discard are `find_finish`'s. A tile costs what it would at the
    round's end, unless `cost_of` gives another positive price.
    """
    task = _task(view, style)
    if task is None or not _can_open(task):
        return None
    okey, factor = view.public.okey, 2 if style is Style.PAIRS else 1

    def score_of(tile: Tile) -> int:
        return OKEY_IN_HAND if tile == okey else factor * tile.face(okey).number

    return _plan(
        task, cost_of or score_of, lambda tile: tile != okey if discard is None else tile == discard, _NO_LIMIT
    )


def find_finish(view: View) -> list[Move] | None:
    """Moves that finish the round in this turn without a draw, up to the last discard; None if there are none.

    Of several finishes it prefers one with no `collect` fine, then one with the highest multiplier.
    """
    if not view.in_turn:
        return None
    turn = view.public.turn
    if turn.phase is Phase.GET:
        return _finish_after(view, Take())
    if len(view.hand) == 1 and Discard in view.allowed and Swap not in view.allowed:
        return [Discard(view.hand[0])]
    if turn.phase is not Phase.PLAY:
        return None
    if not turn.staged:
        return _best_finish(view)
    # Collecting first keeps every way open, so only a fine speaks against it.
    direct = _best_finish(view)
    if direct and view.public.options.collect_fine:
        return direct
    afresh = _finish_after(view, Collect())
    return direct if direct and afresh and _doublings(view, direct) >= _doublings(view, afresh) else afresh


def _finish_after(view: View, move: Move) -> list[Move] | None:
    rest = find_finish(view.after(move))
    return None if rest is None else [move, *rest]


def _doublings(view: View, moves: list[Move]) -> int:
    for move in moves:
        view = view.after(move)
    finish = view.public.finish
    assert finish is not None
    return finish.with_pairs + finish.okey_out


def _best_finish(view: View) -> list[Move] | None:
    finishes = [moves for style in Style if (task := _task(view, style)) and (moves := _finish(task))]
    return max(finishes, key=lambda moves: _doublings(view, moves), default=None)


def _finish(task: _Task) -> list[Move] | None:
    okey = task.view.public.okey
    if not might_finish(task.view.hand, okey, _board(task), task.style, task.style is Style.PAIRS or _pairs_too(task)):
        return None
    reaches_threshold = _can_open(task)

    def attempt(discards: Callable[[Tile], bool]) -> Plan | None:
        plan = _plan(task, lambda _: 1, discards, 1) if reaches_threshold else None
        return plan or (_short_opening(task, discards) if task.opening else None)

    plan = attempt(lambda _: True)
    if plan is None:
        return None
    if plan.discard != okey:
        plan = attempt(lambda tile: tile == okey) or plan
    return [*plan.moves, Discard(plan.discard)]


def _task(view: View, style: Style) -> _Task | None:
    public, turn = view.public, view.public.turn
    if not view.in_turn or turn.phase is not Phase.PLAY:
        return None
    if opening := public.opening_of(turn.seat):
        return _Task(view, style, False, 0, turn.owed) if opening.style is style else None
    pairs = style is Style.PAIRS
    if pairs and public.pairs_would_void:
        return None
    if any((meld.kind is Kind.PAIR) != pairs or not meld.is_valid(public.okey) for meld in turn.staged):
        return None
    staged_size = len(turn.staged) if pairs else sum(meld.points(public.okey) for meld in turn.staged)
    owed = None if any(turn.owed in meld.tiles for meld in turn.staged) else turn.owed
    return _Task(view, style, True, public.threshold(style) - staged_size, owed)


def _can_open(task: _Task) -> bool:
    if not task.opening:
        return True
    hand, okey = task.view.hand, task.view.public.okey
    if task.style is Style.PAIRS:
        return len(best_pairs(hand, okey, task.owed)) >= max(task.needed, 1)
    return best_melds(hand, okey, task.owed).points >= max(task.needed, 1)


def _short_opening(task: _Task, discards: Callable[[Tile], bool]) -> Plan | None:
    """All tiles but one in a single lay, which opens whatever its size."""
    hand, okey = task.view.hand, task.view.public.okey
    if task.style is Style.PAIRS:
        if 2 * len(best_pairs(hand, okey)) != len(hand) - 1:
            return None
    else:
        numbers = [tile.face(okey).number for tile in hand if tile != okey]
        if best_melds(hand, okey).points < sum(numbers) - HIGHEST:
            return None
    supply = Supply(hand, okey)
    packing = Packer(supply, _new_melds(supply, task.style), lambda _: 1, discards).pack(1, 1, _holds_owed(task))
    return packing and Plan(moves_for(task.view.public, (), packing.pieces), packing.discard, 0)


def _plan(task: _Task, cost_of: Callable[[Tile], int], discards: Callable[[Tile], bool], limit: int) -> Plan | None:
    public, best = task.view.public, None
    start, pairs_too = _Swapped((), task.view.hand, _board(task)), _pairs_too(task)
    for swaps, hand, board in _swap_choices(start, public):
        won = sum(isinstance(move, Swap) for move in swaps)
        supply = Supply(hand, public.okey, late_okeys=won if task.opening else 0)
        # Three tiles added to a run could as well be a run of their own, but not for a pairs opener.
        longest = 2 if task.style is Style.MELDS else HIGHEST
        pieces = [*_new_melds(supply, task.style), *supply.lay_offs(public, board, longest)]
        if pairs_too:
            pieces += supply.pairs(task.style)
        if packing := Packer(supply, pieces, cost_of, discards).pack(task.needed, limit, _pays(task, swaps)):
            moves = moves_for(public, swaps, packing.pieces)
            if task.owed == public.okey:
                moves = tuple(lending_the_okey(public, moves))
            best, limit = Plan(moves, packing.discard, packing.cost), packing.cost
            if limit == 0:
                break
    return best


def _board(task: _Task) -> tuple[Meld, ...]:
    """The board with what is staged."""
    public = task.view.public
    return (*[laid.meld for laid in public.board], *[meld.as_laid(public.okey) or meld for meld in public.turn.staged])


def _pairs_too(task: _Task) -> bool:
    return task.style is Style.MELDS and any(opening.style is Style.PAIRS for opening in task.view.public.openings)


def _swap_choices(start: _Swapped, public: Public) -> list[_Swapped]:
    choices, seen = [start], set()
    for choice in choices:
        for more in _one_more_swap(choice, public):
            # Either of two tiles can be the one that fills a group.
            if (key := frozenset((move.meld, move.tile) for move in more.swaps)) not in seen:
                seen.add(key)
                choices.append(more)
    return choices


def _one_more_swap(start: _Swapped, public: Public) -> Iterator[_Swapped]:
    okey = public.okey
    for number, meld in enumerate(start.board):
        for tile, swapped in outlets_of(meld, okey).swaps:
            if tile not in start.hand:
                continue
            if public.allows_swaps_in(meld):
                yield _after(start, Swap(number, tile), swapped, won=(okey,))
            elif full := meld.added(tile, okey):
                filled = _after(start, Add(number, tile), full, won=())
                for other, swapped_when_full in outlets_of(full, okey).swaps:
                    if other in filled.hand:
                        yield _after(filled, Swap(number, other), swapped_when_full, won=(okey,))


def _after(before: _Swapped, move: Add | Swap, meld: Meld, won: Tiles) -> _Swapped:
    swaps, hand, board = before
    after = (*without(hand, move.tile), *won)
    return _Swapped((*swaps, move), after, (*board[: move.meld], meld, *board[move.meld + 1 :]))


def _new_melds(supply: Supply, style: Style) -> list[Piece]:
    return [*supply.runs(), *supply.groups()] if style is Style.MELDS else list(supply.pairs(style))


def _pays(task: _Task, swaps: Sequence[Add | Swap]) -> Callable[[Piece], bool] | None:
    """Which pieces would pay for the owed tile; None if nothing is left to pay."""
    public = task.view.public
    if task.owed != public.okey:
        return None if not task.opening and any(move.tile == task.owed for move in swaps) else _holds_owed(task)
    # Nearly any tile played can pay for a taken okey, by letting the okey stand in for it first.
    if task.opening:
        return lambda piece: any(can_lend_to(public, piece.kind, piece.tiles[at:stop]) for at, stop in piece.opens)
    if any(isinstance(move, Add) for move in swaps):
        return None
    return lambda piece: can_lend_to(public, piece.kind, piece.tiles)


def _holds_owed(task: _Task) -> Callable[[Piece], bool] | None:
    owed = task.owed
    if owed is None:
        return None
    if task.opening:
        return lambda piece: any(owed in piece.tiles[start:stop] for start, stop in piece.opens)
    return lambda piece: owed in piece.tiles
