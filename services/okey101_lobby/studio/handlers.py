"""StudioService."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass

from okey101.v1 import studio_pb2 as pb
from okey101.wire.times import time_to_wire
from okey101_lobby.accounts.studio_users import Players
from okey101_lobby.events.feed import EventFeed
from okey101_lobby.moderation.interventions import Moderation
from okey101_lobby.seating.reservations import Reservations
from okey101_lobby.stores.sanction_store import Kind
from okey101_lobby.studio.lists import Records
from okey101_runtime.paging import page_size
from okey101_runtime.rpc.calls import Call


@dataclass
class StudioHandlers:
    players: Players
    reservations: Reservations
    feed: EventFeed
    moderation: Moderation
    records: Records
    max_page_size: int

    async def SignInPlayer(self, request: pb.SignInPlayerRequest, call: Call) -> pb.SignInPlayerResponse:
        player, access_token, expires, refresh_token = await self.players.sign_in(request)
        return pb.SignInPlayerResponse(
            player=player, access_token=access_token, expire_time=time_to_wire(expires), refresh_token=refresh_token
        )

    async def GetPlayer(self, request: pb.GetPlayerRequest, call: Call) -> pb.GetPlayerResponse:
        return pb.GetPlayerResponse(player=await self.players.get(request.player))

    async def CreateReservedTable(
        self, request: pb.CreateReservedTableRequest, call: Call
    ) -> pb.CreateReservedTableResponse:
        return pb.CreateReservedTableResponse(table_id=await self.reservations.create(request))

    async def CancelReservedTable(
        self, request: pb.CancelReservedTableRequest, call: Call
    ) -> pb.CancelReservedTableResponse:
        await self.reservations.cancel(request)
        return pb.CancelReservedTableResponse()

    async def ListEvents(self, request: pb.ListEventsRequest, call: Call) -> pb.ListEventsResponse:
        return await self.feed.page(_cursor(request), page_size(request.page_size, self.max_page_size))

    def WatchEvents(self, request: pb.WatchEventsRequest, call: Call) -> AsyncGenerator[pb.WatchEventsResponse, None]:
        return self.feed.watch(_cursor(request))

    async def GetReport(self, request: pb.GetReportRequest, call: Call) -> pb.GetReportResponse:
        return pb.GetReportResponse(report=await self.records.report(request.report_id))

    async def ListReports(self, request: pb.ListReportsRequest, call: Call) -> pb.ListReportsResponse:
        return await self.records.reports(request)

    async def MutePlayer(self, request: pb.MutePlayerRequest, call: Call) -> pb.MutePlayerResponse:
        await self.moderation.impose(Kind.MUTE, request)
        return pb.MutePlayerResponse()

    async def UnmutePlayer(self, request: pb.UnmutePlayerRequest, call: Call) -> pb.UnmutePlayerResponse:
        await self.moderation.lift(Kind.MUTE, request)
        return pb.UnmutePlayerResponse()

    async def BanPlayer(self, request: pb.BanPlayerRequest, call: Call) -> pb.BanPlayerResponse:
        await self.moderation.impose(Kind.BAN, request)
        return pb.BanPlayerResponse()

    async def UnbanPlayer(self, request: pb.UnbanPlayerRequest, call: Call) -> pb.UnbanPlayerResponse:
        await self.moderation.lift(Kind.BAN, request)
        return pb.UnbanPlayerResponse()

    async def ListGames(self, request: pb.ListGamesRequest, call: Call) -> pb.ListGamesResponse:
        return await self.records.games(request)

    async def EndGame(self, request: pb.EndGameRequest, call: Call) -> pb.EndGameResponse:
        return pb.EndGameResponse(game=await self.moderation.end_game(request))

    async def RunSweep(self, request: pb.RunSweepRequest, call: Call) -> pb.RunSweepResponse:
        return await self.moderation.sweep(request)

    async def ListActs(self, request: pb.ListActsRequest, call: Call) -> pb.ListActsResponse:
        return await self.records.acts(request)


def _cursor(request: pb.ListEventsRequest | pb.WatchEventsRequest) -> int | None:
    return request.cursor if request.HasField("cursor") else None
