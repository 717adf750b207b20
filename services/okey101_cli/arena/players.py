"""Who sits in the arena: one of our levels, or an outside bot at an address."""

import time
from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

import grpc

from okey101.bots import Level, choose_moves
from okey101.rules import Move, View
from okey101.v1.bot_pb2 import ChooseMovesRequest
from okey101.v1.bot_pb2_grpc import BotServiceStub
from okey101.v1.rules_pb2 import BOT_LEVEL_NORMAL
from okey101.wire.errors import WireError
from okey101.wire.moves import moves_from_wire
from okey101.wire.views import view_to_wire

LEVELS = [level.value for level in Level]


class BotDownError(Exception):
    """An outside bot cannot be reached, or is no bot."""


class Player(NamedTuple):
    """A way to choose moves, and the clock by which its time is measured."""

    choose: Callable[[View, int], list[Move]]  # from a view and a seed; no moves if it has no usable answer
    clock: Callable[[], float] = time.process_time


@cache
def player_named(name: str, timeout: float) -> Player:
    """Returns the player for a level's name or an outside bot's address."""
    if name in LEVELS:
        return Player(lambda view, seed: choose_moves(view, Level(name), seed))
    stub = BotServiceStub(grpc.insecure_channel(name, [("grpc.enable_http_proxy", 0)]))
    return Player(partial(_ask, stub, name, timeout), time.perf_counter)


def _ask(stub: BotServiceStub, address: str, timeout: float, view: View, seed: int) -> list[Move]:
    request = ChooseMovesRequest(view=view_to_wire(view), level=BOT_LEVEL_NORMAL, seed=seed)
    try:
        return moves_from_wire(stub.ChooseMoves(request, timeout=timeout).moves)
    except WireError:
        return []
    except grpc.RpcError as error:
        if error.code() in (
            grpc.StatusCode.UNAVAILABLE,
            grpc.StatusCode.UNIMPLEMENTED,
            grpc.StatusCode.UNAUTHENTICATED,
        ):
            raise BotDownError(f"no bot answers at {address}: {error.code().name}: {error.details()}") from None
        return []
