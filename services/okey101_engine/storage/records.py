"""Reads an ended game's whole log, for its record and its replays."""

import contextlib

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.game_pb2 import GAME_STATUS_FINISHED, GAME_STATUS_SCORE_SHEET
from okey101.wire.errors import WireError
from okey101_engine.model.history import LoggedRound, logged_rounds
from okey101_engine.model.state import GameState
from okey101_engine.model.steps import DamagedLog
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.loading import checked_entries
from okey101_runtime.errors import ApiError

_AFTER_A_ROUND = (GAME_STATUS_SCORE_SHEET, GAME_STATUS_FINISHED)


async def read_rounds(store: GameStore, state: GameState) -> list[LoggedRound]:
    """Reads an ended game's rounds. Raises ApiError if it still runs, or its moves were pruned or are damaged."""
    if not state.is_over:
        raise ApiError(reasons.ERROR_REASON_GAME_RUNNING, "the game has not ended yet")
    stored = await store.read(state.setup.game_id, all_rounds=True)
    if stored.stage == "expired":
        raise ApiError(reasons.ERROR_REASON_RECORD_EXPIRED, "the game's moves have expired; its results remain")
    with contextlib.suppress(DamagedLog, WireError):
        entries = checked_entries(stored)
        rounds, played_out = logged_rounds(entries), {it.round_number for it in entries if it.status in _AFTER_A_ROUND}
        is_whole = (len(rounds), len(played_out)) == (state.round_number, len(state.results))
        if is_whole and state.round is not None:
            return rounds
    raise ApiError(reasons.ERROR_REASON_RECORD_DAMAGED, "what is stored of the game's moves is damaged")
