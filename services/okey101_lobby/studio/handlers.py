"""StudioService."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass

from okey101.v1 import studio_pb2 as pb
from okey101.wire.times import time_to_wire
from okey101_lobby.accounts.studio_users import StudioUsers
from okey101_lobby.events.feed import EventFeed
from okey101_lobby.model.sanctions import SanctionKind
from okey101_lobby.moderation.interventions import Interventions
from okey101_lobby.moderation.sanctions import Sanctions
from okey101_lobby.seating.reservations import Reservations
from okey101_lobby.settings import StudioSettings
from okey101_lobby.studio.lists import StudioLists
from okey101_runtime.paging import page_size
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.guard import Authenticator
from okey101_runtime.rpc.tokens import check_secret
from okey101_runtime.settings import listed_secrets

STUDIO_SERVICE = pb.DESCRIPTOR.services_by_name["StudioService"]


def studio_authenticators(settings: StudioSettings) -> dict[str, Authenticator]:
    """Returns, for every method, the check that the caller has one of the studio's keys."""
    keys = [] if settings.studio_keys is None else listed_secrets(settings.studio_keys)
    return dict.fromkeys(STUDIO_SERVICE.methods_by_name, lambda call: check_secret(call.bearer_token(), keys))


@dataclass
class StudioHandlers:
    users: StudioUsers
    reservations: Reservations
    feed: EventFeed
    sanctions: Sanctions
    interventions: Interventions
    lists: StudioLists
    max_page_size: int

    async def SignInPlayer(self, request: pb.SignInPlayerRequest, call: Call) -> pb.SignInPlayerResponse:
        player, access_token, expires, refresh_token = await self.users.sign_in(request)
        return pb.SignInPlayerResponse(
            player=player, access_token=access_token, expire_time=time_to_wire(expires), refresh_token=refresh_token
        )

    async def GetPlayer(self, request: pb.GetPlayerRequest, call: Call) -> pb.GetPlayerResponse:
        return pb.GetPlayerResponse(player=await self.users.get(request.player))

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
        return pb.GetReportResponse(report=await self.lists.report(request.report_id))

    async def ListReports(self, request: pb.ListReportsRequest, call: Call) -> pb.ListReportsResponse:
        return await self.lists.reports(request)

    async def MutePlayer(self, request: pb.MutePlayerRequest, call: Call) -> pb.MutePlayerResponse:
        await self.sanctions.impose(SanctionKind.MUTE, request)
        return pb.MutePlayerResponse()

    async def UnmutePlayer(self, request: pb.UnmutePlayerRequest, call: Call) -> pb.UnmutePlayerResponse:
        await self.sanctions.lift(SanctionKind.MUTE, request)
        return pb.UnmutePlayerResponse()

    async def BanPlayer(self, request: pb.BanPlayerRequest, call: Call) -> pb.BanPlayerResponse:
        await self.sanctions.impose(SanctionKind.BAN, request)
        return pb.BanPlayerResponse()

    async def UnbanPlayer(self, request: pb.UnbanPlayerRequest, call: Call) -> pb.UnbanPlayerResponse:
        await self.sanctions.lift(SanctionKind.BAN, request)
        return pb.UnbanPlayerResponse()

    async def ListGames(self, request: pb.ListGamesRequest, call: Call) -> pb.ListGamesResponse:
        return await self.lists.games(request)

    async def EndGame(self, request: pb.EndGameRequest, call: Call) -> pb.EndGameResponse:
        return pb.EndGameResponse(game=await self.interventions.end_game(request))

    async def RunSweep(self, request: pb.RunSweepRequest, call: Call) -> pb.RunSweepResponse:
        return await self.interventions.sweep(request)

    async def ListActs(self, request: pb.ListActsRequest, call: Call) -> pb.ListActsResponse:
        return await self.lists.acts(request)


def _cursor(request: pb.ListEventsRequest | pb.WatchEventsRequest) -> int | None:
    return request.cursor if request.HasField("cursor") else None
