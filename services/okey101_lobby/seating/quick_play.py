"""Quick play: puts players in a queue, and runs the matcher as they come and as their waits grow."""

import asyncio
import random
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from okey101.v1.rules_pb2 import TableRules
from okey101.wire.errors import WireError
from okey101_lobby.model import queues
from okey101_lobby.model.matching import BUSY_PLAYERS, BUSY_WINDOW, RECENT_WINDOW, Matcher, RatingGap
from okey101_lobby.model.queues import Queue, Relations
from okey101_lobby.model.salons import Salons, Wish
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.tables import Table
from okey101_lobby.seating.entry import choose_salon, hold_admission, prepare_to_sit
from okey101_lobby.seating.invitations import Invitations
from okey101_lobby.seating.seats import require_no_intent
from okey101_lobby.stores import block_store, game_store, queue_store, table_store
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.lookups import RemoteLookups
from okey101_lobby.transactions.requests import IdempotentRequests, RequestKey
from okey101_lobby.transactions.tables import Transaction, Transactions
from okey101_runtime.errors import ApiError
from okey101_runtime.jobs import Jobs

_POLL_SECONDS = 0.5
_CALLS_AT_ONCE = 3


@dataclass
class QuickPlay:
    """Seats players at matchmade tables. Every replica looks at every queue, and any may get there first."""

    transactions: Transactions
    requests: IdempotentRequests
    lookups: RemoteLookups
    intents: IntentRunner
    invitations: Invitations
    salons: Salons
    gap: RatingGap
    chance: random.Random = field(default_factory=random.SystemRandom)

    def __post_init__(self) -> None:
        self._calls = asyncio.Semaphore(_CALLS_AT_ONCE)

    def start(self, jobs: Jobs) -> None:
        """Starts matching those who wait."""
        jobs.every(_POLL_SECONDS, "quick play", self._poll)

    async def enter(
        self, key: RequestKey, salon_id: str, rules: TableRules, bot_wait: timedelta | None, partner_id: str
    ) -> Table:
        """Seats the player, alone or with a friend, and returns their table. One who has a seat gets that table."""
        if salon_id:
            self.salons.get(salon_id)
        if partner_id:
            rules = _for_partners(rules)
        await self.lookups.sync_players_table(key)
        has_band = self.salons.needs_rating(salon_id)
        ratings = [rating := await self.lookups.rating(key, required=has_band)]
        if partner_id and has_band:
            ratings.append(await self.lookups.rating_of(partner_id, required=True))
        tables: list[Table] = []

        async def enter(transaction: Transaction) -> str:
            own = await table_store.load_seated(transaction.connection, key.player_id)
            if own and own.has_active_seat(key.player_id):
                require_no_intent(own, key.player_id)
                return own.id
            wish = Wish(rules, ratings, with_bots=bot_wait is not None)
            try:
                queue = Queue.of_salon(*await choose_salon(transaction, self.salons, salon_id, key.player_id, wish))
            except ApiError:
                await prepare_to_sit(
                    transaction, key.player_id, None
                )  # Report a ban or a pause before ADMISSION_REQUIRED.
                raise
            seat = queues.queued_seat(key.player_id, rating, bot_wait, transaction.now)
            if partner_id:
                table = await self._pair(transaction, queue, seat, key.player_id, partner_id)
            else:
                table_ids = await queue_store.lock(transaction.connection, queue.key)
                own, *queued = await transaction.lock_with_players_table(key.player_id, *table_ids)
                await prepare_to_sit(transaction, key.player_id, own)
                tables[:] = await self._rearrange(transaction, queue, queued, [seat])
                table = next(it for it in tables if key.player_id in it.player_ids)
                table.waiting_count = queues.waiting_count(tables)  # The poll tells the other tables.
            await hold_admission(transaction, self.salons, table, key.player_id)
            return table.id

        # Calls take turns at the queue's lock. They wait here, where they hold no connection.
        async with self._calls:
            table_id = await self.requests.apply_with_result(str, key, enter, other_id=partner_id)
        self._advance([it for it in tables if it.id != table_id])
        return await self.requests.table_after(key, table_id)

    async def _pair(self, transaction: Transaction, queue: Queue, seat: Seat, player_id: str, partner_id: str) -> Table:
        """Takes the seat that the friend holds for the player in this queue, or else holds one for the friend."""
        own, table = await transaction.lock_with_players_tables([player_id, partner_id])
        await prepare_to_sit(transaction, player_id, own)
        if table and table.queue == queue.key and table.seat_held_for(player_id) is not None:
            queues.seat_partner(table, seat, transaction.now)
            return table
        await self.invitations.check_and_count(transaction, player_id, partner_id)
        transaction.add(table := queue.new_table(transaction.now))
        queues.await_partner(table, seat, partner_id, self.chance, transaction.now)
        return table

    async def _poll(self) -> None:
        for key in await queue_store.needing_a_look(self.transactions.database, self.transactions.clock.datetime()):
            async with self.transactions.begin() as transaction:
                tables = list(
                    filter(None, await transaction.lock(*await queue_store.lock(transaction.connection, key)))
                )
                if tables:
                    tables = await self._rearrange(transaction, Queue.of_table(tables[0]), tables, [])
                count = queues.waiting_count(tables)
                for table in tables:
                    if table.free_seats:
                        table.waiting_count = count
            self._advance(tables)

    async def _rearrange(
        self, transaction: Transaction, queue: Queue, locked: Sequence[Table | None], newcomers: Sequence[Seat]
    ) -> list[Table]:
        connection, now = transaction.connection, transaction.now
        tables = [it for it in locked if it and it.in_queue]  # One may have left the queue before it was locked.
        seats = [*newcomers, *(seat for table in tables for seat in table.seats)]
        player_ids = [seat.player_id for seat in seats if seat.player_id]
        relations = Relations(
            await block_store.between(connection, player_ids),
            await game_store.recent_company(connection, player_ids, now - RECENT_WINDOW),
        )
        arrivals = await queue_store.players_seated_since(connection, queue.key, now - BUSY_WINDOW, BUSY_PLAYERS)
        matcher = Matcher(self.gap, now, is_busy=arrivals >= BUSY_PLAYERS)
        result = queues.rearrange(queue, tables, newcomers, relations, matcher, self.chance)
        for table in result[len(tables) :]:
            transaction.add(table)
        return result

    def _advance(self, tables: Sequence[Table]) -> None:
        for table in tables:
            if table.awaits_engine:
                self.intents.advance_soon(table.id)


def _for_partners(wished: TableRules) -> TableRules:
    rules = TableRules(partners=True)
    rules.MergeFrom(wished)
    if not rules.partners:
        raise WireError("rules.partners", "must be on to play with a partner")
    return rules
