"""Who may watch a game."""

from collections.abc import Collection
from typing import NamedTuple

from okey101.v1 import errors_pb2 as reasons
from okey101_engine.model.state import GameState
from okey101_runtime.errors import ApiError


class Audience(NamedTuple):
    """The players from whom a block hides a game, as of that version of the lobby's table."""

    version: int
    blocked_ids: Collection[str]

    def refusal(self, state: GameState, player_id: str) -> ApiError | None:
        """Returns None if the player has played in the game or may be a spectator, and otherwise the error."""
        if state.seat_of(player_id) is not None or (state.is_over and state.leaving_of(player_id)):
            return None
        if player_id in self.blocked_ids:
            return game_not_found()  # The error must not tell the player of the block.
        if player_id in state.setup.removed_ids:
            return ApiError(reasons.ERROR_REASON_REMOVED_FROM_TABLE, "the host removed you from this game's table")
        if not state.setup.rules.spectators:
            return ApiError(reasons.ERROR_REASON_SPECTATORS_FORBIDDEN, "this table allows no spectators")
        return None


def game_not_found() -> ApiError:
    """Returns the error for a game that is unknown, or hidden from the caller."""
    return ApiError(reasons.ERROR_REASON_GAME_NOT_FOUND, "no such game has started")
