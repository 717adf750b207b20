"""Ends seasons: waits for their last results, fixes their ranks, and tells the lobby."""

from datetime import timedelta

from okey101_rating import season_store
from okey101_rating.seasons import Seasons
from okey101_runtime.clock import Clock
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Database
from okey101_runtime.internal.facts_pb2 import FlushRatingFactsRequest, LobbyFact
from okey101_runtime.internal.facts_pb2_grpc import OutboxServiceStub
from okey101_runtime.rpc.peers import Peer

# Time for an engine to commit a game that ended in the season's last moment, even if its clock is a little behind.
LAST_COMMITS = timedelta(minutes=1)


async def end_seasons(database: Database, seasons: Seasons, lobby: Peer, clock: Clock) -> None:
    """Ends each season whose time is over. Raises ApiError while a result, a ban or a deletion may be undelivered."""
    now = clock.datetime()
    await seasons.at(now)  # This stores the running season, so that it ends even if nobody plays in it.
    if not await season_store.any_to_fix(database, now - LAST_COMMITS):
        return
    await lobby.call(OutboxServiceStub(lobby.channel).FlushRatingFacts, FlushRatingFactsRequest())
    async with database.transaction() as connection:
        ended = await season_store.fix_ranks(connection, now - LAST_COMMITS)
        await Outbox.add(connection, *(LobbyFact(ended_season=season.to_wire()) for season in ended))
