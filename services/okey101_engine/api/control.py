"""The handlers of the calls that the lobby makes."""

from dataclasses import dataclass

from okey101.rules import SEATS
from okey101.v1.game_pb2 import ABORT_CAUSE_SERVER_FAULT, ABORT_CAUSE_STUDIO, GameView
from okey101.v1.round_pb2 import RoundResult
from okey101.v1.rules_pb2 import TableRules
from okey101.wire.errors import WireError
from okey101.wire.table_rules import complete_rules
from okey101.wire.times import time_from_wire
from okey101.wire.views import seat_from_wire
from okey101_engine.cluster.ownership import Ownership
from okey101_engine.cluster.routing import Router, at_owner, may_forward
from okey101_engine.live.game import Game
from okey101_engine.live.players import PlayerLookup
from okey101_engine.model import history, seating
from okey101_engine.model.audience import Audience
from okey101_engine.model.facts import snapshot
from okey101_engine.model.state import GameState
from okey101_engine.model.steps import RequestKey, Step
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.records import read_positions, read_rounds, require_over
from okey101_runtime.clock import Clock
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Database
from okey101_runtime.db.revocations import store_revocations
from okey101_runtime.internal import control_pb2 as api
from okey101_runtime.internal import facts_pb2
from okey101_runtime.rpc.calls import Call

INBOX_SERVICE = facts_pb2.DESCRIPTOR.services_by_name["EngineInboxService"]
CONTROL_SERVICE = api.DESCRIPTOR.services_by_name["EngineControlService"]


@dataclass
class ControlHandlers:
    """Serves EngineControlService and EngineInboxService: the lobby's games, seats and revocations."""

    router: Router
    ownership: Ownership
    players: PlayerLookup
    store: GameStore
    database: Database
    outbox: Outbox
    clock: Clock
    max_page_size: int

    async def PrepareGame(self, request: api.PrepareGameRequest, call: Call) -> api.PrepareGameResponse:
        """Draws a game's secrets, and returns their commitment."""
        rounds = complete_rules(TableRules(rounds=request.rounds)).rounds
        commitment = await self.store.prepare(request.game_id, rounds, self.clock.datetime())
        return api.PrepareGameResponse(commitment=commitment)

    async def BeginGame(self, request: api.BeginGameRequest, call: Call) -> api.BeginGameResponse:
        """Begins a prepared game, here or on a replica with capacity."""
        request.rules.CopyFrom(complete_rules(request.rules))
        if len(request.seats) != SEATS or any(bool(seat.player_id) == bool(seat.bot_level) for seat in request.seats):
            raise WireError("seats", "must be four, each a player's or a bot's")
        if other := await self.ownership.begin(request, may_forward=may_forward(call)):
            await self.router.forward(other, "BeginGame", request, call)
        return api.BeginGameResponse()

    @at_owner
    async def LeaveGame(self, request: api.LeaveGameRequest, call: Call, game: Game) -> api.LeaveGameResponse:
        """Takes a player out of the game, unless their request may have crossed its start."""

        def leave(state: GameState, now: float) -> Step | None:
            if request.HasField("request_time"):
                game.check_may_leave(request.player_id, time_from_wire(request.request_time))
            return seating.leave(state, request.player_id, now)

        await game.take_step(leave)
        return api.LeaveGameResponse(snapshot=snapshot(game.state))

    @at_owner
    async def Substitute(self, request: api.SubstituteRequest, call: Call, game: Game) -> api.SubstituteResponse:
        """Gives a bot's seat to a player."""
        seat, request_key = seat_from_wire(request.seat), RequestKey(request.player_id, request.intent_id)
        await self.players.fill_in(game, request.player_id)
        await game.take_step(lambda state, now: seating.substitute(state, seat, request_key, now), request_key)
        return api.SubstituteResponse(snapshot=snapshot(game.state))

    @at_owner
    async def AbortGame(self, request: api.AbortGameRequest, call: Call, game: Game) -> api.AbortGameResponse:
        """Ends the game with no result."""
        cause = ABORT_CAUSE_SERVER_FAULT if request.server_fault else ABORT_CAUSE_STUDIO
        await game.take_step(lambda state, now: seating.abort(state, cause, now))
        return api.AbortGameResponse(snapshot=snapshot(game.state))

    @at_owner
    async def SetAudience(self, request: api.SetAudienceRequest, call: Call, game: Game) -> api.SetAudienceResponse:
        """Hides the game from blocked players."""
        await game.set_audience(Audience(request.version, list(request.blocked_ids)))
        return api.SetAudienceResponse(snapshot=snapshot(game.state))

    async def FlushResults(self, request: api.FlushResultsRequest, call: Call) -> api.FlushResultsResponse:
        """Waits until the rating service has every result and leave that is stored now."""
        await self.outbox.flush("rating")
        return api.FlushResultsResponse()

    @at_owner
    async def GetSnapshot(self, request: api.GetSnapshotRequest, call: Call, game: Game) -> api.GetSnapshotResponse:
        """Returns the game's seats and status."""
        return api.GetSnapshotResponse(snapshot=snapshot(game.state))

    @at_owner
    async def GetRecord(self, request: api.GetRecordRequest, call: Call, game: Game) -> api.GetRecordResponse:
        """Returns an ended game's record."""
        rounds = await read_rounds(self.store, game.state)
        return api.GetRecordResponse(record=history.record_of(game.state, rounds).to_json())

    @at_owner
    async def GetEnding(self, request: api.GetEndingRequest, call: Call, game: Game) -> api.GetEndingResponse:
        """Returns an ended game's last view and its results."""
        require_over(state := game.state)
        view = GameView.FromString(game.encoder.view(state, None, self.clock.now()))
        return api.GetEndingResponse(view=view, results=[RoundResult.FromString(it.encoded) for it in state.results])

    @at_owner
    async def GetReplayPage(
        self, request: api.GetReplayPageRequest, call: Call, game: Game
    ) -> api.GetReplayPageResponse:
        """Returns a page of the positions of an ended game's round."""
        names = game.encoder.players.names
        page = await read_positions(self.store, game.state, request.page, names, self.max_page_size)
        return api.GetReplayPageResponse(page=page)

    async def DeliverToEngine(
        self, request: facts_pb2.DeliverToEngineRequest, call: Call
    ) -> facts_pb2.DeliverToEngineResponse:
        """Stores revocations, which every replica then loads."""
        if not all(fact.HasField("revocation") for fact in request.facts):
            raise WireError("facts", "holds a kind of fact that this version does not know")
        async with self.database.transaction() as connection:
            await store_revocations(connection, *(fact.revocation for fact in request.facts))
        return facts_pb2.DeliverToEngineResponse()
