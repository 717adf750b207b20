"""One viewer's stream of a game: the updates that they missed, then each new one."""

from collections.abc import AsyncGenerator

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.game_pb2 import ABORT_CAUSE_SERVER_FAULT
from okey101.wire.errors import WireError
from okey101_engine.live.game import Game, game_changing_servers
from okey101_engine.live.watchers import Watcher
from okey101_engine.model.steps import Step
from okey101_engine.model.views import heartbeat
from okey101_runtime.clock import Clock
from okey101_runtime.errors import ApiError
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.limits import RateLimit

# Sending this many missed updates again is about the work of one request.
_UPDATES_PER_REQUEST = 4


class GameStreams:
    """Opens streams of games, within the limits on spectators and on a player's requests."""

    def __init__(self, clock: Clock, rate_limit: RateLimit, max_spectators: int) -> None:
        self._clock = clock
        self._rate_limit = rate_limit
        self._max_spectators = max_spectators

    async def watch(self, game: Game, call: Call, after: int | None) -> AsyncGenerator[bytes, None]:
        """Yields the encoded updates after the sequence number `after`, or pushes them if the call can take that."""
        player_id = call.player_id
        await game.note_hand_sent(player_id)
        state, clock = game.state, self._clock
        if game.closed and not state.is_over:
            raise game_changing_servers()
        if after and state.abort_cause == ABORT_CAUSE_SERVER_FAULT:
            after = min(after, state.sequence - 1)  # The reader may have seen updates that the log has lost.
        if after is not None and not 0 <= after <= state.sequence:
            raise WireError("after_sequence", f"must be 0 to {state.sequence}, not {after}")
        # Even a player who may no longer watch is told that they left.
        leaving = state.leaving_of(player_id)
        if leaving is None or after is None or after >= leaving.sequence:
            leaving = None
            game.check_may_watch(player_id)
            self._check_spectator_limit(game, player_id)
        missed = _steps_after(game, after)
        self._rate_limit.add_cost(player_id, len(missed or ()) // _UPDATES_PER_REQUEST)
        watcher = Watcher(call)
        game.add_watcher(watcher)
        try:
            if missed is None:
                yield game.encoder.reset_update(state, player_id, after or 0, leaving, clock.now())
                if leaving:
                    return
            elif not missed:
                yield heartbeat(clock.now())
            for step in missed or ():
                yield game.encoder.update_for(step, player_id, clock.now())
                if step.ends_stream_of(player_id):
                    return
            del missed  # The stream may outlive these steps by many rounds.
            while not state.is_over and (message := await watcher.receive()):
                yield message
        finally:
            game.remove_watcher(watcher)

    def _check_spectator_limit(self, game: Game, player_id: str) -> None:
        """Counts streams, not people, because each costs a write for every move."""
        state, limit = game.state, self._max_spectators
        if state.seat_of(player_id) is None and not state.is_over:
            spectators = sum(state.seat_of(watcher.player_id) is None for watcher in game.watchers)
            if spectators >= limit:
                message = f"the game has {limit} spectators, which is the limit"
                raise ApiError(reasons.ERROR_REASON_TOO_MANY_SPECTATORS, message, limit=limit)


def _steps_after(game: Game, sequence: int | None) -> list[Step] | None:
    """Returns None if they are not all in memory."""
    state = game.state
    if sequence is None or state.round is None:
        return [] if sequence == state.sequence else None
    return game.round_log.steps_after(sequence, state.results)
