"""What a worker process does. It takes and returns encoded messages, so that its parent converts nothing.

Its standard input is a socket, on which each job and each answer is a pickle with its length in front.
"""

import contextlib
import pickle
import signal
import socket
import struct

from okey101.bots import Level, choose_moves
from okey101.bots.hard.models import fitted_models
from okey101.rules import NotationError, Phase, View
from okey101.rules.deals import check_copies
from okey101.solver.assistance import hints_for
from okey101.v1.bot_pb2 import ChooseMovesRequest, ChooseMovesResponse
from okey101.v1.rules_pb2 import BotLevel
from okey101.wire.assistance import hints_to_wire
from okey101.wire.enums import EnumMap
from okey101.wire.errors import WireError
from okey101.wire.moves import move_to_wire
from okey101.wire.table_rules import bot_level_from_wire
from okey101.wire.views import view_from_wire
from okey101_runtime.internal.assistant_pb2 import AssistRequest, AssistResponse

LENGTH = struct.Struct("!I")
_LEVELS = EnumMap(Level, BotLevel.items(), "BOT_LEVEL_")
_LARGEST_HAND = 22


def load_models() -> None:
    """Reads the hard bot's networks, so that its first turn does not have to."""
    fitted_models()


def choose(encoded_request: bytes, hurry_at: float) -> bytes:
    """Checks a ChooseMovesRequest, and returns its response. Raises WireError."""
    request = ChooseMovesRequest.FromString(encoded_request)
    view, level = view_from_wire(request.view), _LEVELS.from_wire(bot_level_from_wire(request.level), "level")
    if not view.in_turn:
        raise WireError("view", "is not that of the seat in turn")
    if len(view.hand) > _LARGEST_HAND:
        raise WireError("view.hand", f"has more than {_LARGEST_HAND} tiles")
    _check_copies(view)
    moves = choose_moves(view, level, request.seed, hurry_at=hurry_at)
    return ChooseMovesResponse(moves=map(move_to_wire, moves)).SerializeToString()


def assist(encoded_request: bytes) -> bytes:
    """Returns the response to an AssistRequest. Raises WireError."""
    view = view_from_wire(AssistRequest.FromString(encoded_request).view)
    return AssistResponse(hints=hints_to_wire(hints_for(view))).SerializeToString()


def framed(value: object) -> bytes:
    """Returns a job or an answer as it is sent."""
    pickled = pickle.dumps(value)
    return LENGTH.pack(len(pickled)) + pickled


def serve() -> None:
    """Does jobs until the parent process has gone. The answer to a job that fails is its exception."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C the parent stops its workers itself.
    with socket.socket(fileno=0) as parent, parent.makefile("rb") as jobs, contextlib.suppress(ConnectionError):
        while jobs.read(LENGTH.size):
            work, arguments = pickle.load(jobs)
            try:
                answer = work(*arguments)
            except Exception as error:
                answer = error
            parent.sendall(framed(answer))


def _check_copies(view: View) -> None:
    public = view.public
    melds = [*(laid.meld for laid in public.board), *public.turn.staged]
    offered = [discard.tile for discard in public.discards[-1:] if public.turn.phase is Phase.GET]
    try:
        check_copies([public.indicator, *view.hand, *offered, *(tile for meld in melds for tile in meld.tiles)])
    except NotationError as error:
        raise WireError("view", f"has {error}") from None
