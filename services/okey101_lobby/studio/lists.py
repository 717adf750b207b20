"""The studio's lists: reports, games, admissions and acts."""

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_length
from okey101_lobby.stores.accounts.profile_store import resolve_player, with_external_ids
from okey101_lobby.stores.moderation import act_store, report_store
from okey101_lobby.stores.play import admission_store, game_store
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.paging import cut_page, page_size, read_position

_Listing = pb.ListReportsRequest | pb.ListGamesRequest | pb.ListAdmissionsRequest | pb.ListActsRequest


class StudioLists:
    """Turns a list's request into a query, and its rows into a page with external ids."""

    def __init__(self, database: Database, max_page_size: int) -> None:
        self._database = database
        self._max_page_size = max_page_size

    async def report(self, report_id: int) -> pb.ChatReport:
        """Returns one report. Raises REPORT_NOT_FOUND."""
        for report in await report_store.page(self._database, 1, report_id=report_id):
            return await with_external_ids(self._database, report)
        raise ApiError(reasons.ERROR_REASON_REPORT_NOT_FOUND, "no report with that id is kept")

    async def reports(self, request: pb.ListReportsRequest) -> pb.ListReportsResponse:
        """Returns a page of reports, newest first."""
        size, before, player_id = await self._parse_list_request(request)
        found = await report_store.page(self._database, size + 1, before_id=before, player_id=player_id)
        reports, token = cut_page([(it.id, it) for it in found], size)
        page = pb.ListReportsResponse(reports=reports, next_page_token=token)
        return await with_external_ids(self._database, page)

    async def games(self, request: pb.ListGamesRequest) -> pb.ListGamesResponse:
        """Returns a page of games, newest first."""
        size, before, player_id = await self._parse_list_request(request)
        found = await game_store.page(
            self._database, size + 1, before, running=request.running, player_id=player_id, reference=request.reference
        )
        games, token = cut_page(found, size)
        page = pb.ListGamesResponse(games=games, next_page_token=token)
        return await with_external_ids(self._database, page)

    async def admissions(self, request: pb.ListAdmissionsRequest) -> pb.ListAdmissionsResponse:
        """Returns a page of open admissions, newest first."""
        size, before, player_id = await self._parse_list_request(request)
        check_length("salon_id", request.salon_id, 0, MAX_LABEL_LENGTH)
        found = await admission_store.page(self._database, size + 1, before, player_id, request.salon_id)
        admissions, token = cut_page([(it.id, it) for it in found], size)
        page = pb.ListAdmissionsResponse(admissions=admissions, next_page_token=token)
        return await with_external_ids(self._database, page)

    async def acts(self, request: pb.ListActsRequest) -> pb.ListActsResponse:
        """Returns a page of acts, newest first."""
        size, before, player_id = await self._parse_list_request(request)
        found = await act_store.page(
            self._database, size + 1, before, player_id, skip_admissions=request.skip_admissions
        )
        acts, token = cut_page([(it.id, it) for it in found], size)
        page = pb.ListActsResponse(acts=acts, next_page_token=token)
        return await with_external_ids(self._database, page)

    async def _parse_list_request(self, request: _Listing) -> tuple[int, int, str]:
        before = read_position(request.page_token)
        player_id = await resolve_player(self._database, request.player) if request.HasField("player") else ""
        return page_size(request.page_size, self._max_page_size), before, player_id
