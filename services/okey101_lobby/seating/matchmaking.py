"""Runs the matcher on quick play's queues, and makes a table for each group that it finds."""

import asyncio
import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from okey101_lobby.model import tickets
from okey101_lobby.model.figures import count_of_wait
from okey101_lobby.model.matching import (
    BUSY_PLAYERS,
    BUSY_WINDOW,
    RECENT_WINDOW,
    Matcher,
    MatchRules,
    Party,
    choose_for_pass,
)
from okey101_lobby.stores import figure_store
from okey101_lobby.stores.accounts import profile_store
from okey101_lobby.stores.play import game_store, maintenance_store, queue_store
from okey101_lobby.stores.social import block_store
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.tables import Transactions
from okey101_runtime.rpc.presence import PresenceReporter


@dataclass
class Matchmaker:
    """Every replica matches every queue. It reads without locks, so each group is checked again under its locks."""

    transactions: Transactions
    intents: IntentRunner
    presence: PresenceReporter
    rules: MatchRules
    chance: random.Random = field(default_factory=random.SystemRandom)

    def __post_init__(self) -> None:
        self._matching = asyncio.Lock()
        self._due: set[str] = set()

    async def match(self, queue: str) -> None:
        """Makes the games that the queue allows now. Callers who arrive together share one run."""
        self._due.add(queue)
        async with self._matching:
            if queue in self._due:
                self._due.remove(queue)
                await self.presence.report()
                while sum([await self._make_table(group) for group in await self._find_groups(queue)]):
                    pass  # A pass looks at only a part of a long queue.
                await queue_store.update_waiting_counts(self.transactions.database)

    async def match_due_queues(self) -> None:
        """Matches each queue that may allow a game. Call it regularly, because a longer wait widens the choice."""
        for queue in await queue_store.due_for_matching(self.transactions.database, self.transactions.clock.datetime()):
            await self.match(queue)
        await queue_store.update_waiting_counts(self.transactions.database)

    async def _find_groups(self, queue: str) -> list[list[Party]]:
        database, now = self.transactions.database, self.transactions.clock.datetime()
        parties = choose_for_pass(await queue_store.present_parties(database, queue, now), self.chance)
        player_ids = [player_id for party in parties for player_id in party.player_ids]
        blocked = await block_store.between(database, player_ids)
        recent = await game_store.recent_company(database, player_ids, now - RECENT_WINDOW)
        arrivals = await queue_store.players_joined_since(database, queue, now - BUSY_WINDOW, BUSY_PLAYERS)
        described = (
            replace(party, blocked_ids=_of_party(blocked, party), recent_ids=_of_party(recent, party))
            for party in parties
        )
        return list(Matcher(self.rules, now, is_busy=arrivals >= BUSY_PLAYERS).groups(described))

    async def _make_table(self, group: Sequence[Party]) -> bool:
        """Returns False if a ticket has changed, a player has made a block, or new games are paused."""
        player_ids = sorted(player_id for party in group for player_id in party.player_ids)
        async with self.transactions.begin() as transaction:
            connection = transaction.connection
            # Every request locks its player first, so no request sees a seat move from the ticket to the table.
            for player_id in player_ids:
                await profile_store.lock(connection, player_id)
            locked = await transaction.lock(*(party.ticket_id for party in group))
            queued = [ticket for ticket in locked if ticket and ticket.in_queue]
            is_unchanged = sorted(player_id for ticket in queued for player_id in ticket.player_ids) == player_ids
            is_allowed = is_unchanged and not await block_store.between(connection, player_ids)
            if not (is_allowed and await maintenance_store.may_start_game(connection)):
                return False
            waits = [transaction.now - seat.queued_at for ticket in queued for seat in ticket.seats if seat.queued_at]
            await figure_store.add_changes(
                connection, queued[0].salon_id, list(map(count_of_wait, waits)), transaction.now
            )
            transaction.add(table := tickets.match(queued, self.chance, transaction.now))
            await transaction.finish()
        self.intents.advance_soon(table.id)
        return True


def _of_party(by_player: dict[str, frozenset[str]], party: Party) -> frozenset[str]:
    return frozenset[str]().union(*(by_player.get(player_id, ()) for player_id in party.player_ids))
