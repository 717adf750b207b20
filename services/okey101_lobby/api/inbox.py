"""okey101.internal.v1.LobbyInboxService."""

import asyncio
from collections import defaultdict

from okey101.wire.errors import WireError
from okey101_lobby.events import journal
from okey101_lobby.transactions.intents import IntentRunner
from okey101_runtime.db.pool import Database
from okey101_runtime.internal.facts_pb2 import DeliverToLobbyRequest, DeliverToLobbyResponse, LobbyFact
from okey101_runtime.rpc.calls import Call

# A fact takes many round trips to the database, so several are applied at once. Each takes a connection.
_AT_ONCE = 4


class InboxHandlers:
    def __init__(self, games: IntentRunner, database: Database) -> None:
        self._games = games
        self._database = database
        self._turns = asyncio.Semaphore(_AT_ONCE)

    async def DeliverToLobby(self, request: DeliverToLobbyRequest, call: Call) -> DeliverToLobbyResponse:
        # The facts of one table, and those of one player's rating, keep their order.
        by_subject: dict[str, list[LobbyFact]] = defaultdict(list)
        for fact in request.facts:
            by_subject[fact.snapshot.table_id or fact.ledger_line.change.player_id].append(fact)
        for outcome in await asyncio.gather(*map(self._apply_all, by_subject.values()), return_exceptions=True):
            if outcome is not None:
                raise outcome
        return DeliverToLobbyResponse()

    async def _apply_all(self, facts: list[LobbyFact]) -> None:
        async with self._turns:
            for fact in facts:
                await self._apply(fact)

    async def _apply(self, fact: LobbyFact) -> None:
        match fact.WhichOneof("kind"):
            case "snapshot":
                await self._games.receive(fact.snapshot)
            case "lost_game_id":
                await self._games.lose(fact.lost_game_id)
            case "ledger_line":
                async with self._database.transaction() as connection:
                    await journal.rating_changed(connection, fact.ledger_line)
            case _:
                raise WireError("facts", "holds a kind of fact that this version does not know")
