"""What a request must learn from other services. It asks before its transaction, so no lock waits on a call."""

from okey101_lobby.model.tables import Status, Table
from okey101_lobby.stores import table_store
from okey101_lobby.transactions.intents import IntentRunner
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.ratings_pb2 import GetRatingsRequest
from okey101_runtime.internal.ratings_pb2_grpc import RatingControlServiceStub
from okey101_runtime.rpc.peers import Peer


class RemoteLookups:
    """A service that does not answer fails no lookup: the transaction decides whether it can do without."""

    def __init__(self, database: Database, intents: IntentRunner, rating_service: Peer) -> None:
        self._database = database
        self._intents = intents
        self._rating_service = rating_service
        self._ratings = RatingControlServiceStub(rating_service.channel)

    async def rating(self, player_id: str) -> int | None:
        """Returns the player's rating, or None if the rating service does not give it."""
        try:
            request = GetRatingsRequest(player_ids=[player_id])
            return (await self._rating_service.call(self._ratings.GetRatings, request)).ratings[0]
        except ApiError:
            return None

    async def sync_with_engine(self, table: Table) -> None:
        """Brings the stored table up to date, if the engine may know more of it than the lobby does."""
        if table.awaits_engine or table.status is Status.PLAYING:
            await self._intents.sync_with_engine(table.id)

    async def sync_players_table(self, player_id: str) -> Table | None:
        """Catches up with the player's game, which may have ended. Returns their table as it was before."""
        own = await table_store.load_seated(self._database, player_id)
        if own and own.status is not Status.WAITING:
            await self.sync_with_engine(own)
        return own
