"""The part of `Studio` that moderators and a support desk use."""

from collections.abc import AsyncGenerator
from datetime import datetime
from typing import Literal

from okey101.client.methods import StudioService
from okey101.client.options import enum_value
from okey101.client.pages import list_all
from okey101.client.studio_base import PlayerLike, StudioBase, player_ref
from okey101.v1 import studio_pb2 as pb
from okey101.v1.engine_pb2 import Position
from okey101.v1.rating_pb2 import Season
from okey101.wire.times import datetime_to_wire

LONG_CALL_SECONDS = 600
ReportStatus = Literal["open", "claimed", "resolved"]


class StudioSupport(StudioBase):
    """The methods of `Studio` that look players and games up, and act on them."""

    async def player(self, player: PlayerLike) -> pb.StudioPlayer:
        """Returns a player, with your metadata, their seat and rating, and any ban or mute."""
        return (
            await self._connection.call(StudioService.GetPlayer, pb.GetPlayerRequest(player=player_ref(player)))
        ).player

    def search_players(self, name_part: str) -> AsyncGenerator[pb.FoundPlayer, None]:
        """Yields the players whose name holds that text, in any case."""
        request = pb.ListPlayersRequest(name_part=name_part)
        return list_all(self._connection, StudioService.ListPlayers, request, lambda page: page.players)

    def history(self, player: PlayerLike) -> AsyncGenerator[pb.HistoryLine, None]:
        """Yields every change to a player's rating, newest first, with the act that made it if one did."""
        request = pb.ListPlayerHistoryRequest(player=player_ref(player))
        return list_all(self._connection, StudioService.ListPlayerHistory, request, lambda page: page.lines)

    def season_standings(self, season_id: int = 0) -> AsyncGenerator[pb.PlayerStanding, None]:
        """Yields that season's leaderboard, or the running one's, from the top."""
        request = pb.ListSeasonStandingsRequest(season_id=season_id)
        return list_all(self._connection, StudioService.ListSeasonStandings, request, lambda page: page.standings)

    def seasons(self) -> AsyncGenerator[Season, None]:
        """Yields the running season, and then the past ones."""
        request = pb.ListStudioSeasonsRequest()
        return list_all(self._connection, StudioService.ListStudioSeasons, request, lambda page: page.seasons)

    async def game(self, game_id: str) -> pb.GameSummary:
        """Returns a running or ended game's summary."""
        request = pb.GetGameSummaryRequest(game_id=game_id)
        return (await self._connection.call(StudioService.GetGameSummary, request)).game

    async def ended_game(self, game_id: str) -> pb.GetEndedGameResponse:
        """Returns an ended game's last view and its rounds' results."""
        return await self._connection.call(StudioService.GetEndedGame, pb.GetEndedGameRequest(game_id=game_id))

    def replay(self, game_id: str, round_number: int) -> AsyncGenerator[Position, None]:
        """Yields the positions of an ended game's round, from the deal on."""
        request = pb.ListPositionsRequest(game_id=game_id, round_number=round_number)
        return list_all(self._connection, StudioService.ListPositions, request, lambda page: page.positions)

    async def game_record(self, game_id: str) -> str:
        """Returns any ended game's record, as JSON."""
        return (
            await self._connection.call(StudioService.GetGameRecord, pb.GetGameRecordRequest(game_id=game_id))
        ).record

    async def rename(self, player: PlayerLike, name: str, *, reason: str = "", request_id: str = "") -> pb.StudioPlayer:
        """Gives a player another name. They cannot take the old name again."""
        request = pb.RenamePlayerRequest(request_id=request_id, player=player_ref(player), name=name, reason=reason)
        return (await self._connection.call(StudioService.RenamePlayer, request)).player

    async def link(self, guest_id: str, external_id: str, *, reason: str = "", request_id: str = "") -> pb.StudioPlayer:
        """Makes the guest with that player id your user's player. Their rating stays."""
        request = pb.LinkPlayerRequest(
            request_id=request_id, player_id=guest_id, external_id=external_id, reason=reason
        )
        return (await self._connection.call(StudioService.LinkPlayer, request)).player

    async def correct_rating(
        self, player: PlayerLike, points: int, *, reason: str, request_id: str = ""
    ) -> pb.StudioPlayer:
        """Adds points to a player's rating, or takes some off."""
        request = pb.CorrectRatingRequest(
            request_id=request_id, player=player_ref(player), points=points, reason=reason
        )
        return (await self._connection.call(StudioService.CorrectRating, request)).player

    async def void_game(self, game_id: str, *, reason: str, request_id: str = "") -> pb.GameSummary:
        """Takes back all that an ended game did to ratings and seasons."""
        request = pb.VoidGameRequest(request_id=request_id, game_id=game_id, reason=reason)
        return (await self._connection.call(StudioService.VoidGame, request)).game

    async def export_player(self, player: PlayerLike, *, reason: str = "", request_id: str = "") -> str:
        """Returns all that is held about a player, as JSON."""
        request = pb.ExportPlayerRequest(request_id=request_id, player=player_ref(player), reason=reason)
        return (await self._connection.call(StudioService.ExportPlayer, request, timeout=LONG_CALL_SECONDS)).document

    async def create_reset_code(
        self, player: PlayerLike, *, reason: str = "", request_id: str = ""
    ) -> pb.CreateResetCodeResponse:
        """Returns a single-use code with which the player sets a new password, and when the code expires."""
        request = pb.CreateResetCodeRequest(request_id=request_id, player=player_ref(player), reason=reason)
        return await self._connection.call(StudioService.CreateResetCode, request)

    async def sign_out_player(self, player: PlayerLike, *, reason: str = "", request_id: str = "") -> None:
        """Ends all of a player's sign-ins. A guest then needs a reset code to come back."""
        request = pb.SignOutPlayerRequest(request_id=request_id, player=player_ref(player), reason=reason)
        await self._connection.call(StudioService.SignOutPlayer, request)

    async def delete_player(self, player: PlayerLike, *, request_id: str = "") -> None:
        """Erases a player at once, even one who is banned, reported or in a game."""
        request = pb.DeletePlayerRequest(request_id=request_id, player=player_ref(player))
        await self._connection.call(StudioService.DeletePlayer, request)

    async def report(self, report_id: int) -> pb.ChatReport:
        """Returns a report. That of a chat line has the lines around it."""
        return (await self._connection.call(StudioService.GetReport, pb.GetReportRequest(report_id=report_id))).report

    def reports(
        self, *, player: PlayerLike | None = None, status: ReportStatus | None = None, oldest_first: bool = False
    ) -> AsyncGenerator[pb.ChatReport, None]:
        """Yields the reports that fit, newest first unless `oldest_first`."""
        request = pb.ListReportsRequest(
            player=player_ref(player),
            status=pb.ReportStatus.ValueType(enum_value(pb.ReportStatus.DESCRIPTOR, status, "status") if status else 0),
            oldest_first=oldest_first,
        )
        return list_all(self._connection, StudioService.ListReports, request, lambda page: page.reports)

    async def mute(self, player: PlayerLike, *, reason: str, until: datetime | None, request_id: str = "") -> None:
        """Stops a player's chat and changes of name. With `until=None` it has no end."""
        request = pb.MutePlayerRequest(
            request_id=request_id, player=player_ref(player), reason=reason, end_time=datetime_to_wire(until)
        )
        await self._connection.call(StudioService.MutePlayer, request)

    async def unmute(self, player: PlayerLike, *, reason: str = "", request_id: str = "") -> None:
        """Ends a mute."""
        request = pb.UnmutePlayerRequest(request_id=request_id, player=player_ref(player), reason=reason)
        await self._connection.call(StudioService.UnmutePlayer, request)

    async def ban(self, player: PlayerLike, *, reason: str, until: datetime | None, request_id: str = "") -> None:
        """Refuses all of a player's calls, and takes their seat. With `until=None` it has no end."""
        request = pb.BanPlayerRequest(
            request_id=request_id, player=player_ref(player), reason=reason, end_time=datetime_to_wire(until)
        )
        await self._connection.call(StudioService.BanPlayer, request)

    async def unban(
        self, player: PlayerLike, *, only_leaver_ban: bool = False, reason: str = "", request_id: str = ""
    ) -> None:
        """Ends your ban and a leaver's ban, or only the latter."""
        request = pb.UnbanPlayerRequest(
            request_id=request_id, player=player_ref(player), reason=reason, only_leaver_ban=only_leaver_ban
        )
        await self._connection.call(StudioService.UnbanPlayer, request)

    def games(
        self, *, running: bool = False, player: PlayerLike | None = None, reference: str = ""
    ) -> AsyncGenerator[pb.GameSummary, None]:
        """Yields the games that fit, newest first."""
        request = pb.ListGamesRequest(running=running, player=player_ref(player), reference=reference)
        return list_all(self._connection, StudioService.ListGames, request, lambda page: page.games)

    async def end_game(self, game_id: str, *, reason: str = "", request_id: str = "") -> pb.GameSummary:
        """Ends a running game with no result."""
        request = pb.EndGameRequest(request_id=request_id, game_id=game_id, reason=reason)
        return (await self._connection.call(StudioService.EndGame, request)).game

    async def sweep(self, *, dry_run: bool = False, reason: str = "", request_id: str = "") -> pb.RunSweepResponse:
        """Strikes wins above the 75% cap now, or only says which."""
        request = pb.RunSweepRequest(request_id=request_id, dry_run=dry_run, reason=reason)
        return await self._connection.call(StudioService.RunSweep, request, timeout=LONG_CALL_SECONDS)

    def acts(
        self, *, player: PlayerLike | None = None, skip_admissions: bool = False, key_name: str = ""
    ) -> AsyncGenerator[pb.Act, None]:
        """Yields the audit log, newest first."""
        request = pb.ListActsRequest(player=player_ref(player), skip_admissions=skip_admissions, key_name=key_name)
        return list_all(self._connection, StudioService.ListActs, request, lambda page: page.acts)
