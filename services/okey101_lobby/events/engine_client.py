"""What the lobby asks of the engine. Every request may be repeated, and raises ApiError if it fails."""

from collections.abc import Mapping

from okey101.v1.engine_pb2 import ReplayRoundRequest, ReplayRoundResponse
from okey101.v1.rules_pb2 import UNRATED_REASON_REPEATED_LINE_UP
from okey101.wire.times import datetime_to_wire
from okey101_lobby.model.tables import Table
from okey101_runtime.internal import control_pb2 as control
from okey101_runtime.internal.control_pb2_grpc import EngineControlServiceStub
from okey101_runtime.internal.facts_pb2 import GameSnapshot
from okey101_runtime.rpc.peers import Peer


class EngineClient:
    """Calls EngineControlService about a table's game."""

    def __init__(self, peer: Peer) -> None:
        self._peer = peer
        self._stub = EngineControlServiceStub(peer.channel)

    async def prepare(self, table: Table) -> bytes:
        """Has the engine draw the secrets of the table's next game, and returns their commitment."""
        request = control.PrepareGameRequest(game_id=table.game_id, rounds=table.rules.rounds)
        return (await self._peer.call(self._stub.PrepareGame, request)).commitment

    async def begin(self, table: Table, disconnected_seconds: Mapping[str, float]) -> None:
        """Begins the game. `disconnected_seconds` says, by player, how long ago their last connection ended."""
        is_public = table.invitation_code is None
        seats = [
            control.StartingSeat(
                player_id=seat.player_id or "",
                bot_level=seat.bot_level,
                entropy=seat.entropy or b"",
                disconnected_seconds=disconnected_seconds.get(seat.player_id or ""),
            )
            for seat in table.seats
        ]
        request = control.BeginGameRequest(
            game_id=table.game_id,
            table_id=table.id,
            rules=table.rules,
            seats=seats,
            public=is_public,
            removed_ids=[] if is_public else table.removed_ids,
            repeated_line_up=table.unrated_reason == UNRATED_REASON_REPEATED_LINE_UP,
            counts_for_season=table.counts_for_season,
            staked=any(seat.admission_id for seat in table.seats),
            blocked_ids=table.blocked_ids,
        )
        await self._peer.call(self._stub.BeginGame, request)

    async def abort(self, table: Table) -> GameSnapshot:
        """Ends the game with no result."""
        request = control.AbortGameRequest(game_id=table.game_id, server_fault=table.aborting_as_fault)
        return (await self._peer.call(self._stub.AbortGame, request)).snapshot

    async def change_seat(self, table: Table, index: int) -> GameSnapshot:
        """Seats the substitute who claims that seat, or else takes its player out of the game."""
        seat, player_id = table.seats[index], table.seats[index].player_id or ""
        if seat.claim_id:  # It comes first: a substitute who was banned meanwhile leaves once they are seated.
            # A player comes into a game once at most, so the player and the seat identify the claim.
            claim = control.SubstituteRequest(
                game_id=table.game_id, intent_id=f"{player_id}/{index}", player_id=player_id, seat=index
            )
            return (await self._peer.call(self._stub.Substitute, claim)).snapshot
        asked_at = datetime_to_wire(seat.asked_to_leave_at)
        leave = control.LeaveGameRequest(game_id=table.game_id, player_id=player_id, request_time=asked_at)
        return (await self._peer.call(self._stub.LeaveGame, leave)).snapshot

    async def set_audience(self, table: Table) -> GameSnapshot:
        """Tells the engine from whom the game is now hidden."""
        request = control.SetAudienceRequest(
            game_id=table.game_id, version=table.version, blocked_ids=table.blocked_ids
        )
        return (await self._peer.call(self._stub.SetAudience, request)).snapshot

    async def record(self, game_id: str) -> str:
        """Returns an ended game's record."""
        return (await self._peer.call(self._stub.GetRecord, control.GetRecordRequest(game_id=game_id))).record

    async def ending(self, game_id: str) -> control.GetEndingResponse:
        """Returns an ended game's last view and its results."""
        return await self._peer.call(self._stub.GetEnding, control.GetEndingRequest(game_id=game_id))

    async def replay(self, page: ReplayRoundRequest) -> ReplayRoundResponse:
        """Returns a page of an ended game's replay."""
        request = control.GetReplayPageRequest(game_id=page.game_id, page=page)
        return (await self._peer.call(self._stub.GetReplayPage, request)).page

    async def snapshot(self, table: Table) -> GameSnapshot:
        """Returns the game's seats and status as they are now."""
        request = control.GetSnapshotRequest(game_id=table.game_id)
        return (await self._peer.call(self._stub.GetSnapshot, request)).snapshot

    async def flush_results(self) -> None:
        """Returns once the rating service has every result that the engine has stored."""
        await self._peer.call(self._stub.FlushResults, control.FlushResultsRequest())
