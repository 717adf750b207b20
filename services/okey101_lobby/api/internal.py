"""The calls that other services make on the lobby."""

import asyncio
from collections import defaultdict

from okey101.wire.errors import WireError
from okey101_lobby.events import journal
from okey101_lobby.events.engine_client import EngineClient
from okey101_lobby.stores.accounts import player_store
from okey101_lobby.stores.social import presence_store
from okey101_lobby.transactions.intents import IntentRunner
from okey101_runtime.clock import Clock
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Database
from okey101_runtime.db.revocations import latest_revocations
from okey101_runtime.internal import facts_pb2, names_pb2, presence_pb2
from okey101_runtime.internal.facts_pb2 import DeliverToLobbyRequest, DeliverToLobbyResponse, LobbyFact
from okey101_runtime.rpc.calls import Call

# A fact takes many round trips to the database, so several are applied at once. Each takes a connection.
_AT_ONCE = 4
_LATEST_REVOCATIONS = 20_000  # They fit in 4 MiB.
INTERNAL_SERVICES = (
    facts_pb2.DESCRIPTOR.services_by_name["LobbyInboxService"],
    facts_pb2.DESCRIPTOR.services_by_name["RevocationService"],
    facts_pb2.DESCRIPTOR.services_by_name["OutboxService"],
    names_pb2.DESCRIPTOR.services_by_name["NameService"],
    presence_pb2.DESCRIPTOR.services_by_name["PresenceService"],
)


class InternalHandlers:
    """Serves the lobby's internal services."""

    def __init__(
        self, intents: IntentRunner, engine: EngineClient, outbox: Outbox, database: Database, clock: Clock
    ) -> None:
        self._engine = engine
        self._outbox = outbox
        self._clock = clock
        self._intents = intents
        self._database = database
        self._at_once = asyncio.Semaphore(_AT_ONCE)

    async def DeliverToLobby(self, request: DeliverToLobbyRequest, call: Call) -> DeliverToLobbyResponse:
        """Applies the engine's and the rating service's facts. Applying one twice does no harm."""
        # The facts of one table, and those of one player's rating, keep their order.
        by_subject: dict[str, list[LobbyFact]] = defaultdict(list)
        for fact in request.facts:
            subject = fact.snapshot.table_id or fact.news.event.table_id or fact.ledger_line.change.player_id
            by_subject[subject].append(fact)
        for outcome in await asyncio.gather(*map(self._apply_all, by_subject.values()), return_exceptions=True):
            if outcome is not None:
                raise outcome
        return DeliverToLobbyResponse()

    async def ListLatestRevocations(
        self, request: facts_pb2.ListLatestRevocationsRequest, call: Call
    ) -> facts_pb2.ListLatestRevocationsResponse:
        """Tells a replica that is starting of revocations that the outbox may have yet to deliver."""
        found = await latest_revocations(self._database, _LATEST_REVOCATIONS)
        return facts_pb2.ListLatestRevocationsResponse(revocations=found)

    async def FlushRatingFacts(
        self, request: facts_pb2.FlushRatingFactsRequest, call: Call
    ) -> facts_pb2.FlushRatingFactsResponse:
        """Waits until the rating service has every result, ban and deletion that is stored now."""
        await self._engine.flush_results()
        await self._outbox.flush("rating")
        return facts_pb2.FlushRatingFactsResponse()

    async def GetNames(self, request: names_pb2.GetNamesRequest, call: Call) -> names_pb2.GetNamesResponse:
        """Returns players' names."""
        names = {player.id: player.name for player in await player_store.find(self._database, request.player_ids)}
        return names_pb2.GetNamesResponse(names=[names.get(player_id, "") for player_id in request.player_ids])

    async def ReportPresence(
        self, request: presence_pb2.ReportPresenceRequest, call: Call
    ) -> presence_pb2.ReportPresenceResponse:
        """Records when another service last heard from players."""
        await presence_store.record(self._database, request)
        return presence_pb2.ReportPresenceResponse()

    async def _apply_all(self, facts: list[LobbyFact]) -> None:
        async with self._at_once:
            for fact in facts:
                await self._apply(fact)

    async def _apply(self, fact: LobbyFact) -> None:
        match fact.WhichOneof("kind"):
            case "snapshot":
                table = await self._intents.apply_snapshot(fact.snapshot)
                if table and table.awaits_engine:
                    self._intents.advance_soon(table.id)
            case "news":
                await self._intents.apply_news(fact.news)
            case "ended_season":
                async with self._database.transaction() as connection:
                    await journal.season_ended(connection, fact.ended_season)
            case "changed_season":
                async with self._database.transaction() as connection:
                    await journal.season_changed(connection, fact.changed_season, self._clock.datetime())
            case "lost_game_id":
                await self._intents.end_lost_game(fact.lost_game_id)
            case "ledger_line":
                async with self._database.transaction() as connection:
                    await journal.rating_changed(connection, fact.ledger_line, self._clock.datetime())
            case _:
                raise WireError("facts", "holds a kind of fact that this version does not know")
