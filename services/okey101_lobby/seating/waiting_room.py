"""What seated players do before a game: bots, held seats, removals and Start."""

from collections.abc import Callable
from datetime import datetime

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.lobby_pb2 import StartGameRequest
from okey101.v1.rules_pb2 import BotLevel
from okey101_lobby.model import holds, kinds, starts
from okey101_lobby.model.salons import Salons
from okey101_lobby.model.tables import Table
from okey101_lobby.seating.entry import hold_admission, salon_of
from okey101_lobby.stores.moderation import sanction_store
from okey101_lobby.stores.play import maintenance_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import ApiError, unavailable


class WaitingRoom:
    """Adds bots, holds seats and handles Start."""

    def __init__(self, requests: RequestRunner, salons: Salons) -> None:
        self._salons = salons
        self._requests = requests

    async def add_bot(self, key: RequestKey, table_id: str, seat: int | None, level: BotLevel.ValueType) -> Table:
        """Seats a bot, for the host."""

        async def add(transaction: Transaction) -> Table:
            table = await transaction.lock_visible(table_id, key.player_id)
            table.require_host(key.player_id)
            (await salon_of(transaction, self._salons, table)).require_allowed("bots")
            table.add_bot(seat, level, transaction.now, key.player_id)
            return table

        return await self._requests.run_on_table(key, add)

    async def remove_bot(self, key: RequestKey, table_id: str, seat: int) -> Table:
        """Frees a bot's seat, for the host."""
        return await self._change(key, table_id, lambda table, _: table.remove_bot(seat), as_host=True)

    async def remove_player(self, key: RequestKey, table_id: str, player_id: str) -> Table:
        """Sends a player away for good, for the host."""
        return await self._change(key, table_id, lambda table, _: table.remove_player(player_id), as_host=True)

    async def hold(self, key: RequestKey, table_id: str, release: bool) -> Table:
        """Holds the seat opposite the player for a friend, or releases it."""

        def hold(table: Table, now: datetime) -> None:
            index = table.require_seat(key.player_id)
            table.require_hosted()
            if release:
                holds.release_opposite(table, index)
            else:
                holds.hold_opposite(table, key.player_id, now)

        return await self._change(key, table_id, hold)

    async def start(self, key: RequestKey, table_id: str, request: StartGameRequest) -> Table:
        """Presses Start. The last player's Start fixes the Starts."""

        async def start(transaction: Transaction) -> Table:
            table = await transaction.lock_visible(table_id, key.player_id)
            table.require_seat(key.player_id)
            await sanction_store.refuse_banned(transaction.connection, key.player_id, transaction.now)
            if table.is_open:
                await maintenance_store.refuse_if_paused(transaction.connection)
            if not table.commitment or table.kind is kinds.TICKET:
                raise unavailable("the table has no commitment yet: watch it until one comes")
            if request.commitment != table.commitment:
                raise _commitment_changed()
            starts.press_start(table, key.player_id, request, transaction.now)
            if table.is_open:
                await hold_admission(transaction, self._salons, table, key.player_id)
            return table

        table = await self._requests.run_on_table(key, start)
        # A matchmade table tries again by itself, so an error would wrongly tell the app that no game will come.
        if table.start_failure and table.commitment != request.commitment and table.kind is not kinds.MATCHMADE:
            await self._requests.forget(key)
            if table.start_failure == reasons.ERROR_REASON_ENGINE_FULL:
                raise ApiError(table.start_failure, "no engine has room for another game: press Start again later")
            if table.start_failure == reasons.ERROR_REASON_NEW_GAMES_PAUSED:
                raise maintenance_store.new_games_paused()
            raise _commitment_changed()
        return table

    async def reveal(self, key: RequestKey, table_id: str, entropy: bytes) -> Table:
        """Reveals the bytes of a sealed Start. The last reveal begins the game."""
        return await self._change(key, table_id, lambda table, _: starts.reveal(table, key.player_id, entropy))

    async def cancel_start(self, key: RequestKey, table_id: str) -> Table:
        """Takes the player's Start back."""
        return await self._change(key, table_id, lambda table, now: starts.take_start_back(table, key.player_id, now))

    async def _change(
        self, key: RequestKey, table_id: str, change: Callable[[Table, datetime], None], *, as_host: bool = False
    ) -> Table:
        async def lock_and_change(transaction: Transaction) -> Table:
            table = await transaction.lock_visible(table_id, key.player_id)
            if as_host:
                table.require_host(key.player_id)
            change(table, transaction.now)
            return table

        return await self._requests.run_on_table(key, lock_and_change)


def _commitment_changed() -> ApiError:
    message = "that is not the table's current commitment: fetch the table again"
    return ApiError(reasons.ERROR_REASON_COMMITMENT_CHANGED, message)
