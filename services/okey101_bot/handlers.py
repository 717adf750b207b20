"""The handlers that choose a bot's moves and compute a player's hints."""

import math
import time
from functools import partial

from okey101.bots import Level, choose_moves
from okey101.rules import NotationError, Phase, View
from okey101.rules.deals import check_copies
from okey101.solver.assistance import hints_for
from okey101.v1 import bot_pb2 as api
from okey101.v1.rules_pb2 import BotLevel
from okey101.wire.assistance import hints_to_wire
from okey101.wire.enums import EnumMap
from okey101.wire.errors import WireError
from okey101.wire.moves import move_to_wire
from okey101.wire.table_rules import bot_level_from_wire
from okey101.wire.views import view_from_wire
from okey101_bot.workers import Workers
from okey101_runtime.internal import assistant_pb2
from okey101_runtime.rpc.calls import Call

BOT_SERVICE = api.DESCRIPTOR.services_by_name["BotService"]
ASSISTANT_SERVICE = assistant_pb2.DESCRIPTOR.services_by_name["AssistantService"]
LEVELS = EnumMap(Level, BotLevel.items(), "BOT_LEVEL_")
_LARGEST_HAND = 22
_THINKING_SHARE = 0.5  # of the time to the deadline; the rest is for a quicker choice, and for the answer's way back


class BotHandlers:
    """Serves BotService and AssistantService."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers

    async def ChooseMoves(self, request: api.ChooseMovesRequest, call: Call) -> api.ChooseMovesResponse:
        """Checks the view, and returns the moves that a bot of the given level makes."""
        view, level = view_from_wire(request.view), LEVELS.from_wire(bot_level_from_wire(request.level), "level")
        if not view.in_turn:
            raise WireError("view", "is not that of the seat in turn")
        if len(view.hand) > _LARGEST_HAND:
            raise WireError("view.hand", f"has more than {_LARGEST_HAND} tiles")
        _check_copies(view)
        # The monotonic clock is the machine's, so the worker's check counts the wait in the queue too.
        remaining = call.time_remaining()
        hurry_at = math.inf if remaining is None else time.monotonic() + _THINKING_SHARE * remaining
        moves = await self._workers.run(partial(choose_moves, hurry_at=hurry_at), view, level, request.seed)
        return api.ChooseMovesResponse(moves=map(move_to_wire, moves))

    async def Assist(self, request: assistant_pb2.AssistRequest, call: Call) -> assistant_pb2.AssistResponse:
        """Returns the hints for a view."""
        hints = await self._workers.run(hints_for, view_from_wire(request.view))
        return assistant_pb2.AssistResponse(hints=hints_to_wire(hints))


def _check_copies(view: View) -> None:
    public = view.public
    melds = [*(laid.meld for laid in public.board), *public.turn.staged]
    offered = [discard.tile for discard in public.discards[-1:] if public.turn.phase is Phase.GET]
    try:
        check_copies([public.indicator, *view.hand, *offered, *(tile for meld in melds for tile in meld.tiles)])
    except NotationError as error:
        raise WireError("view", f"has {error}") from None
