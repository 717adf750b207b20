"""Fetches the names and ratings that views carry. A game goes on without them while their service is down."""

import asyncio
import math
import time
from collections.abc import Iterable, Mapping, Sequence

from okey101_engine.live.game import Game
from okey101_engine.model.views import PlayerDetails
from okey101_runtime.clock import Clock
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.ratings_pb2 import GetRatingsRequest
from okey101_runtime.internal.ratings_pb2_grpc import RatingControlServiceStub
from okey101_runtime.rpc.names import LOOKUP_SECONDS, NameClient
from okey101_runtime.rpc.peers import Peer

REFRESH_CHECK_SECONDS = 1.0
_FRESH_SECONDS = 30.0
_RETRY_SECONDS = 3.0
_GAMES_A_REFRESH = 250
# After a lookup has timed out, no game waits for one for this long. A frozen service would slow every takeover.
_NO_WAIT_SECONDS = 10.0


class PlayerLookup:
    """Keeps games' encoders supplied with their players' names and ratings."""

    def __init__(self, lobby: Peer, rating_service: Peer, clock: Clock) -> None:
        self._names = NameClient(lobby)
        self._rating_service = rating_service
        self._stub = RatingControlServiceStub(rating_service.channel)
        self._clock = clock
        self._timed_out_at = -math.inf

    async def fill_in(self, game: Game, *newcomer_ids: str) -> None:
        """Looks up a game's players, and any who are about to join it, before they are shown."""
        game.players_stale_at = -math.inf
        if time.monotonic() > self._timed_out_at + _NO_WAIT_SECONDS:
            await self._look_up({game: {*game.state.player_ids(), *newcomer_ids}})

    async def refresh(self, games: Iterable[Game]) -> None:
        """Looks up the players of those games that have gone longest without, if that is too long."""
        now = self._clock.monotonic()
        stale = sorted((game for game in games if game.players_stale_at <= now), key=lambda game: game.players_stale_at)
        if stale:
            await self._look_up({game: game.state.player_ids() for game in stale[:_GAMES_A_REFRESH]})

    async def _look_up(self, wanted: Mapping[Game, set[str]]) -> None:
        player_ids, asked_at = list(set[str]().union(*wanted.values())), time.monotonic()
        names, ratings = await asyncio.gather(self._names.names(player_ids), self._ratings(player_ids))
        is_complete = len(names) == len(ratings) == len(player_ids)
        if not is_complete and time.monotonic() - asked_at > LOOKUP_SECONDS / 2:
            self._timed_out_at = time.monotonic()
        for game, ids in wanted.items():
            known = game.encoder.players
            found = PlayerDetails(
                {**known.names, **{it: names[it] for it in ids if it in names}},
                {**known.ratings, **{it: ratings[it] for it in ids if it in ratings}},
            )
            game.encoder.show_players(found)
            game.players_stale_at = self._clock.monotonic() + (_FRESH_SECONDS if is_complete else _RETRY_SECONDS)

    async def _ratings(self, player_ids: Sequence[str]) -> dict[str, int]:
        request = GetRatingsRequest(player_ids=player_ids)
        try:
            answer = await self._rating_service.call(self._stub.GetRatings, request, timeout=LOOKUP_SECONDS)
        except ApiError:
            return {}
        return dict(zip(player_ids, answer.ratings, strict=True))
