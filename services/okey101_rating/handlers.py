"""The rating service's RPCs."""

from dataclasses import dataclass

from okey101.v1 import rating_pb2 as pb
from okey101_rating.facts import check_fact
from okey101_rating.inbox import Inbox
from okey101_rating.lines import line_to_wire
from okey101_rating.profiles import ProfileQueries
from okey101_rating.standings import Profile
from okey101_rating.sweep import sweep
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Database
from okey101_runtime.internal import facts_pb2, ratings_pb2
from okey101_runtime.paging import check_batch, page_size
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.names import NameClient

COSTS = {"GetProfile": 1, "BatchGetProfiles": 1, "ListHistory": 1, "ListLeaderboard": 1}
_MAX_STRIKES_SHOWN = 1000


@dataclass
class RatingHandlers:
    """Serves RatingService to players, and RatingControlService and RatingInboxService to other services."""

    profiles: ProfileQueries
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
        if request.around_me and not request.page_token:
            page = await self.profiles.around(call.player_id, size)
        else:
            page = await self.profiles.leaderboard(size, request.page_token)
        return pb.ListLeaderboardResponse(
            profiles=await self._with_names(page.profiles),
            next_page_token=page.next_token,
            previous_page_token=page.previous_token,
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

    async def DeliverToRating(
        self, request: facts_pb2.DeliverToRatingRequest, call: Call
    ) -> facts_pb2.DeliverToRatingResponse:
        """Applies facts, each once."""
        for index, fact in enumerate(request.facts):
            check_fact(fact, f"facts[{index}]")
        await self.inbox.apply(request.facts)
        return facts_pb2.DeliverToRatingResponse()

    async def _with_names(self, profiles: list[Profile]) -> list[pb.Profile]:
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
