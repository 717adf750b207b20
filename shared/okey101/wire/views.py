"""A round's public state, and a seat's view of it."""

from functools import cache, lru_cache

from okey101.rules import SEATS, End, Kind, Move, Options, Public, Style, Tile, View, okey_for
from okey101.rules.public import FINE, LAY_OFF_LIMIT, BoardMeld, Discarded, Fine, Finish, Opening, Turn
from okey101.rules.tiles import FALSE_OKEY, TILES
from okey101.v1 import round_pb2
from okey101.v1.game_pb2 import GameView
from okey101.v1.round_pb2 import RoundState
from okey101.wire.enums import FATES, OFFENCES, PHASES, STYLES
from okey101.wire.errors import WireError
from okey101.wire.moves import (
    MOVE_KINDS,
    meld_from_wire,
    meld_to_wire,
    tile_from_wire,
    tile_to_wire,
    tiles_from_wire,
    tiles_to_wire,
)
from okey101.wire.table_rules import options_from_wire, options_to_wire

_encode_hand_tile = [GameView(hand=[tile_to_wire(tile)]).SerializeToString() for tile in TILES].__getitem__


def encode_public(public: Public) -> bytes:
    """An encoded RoundState."""
    okey, thresholds = public.okey, (_thresholds(public, Style.MELDS), _thresholds(public, Style.PAIRS))
    return b"".join(
        [
            _encode_counts(public.hand_sizes, public.stock_size, public.finish),
            _encode_thresholds(public.turn.seat, *thresholds),
            _encode_indicator(public.indicator),
            _encode_turn(public.turn, okey if public.turn.staged else FALSE_OKEY),
            *_encode_board(public),
            *map(_encode_discard, public.discards),
            *map(_encode_opening, public.openings),
            *[_encode_fine(fine, public.fed_tile(fine)) for fine in public.fines],
        ]
    )


def encode_private(view: View, may_move: bool = True) -> bytes:
    """An encoded GameView with only the fields that differ from viewer to viewer."""
    if view.seat is None:
        return b""
    allowed: tuple[type, ...] = view.allowed if may_move else ()
    return _encode_seat(view.seat, allowed) + b"".join(map(_encode_hand_tile, view.hand))


def view_to_wire(view: View) -> GameView:
    """A round's view with no game around it, as a bot needs it."""
    wire = GameView.FromString(encode_private(view))
    wire.rules.CopyFrom(options_to_wire(view.public.options))
    wire.round.MergeFromString(encode_public(view.public))
    return wire


def view_from_wire(view: GameView) -> View:
    """Converts a game's view to the rules' own, for the solver and the bots. Raises WireError."""
    if not view.HasField("round"):
        raise WireError("view.round", "is not set")
    seat = seat_from_wire(view.seat) if view.HasField("seat") else None
    hand = tuple(sorted(tiles_from_wire(view.hand, "view.hand")))
    return View(public_from_wire(view.round, options_from_wire(view.rules)), seat, hand)


def public_from_wire(state: RoundState, options: Options) -> Public:
    """Converts a round's public state. Raises WireError."""
    indicator, turn, finish = tile_from_wire(state.indicator, "round.indicator"), state.turn, state.finish
    if indicator == FALSE_OKEY:
        raise WireError("round.indicator", "must be a numbered tile")
    if len(state.hand_sizes) != SEATS:
        raise WireError("round.hand_sizes", f"must hold {SEATS} numbers")
    return Public(
        options=options,
        indicator=indicator,
        okey=okey_for(indicator),
        hand_sizes=tuple(state.hand_sizes),
        stock_size=state.stock_size,
        turn=Turn(
            seat=seat_from_wire(turn.seat),
            number=turn.number,
            phase=PHASES.from_wire(turn.phase, "round.turn.phase"),
            owed=tile_from_wire(turn.owed, "round.turn.owed") if turn.HasField("owed") else None,
            staged=tuple(meld_from_wire(meld, "round.turn.staged") for meld in turn.staged),
            opened_now=turn.opened_now,
            laid_off=_laid_off(state) if options.lay_off_limit else (),
        ),
        board=tuple(_board_meld(laid, okey_for(indicator)) for laid in state.board),
        discards=tuple(
            Discarded(
                seat_from_wire(it.seat), tile_from_wire(it.tile, "round.discards"), FATES.from_wire(it.fate, "fate")
            )
            for it in state.discards
        ),
        openings=tuple(
            Opening(seat_from_wire(it.seat), STYLES.from_wire(it.style, "style"), it.size) for it in state.openings
        ),
        fines=tuple(map(_fine_from_wire, state.fines)),
        finish=Finish(seat_from_wire(finish.seat), finish.from_hand, finish.with_pairs, finish.okey_out)
        if state.HasField("finish")
        else None,
    )


def finish_to_wire(finish: Finish | None) -> round_pb2.Finish | None:
    """Converts a finish, if there is one."""
    return round_pb2.Finish(**finish._asdict()) if finish else None


def fine_to_wire(fine: Fine, fed_tile: Tile | None) -> round_pb2.Fine:
    """Converts a fine."""
    tile = None if fed_tile is None else tile_to_wire(fed_tile)
    return round_pb2.Fine(seat=fine.seat, offence=OFFENCES.to_wire(fine.offence), points=fine.points, tile=tile)


