"""What seated players do before a game: bots, held seats, removals and Start."""

from collections.abc import Callable
from datetime import datetime

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.rules_pb2 import BotLevel
from okey101_lobby.model import holds, starts
from okey101_lobby.model.salons import Salons
from okey101_lobby.model.tables import Status, Table
from okey101_lobby.seating.entry import hold_admission
from okey101_lobby.stores import maintenance_store, sanction_store
from okey101_lobby.transactions.lookups import RemoteLookups
from okey101_lobby.transactions.requests import IdempotentRequests, RequestKey
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import ApiError, unavailable


class WaitingRoom:
    """Adds bots, holds seats and handles Start, after learning whether the table's last game has ended."""

    def __init__(self, requests: IdempotentRequests, lookups: RemoteLookups, salons: Salons) -> None:
        self._salons = salons
        self._requests = requests
        self._lookups = lookups

    async def add_bot(self, key: RequestKey, table_id: str, seat: int | None, level: BotLevel.ValueType) -> Table:
        """Seats a bot, for the host."""

        def add(table: Table, now: datetime) -> None:
            self._salons.of_table(table.salon_id).require_allowed("bots")
            table.add_bot(seat, level, now, key.player_id)

        return await self._as_host(key, table_id, add)

    async def remove_bot(self, key: RequestKey, table_id: str, seat: int) -> Table:
        """Frees a bot's seat, for the host."""
        return await self._as_host(key, table_id, lambda table, _: table.remove_bot(seat))

    async def remove_player(self, key: RequestKey, table_id: str, player_id: str) -> Table:
        """Sends a player away for good, for the host."""
        return await self._as_host(key, table_id, lambda table, _: table.remove_player(player_id))

    async def hold(self, key: RequestKey, table_id: str, release: bool) -> Table:
        """Holds the seat opposite the player for a friend, or releases it."""
        await self._lookups.sync_players_table(key)

        async def hold(transaction: Transaction) -> Table:
            table = await transaction.lock_visible(table_id, key.player_id)
            index = table.require_seat(key.player_id)
            table.require_hosted()
            if release:
                holds.release_opposite(table, index)
            else:
                holds.hold_opposite(table, key.player_id, transaction.now)
            return table

        return await self._requests.apply_to_table(key, hold)

    async def start(
        self, key: RequestKey, table_id: str, commitment: bytes, entropy: bytes, seen_bots: int | None
    ) -> Table:
        """Presses Start. The last player's Start begins the game."""
        own = await self._lookups.sync_players_table(key)
        if own and not own.commitment:
            await self._lookups.sync_with_engine(key, own)

        async def start(transaction: Transaction) -> Table:
            table = await transaction.lock_visible(table_id, key.player_id)
            table.require_seat(key.player_id)
            await sanction_store.refuse_banned(transaction.connection, key.player_id, transaction.now)
            if table.status is Status.WAITING:
                await maintenance_store.refuse_if_paused(transaction.connection)
            if not table.commitment:
                raise unavailable("the engine has yet to commit to this table's deals")
            if commitment != table.commitment:
                raise _commitment_changed()
            starts.press_start(table, key.player_id, entropy, seen_bots, transaction.now)
            if table.status is Status.WAITING:
                await hold_admission(transaction, self._salons, table, key.player_id)
            return table

        table = await self._requests.apply_to_table(key, start)
        if table.start_failure and table.commitment != commitment:
            await self._requests.forget(key)
            if table.start_failure == reasons.ERROR_REASON_ENGINE_FULL:
                raise ApiError(table.start_failure, "no engine has room for another game: press Start again later")
            if table.start_failure == reasons.ERROR_REASON_NEW_GAMES_PAUSED:
                raise maintenance_store.new_games_paused()
            raise _commitment_changed()
        return table

    async def cancel_start(self, key: RequestKey, table_id: str) -> Table:
        """Takes the player's Start back."""
        await self._lookups.sync_players_table(key)

        async def cancel(transaction: Transaction) -> Table:
            table = await transaction.lock_visible(table_id, key.player_id)
            starts.take_start_back(table, key.player_id, transaction.now)
            return table

        return await self._requests.apply_to_table(key, cancel)

    async def _as_host(self, key: RequestKey, table_id: str, change: Callable[[Table, datetime], None]) -> Table:
        await self._lookups.sync_players_table(key)

        async def act(transaction: Transaction) -> Table:
            table = await transaction.lock_visible(table_id, key.player_id)
            table.require_host(key.player_id)
            change(table, transaction.now)
            return table

        return await self._requests.apply_to_table(key, act)


def _commitment_changed() -> ApiError:
    message = "that is not the table's current commitment: fetch the table again"
    return ApiError(reasons.ERROR_REASON_COMMITMENT_CHANGED, message)
