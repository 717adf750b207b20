"""What seated players do before a game: bots, holds, removals and Start."""

from collections.abc import Callable
from datetime import datetime

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.rules_pb2 import BotLevel
from okey101_lobby.model.tables import Status, Table
from okey101_lobby.stores import sanction_store
from okey101_lobby.transactions.requests import Command, Commands, RequestKey
from okey101_runtime.errors import ApiError, unavailable


class WaitingRoom:
    def __init__(self, commands: Commands) -> None:
        self._commands = commands

    async def add_bot(self, key: RequestKey, table_id: str, seat: int | None, level: BotLevel.ValueType) -> Table:
        return await self._as_host(
            key, "add bot", table_id, lambda table, now: table.add_bot(seat, level, now, key.player_id)
        )

    async def remove_bot(self, key: RequestKey, table_id: str, seat: int) -> Table:
        return await self._as_host(key, "remove", table_id, lambda table, _: table.remove_bot(seat))

    async def remove_player(self, key: RequestKey, table_id: str, player_id: str) -> Table:
        return await self._as_host(key, "remove", table_id, lambda table, _: table.remove_player(player_id))

    async def hold(self, key: RequestKey, table_id: str, release: bool) -> Table:
        async def hold(command: Command) -> str:
            table = await _lock_as_seated(command, table_id)
            change = table.release_opposite if release else table.hold_opposite
            change(table.require_seat(key.player_id))
            return table.id

        return await self._commands.run_at_table(key, "hold", hold)

    async def start(
        self, key: RequestKey, table_id: str, commitment: bytes, entropy: bytes, seen_bots: int | None
    ) -> Table:
        async def start(command: Command) -> str:
            table = await _lock_as_seated(command, table_id)
            await sanction_store.refuse_banned(command.connection, key.player_id, command.now)
            if not table.commitment:
                command.lookups.catch_up(table)
                raise unavailable("the engine has yet to commit to this table's deals")
            if commitment != table.commitment:
                raise _commitment_changed()
            table.press_start(key.player_id, entropy, seen_bots, command.now)
            return table.id

        table = await self._commands.run_at_table(key, "start", start)
        if table.start_failure and table.commitment != commitment:
            await self._commands.forget(key)
            if table.start_failure == reasons.ERROR_REASON_ENGINE_FULL:
                raise ApiError(table.start_failure, "no engine has room for another game: press Start again later")
            raise _commitment_changed()
        return table

    async def _as_host(
        self, key: RequestKey, action: str, table_id: str, change: Callable[[Table, datetime], None]
    ) -> Table:
        async def act(command: Command) -> str:
            table = await _lock_as_seated(command, table_id)
            table.require_host(key.player_id)
            change(table, command.now)
            return table.id

        return await self._commands.run_at_table(key, action, act)


async def _lock_as_seated(command: Command, table_id: str) -> Table:
    table = await command.lock_table(table_id)
    table.require_seat(command.player.id)
    if table.status is Status.PLAYING:
        command.lookups.catch_up(table)
    return table


def _commitment_changed() -> ApiError:
    message = "that is not the table's current commitment: fetch the table again"
    return ApiError(reasons.ERROR_REASON_COMMITMENT_CHANGED, message)
