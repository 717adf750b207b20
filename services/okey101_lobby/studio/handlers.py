"""The handlers of the studio's calls."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass

from okey101.v1 import studio_pb2 as pb
from okey101.wire.times import time_to_wire
from okey101_lobby.accounts.public_fields import PlayerFields
from okey101_lobby.accounts.recovery import AccountRecovery
from okey101_lobby.accounts.studio_users import StudioUsers
from okey101_lobby.accounts.support import AccountSupport
from okey101_lobby.chat.studio_messages import StudioMessages
from okey101_lobby.events.feed import EventFeed
from okey101_lobby.model.sanctions import SanctionKind
from okey101_lobby.moderation.actions import ModeratorActions
from okey101_lobby.moderation.maintenance import MaintenanceControl
from okey101_lobby.moderation.sanctions import Sanctions
from okey101_lobby.salons.public_fields import SalonFields
from okey101_lobby.seating.admissions import Admissions
from okey101_lobby.seating.reservations import Reservations
from okey101_lobby.studio.export import PlayerExports
from okey101_lobby.studio.players import StudioPlayers
from okey101_lobby.studio.staff_handlers import StaffHandlers
from okey101_runtime.paging import page_size
from okey101_runtime.rpc.calls import Call

STUDIO_SERVICE = pb.DESCRIPTOR.services_by_name["StudioService"]
_VIEWER_METHODS = (
    "ExportFigures GetAdmission GetEndedGame GetGameRecord GetGameSummary GetMaintenance GetOwnKey GetPlayer GetReport "
    "GetSuspicion ListActs ListAdmissions ListEvents ListFigures ListGames ListPlayerHistory ListPlayers ListPositions "
    "ListReports ListSeasonStandings ListStudioSalons ListStudioSeasons ListSuspicions PreviewVoidPlayerGames "
    "WatchEvents"
)
_SUPPORT_METHODS = (
    "BanPlayer ClaimReport CorrectRating CreateResetCode DeletePlayer DismissSuspicion EndGame ExportPlayer MutePlayer "
    "RenamePlayer ResolveReport SignOutPlayer UnbanPlayer UnmutePlayer UnseatPlayer VoidGame VoidPlayerGames "
    "WithdrawAdmission"
)
# LinkPlayer is here because it gives a guest's account to whichever user the caller names.
_ADMIN_METHODS = (
    "AdmitPlayer CancelReservedTable CreateKey CreateReservedTable LinkPlayer ListKeys RevokeKey RunSweep SendMessage "
    "SetMaintenance SetPlayerFields SetSalon SetSalonFields SignInPlayer"
)
# The lowest role that may call each method. The lobby does not start if a method is missing.
STUDIO_ROLES = {
    **dict.fromkeys(_VIEWER_METHODS.split(), pb.KEY_ROLE_VIEWER),
    **dict.fromkeys(_SUPPORT_METHODS.split(), pb.KEY_ROLE_SUPPORT),
    **dict.fromkeys(_ADMIN_METHODS.split(), pb.KEY_ROLE_ADMIN),
}


@dataclass
class StudioHandlers(StaffHandlers):
    """Serves StudioService."""

    users: StudioUsers
    reservations: Reservations
    feed: EventFeed
    sanctions: Sanctions
    admissions: Admissions
    maintenance: MaintenanceControl
    players: StudioPlayers
    exports: PlayerExports
    support: AccountSupport
    recovery: AccountRecovery
    actions: ModeratorActions
    player_fields: PlayerFields
    salon_fields: SalonFields
    messages: StudioMessages

    async def SignInPlayer(self, request: pb.SignInPlayerRequest, call: Call) -> pb.SignInPlayerResponse:
        """Returns tokens for one of the studio's users."""
        session = await self.users.sign_in(request)
        return pb.SignInPlayerResponse(
            player=session.player,
            access_token=session.access_token,
            expire_time=time_to_wire(session.expires),
            lifetime_seconds=session.lifetime_seconds,
            refresh_token=session.refresh_token,
        )

    async def CreateReservedTable(
        self, request: pb.CreateReservedTableRequest, call: Call
    ) -> pb.CreateReservedTableResponse:
        """Seats the given players and bots at a new table."""
        await self.salons.load_if_missing(request.salon_id)
        return pb.CreateReservedTableResponse(table_id=await self.reservations.create(request))

    async def CancelReservedTable(
        self, request: pb.CancelReservedTableRequest, call: Call
    ) -> pb.CancelReservedTableResponse:
        """Closes a reserved table before its game."""
        await self.reservations.cancel(request)
        return pb.CancelReservedTableResponse()

    async def UnseatPlayer(self, request: pb.UnseatPlayerRequest, call: Call) -> pb.UnseatPlayerResponse:
        """Frees a player's seat at a waiting table."""
        await self.reservations.unseat(request)
        return pb.UnseatPlayerResponse()

    async def AdmitPlayer(self, request: pb.AdmitPlayerRequest, call: Call) -> pb.AdmitPlayerResponse:
        """Grants an admission."""
        await self.salons.load_if_missing(request.salon_id)
        return pb.AdmitPlayerResponse(admission=await self.admissions.admit(request))

    async def GetAdmission(self, request: pb.GetAdmissionRequest, call: Call) -> pb.GetAdmissionResponse:
        """Returns the admission with a reference."""
        return pb.GetAdmissionResponse(admission=await self.admissions.find(request.reference))

    async def WithdrawAdmission(self, request: pb.WithdrawAdmissionRequest, call: Call) -> pb.WithdrawAdmissionResponse:
        """Releases an admission."""
        return pb.WithdrawAdmissionResponse(admission=await self.admissions.withdraw(request))

    async def ListEvents(self, request: pb.ListEventsRequest, call: Call) -> pb.ListEventsResponse:
        """Returns a page of events, and may wait for the first of them."""
        call.is_long_poll = request.wait_seconds > 0
        size = page_size(request.page_size, self.max_page_size)
        return await self.feed.wait_for_page(_cursor(request), size, request.kinds, request.wait_seconds)

    def WatchEvents(self, request: pb.WatchEventsRequest, call: Call) -> AsyncGenerator[pb.WatchEventsResponse, None]:
        """Streams events."""
        return self.feed.watch(_cursor(request), request.kinds)

    async def MutePlayer(self, request: pb.MutePlayerRequest, call: Call) -> pb.MutePlayerResponse:
        """Stops a player's chat."""
        await self.sanctions.impose(SanctionKind.MUTE, request)
        return pb.MutePlayerResponse()

    async def UnmutePlayer(self, request: pb.UnmutePlayerRequest, call: Call) -> pb.UnmutePlayerResponse:
        """Ends a mute."""
        await self.sanctions.unmute(request)
        return pb.UnmutePlayerResponse()

    async def BanPlayer(self, request: pb.BanPlayerRequest, call: Call) -> pb.BanPlayerResponse:
        """Stops all of a player's calls."""
        await self.sanctions.impose(SanctionKind.BAN, request)
        return pb.BanPlayerResponse()

    async def UnbanPlayer(self, request: pb.UnbanPlayerRequest, call: Call) -> pb.UnbanPlayerResponse:
        """Ends a ban."""
        await self.sanctions.unban(request)
        return pb.UnbanPlayerResponse()

    async def EndGame(self, request: pb.EndGameRequest, call: Call) -> pb.EndGameResponse:
        """Ends a running game with no result."""
        return pb.EndGameResponse(game=await self.actions.end_game(request))

    async def RunSweep(self, request: pb.RunSweepRequest, call: Call) -> pb.RunSweepResponse:
        """Strikes the wins above the cap now."""
        return await self.actions.sweep(request)

    async def GetPlayer(self, request: pb.GetPlayerRequest, call: Call) -> pb.GetPlayerResponse:
        """Returns a player, with the studio's notes, their seat and rating, and any sanctions."""
        return pb.GetPlayerResponse(player=await self.players.get(request.player))

    async def RenamePlayer(self, request: pb.RenamePlayerRequest, call: Call) -> pb.RenamePlayerResponse:
        """Gives a player another name."""
        player_id = await self.support.rename(request)
        return pb.RenamePlayerResponse(player=await self.players.get(pb.PlayerRef(player_id=player_id)))

    async def LinkPlayer(self, request: pb.LinkPlayerRequest, call: Call) -> pb.LinkPlayerResponse:
        """Makes a guest the studio's user."""
        player_id = await self.support.link(request)
        return pb.LinkPlayerResponse(player=await self.players.get(pb.PlayerRef(player_id=player_id)))

    async def CorrectRating(self, request: pb.CorrectRatingRequest, call: Call) -> pb.CorrectRatingResponse:
        """Adds points to a rating."""
        await self.actions.correct_rating(request)
        return pb.CorrectRatingResponse(player=await self.players.get(request.player))

    async def ExportPlayer(self, request: pb.ExportPlayerRequest, call: Call) -> pb.ExportPlayerResponse:
        """Returns all that is held about a player."""
        return await self.exports.export(request)

    async def CreateResetCode(self, request: pb.CreateResetCodeRequest, call: Call) -> pb.CreateResetCodeResponse:
        """Returns a code with which a player sets a new password."""
        return await self.recovery.create_code(request)

    async def SignOutPlayer(self, request: pb.SignOutPlayerRequest, call: Call) -> pb.SignOutPlayerResponse:
        """Ends all of a player's sign-ins."""
        await self.recovery.sign_out(request)
        return pb.SignOutPlayerResponse()

    async def DeletePlayer(self, request: pb.DeletePlayerRequest, call: Call) -> pb.DeletePlayerResponse:
        """Erases a player."""
        await self.support.delete(request)
        return pb.DeletePlayerResponse()

    async def GetMaintenance(self, request: pb.GetMaintenanceRequest, call: Call) -> pb.GetMaintenanceResponse:
        """Returns how the server stands."""
        return pb.GetMaintenanceResponse(status=await self.maintenance.status(fresh=True))

    async def SetMaintenance(self, request: pb.SetMaintenanceRequest, call: Call) -> pb.SetMaintenanceResponse:
        """Changes the notice, the pause or the lowest client version."""
        await self.maintenance.change(request)
        return pb.SetMaintenanceResponse(status=await self.maintenance.status(fresh=True))

    async def SetPlayerFields(self, request: pb.SetPlayerFieldsRequest, call: Call) -> pb.SetPlayerFieldsResponse:
        """Changes a player's public fields."""
        return pb.SetPlayerFieldsResponse(player=await self.player_fields.change(request))

    async def SetSalonFields(self, request: pb.SetSalonFieldsRequest, call: Call) -> pb.SetSalonFieldsResponse:
        """Changes a salon's public fields."""
        await self.salons.load_if_missing(request.salon_id)
        return pb.SetSalonFieldsResponse(salon=await self.salon_fields.change(request))

    async def SendMessage(self, request: pb.SendMessageRequest, call: Call) -> pb.SendMessageResponse:
        """Sends the studio's message to a table or a player."""
        return pb.SendMessageResponse(blocked=await self.messages.send(request))


def _cursor(request: pb.ListEventsRequest | pb.WatchEventsRequest) -> int | None:
    return request.cursor if request.HasField("cursor") else None
