"""Reads an ended game's whole log, for its record and its replays."""

import asyncio
import contextlib
from collections.abc import Mapping

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.engine_pb2 import ReplayRoundRequest, ReplayRoundResponse
from okey101.v1.game_pb2 import GAME_STATUS_FINISHED, GAME_STATUS_SCORE_SHEET
from okey101.wire.errors import WireError
from okey101_engine.model.history import LoggedRound, logged_rounds, positions
from okey101_engine.model.state import GameState
from okey101_engine.model.steps import DamagedLog
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.loading import checked_entries
from okey101_runtime.errors import ApiError
from okey101_runtime.paging import page_size, read_page_token

_AFTER_A_ROUND = (GAME_STATUS_SCORE_SHEET, GAME_STATUS_FINISHED)


def require_over(state: GameState) -> None:
    """Raises GAME_RUNNING unless the game has ended."""
    if not state.is_over:
        raise ApiError(reasons.ERROR_REASON_GAME_RUNNING, "the game has not ended yet")


async def read_positions(
    store: GameStore, state: GameState, request: ReplayRoundRequest, names: Mapping[str, str], max_page_size: int
) -> ReplayRoundResponse:
    """Returns a page of the replay of an ended game's round. Raises as `read_rounds` does."""
    (start,) = read_page_token(request.page_token) or (0,)
    size = page_size(request.page_size, max_page_size)
    return positions(state.setup, await read_round(store, state, request.round_number), names, max(0, start), size)


async def read_round(store: GameStore, state: GameState, number: int) -> LoggedRound:
    """Reads one round of an ended game. Raises as `read_rounds` does."""
    if not (rounds := await read_rounds(store, state, number)):
        raise WireError("round_number", f"must be one of the {state.round_number} rounds that were dealt")
    return rounds[0]


async def read_rounds(store: GameStore, state: GameState, only: int | None = None) -> list[LoggedRound]:
    """Reads an ended game's rounds, or one of them. Raises ApiError if it runs, or its moves are gone or damaged."""
    require_over(state)
    stored = await store.read(state.setup.game_id, all_rounds=True)
    if stored.stage == "expired":
        raise ApiError(reasons.ERROR_REASON_RECORD_EXPIRED, "the game's moves have expired; its results remain")
    with contextlib.suppress(DamagedLog, WireError):
        await asyncio.sleep(0)  # Each stage takes milliseconds for a long game, so running games get turns between.
        entries = checked_entries(stored)
        await asyncio.sleep(0)
        deals = sum(entry.HasField("deal") for entry in entries)
        played_out = {entry.round_number for entry in entries if entry.status in _AFTER_A_ROUND}
        if (deals, len(played_out)) == (state.round_number, len(state.results)) and state.round is not None:
            rounds = logged_rounds(entry for entry in entries if only in (None, entry.round_number))
            await asyncio.sleep(0)
            return rounds
    raise ApiError(reasons.ERROR_REASON_RECORD_DAMAGED, "what is stored of the game's moves is damaged")
