"""The handlers of the studio's calls for its support desk."""

from dataclasses import dataclass

from okey101.v1 import studio_pb2 as pb
from okey101_lobby.accounts.recovery import AccountRecovery
from okey101_lobby.accounts.support import AccountSupport
from okey101_lobby.events.engine_client import EngineClient
from okey101_lobby.moderation.actions import ModeratorActions
from okey101_lobby.studio.export import PlayerExports
from okey101_lobby.studio.players import StudioPlayers
from okey101_runtime.rpc.calls import Call


@dataclass
class SupportHandlers:
    """Serves a part of StudioService."""

    players: StudioPlayers
    exports: PlayerExports
    support: AccountSupport
    recovery: AccountRecovery
    actions: ModeratorActions
    engine: EngineClient

    async def GetPlayer(self, request: pb.GetPlayerRequest, call: Call) -> pb.GetPlayerResponse:
        """Returns a player, with the studio's notes, their seat and rating, and any sanctions."""
        return pb.GetPlayerResponse(player=await self.players.get(request.player))

    async def ListPlayers(self, request: pb.ListPlayersRequest, call: Call) -> pb.ListPlayersResponse:
        """Returns a page of players, by a part of their name."""
        return await self.players.search(request)

    async def ListPlayerHistory(self, request: pb.ListPlayerHistoryRequest, call: Call) -> pb.ListPlayerHistoryResponse:
        """Returns a page of a player's rating history."""
        return await self.players.history(request.player, request.page_size, request.page_token)

    async def ListSeasonStandings(
        self, request: pb.ListSeasonStandingsRequest, call: Call
    ) -> pb.ListSeasonStandingsResponse:
        """Returns a page of a season's leaderboard."""
        return await self.players.season(request)

    async def GetGameRecord(self, request: pb.GetGameRecordRequest, call: Call) -> pb.GetGameRecordResponse:
        """Returns an ended game's record."""
        return pb.GetGameRecordResponse(record=await self.engine.record(request.game_id))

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

    async def VoidGame(self, request: pb.VoidGameRequest, call: Call) -> pb.VoidGameResponse:
        """Takes a game's points back."""
        return pb.VoidGameResponse(game=await self.actions.void_game(request))

    async def ExportPlayer(self, request: pb.ExportPlayerRequest, call: Call) -> pb.ExportPlayerResponse:
        """Returns all that is held about a player."""
        return pb.ExportPlayerResponse(document=await self.exports.export(request))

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
