"""The handlers of the studio's calls that read lists, and a single report."""

from dataclasses import dataclass

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101_lobby.events.rating_client import RatingClient
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_length, check_shown_line
from okey101_lobby.stores.accounts import profile_store
from okey101_lobby.stores.accounts.profile_store import require_named, resolve_player, with_external_ids
from okey101_lobby.stores.moderation import act_store, report_store
from okey101_lobby.stores.play import admission_store, game_store
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.paging import cut_page, page_size, read_position
from okey101_runtime.rpc.calls import Call

_Listing = pb.ListReportsRequest | pb.ListGamesRequest | pb.ListAdmissionsRequest | pb.ListActsRequest


@dataclass
class ListHandlers:
    """Serves a part of StudioService. Each call turns its request into a query, and the rows into a page."""

    database: Database
    ratings: RatingClient
    max_page_size: int

    async def GetReport(self, request: pb.GetReportRequest, call: Call) -> pb.GetReportResponse:
        """Returns one report. Raises REPORT_NOT_FOUND."""
        for report in await report_store.page(self.database, 1, report_id=request.report_id):
            return await with_external_ids(self.database, pb.GetReportResponse(report=report))
        raise ApiError(reasons.ERROR_REASON_REPORT_NOT_FOUND, "no report with that id is kept")

    async def ListReports(self, request: pb.ListReportsRequest, call: Call) -> pb.ListReportsResponse:
        """Returns a page of reports, newest first."""
        size, before, player_id = await self._parse_list_request(request)
        found = await report_store.page(self.database, size + 1, before_id=before, player_id=player_id)
        reports, token = cut_page([(report.id, report) for report in found], size)
        page = pb.ListReportsResponse(reports=reports, next_page_token=token)
        return await with_external_ids(self.database, page)

    async def ListGames(self, request: pb.ListGamesRequest, call: Call) -> pb.ListGamesResponse:
        """Returns a page of games, newest first."""
        size, before, player_id = await self._parse_list_request(request)
        found = await game_store.page(
            self.database, size + 1, before, running=request.running, player_id=player_id, reference=request.reference
        )
        games, token = cut_page(found, size)
        page = pb.ListGamesResponse(games=games, next_page_token=token)
        return await with_external_ids(self.database, page)

    async def ListAdmissions(self, request: pb.ListAdmissionsRequest, call: Call) -> pb.ListAdmissionsResponse:
        """Returns a page of open admissions, newest first."""
        size, before, player_id = await self._parse_list_request(request)
        check_length("salon_id", request.salon_id, 0, MAX_LABEL_LENGTH)
        found = await admission_store.page(self.database, size + 1, before, player_id, request.salon_id)
        admissions, token = cut_page([(admission.id, admission) for admission in found], size)
        page = pb.ListAdmissionsResponse(admissions=admissions, next_page_token=token)
        return await with_external_ids(self.database, page)

    async def ListActs(self, request: pb.ListActsRequest, call: Call) -> pb.ListActsResponse:
        """Returns a page of moderators' acts, newest first."""
        size, before, player_id = await self._parse_list_request(request)
        found = await act_store.page(
            self.database, size + 1, before, player_id, skip_admissions=request.skip_admissions
        )
        acts, token = cut_page([(act.id, act) for act in found], size)
        page = pb.ListActsResponse(acts=acts, next_page_token=token)
        return await with_external_ids(self.database, page)

    async def ListPlayers(self, request: pb.ListPlayersRequest, call: Call) -> pb.ListPlayersResponse:
        """Returns a page of the players whose name holds a text. A page's token is the id of its last player."""
        check_shown_line("name_part", request.name_part, 1, MAX_LABEL_LENGTH)
        check_length("page_token", request.page_token, 0, MAX_LABEL_LENGTH)
        size = page_size(request.page_size, self.max_page_size)
        found = await profile_store.search(self.database, request.name_part, request.page_token, size + 1)
        return pb.ListPlayersResponse(
            players=[pb.FoundPlayer(player=it.player, external_id=it.external_id) for it in found[:size]],
            next_page_token=found[size - 1].player.id if len(found) > size else "",
        )

    async def ListPlayerHistory(self, request: pb.ListPlayerHistoryRequest, call: Call) -> pb.ListPlayerHistoryResponse:
        """Returns a page of a player's rating history, with the acts that made its lines."""
        profile = await require_named(self.database, request.player)
        page = await self.ratings.history(profile.player.id, request.page_size, request.page_token)
        acts = await act_store.load(self.database, {change.act_id for change in page.changes})
        lines = [pb.HistoryLine(change=change, act=acts.get(change.act_id)) for change in page.changes]
        answer = pb.ListPlayerHistoryResponse(lines=lines, next_page_token=page.next_page_token)
        return await with_external_ids(self.database, answer)

    async def ListSeasonStandings(
        self, request: pb.ListSeasonStandingsRequest, call: Call
    ) -> pb.ListSeasonStandingsResponse:
        """Returns a page of a season's leaderboard."""
        page = await self.ratings.season(request.season_id, request.page_size, request.page_token)
        standings = [
            pb.PlayerStanding(player=pb.PlayerRef(player_id=it.player_id), standing=it) for it in page.standings
        ]
        answer = pb.ListSeasonStandingsResponse(
            standings=standings, next_page_token=page.next_page_token, season=page.season
        )
        return await with_external_ids(self.database, answer)

    async def _parse_list_request(self, request: _Listing) -> tuple[int, int, str]:
        before = read_position(request.page_token)
        player_id = await resolve_player(self.database, request.player) if request.HasField("player") else ""
        return page_size(request.page_size, self.max_page_size), before, player_id
