"""Calls the bot service, for a bot's moves and for a player's hints."""

import contextlib

from okey101.rules import Draw, Move, View
from okey101.solver.assistance import must_draw
from okey101.solver.packing import SearchTooLong, search_limit
from okey101.v1.assistance_pb2 import Hints
from okey101.v1.bot_pb2 import ChooseMovesRequest
from okey101.v1.bot_pb2_grpc import BotServiceStub
from okey101.v1.game_pb2 import ACTOR_BOT, GameView
from okey101.v1.rules_pb2 import BOT_LEVEL_NORMAL
from okey101.wire.errors import WireError, reason_name
from okey101.wire.views import view_to_wire
from okey101_engine.live.hints import SEARCH_STEPS
from okey101_engine.metrics import EngineMetrics
from okey101_engine.model import turns
from okey101_engine.model.schedule import bot_seed
from okey101_engine.model.state import GameState, Seat
from okey101_engine.model.steps import RequestKey, Step
from okey101_engine.settings import EngineSettings
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.assistant_pb2 import AssistRequest
from okey101_runtime.internal.assistant_pb2_grpc import AssistantServiceStub
from okey101_runtime.rpc.peers import Peer
from okey101_runtime.telemetry.logs import log


class BotClient:
    """Plays the turns of the seats that bots hold."""

    def __init__(self, peer: Peer, settings: EngineSettings, metrics: EngineMetrics) -> None:
        self._peer = peer
        self._stub = BotServiceStub(peer.channel)
        self._settings = settings
        self._metrics = metrics

    def forced_moves(self, view: View) -> list[Move] | None:
        """Returns the draw if the seat has no other choice, which saves a call. An outside bot is always asked."""
        with contextlib.suppress(SearchTooLong), search_limit(SEARCH_STEPS):
            if not self._settings.outside_bot_address and must_draw(view):
                return [Draw()]
        return None

    async def choose(self, state: GameState, seat: Seat, view: bytes) -> list[Move] | None:
        """Returns the bot's moves, or None if it is down or slow, or answers with nonsense."""
        level = seat.bot_level or BOT_LEVEL_NORMAL
        request = ChooseMovesRequest(view=GameView.FromString(view), level=level, seed=bot_seed(state))
        try:
            answer = await self._peer.call(self._stub.ChooseMoves, request, timeout=self._settings.bot_timeout_seconds)
            return turns.read_moves(answer.moves, self._settings)
        except Exception as error:  # An outside bot can answer with anything, even bytes that are no message.
            self._report_failure(error)
            return None

    def step(self, moves: list[Move] | None, last_move_sequence: int, state: GameState, now: float) -> Step | None:
        """Returns the step for moves chosen after that move. Without legal ones, the turn times out."""
        number = state.seat_in_turn
        if number is None or state.last_move_sequence != last_move_sequence or not state.seats[number].played_by_bot:
            return None  # While the bot thought, the turn ended or a player took the seat.
        if moves is not None:
            try:
                return turns.play(state, moves, ACTOR_BOT, RequestKey(), now, self._settings)
            except (ApiError, WireError) as error:
                self._report_failure(error)
        return turns.time_out(state, now, self._settings)

    def _report_failure(self, error: Exception) -> None:
        self._metrics.bot_failures.inc()
        # Only the reason is logged, because a refusal's message can name a tile in the hand.
        reason = (
            reason_name(error.reason) if isinstance(error, ApiError) else getattr(error, "field", type(error).__name__)
        )
        log.warning("a bot failed, so its turn is played as on a timeout", reason=reason)


class AssistantClient:
    """Asks the bot service for hints that need a long search, so that a hard hand cannot stall an engine."""

    def __init__(self, peer: Peer) -> None:
        self._peer = peer
        self._stub = AssistantServiceStub(peer.channel)

    async def hints(self, view: View) -> Hints:
        """Returns the hints for a seat's view. Raises ApiError if the service is down."""
        return (await self._peer.call(self._stub.Assist, AssistRequest(view=view_to_wire(view)))).hints
