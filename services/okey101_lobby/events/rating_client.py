"""What the lobby asks of the rating service. Every request may be repeated. All but `rating` raise ApiError."""

import contextlib
from collections.abc import Mapping, Sequence

from okey101.v1 import rating_pb2 as pb
from okey101.v1.rating_pb2_grpc import RatingServiceStub
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.internal.facts_pb2 import RatingFact
from okey101_runtime.internal.ratings_pb2 import GetRatingsRequest, SumPointsRequest, SweepRequest, SweepResponse
from okey101_runtime.internal.ratings_pb2_grpc import RatingControlServiceStub
from okey101_runtime.rpc.peers import DEFAULT_TIMEOUT_SECONDS, Peer

_BRIEF_SECONDS = 1.0
_PROFILE_SECONDS = 2.0
_SWEEP_SECONDS = 600.0


class RatingClient:
    """Calls the rating service. It reads a player's profile and history as that player, who is shown all of them."""

    def __init__(self, peer: Peer) -> None:
        self._peer = peer
        self._stub = RatingServiceStub(peer.channel)
        self._control = RatingControlServiceStub(peer.channel)

    async def rating(self, player_id: str, *, required: bool) -> int | None:
        """Returns a player's rating, or None if the service does not answer. Unless `required`, it waits briefly."""
        request = GetRatingsRequest(player_ids=[player_id])
        timeout = DEFAULT_TIMEOUT_SECONDS if required else _BRIEF_SECONDS
        with contextlib.suppress(ApiError):
            return (await self._peer.call(self._control.GetRatings, request, timeout=timeout)).ratings[0]
        return None

    async def profile(self, player_id: str) -> pb.Profile:
        """Returns a player's rating and counts."""
        request = pb.GetProfileRequest()
        return (
            await self._peer.call(self._stub.GetProfile, request, timeout=_PROFILE_SECONDS, player_id=player_id)
        ).profile

    async def history(self, player_id: str, page_size: int, page_token: str) -> pb.ListHistoryResponse:
        """Returns a page of a player's history."""
        request = pb.ListHistoryRequest(page_size=page_size, page_token=page_token)
        return await self._peer.call(self._stub.ListHistory, request, player_id=player_id)

    async def season(self, season_id: int, page_size: int, page_token: str) -> pb.ListSeasonLeaderboardResponse:
        """Returns a page of a season's leaderboard."""
        request = pb.ListSeasonLeaderboardRequest(season_id=season_id, page_size=page_size, page_token=page_token)
        return await self._peer.call(self._stub.ListSeasonLeaderboard, request)

    async def seasons(self, page_size: int, page_token: str) -> pb.ListSeasonsResponse:
        """Returns a page of seasons."""
        request = pb.ListSeasonsRequest(page_size=page_size, page_token=page_token)
        return await self._peer.call(self._stub.ListSeasons, request)

    async def sum_points(self, players_and_games: Sequence[tuple[str, str]]) -> Mapping[str, int]:
        """By player: the points that they got in those games. Each pair is a player's id and a game's."""
        request = SumPointsRequest(
            player_ids=[player_id for player_id, _ in players_and_games],
            game_ids=[game_id for _, game_id in players_and_games],
        )
        return (await self._peer.call(self._control.SumPoints, request)).points

    async def sweep(self, *, dry_run: bool) -> SweepResponse:
        """Strikes the wins above the cap, or says which it would."""
        return await self._peer.call(self._control.Sweep, SweepRequest(dry_run=dry_run), timeout=_SWEEP_SECONDS)

    async def deliver_now(self, fact: RatingFact) -> None:
        """Returns once a fact that is also in the outbox has been applied."""
        try:
            await self._peer.deliver([fact.SerializeToString()])
        except ApiError:
            raise unavailable("the rating service has yet to do it; it is recorded, and will go through") from None
