"""The handlers of the studio's calls that read lists."""

from dataclasses import dataclass

from okey101.v1 import studio_pb2 as pb
from okey101.wire.errors import WireError
from okey101_lobby.events.rating_client import RatingClient
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_length, check_shown_line
from okey101_lobby.model.views import player_ref
from okey101_lobby.stores.accounts import profile_store
from okey101_lobby.stores.accounts.profile_store import Profile, require_named, resolve_player, with_external_ids
from okey101_lobby.stores.moderation import act_store, key_store, report_store, suspicion_store
from okey101_lobby.stores.play import admission_store, game_store
from okey101_runtime.db.pool import Database
from okey101_runtime.paging import check_batch, cut_page, page_size, page_token, read_page_token, read_position
from okey101_runtime.rpc.calls import Call

_Listing = pb.ListReportsRequest | pb.ListGamesRequest | pb.ListAdmissionsRequest | pb.ListActsRequest


@dataclass
class ListHandlers:
    """Serves a part of StudioService. Each call turns its request into a query, and the rows into a page."""

    database: Database
    ratings: RatingClient
    max_page_size: int

    async def ListReports(self, request: pb.ListReportsRequest, call: Call) -> pb.ListReportsResponse:
        """Returns a page of reports."""
        size, position, player_id = await self._parse_list_request(request)
        found = await report_store.page(
            self.database,
            size + 1,
            position if request.page_token else None,
            oldest_first=request.oldest_first,
            player_id=player_id,
            status=request.status,
            kind=request.kind,
        )
        reports, token = cut_page([(report.id, report) for report in found], size)
        open_count = await report_store.count_open(self.database)
        page = pb.ListReportsResponse(reports=reports, next_page_token=token, open_count=open_count)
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
        """Returns a page of admissions, newest first."""
        size, before, player_id = await self._parse_list_request(request)
        check_length("salon_id", request.salon_id, 0, MAX_LABEL_LENGTH)
        if request.include_ended and not player_id:
            raise WireError("player", "is required with include_ended")
        found = await admission_store.page(
            self.database, size + 1, before, player_id, request.salon_id, only_open=not request.include_ended
        )
        await game_store.add_settlements(self.database, found)
        admissions, token = cut_page([(admission.id, admission) for admission in found], size)
        page = pb.ListAdmissionsResponse(admissions=admissions, next_page_token=token)
        return await with_external_ids(self.database, page)

    async def ListActs(self, request: pb.ListActsRequest, call: Call) -> pb.ListActsResponse:
        """Returns a page of moderators' acts, newest first."""
        size, before, player_id = await self._parse_list_request(request)
        check_length("key_name", request.key_name, 0, MAX_LABEL_LENGTH)
        found = await act_store.page(
            self.database,
            size + 1,
            before,
            player_id,
            skip_admissions=request.skip_admissions,
            key_name=request.key_name,
        )
        acts, token = cut_page([(act.id, act) for act in found], size)
        page = pb.ListActsResponse(acts=acts, next_page_token=token)
        return await with_external_ids(self.database, page)

    async def ListPlayers(self, request: pb.ListPlayersRequest, call: Call) -> pb.ListPlayersResponse:
        """Returns a page of the players with a name or an id. A page's token is the id of its last player."""
        check_length("page_token", request.page_token, 0, MAX_LABEL_LENGTH)
        size = page_size(request.page_size, self.max_page_size)
        found = await self._find_players(request, size + 1)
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
        suspected = await suspicion_store.suspected_among(self.database, [line.player_id for line in page.standings])
        standings = [
            pb.PlayerStanding(player=player_ref(line.player_id), standing=line, suspected=line.player_id in suspected)
            for line in page.standings
        ]
        answer = pb.ListSeasonStandingsResponse(
            standings=standings, next_page_token=page.next_page_token, season=page.season
        )
        return await with_external_ids(self.database, answer)

    async def ListStudioSeasons(self, request: pb.ListStudioSeasonsRequest, call: Call) -> pb.ListStudioSeasonsResponse:
        """Returns a page of seasons."""
        page = await self.ratings.seasons(request.page_size, request.page_token)
        return pb.ListStudioSeasonsResponse(seasons=page.seasons, next_page_token=page.next_page_token)

    async def ListKeys(self, request: pb.ListKeysRequest, call: Call) -> pb.ListKeysResponse:
        """Returns a page of keys, newest first."""
        size = page_size(request.page_size, self.max_page_size)
        found = await key_store.page(self.database, size + 1, read_position(request.page_token))
        keys, token = cut_page([(key.id, key) for key in found], size)
        return pb.ListKeysResponse(keys=keys, next_page_token=token)

    async def ListSuspicions(self, request: pb.ListSuspicionsRequest, call: Call) -> pb.ListSuspicionsResponse:
        """Returns a page of suspicions, highest score first."""
        size = page_size(request.page_size, self.max_page_size)
        below = read_page_token(request.page_token, 2) or (read_position(""), 0)
        found = await suspicion_store.page(self.database, size + 1, below)
        token = page_token(*found[size - 1][0]) if len(found) > size else ""
        return pb.ListSuspicionsResponse(suspicions=[suspicion for _, suspicion in found[:size]], next_page_token=token)

    async def _find_players(self, request: pb.ListPlayersRequest, limit: int) -> list[Profile]:
        if sum(map(bool, (request.name_part, request.name, request.player_ids))) > 1:
            raise WireError("name_part", "may not be set together with name or player_ids, nor those two together")
        if request.player_ids:
            check_batch("player_ids", request.player_ids, self.max_page_size)
            for player_id in request.player_ids:
                check_length("player_ids", player_id, 0, MAX_LABEL_LENGTH)
            return await profile_store.load_many(self.database, request.player_ids, request.page_token, limit)
        if request.name:
            check_shown_line("name", request.name, 1, MAX_LABEL_LENGTH)
            return await profile_store.search_whole_name(self.database, request.name, request.page_token, limit)
        check_shown_line("name_part", request.name_part, 1, MAX_LABEL_LENGTH)
        return await profile_store.search(self.database, request.name_part, request.page_token, limit)

    async def _parse_list_request(self, request: _Listing) -> tuple[int, int, str]:
        before = read_position(request.page_token)
        player_id = await resolve_player(self.database, request.player) if request.HasField("player") else ""
        return page_size(request.page_size, self.max_page_size), before, player_id
