"""The handlers of TestingService."""

from dataclasses import dataclass

from okey101.rules.errors import quoted
from okey101.v1 import accounts_pb2, engine_pb2, lobby_pb2, rating_pb2
from okey101.v1 import testing_pb2 as pb
from okey101.v1.studio_pb2 import PlayerRef
from okey101.wire.errors import WireError
from okey101.wire.results import deal_to_wire
from okey101.wire.table_rules import options_from_wire
from okey101.wire.times import time_to_wire
from okey101_lobby.api.accounts import TOKENLESS_METHODS
from okey101_lobby.api.lobby import TOKENLESS_LOBBY_METHODS
from okey101_lobby.model.kinds import TICKET
from okey101_lobby.model.tables import Status, table_not_found
from okey101_lobby.stores.accounts import player_store
from okey101_lobby.stores.accounts.profile_store import resolve_player
from okey101_lobby.stores.play import table_store
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import unavailable
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.limits import OpenStreams
from okey101_testing.advancing import ClockAdvancer
from okey101_testing.deals import NextDeals, chosen_deal
from okey101_testing.faults import CallFaults, Fault
from okey101_testing.ratings import set_rating
from okey101_testing.requests import RecentRequests, once
from okey101_testing.scenes import SCENES, scene_deal

TESTING_SERVICE = pb.DESCRIPTOR.services_by_name["TestingService"]
_MAX_RATING = 1_000_000
_MAX_ADDED_GAMES = 1000
# The calls that carry an access token, by name.
_PLAYERS_METHODS = {
    method.name: method
    for module in (accounts_pb2, engine_pb2, lobby_pb2, rating_pb2)
    for service in module.DESCRIPTOR.services_by_name.values()
    for method in service.methods
    if method.name not in (*TOKENLESS_METHODS, *TOKENLESS_LOBBY_METHODS)
}


@dataclass
class TestingHandlers:
    """Serves TestingService."""

    requests: RecentRequests
    deals: NextDeals
    advancer: ClockAdvancer
    faults: CallFaults
    streams: OpenStreams
    lobby_database: Database
    rating_database: Database
    clock: Clock

    @once
    async def SetNextDeal(self, request: pb.SetNextDealRequest, call: Call) -> pb.SetNextDealResponse:
        """Chooses a table's next deal."""
        table = await table_store.load(self.lobby_database, request.table_id)
        if table is None or table.status is Status.CLOSED:
            raise table_not_found()
        if table.kind is TICKET:
            raise WireError("table_id", "is a ticket that has not been matched: choose the deal after the match")
        wanted = scene_deal(request, table.rules) if request.scene else request
        chosen = chosen_deal(wanted, options_from_wire(table.rules))
        self.deals.choose(table.id, chosen)
        moves = SCENES[request.scene].listed.moves if request.scene else None
        return pb.SetNextDealResponse(deal=deal_to_wire(chosen.deal), moves=moves)

    async def ListScenes(self, request: pb.ListScenesRequest, call: Call) -> pb.ListScenesResponse:
        """Returns the scenes."""
        return pb.ListScenesResponse(scenes=[scene.listed for scene in SCENES.values()])

    @once
    async def AdvanceClock(self, request: pb.AdvanceClockRequest, call: Call) -> pb.AdvanceClockResponse:
        """Sets the clock forward."""
        now = await self.advancer.advance(request.seconds, jump=request.jump)
        return pb.AdvanceClockResponse(time=time_to_wire(now))

    @once
    async def SetRating(self, request: pb.SetRatingRequest, call: Call) -> pb.SetRatingResponse:
        """Sets a player's rating."""
        if not request.HasField("rating") or abs(request.rating) > _MAX_RATING:
            raise WireError("rating", f"must be set, from {-_MAX_RATING} to {_MAX_RATING}")
        for field in ("add_wins", "add_losses"):
            if not 0 <= getattr(request, field) <= _MAX_ADDED_GAMES:
                raise WireError(field, f"must be 0 to {_MAX_ADDED_GAMES}")
        player_id, now = await self._player_id(request.player), self.clock.datetime()
        await set_rating(self.rating_database, player_id, request.rating, request.add_wins, request.add_losses, now)
        return pb.SetRatingResponse()

    @once
    async def DropStreams(self, request: pb.DropStreamsRequest, call: Call) -> pb.DropStreamsResponse:
        """Ends a player's streams."""
        streams = self.streams.of_player(await self._player_id(request.player))
        for stream in streams:
            stream.end(unavailable("a test dropped this stream: resume it"))
        return pb.DropStreamsResponse(stream_count=len(streams))

    @once
    async def FailNextCall(self, request: pb.FailNextCallRequest, call: Call) -> pb.FailNextCallResponse:
        """Has a player's next call fail."""
        if request.method:
            if request.method not in _PLAYERS_METHODS:
                problem = f"must name a call that takes an access token, such as Play, not {quoted(request.method)}"
                raise WireError("method", problem)
            if request.lose_answer and _PLAYERS_METHODS[request.method].server_streaming:
                raise WireError("lose_answer", "is not for a stream: use DropStreams")
        self.faults.add(await self._player_id(request.player), Fault(request.method, request.lose_answer))
        return pb.FailNextCallResponse()

    async def _player_id(self, named: PlayerRef) -> str:
        return (await player_store.require(self.lobby_database, await resolve_player(self.lobby_database, named))).id
