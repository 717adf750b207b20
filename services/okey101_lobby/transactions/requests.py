"""A player's request as one transaction, applied once.

No transaction stays open across a call to another service. Work that finds it needs one raises `Detour`: it is rolled
back, the call is made, and the work runs again.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import NamedTuple, Self

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.accounts_pb2 import Player
from okey101_lobby.model.tables import Status, Table, table_not_found
from okey101_lobby.stores import player_store, table_store
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.tables import TableTransaction, TableTransactions
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.ids import new_id
from okey101_runtime.internal.ratings_pb2 import GetRatingsRequest
from okey101_runtime.internal.ratings_pb2_grpc import RatingControlServiceStub
from okey101_runtime.request_ids import Request, request_digest, request_id_reused
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.peers import Peer
from okey101_runtime.rpc.revocations import AccountDeleted

_MAX_ATTEMPTS = 20


class RequestKey(NamedTuple):
    player_id: str
    request_id: str
    digest: bytes

    @classmethod
    def of(cls, call: Call, request: Request) -> Self:
        return cls(call.player_id, request.request_id or new_id("request"), request_digest(request))


class Detour(Exception):
    def __init__(self, errand: Callable[[], Awaitable[object]] | None = None) -> None:
        self.errand = errand


async def with_detours(attempt: Callable[[], Awaitable[str]]) -> str:
    for _ in range(_MAX_ATTEMPTS):
        try:
            return await attempt()
        except Detour as detour:
            if detour.errand:
                await detour.errand()
    raise unavailable("the tables kept changing: try again")


class RemoteLookups:
    """What one request has asked of other services. Each question is asked once."""

    def __init__(self, player_id: str, games: IntentRunner, rating_service: Peer) -> None:
        self._player_id = player_id
        self._games = games
        self._rating_service = rating_service
        self._rating: int | ApiError | None = None
        self._caught_up: set[str] = set()

    def rating(self) -> int:
        if self._rating is None:
            raise Detour(self._fetch_rating)
        if isinstance(self._rating, ApiError):
            raise self._rating
        return self._rating

    def catch_up(self, table: Table) -> None:
        """Call it before judging by a table of which the engine may know better."""
        if (table.awaits_engine or table.status is Status.PLAYING) and table.id not in self._caught_up:
            self._caught_up.add(table.id)
            raise Detour(lambda: self._games.catch_up(table.id))

    async def _fetch_rating(self) -> None:
        stub = RatingControlServiceStub(self._rating_service.channel)
        try:
            response = await self._rating_service.call(stub.GetRatings, GetRatingsRequest(player_ids=[self._player_id]))
            self._rating = response.ratings[0]
        except ApiError as error:
            self._rating = error


class Command:
    """One attempt at a request, with the caller's player locked."""

    def __init__(self, transaction: TableTransaction, player: Player, lookups: RemoteLookups) -> None:
        self.transaction = transaction
        self.connection = transaction.connection
        self.now = transaction.now
        self.player = player
        self.lookups = lookups

    async def lock_table(self, table_id: str) -> Table:
        [table] = await self.transaction.lock(table_id)
        if table is None or not table.visible_to(self.player.id):
            raise table_not_found()
        return table

    async def lock_own_table(self) -> Table | None:
        return (await self.lock_with_own(None))[1]

    async def lock_with_own(self, table_id: str | None) -> tuple[Table | None, Table | None]:
        """That table and the one where the caller sits, which may be the same."""
        other, own = await self.transaction.lock(
            table_id, await table_store.id_seating(self.connection, self.player.id)
        )
        return other, own if own and own.seat_of(self.player.id) is not None else None

    def is_bound_to(self, own: Table) -> bool:
        """Whether the caller's seat is more than what is left of an ended game."""
        if own.seats[own.require_seat(self.player.id)].lingering:
            return False
        if own.status is not Status.WAITING:
            self.lookups.catch_up(own)
        return True

    def give_up(self, own: Table | None) -> None:
        if own is None:
            return
        if self.is_bound_to(own):
            raise ApiError(reasons.ERROR_REASON_ALREADY_SEATED, "you hold a seat: leave it first", table_id=own.id)
        own.vacate(own.require_seat(self.player.id))


Work = Callable[[Command], Awaitable[str]]


class Commands:
    def __init__(self, transactions: TableTransactions, games: IntentRunner, rating_service: Peer) -> None:
        self._transactions = transactions
        self._games = games
        self._rating_service = rating_service

    async def run(self, key: RequestKey, action: str, work: Work, queue: asyncio.Semaphore | None = None) -> str:
        """The result of `work`, or what it was when this request was first accepted.

        Work that will wait for a busy lock names a `queue`, where it waits without holding a connection.
        """
        lookups = RemoteLookups(key.player_id, self._games, self._rating_service)

        async def attempt() -> str:
            async with queue or contextlib.nullcontext():
                return await self._attempt(key, action, work, lookups)

        return await with_detours(attempt)

    async def run_at_table(
        self, key: RequestKey, action: str, work: Work, queue: asyncio.Semaphore | None = None
    ) -> Table:
        """For work whose result is a table's id. The intents that it committed are tried at once."""
        return await self._games.advance(await self.run(key, action, work, queue))

    async def is_accepted(self, key: RequestKey) -> bool:
        """False if the engine has refused what the request asked for."""
        return (
            await player_store.accepted_request(self._transactions.database, key.player_id, key.request_id) is not None
        )

    async def forget(self, key: RequestKey) -> None:
        await player_store.forget_request(self._transactions.database, key.player_id, key.request_id)

    async def _attempt(self, key: RequestKey, action: str, work: Work, lookups: RemoteLookups) -> str:
        async with self._transactions.transaction() as transaction:
            player = await player_store.lock(transaction.connection, key.player_id)
            if player is None:
                raise AccountDeleted
            if accepted := await player_store.accepted_request(transaction.connection, key.player_id, key.request_id):
                if accepted.action != action or accepted.digest not in (key.digest, None):
                    raise request_id_reused()
                return accepted.result
            result = await work(Command(transaction, player, lookups))
            accepted = player_store.AcceptedRequest(action, key.digest, result)
            await player_store.accept_request(
                transaction.connection, key.player_id, key.request_id, accepted, transaction.now
            )
            return result
