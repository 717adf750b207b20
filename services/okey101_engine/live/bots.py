"""Asks the bot service for a seat's moves."""

import hashlib
import random

from okey101.rules import Move
from okey101.v1.bot_pb2 import ChooseMovesRequest
from okey101.v1.bot_pb2_grpc import BotServiceStub
from okey101.v1.game_pb2 import GameView
from okey101.v1.rules_pb2 import BOT_LEVEL_NORMAL
from okey101_engine.model.state import GameState, Seat
from okey101_engine.model.turns import read_moves
from okey101_engine.settings import EngineSettings
from okey101_runtime.rpc.peers import Peer


class BotClient:
    def __init__(self, peer: Peer, settings: EngineSettings) -> None:
        self._peer = peer
        self._stub = BotServiceStub(peer.channel)
        self._settings = settings

    def pause(self, state: GameState, seat: Seat) -> float:
        """Uneven, like a person's. Nobody is kept waiting for a player who is away."""
        return 0.0 if seat.away else self._settings.bot_pause_seconds * random.Random(_seed(state)).uniform(0.5, 1.5)

    async def choose(self, state: GameState, seat: Seat, view: bytes) -> list[Move]:
        """Raises ApiError or WireError if the bot is down or slow, or answers with nonsense."""
        level = seat.bot_level or BOT_LEVEL_NORMAL
        request = ChooseMovesRequest(view=GameView.FromString(view), level=level, seed=_seed(state))
        response = await self._peer.call(self._stub.ChooseMoves, request, timeout=self._settings.bot_timeout_seconds)
        return read_moves(response.moves, self._settings)


def _seed(state: GameState) -> int:
    """From public facts alone."""
    return int.from_bytes(hashlib.blake2b(f"{state.setup.game_id}/{state.moved_at}".encode(), digest_size=8).digest())
