"""One viewer's stream of a game: the updates that they missed, then each new one."""

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.game_pb2 import ABORT_CAUSE_SERVER_FAULT
from okey101.wire.errors import WireError
from okey101_engine.live.game import Game, game_changing_servers
from okey101_engine.live.watchers import Watcher
from okey101_engine.model.state import SeatEvent
from okey101_engine.model.steps import Step
from okey101_engine.model.views import heartbeat
from okey101_engine.settings import EngineSettings
from okey101_runtime.clock import Clock
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.limits import RateLimit

# Sending this many missed updates again is about the work of one request.
_UPDATES_PER_REQUEST = 4


class GameStreams:
    """Opens streams of games, within the limits on spectators and on a player's requests."""

    def __init__(self, clock: Clock, rate_limit: RateLimit, settings: EngineSettings) -> None:
        self._clock = clock
        self._rate_limit = rate_limit
        self._settings = settings

    async def watch(self, game: Game, call: Call, after: int | None, *, with_hints: bool) -> None:
        """Sends the updates after the sequence number `after`, and returns once the viewer's last one is sent."""
        player_id = call.player_id
        await game.note_hand_sent(player_id)
        state = game.state
        if after and state.abort_cause == ABORT_CAUSE_SERVER_FAULT:
            after = min(after, state.sequence - 1)  # The reader may have seen updates that the log has lost.
        if after is not None and not 0 <= after <= state.sequence:
            raise WireError("after_sequence", f"must be 0 to {state.sequence}, not {after}")
        if after == state.sequence:
            self._admit(game, player_id, after)
            call.send(heartbeat(self._clock.now()))
        # The game goes on while a slow reader catches up, so there can be several passes.
        while after != game.state.sequence:
            if (after := await self._send_missed(game, call, after, with_hints)) is None:
                return
        self._admit(game, player_id, after)
        if not game.state.is_over:
            game.add_watcher(watcher := Watcher(call, self._settings.max_stream_backlog, with_hints=with_hints))
            try:
                await watcher.finished.wait()
            finally:
                game.remove_watcher(watcher)

    async def _send_missed(self, game: Game, call: Call, after: int | None, with_hints: bool) -> int | None:
        """Returns the sequence number that the viewer has reached, or None if that was their last update."""
        state, player_id, clock = game.state, call.player_id, self._clock
        leaving = self._admit(game, player_id, after)
        if (missed := _steps_after(game, after)) is None:
            hints = game.hints.at_once(state, state.seat_of(player_id)) if with_hints else None
            call.send(game.encoder.reset_update(state, player_id, after or 0, leaving, clock.now(), hints))
            return None if leaving or state.is_over else state.sequence
        self._rate_limit.add_cost(player_id, len(missed) // _UPDATES_PER_REQUEST)
        for step in missed:
            await call.wait_for_room()
            call.send(game.encoder.updates(step, clock.now()).for_viewer(player_id, step.after.seat_of(player_id)))
            if step.ends_stream_of(player_id):
                return None
        return state.sequence

    def _admit(self, game: Game, player_id: str, after: int | None) -> SeatEvent | None:
        """Raises ApiError unless the viewer may be sent more. Returns their own leaving, if they have missed it."""
        if game.closed and not game.state.is_over:
            raise game_changing_servers()
        # Even a player who may no longer watch is told that they left.
        if (leaving := game.state.leaving_of(player_id)) and after is not None and after < leaving.sequence:
            return leaving
        game.check_may_watch(player_id)
        self._check_spectator_limit(game, player_id)
        return None

    def _check_spectator_limit(self, game: Game, player_id: str) -> None:
        """Counts streams, not people, because each costs a write for every move."""
        state, limit = game.state, self._settings.max_spectators
        if state.seat_of(player_id) is None and not state.is_over:
            spectators = sum(state.seat_of(watcher.player_id) is None for watcher in game.watchers)
            if spectators >= limit:
                message = f"the game has {limit} spectators, which is the limit"
                raise ApiError(reasons.ERROR_REASON_TOO_MANY_SPECTATORS, message, limit=limit)


def _steps_after(game: Game, sequence: int | None) -> list[Step] | None:
    """Returns None if they are not all in memory."""
    state = game.state
    if sequence is None or state.round is None:
        return None
    return game.round_log.steps_after(sequence, state.results)
