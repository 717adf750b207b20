"""What a request must learn from other services. It asks before its transaction, so no lock waits on a call."""

import contextlib

from okey101.v1.studio_pb2 import PlayerRef
from okey101.wire.errors import WireError
from okey101_lobby.model.tables import Status, Table
from okey101_lobby.stores import request_store, table_store
from okey101_lobby.stores.profile_store import resolve_player
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.requests import RequestKey
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.ratings_pb2 import GetRatingsRequest
from okey101_runtime.internal.ratings_pb2_grpc import RatingControlServiceStub
from okey101_runtime.rpc.peers import DEFAULT_TIMEOUT_SECONDS, Peer

_BRIEF_SECONDS = 1.0


class RemoteLookups:
    """Fetches ratings and games' states. A service that is down is skipped, and a repeated request asks nothing."""

    def __init__(self, database: Database, intents: IntentRunner, rating_service: Peer) -> None:
        self._database = database
        self._intents = intents
        self._rating_service = rating_service
        self._ratings = RatingControlServiceStub(rating_service.channel)

    async def rating(self, key: RequestKey, *, required: bool = True) -> int | None:
        """Returns the sender's rating, as `rating_of` does."""
        if await request_store.is_accepted(self._database, key.player_id, key.request_id):
            return None
        return await self.rating_of(key.player_id, required=required)

    async def rating_of(self, player_id: str, *, required: bool) -> int | None:
        """Returns a rating, or None if the rating service gives none. Unless `required`, it waits only briefly."""
        request, timeout = (
            GetRatingsRequest(player_ids=[player_id]),
            DEFAULT_TIMEOUT_SECONDS if required else _BRIEF_SECONDS,
        )
        with contextlib.suppress(ApiError):
            return (await self._rating_service.call(self._ratings.GetRatings, request, timeout=timeout)).ratings[0]
        return None

    async def sync_with_engine(self, key: RequestKey, table: Table) -> None:
        """Brings the stored table up to date, if the engine may know more of it than the lobby does."""
        may_be_behind = table.awaits_engine or table.status is Status.PLAYING
        if may_be_behind and not await request_store.is_accepted(self._database, key.player_id, key.request_id):
            await self._intents.sync_with_engine(table.id)

    async def sync_named_players_table(self, key: RequestKey, named: PlayerRef) -> None:
        """As `sync_players_table`, for a player whom the studio names."""
        with contextlib.suppress(ApiError, WireError):  # The transaction refuses a player who is not found.
            await self.sync_players_table(key, await resolve_player(self._database, named))

    async def sync_players_table(self, key: RequestKey, player_id: str = "") -> Table | None:
        """Learns whether the game of that player, or the sender, has ended. Returns their table as it was before."""
        own = await table_store.load_seated(self._database, player_id or key.player_id)
        if own and own.status is not Status.WAITING:
            await self.sync_with_engine(key, own)
        return own
