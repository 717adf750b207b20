"""The rating service's RPCs."""

from collections.abc import Sequence
from dataclasses import dataclass

from okey101.v1 import rating_pb2 as pb
from okey101_rating import ledger_store
from okey101_rating.facts import check_fact
from okey101_rating.inbox import Inbox
from okey101_rating.leaderboards import CURSOR_LENGTH, read_page
from okey101_rating.lines import line_to_wire
from okey101_rating.profile_store import ProfileStore
from okey101_rating.profiles import ProfileQueries
from okey101_rating.season_store import SeasonBoard
from okey101_rating.seasons import Season, Seasons
from okey101_rating.standings import Profile, SeasonStanding
from okey101_rating.sweep import sweep
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.internal import facts_pb2, ratings_pb2
from okey101_runtime.paging import check_batch, page_size, page_token, read_page_token
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.names import NameClient

COSTS = {
    "GetProfile": 1,
    "BatchGetProfiles": 1,
    "ListHistory": 1,
    "ListLeaderboard": 1,
    "ListSeasons": 1,
    "ListSeasonLeaderboard": 1,
}
_MAX_STRIKES_SHOWN = 1000


@dataclass
class RatingHandlers:
    """Serves RatingService to players and the lobby, and RatingControlService and RatingInboxService to services."""

    profiles: ProfileQueries
    seasons: Seasons
    names: NameClient
    inbox: Inbox
    database: Database
    clock: Clock
    max_page_size: int

    async def GetProfile(self, request: pb.GetProfileRequest, call: Call) -> pb.GetProfileResponse:
        """Returns a player's rating and counts."""
        profile = await self.profiles.one(call.player_id, request.player_id or call.player_id)
        return pb.GetProfileResponse(profile=(await self._with_names([profile]))[0])

    async def BatchGetProfiles(self, request: pb.BatchGetProfilesRequest, call: Call) -> pb.BatchGetProfilesResponse:
        """Returns several players' profiles."""
        check_batch("player_ids", request.player_ids, self.max_page_size)
        profiles = await self.profiles.many(call.player_id, list(request.player_ids))
        return pb.BatchGetProfilesResponse(profiles=await self._with_names(profiles))

    async def ListHistory(self, request: pb.ListHistoryRequest, call: Call) -> pb.ListHistoryResponse:
        """Returns a page of a player's rating changes."""
        size = page_size(request.page_size, self.max_page_size)
        lines, next_token = await self.profiles.history(
            call.player_id, request.player_id or call.player_id, request.game_id, size, request.page_token
        )
        return pb.ListHistoryResponse(changes=map(line_to_wire, lines), next_page_token=next_token)

    async def ListLeaderboard(self, request: pb.ListLeaderboardRequest, call: Call) -> pb.ListLeaderboardResponse:
        """Returns a page of the leaderboard."""
        size = page_size(request.page_size, self.max_page_size)
        cursor = read_page_token(request.page_token, CURSOR_LENGTH)
        page = await read_page(ProfileStore(self.database), size, cursor, call.player_id if request.around_me else "")
        return pb.ListLeaderboardResponse(
            profiles=await self._with_names(page.entries),
            next_page_token=page_token(*page.next),
            previous_page_token=page_token(*page.previous),
        )

    async def ListSeasons(self, request: pb.ListSeasonsRequest, call: Call) -> pb.ListSeasonsResponse:
        """Returns a page of seasons, from the running one back."""
        size = page_size(request.page_size, self.max_page_size)
        (season_id,) = read_page_token(request.page_token) or (0,)
        found = await self.seasons.back_from(await self._season(season_id), size + 1)
        token = page_token(found[size].id) if len(found) > size else ""
        return pb.ListSeasonsResponse(seasons=map(Season.to_wire, found[:size]), next_page_token=token)

    async def ListSeasonLeaderboard(
        self, request: pb.ListSeasonLeaderboardRequest, call: Call
    ) -> pb.ListSeasonLeaderboardResponse:
        """Returns a page of a season's leaderboard."""
        size = page_size(request.page_size, self.max_page_size)
        season_id, *cursor = read_page_token(request.page_token, 1 + CURSOR_LENGTH) or (request.season_id,)
        season = await self._season(season_id)
        board = SeasonBoard(self.database, season.id)
        page = await read_page(board, size, tuple(cursor), call.player_id if request.around_me else "")
        names = await self.names.names([it.player_id for it in page.entries])
        return pb.ListSeasonLeaderboardResponse(
            standings=[_standing_to_wire(it, names.get(it.player_id, "")) for it in page.entries],
            next_page_token=page_token(season.id, *page.next) if page.next else "",
            previous_page_token=page_token(season.id, *page.previous) if page.previous else "",
            season=season.to_wire(),
        )

    async def GetRatings(self, request: ratings_pb2.GetRatingsRequest, call: Call) -> ratings_pb2.GetRatingsResponse:
        """Returns players' current ratings."""
        return ratings_pb2.GetRatingsResponse(ratings=await self.profiles.ratings(list(request.player_ids)))

    async def Sweep(self, request: ratings_pb2.SweepRequest, call: Call) -> ratings_pb2.SweepResponse:
        """Strikes the wins above the cap now, or only says which."""
        response = ratings_pb2.SweepResponse()
        async for line in sweep(self.database, self.clock, dry_run=request.dry_run):
            response.strike_count += 1
            if len(response.strikes) < _MAX_STRIKES_SHOWN:
                response.strikes.append(line_to_wire(line))
        return response

    async def SumPoints(self, request: ratings_pb2.SumPointsRequest, call: Call) -> ratings_pb2.SumPointsResponse:
        """Returns what some games have done to their players' ratings."""
        points = await ledger_store.sum_points(self.database, request.player_ids, request.game_ids)
        return ratings_pb2.SumPointsResponse(points=points)

    async def DeliverToRating(
        self, request: facts_pb2.DeliverToRatingRequest, call: Call
    ) -> facts_pb2.DeliverToRatingResponse:
        """Applies facts, each once."""
        for index, fact in enumerate(request.facts):
            check_fact(fact, f"facts[{index}]")
        await self.inbox.apply(request.facts)
        return facts_pb2.DeliverToRatingResponse()

    async def _season(self, season_id: int) -> Season:
        return await (self.seasons.get(season_id) if season_id else self.seasons.at(self.clock.datetime()))

    async def _with_names(self, profiles: Sequence[Profile]) -> list[pb.Profile]:
        names = await self.names.names([profile.standing.id for profile in profiles])
        return [_profile_to_wire(profile, names.get(profile.standing.id, "")) for profile in profiles]


def _profile_to_wire(profile: Profile, name: str) -> pb.Profile:
    standing = profile.standing
    return pb.Profile(
        player_id=standing.id,
        rating=standing.rating,
        games=standing.games,
        wins=standing.wins,
        losses=standing.losses,
        abandoned=standing.abandoned,
        win_rate=standing.win_rate,
        rank=profile.rank,
        name=name,
    )


def _standing_to_wire(it: SeasonStanding, name: str) -> pb.SeasonStanding:
    return pb.SeasonStanding(
        player_id=it.player_id, name=name, rank=it.rank, points=it.points, games=it.games, wins=it.wins
    )
