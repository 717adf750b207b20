"""Completes a partly given deal, checks it by the rules, and keeps it for its table."""

import contextlib
import itertools
import random
from collections import Counter
from collections.abc import Iterator

from okey101.rules import (
    SEATS,
    Deal,
    IllegalMove,
    Move,
    NotationError,
    Options,
    Phase,
    Round,
    Tile,
    Tiles,
    okey_for,
    parse_move,
    parse_tiles,
)
from okey101.rules.deals import HAND_SIZE, STOCK_SIZE, check_copies
from okey101.rules.tiles import FALSE_OKEY, FULL_SET
from okey101.solver import timeout_move
from okey101.v1.testing_pb2 import SetNextDealRequest
from okey101.wire.errors import WireError
from okey101.wire.views import seat_from_wire
from okey101_engine.model.state import ChosenDeal, Setup

_MAX_SETUP_MOVES = 200


class NextDeals:
    """The engine's source of deals: each table's chosen one, if it has one."""

    def __init__(self) -> None:
        self._waiting: dict[str, ChosenDeal] = {}
        # Each table's last round, because the engine asks again for a deal whose commit failed.
        self._dealt: dict[str, tuple[tuple[str, int], ChosenDeal]] = {}

    def choose(self, table_id: str, chosen: ChosenDeal) -> None:
        """Sets the deal of the table's next round."""
        self._waiting[table_id] = chosen

    def __call__(self, setup: Setup, round_number: int) -> ChosenDeal | None:
        """Returns the deal of that round, or None if none was chosen."""
        table_id, this_round = setup.table_id, (setup.game_id, round_number)
        if table_id in self._waiting:
            self._dealt[table_id] = (this_round, self._waiting.pop(table_id))
        dealt_in, chosen = self._dealt.get(table_id, (None, None))
        return chosen if dealt_in == this_round else None


def chosen_deal(request: SetNextDealRequest, options: Options) -> ChosenDeal:
    """Returns the whole deal and its set-up moves. Raises WireError, which names what is impossible."""
    deal = _complete(request)
    if len(request.setup_moves) > _MAX_SETUP_MOVES:
        raise WireError("setup_moves", f"may hold {_MAX_SETUP_MOVES} moves, not {len(request.setup_moves)}")
    played, moves = Round.start(deal, options), []
    for index, text in enumerate(request.setup_moves):
        with _reading(f"setup_moves[{index}]"):
            moves.append(parse_move(text))
            played = played.play(moves[-1])
    if played.public.is_over:
        raise WireError("setup_moves", "end the round: leave the last move to a player")
    if request.HasField("stock_left"):
        moves += _timeouts_until(played, request.stock_left)
    return ChosenDeal(deal, tuple(moves))


def _complete(request: SetNextDealRequest) -> Deal:
    if len(request.hands) > SEATS:
        raise WireError("hands", f"may hold {SEATS} hands, not {len(request.hands)}")
    used = Counter[Tile]()

    def take(field: str, text: str, limit: int) -> Tiles:
        with _reading(field):
            tiles = parse_tiles(text)
            used.update(tiles)
            check_copies(used.elements())
        if len(tiles) > limit:
            raise WireError(field, f"has room for {limit}, so not for {tiles[limit]}, tile {limit + 1} of {len(tiles)}")
        return tiles

    texts = [*request.hands, *[""] * (SEATS - len(request.hands))]
    longest = next((seat for seat, text in enumerate(texts) if len(text.split()) > HAND_SIZE), 0)
    first_seat = seat_from_wire(request.first_seat, "first_seat") if request.HasField("first_seat") else longest
    sizes = [HAND_SIZE + (seat == first_seat) for seat in range(SEATS)]
    indicator = take("indicator", request.indicator, 1)
    hands = [take(f"hands[{seat}]", text, sizes[seat]) for seat, text in enumerate(texts)]
    stock = take("stock", request.stock, STOCK_SIZE)

    rest = list((Counter(FULL_SET) - used).elements())
    random.Random(request.seed).shuffle(rest)
    if not indicator:
        indicator = (min(rest, key=lambda tile: 2 if tile == FALSE_OKEY else okey_for(tile) in used),)
        rest.remove(indicator[0])
    with _reading("indicator"):
        okey_for(indicator[0])
    others = iter(rest)
    hands = [(*hand, *itertools.islice(others, size - len(hand))) for hand, size in zip(hands, sizes, strict=True)]
    return Deal(indicator[0], tuple(hands), (*stock, *others))


def _timeouts_until(played: Round, stock_left: int) -> Iterator[Move]:
    """Yields moves up to the start of the turn that finds that many tiles in the stock."""
    while (played.public.stock_size, played.public.turn.phase) != (stock_left, Phase.GET):
        if played.public.is_over or not 0 < stock_left < STOCK_SIZE:
            problem = f"must be 1 to {STOCK_SIZE - 1}, and what a turn after the set-up moves finds, not {stock_left}"
            raise WireError("stock_left", problem)
        yield (move := timeout_move(played.view(played.public.turn.seat)))
        played = played.play(move)


@contextlib.contextmanager
def _reading(field: str) -> Iterator[None]:
    try:
        yield
    except (NotationError, IllegalMove) as error:
        raise WireError(field, f"is impossible: {error}") from None