def _fine_from_wire(fine: round_pb2.Fine) -> Fine:
    return Fine(seat_from_wire(fine.seat), OFFENCES.from_wire(fine.offence, "offence"), fine.points or FINE)


def seat_from_wire(seat: int, field: str = "seat") -> int:
    """Returns a seat's number. Raises WireError if it is out of range."""
    if not 0 <= seat < SEATS:
        raise WireError(field, f"must be 0 to {SEATS - 1}, not {seat}")
    return seat


def _board_meld(wire: round_pb2.BoardMeld, okey: Tile) -> BoardMeld:
    laid = BoardMeld(meld_from_wire(wire.meld, "round.board"), seat_from_wire(wire.seat))
    if not wire.okeys:
        return laid
    if len(wire.okeys) != laid.meld.tiles.count(okey):
        raise WireError("round.board.okeys", "must hold one item for each okey in the meld")
    return laid.changed(laid.meld, [seat_from_wire(it.seat) for it in wire.okeys])


def _laid_off(state: RoundState) -> tuple[tuple[int, End], ...]:
    return tuple(
        (number, end)
        for number, laid in enumerate(state.board)
        if laid.HasField("low_lay_offs_left")
        for end, left in ((End.HIGH, laid.high_lay_offs_left), (End.LOW, laid.low_lay_offs_left))
        for _ in range(max(0, left), LAY_OFF_LIMIT)
    )


def _thresholds(public: Public, style: Style) -> tuple[int, ...]:
    if public.options.escalation_spares_partner:
        return tuple(public.threshold(style, seat) for seat in range(SEATS))
    return (public.threshold(style),) * SEATS


def _encode_board(public: Public) -> list[bytes]:
    okey = public.okey
    if not public.options.lay_off_limit:
        return [_encode_board_meld(laid, okey if okey in laid.meld.tiles else None) for laid in public.board]
    return [
        _encode_board_meld(laid, okey, public.lay_offs_left(number, End.LOW), public.lay_offs_left(number, End.HIGH))
        for number, laid in enumerate(public.board)
    ]


@cache
def _encode_seat(seat: int, allowed: tuple[type[Move], ...]) -> bytes:
    return GameView(seat=seat, allowed_moves=[MOVE_KINDS[kind] for kind in allowed]).SerializeToString()


@lru_cache(maxsize=4096)
def _encode_counts(hand_sizes: tuple[int, ...], stock_size: int, finish: Finish | None) -> bytes:
    return RoundState(hand_sizes=hand_sizes, stock_size=stock_size, finish=finish_to_wire(finish)).SerializeToString()


@lru_cache(maxsize=4096)
def _encode_thresholds(seat: int, melds: tuple[int, ...], pairs: tuple[int, ...]) -> bytes:
    return RoundState(
        melds_threshold=melds[seat], pairs_threshold=pairs[seat], melds_thresholds=melds, pairs_thresholds=pairs
    ).SerializeToString()


@cache
def _encode_indicator(indicator: Tile) -> bytes:
    return RoundState(indicator=tile_to_wire(indicator), okey=tile_to_wire(okey_for(indicator))).SerializeToString()


@lru_cache(maxsize=2048)
def _encode_turn(turn: Turn, okey: Tile) -> bytes:
    """`okey` matters only to staged melds; a constant elsewhere keeps the cache small."""
    wire = round_pb2.Turn(
        seat=turn.seat,
        number=turn.number,
        phase=PHASES.to_wire(turn.phase),
        owed=None if turn.owed is None else tile_to_wire(turn.owed),
        staged=map(meld_to_wire, turn.staged),
        staged_points=sum(meld.points(okey) for meld in turn.staged),
        opened_now=turn.opened_now,
    )
    return RoundState(turn=wire).SerializeToString()


@lru_cache(maxsize=16384)
def _encode_board_meld(laid: BoardMeld, okey: Tile | None, low: int | None = None, high: int | None = None) -> bytes:
    """`okey` may be None for a meld without one, which keeps the cache small."""
    wire = round_pb2.BoardMeld(meld=meld_to_wire(laid.meld), seat=laid.seat)
    if okey is not None:
        for (place, faces), seat in zip(laid.meld.okey_meanings(okey).items(), laid.okey_owners(okey), strict=False):
            wire.okeys.add(index=place, stands_for=tiles_to_wire(faces), seat=seat)
    if laid.meld.kind is Kind.RUN:
        wire.MergeFrom(round_pb2.BoardMeld(low_lay_offs_left=low, high_lay_offs_left=high))
    return RoundState(board=[wire]).SerializeToString()


@cache
def _encode_discard(discard: Discarded) -> bytes:
    wire = round_pb2.DiscardedTile(seat=discard.seat, tile=tile_to_wire(discard.tile), fate=FATES.to_wire(discard.fate))
    return RoundState(discards=[wire]).SerializeToString()


@cache
def _encode_opening(opening: Opening) -> bytes:
    wire = round_pb2.Opening(seat=opening.seat, style=STYLES.to_wire(opening.style), size=opening.size)
    return RoundState(openings=[wire]).SerializeToString()


@cache
def _encode_fine(fine: Fine, fed_tile: Tile | None) -> bytes:
    return RoundState(fines=[fine_to_wire(fine, fed_tile)]).SerializeToString()
