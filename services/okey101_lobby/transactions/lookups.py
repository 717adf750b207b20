"""Looks ratings up before a transaction, so that no lock waits for another service. It changes nothing."""

import contextlib

from okey101_lobby.stores import request_store
from okey101_lobby.transactions.requests import RequestKey
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.ratings_pb2 import GetRatingsRequest
from okey101_runtime.internal.ratings_pb2_grpc import RatingControlServiceStub
from okey101_runtime.rpc.peers import DEFAULT_TIMEOUT_SECONDS, Peer

_BRIEF_SECONDS = 1.0


class RatingLookups:
    """Returns ratings, or None if the rating service does not answer. Unless `required`, it waits only briefly."""

    def __init__(self, database: Database, rating_service: Peer) -> None:
        self._database = database
        self._rating_service = rating_service
        self._stub = RatingControlServiceStub(rating_service.channel)

    async def of_sender(self, key: RequestKey, *, required: bool = True) -> int | None:
        """Returns the sender's rating. A repeated request needs none."""
        is_repeat = await request_store.is_accepted(self._database, key.player_id, key.request_id)
        return None if is_repeat else await self.of_player(key.player_id, required=required)

    async def of_player(self, player_id: str, *, required: bool) -> int | None:
        """Returns any player's rating."""
        request = GetRatingsRequest(player_ids=[player_id])
        timeout = DEFAULT_TIMEOUT_SECONDS if required else _BRIEF_SECONDS
        with contextlib.suppress(ApiError):
            return (await self._rating_service.call(self._stub.GetRatings, request, timeout=timeout)).ratings[0]
        return None
