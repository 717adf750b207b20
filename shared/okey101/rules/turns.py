"""Judges the moves of a turn, from the public state and the mover's hand alone."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, assert_never

from okey101.rules.errors import IllegalMove, Refusal
from okey101.rules.melds import End, Kind, Meld
from okey101.rules.moves import Add, Collect, Discard, Draw, Lay, Move, Return, Swap, Take
from okey101.rules.public import (
    LAY_OFF_LIMIT,
    BoardMeld,
    Discarded,
    Fate,
    Fine,
    Finish,
    Offence,
    Opening,
    Phase,
    Public,
    Style,
    Turn,
)
from okey101.rules.tiles import SEATS, Tile, Tiles

_MOVE_KINDS: tuple[type[Move], ...] = (Draw, Take, Return, Lay, Collect, Add, Swap, Discard)

_Outcome = tuple[Public, Tiles]


class _Situation(NamedTuple):
    """All that decides which kinds of move may be tried."""

    phase: Phase
    has_staged: bool
    owes_tile: bool
    has_opened: bool


def allowed_kinds(public: Public) -> tuple[type[Move], ...]:
    """The kinds of move that the seat in turn may try now."""
    return _allowed_in(_situation(public))


def judge(public: Public, hand: Tiles, move: Move, stock_top: Tile | None = None) -> _Outcome:
    """The public state and the hand after `move`. Raises IllegalMove. Only a draw needs `stock_top`."""
    if refusal := _refusal_of_kind(_situation(public), type(move)):
        raise IllegalMove(refusal, tile=public.turn.owed) if refusal is Refusal.TILE_OWED else IllegalMove(refusal)
    seat = public.turn.seat
    match move:
        case Draw():
            public, hand = _draw(public, hand, stock_top)
        case Discard():
            public, hand = _discard(public, hand, move.tile)
        case Take():
            public, hand = _take(public, hand)
        case Return():
            public, hand = _return(public, hand)
        case Lay():
            public, hand = _lay(public, hand, move.melds)
        case Collect():
            public, hand = _collect(public, hand)
        case Add():
            public, hand = _add(public, hand, move)
        case Swap():
            public, hand = _swap(public, hand, move)
        case _:
            assert_never(move)
    sizes = public.hand_sizes
    return public._replace(hand_sizes=(*sizes[:seat], len(hand), *sizes[seat + 1 :])), hand


def _situation(public: Public) -> _Situation:
    turn = public.turn
    return _Situation(turn.phase, bool(turn.staged), turn.owed is not None, public.opening_of(turn.seat) is not None)


@cache
def _allowed_in(situation: _Situation) -> tuple[type[Move], ...]:
    return tuple(kind for kind in _MOVE_KINDS if _refusal_of_kind(situation, kind) is None)


def _refusal_of_kind(turn: _Situation, kind: type[Move]) -> Refusal | None:
    """Why no move of this kind can be made now, whatever its tiles."""
    if turn.phase is Phase.OVER:
        return Refusal.ROUND_OVER
    if turn.phase is Phase.GET:
        return None if kind is Draw or kind is Take else Refusal.MUST_GET_TILE
    if turn.phase is Phase.MUST_DRAW:
        return None if kind is Draw else Refusal.MUST_DRAW
    if turn.phase is Phase.MUST_DISCARD:
        return None if kind is Discard else Refusal.MUST_DISCARD
    if kind is Draw or kind is Take:
        return Refusal.ALREADY_GOT_TILE
    if kind is Lay:
        return None
    if kind is Collect:
        return None if turn.has_staged else Refusal.NOTHING_STAGED
    if turn.has_staged:
        return Refusal.MELDS_STAGED
    if kind is Return:
        return None if turn.owes_tile else Refusal.NOTHING_OWED
    if kind is Discard:
        return Refusal.TILE_OWED if turn.owes_tile else None
    return None if turn.has_opened else Refusal.NOT_OPENED


def _draw(public: Public, hand: Tiles, tile: Tile | None) -> _Outcome:
    if tile is None:
        raise ValueError("a draw needs the top tile of the stock")
    turn = Turn(public.turn.seat, public.turn.number, Phase.PLAY, laid_off=public.turn.laid_off)
    return public._replace(turn=turn, stock_size=public.stock_size - 1), _with(hand, [tile])


def _take(public: Public, hand: Tiles) -> _Outcome:
    tile = public.discards[-1].tile
    turn = public.turn._replace(phase=Phase.PLAY, owed=tile)
    return public._replace(turn=turn, discards=_last_discard(public, Fate.TAKEN)), _with(hand, [tile])


def _return(public: Public, hand: Tiles) -> _Outcome:
    turn = public.turn._replace(phase=Phase.MUST_DRAW, owed=None)
    hand = _without(hand, [public.discards[-1].tile])
    return public._replace(turn=turn, discards=_last_discard(public, Fate.RETURNED)), hand


def _lay(public: Public, hand: Tiles, melds: tuple[Meld, ...]) -> _Outcome:
    for meld in melds:
        if not meld.has_possible_size():
            raise IllegalMove(Refusal.MELD_SIZE, kind=meld.kind, have=len(meld.tiles))
    hand = _keeping_one(hand, _tiles_of(melds))
    opening = public.opening_of(public.turn.seat)
    if opening is None:
        return _stage(public, public.turn.staged + melds, len(hand)), hand
    return _lay_more(public, opening, melds), hand


def _stage(public: Public, staged: tuple[Meld, ...], tiles_left: int) -> Public:
    styles = {_style_of(meld) for meld in staged}
    if len(styles) > 1:
        raise IllegalMove(Refusal.MIXED_OPENING)
    style, turn = styles.pop(), public.turn
    size = _size(staged, style, public.okey)
    short = size < public.threshold(style)
    complete = all(meld.is_valid(public.okey) for meld in staged) and turn.owed in (None, *_tiles_of(staged))
    if not complete or (short and tiles_left != 1):
        return public._replace(turn=turn._replace(staged=staged))
    phase = Phase.MUST_DISCARD if short else Phase.PLAY
    if style is Style.PAIRS and public.pairs_would_void:
        phase = Phase.OVER
    if turn.owed is not None and (points := public.feed_fine(turn.owed, style)):
        public = _fined(public, Fine(public.discards[-1].seat, Offence.FED_OPENING, points))
    return public._replace(
        turn=Turn(turn.seat, turn.number, phase, opened_now=True),
        board=_board_with(public, staged),
        openings=(*public.openings, Opening(turn.seat, style, size)),
    )


def _lay_more(public: Public, opening: Opening, melds: tuple[Meld, ...]) -> Public:
    styles = {_style_of(meld) for meld in melds}
    if opening.style is Style.PAIRS and Style.MELDS in styles:
        raise IllegalMove(Refusal.PAIRS_ONLY)
    if Style.PAIRS in styles and all(other.style is Style.MELDS for other in public.openings):
        raise IllegalMove(Refusal.NO_PAIRS_OPENER)
    board, openings = _board_with(public, melds), public.openings
    if public.turn.opened_now:
        openings = (*openings[:-1], opening._replace(size=opening.size + _size(melds, opening.style, public.okey)))
    return public._replace(board=board, openings=openings, turn=_paid(public.turn, _tiles_of(melds)))


def _collect(public: Public, hand: Tiles) -> _Outcome:
    turn = public.turn
    if public.options.collect_fine:
        public = _fined(public, Fine(turn.seat, Offence.COLLECT))
    return public._replace(turn=turn._replace(staged=())), _with(hand, _tiles_of(turn.staged))


def _add(public: Public, hand: Tiles, move: Add) -> _Outcome:
    target, turn, okey = _board_meld(public, move.meld), public.turn, public.okey
    hand = _keeping_one(hand, [move.tile])
    ends = [end for end in public.ends_for(move.meld, move.tile) if end is None or move.end in (None, end)]
    if not ends:
        if target.meld.added(move.tile, okey, move.end) is None:
            raise IllegalMove(Refusal.TILE_DOES_NOT_FIT, tile=move.tile, meld=move.meld)
        raise IllegalMove(Refusal.LAY_OFF_LIMIT, meld=move.meld, limit=LAY_OFF_LIMIT)
    end, owners = ends[0], list(target.okey_owners(okey))
    if move.tile == okey:
        owners.insert(0 if end is End.LOW else len(owners), turn.seat)
    if end and public.options.lay_off_limit:
        public = public._replace(turn=turn._replace(laid_off=tuple(sorted((*turn.laid_off, (move.meld, end))))))
    grown = target.meld.added(move.tile, okey, end)
    assert grown is not None
    return _changed(public, move, target.changed(grown, owners)), hand


def _swap(public: Public, hand: Tiles, move: Swap) -> _Outcome:
    target, okey = _board_meld(public, move.meld), public.okey
    hand = _without(hand, [move.tile])
    swapped = target.meld.swapped(move.tile, okey)
    if swapped is None:
        raise IllegalMove(Refusal.NO_OKEY_TO_SWAP, tile=move.tile, meld=move.meld)
    if not public.allows_swaps_in(target.meld):
        raise IllegalMove(Refusal.GROUP_NOT_FULL, meld=move.meld)
    # A group grows at its end and gives up its first okey, so the earlier of two leaves first.
    now_there = [tile for before, tile in zip(target.meld.tiles, swapped.tiles, strict=True) if before == okey]
    owners = list(target.okey_owners(okey))
    owner = owners.pop(now_there.index(move.tile))
    if public.options.swap_fine and public.are_opponents(public.turn.seat, owner):
        public = _fined(public, Fine(owner, Offence.OKEY_SWAPPED))
    return _changed(public, move, target.changed(swapped, owners)), _with(hand, [okey])


def _discard(public: Public, hand: Tiles, tile: Tile) -> _Outcome:
    hand = _without(hand, [tile])
    turn, fines, finish = public.turn, public.fines, None
    if not hand:
        finish = _finish(public, tile)
    elif offence := public.discard_offence(tile):
        fines = (*fines, Fine(turn.seat, offence))
    if finish or public.stock_size == 0:
        following = Turn(turn.seat, turn.number, Phase.OVER)
    else:
        following = Turn((turn.seat + 1) % SEATS, turn.number + 1, Phase.GET)
    discards = (*public.discards, Discarded(turn.seat, tile))
    return public._replace(turn=following, discards=discards, fines=fines, finish=finish), hand


def _finish(public: Public, last_discard: Tile) -> Finish:
    opening = public.opening_of(public.turn.seat)
    return Finish(
        seat=public.turn.seat,
        from_hand=public.turn.opened_now and (len(public.openings) == 1 or public.options.from_hand_any_time),
        with_pairs=opening is not None and opening.style is Style.PAIRS,
        okey_out=last_discard == public.okey,
    )


def _style_of(meld: Meld) -> Style:
    return Style.PAIRS if meld.kind is Kind.PAIR else Style.MELDS


def _size(melds: tuple[Meld, ...], style: Style, okey: Tile) -> int:
    if style is Style.PAIRS:
        return sum(meld.kind is Kind.PAIR for meld in melds)
    return sum(meld.points(okey) for meld in melds)


def _tiles_of(melds: tuple[Meld, ...]) -> list[Tile]:
    return [tile for meld in melds for tile in meld.tiles]


def _board_with(public: Public, melds: tuple[Meld, ...]) -> tuple[BoardMeld, ...]:
    board = public.board
    for meld in melds:
        laid = meld.as_laid(public.okey)
        if laid is None:
            raise IllegalMove(Refusal.INVALID_MELD, meld=meld)
        board = (*board, BoardMeld(laid, public.turn.seat))
    return board


def _board_meld(public: Public, number: int) -> BoardMeld:
    if not 0 <= number < len(public.board):
        raise IllegalMove(Refusal.NO_SUCH_MELD, meld=number)
    return public.board[number]


def _changed(public: Public, move: Add | Swap, laid: BoardMeld) -> Public:
    board = (*public.board[: move.meld], laid, *public.board[move.meld + 1 :])
    return public._replace(board=board, turn=_paid(public.turn, [move.tile]))


def _fined(public: Public, fine: Fine) -> Public:
    return public._replace(fines=(*public.fines, fine))


def _paid(turn: Turn, played: list[Tile]) -> Turn:
    return turn._replace(owed=None) if turn.owed in played else turn


def _last_discard(public: Public, fate: Fate) -> tuple[Discarded, ...]:
    return (*public.discards[:-1], public.discards[-1]._replace(fate=fate))


def _with(hand: Tiles, tiles: Iterable[Tile]) -> Tiles:
    return tuple(sorted((*hand, *tiles)))


def _without(hand: Tiles, tiles: Iterable[Tile]) -> Tiles:
    rest = list(hand)
    for tile in tiles:
        if tile not in rest:
            raise IllegalMove(Refusal.TILE_NOT_IN_HAND, tile=tile)
        rest.remove(tile)
    return tuple(rest)


def _keeping_one(hand: Tiles, tiles: Iterable[Tile]) -> Tiles:
    rest = _without(hand, tiles)
    if not rest:
        raise IllegalMove(Refusal.MUST_KEEP_TILE)
    return rest
