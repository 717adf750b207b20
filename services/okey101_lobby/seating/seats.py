"""Every way to a seat, and the way out of one."""

import asyncio
from dataclasses import replace
from datetime import timedelta

from okey101.rules.public import partner_of
from okey101.rules.rating import Thresholds, may_substitute
from okey101.v1 import errors_pb2 as reasons
from okey101.v1.rules_pb2 import TableRules
from okey101.wire.table_rules import complete_rules
from okey101_lobby.model.salons import Salons
from okey101_lobby.model.tables import Status, Table, table_not_found
from okey101_lobby.model.texts import new_invitation_code
from okey101_lobby.settings import Salon
from okey101_lobby.stores import player_store, sanction_store, table_store
from okey101_lobby.transactions.requests import Command, Commands, Detour, RequestKey
from okey101_lobby.transactions.tables import TableTransaction
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.ids import new_id

_QUICK_PLAYS_AT_ONCE = 3


class Seating:
    def __init__(self, commands: Commands, salons: Salons, thresholds: Thresholds) -> None:
        self._commands = commands
        self._salons = salons
        self._thresholds = thresholds
        self._quick_plays = asyncio.Semaphore(_QUICK_PLAYS_AT_ONCE)

    async def create(
        self, key: RequestKey, salon_id: str, rules: TableRules, seat: int | None, *, private: bool, hold: bool
    ) -> Table:
        async def create(command: Command) -> str:
            await prepare_to_sit(command, await command.lock_own_table())
            table = open_table(
                command.transaction, self._salons.choose(salon_id, command.lookups.rating), rules, private
            )
            table.sit(key.player_id, seat, command.now, hold=hold)
            return table.id

        return await self._commands.run_at_table(key, "create", create)

    async def join(self, key: RequestKey, table_id: str, code: str, seat: int | None, *, hold: bool) -> Table:
        async def join(command: Command) -> str:
            table, own = await _lock_destination(command, table_id, code)
            if table is own:
                _move(command, table, seat, hold, code)
                return table.id
            await prepare_to_sit(command, own)
            self._salons.check_entry(table.salon_id, command.lookups.rating)
            if table.status is Status.PLAYING:
                command.lookups.catch_up(table)
            table.sit(key.player_id, seat, command.now, code=code, hold=hold)
            return table.id

        return await self._commands.run_at_table(key, "join", join)

    async def quick_play(self, key: RequestKey, salon_id: str, rules: TableRules, bot_wait: timedelta | None) -> Table:
        async def quick_play(command: Command) -> str:
            own = await table_store.load_seated(command.connection, key.player_id)
            if own and command.is_bound_to(own):
                if own.seats[own.require_seat(key.player_id)].has_intent:
                    raise _unconfirmed("your last change of seat")
                return own.id
            salon = self._salons.choose(salon_id, command.lookups.rating)
            with_bots = bot_wait is not None
            table, own = await command.lock_with_own(
                await table_store.id_for_quick_play(command.connection, salon.id, rules, with_bots, key.player_id)
            )
            if table and not (table.open_to_quick_play and with_bots == (table.bot_fill_at is not None)):
                raise Detour  # It changed before it could be locked.
            await prepare_to_sit(command, own)
            table = table or open_table(command.transaction, salon, rules, private=False)
            table.sit(key.player_id, None, command.now, accepts_bots=with_bots)
            if bot_wait is not None:
                table.bot_fill_at = min(command.now + bot_wait, table.bot_fill_at or command.now + bot_wait)
            return table.id

        if salon_id:
            self._salons.get(salon_id)
        return await self._commands.run_at_table(key, "quick play", quick_play, self._quick_plays)

    async def take_over(self, key: RequestKey, table_id: str, code: str, seat: int | None) -> Table:
        async def claim(command: Command) -> str:
            table, own = await _lock_destination(command, table_id, code)
            if table is own and table.status is Status.WAITING:
                raise _not_playing()
            await prepare_to_sit(command, own)
            index = self._seat_to_claim(command, table, seat)
            table.seats[index] = replace(table.seats[index], player_id=key.player_id, claim_id=key.request_id)
            return table.id

        table = await self._commands.run_at_table(key, "take over", claim)
        if any(it.player_id == key.player_id and it.claim_id for it in table.seats):
            raise _unconfirmed("your seat")
        if not await self._commands.is_accepted(key):
            raise ApiError(reasons.ERROR_REASON_GAME_OVER, "the game ended before you could take the seat")
        return table

    async def leave(self, key: RequestKey, table_id: str, *, only_while_waiting: bool) -> None:
        async def leave(command: Command) -> str:
            table = await command.lock_table(table_id)
            if table.reserved and table.status is Status.CLOSED:
                return table.id  # Apps leave after a game, and this table did not wait for them.
            index = table.require_seat(key.player_id)
            if table.seats[index].claim_id or (only_while_waiting and table.status is Status.STARTING):
                command.lookups.catch_up(table)
                raise unavailable("the engine has yet to say whether you are in the game: try again")
            if only_while_waiting and table.status is Status.PLAYING:
                command.lookups.catch_up(table)
                table.require_waiting()
            table.leave(index, command.now)
            return table.id

        table = await self._commands.run_at_table(key, "leave", leave)
        if any(seat.player_id == key.player_id and seat.leaving for seat in table.seats):
            raise _unconfirmed("your leaving")

    def _seat_to_claim(self, command: Command, table: Table, wanted: int | None) -> int:
        table.require_welcome(command.player.id)
        if command.player.id in table.leaver_ids:
            raise ApiError(reasons.ERROR_REASON_ALREADY_PLAYED, "you have sat in that game before")
        choices = [index for index in table.bot_seats if wanted in (None, index)]
        if not choices:
            command.lookups.catch_up(table)
            if table.status is not Status.PLAYING:
                raise _not_playing()
            raise ApiError(reasons.ERROR_REASON_SEAT_TAKEN, "no such bot's seat is to be had")
        rating, limit = command.lookups.rating(), self._thresholds.substitution
        if not may_substitute(rating, self._thresholds):
            message = f"a substitute may be rated {limit} at most, and you have {rating}"
            raise ApiError(reasons.ERROR_REASON_RATING_TOO_HIGH, message, have=rating, limit=limit)
        self._salons.check_entry(table.salon_id, command.lookups.rating)
        return choices[0]


async def _lock_destination(command: Command, table_id: str, code: str) -> tuple[Table, Table | None]:
    """The table asked for, and the caller's own."""
    table, own = await command.lock_with_own(table_id or await table_store.id_inviting(command.connection, code))
    if table is None or not table.visible_to(command.player.id, code):
        raise table_not_found()
    if code and table is not own and code != table.invitation_code and table.seat_held_by(code) is None:
        raise table_not_found()
    return table, own


async def prepare_to_sit(command: Command, own: Table | None) -> None:
    """The gate on every way to a seat. The ban is read last: it is committed with the freeing of the leaver's seat."""
    await sanction_store.refuse_banned(command.connection, command.player.id, command.now)
    command.give_up(own)
    if end := await player_store.ban_end(command.connection, command.player.id, command.now):
        until = end.isoformat().replace("+00:00", "Z")
        message = f"you left a rated game, and may take no seat until {until}"
        raise ApiError(reasons.ERROR_REASON_LEAVER_BANNED, message, until=until)


def open_table(transaction: TableTransaction, salon: Salon, rules: TableRules, private: bool) -> Table:
    code = new_invitation_code() if private else None
    table = Table(
        new_id("table"), salon.id, complete_rules(salon.default_rules, rules), code, transaction.now, transaction.now
    )
    transaction.add(table)
    return table


def _move(command: Command, table: Table, wanted: int | None, hold: bool, code: str) -> None:
    index = table.require_seat(command.player.id)
    seat = table.seats[index]
    if seat.has_intent:
        command.lookups.catch_up(table)
        raise _unconfirmed("your last change of seat")
    if wanted is None and table.seat_held_by(code) != partner_of(index):  # A holder's own code moves nobody.
        wanted = table.seat_held_by(code)
    if wanted not in (None, index):
        table.require_waiting()
        table.vacate(index)
        table.sit(
            command.player.id, wanted, seat.since or command.now, code=code, hold=hold, accepts_bots=seat.accepts_bots
        )
    elif hold:
        table.hold_opposite(index)


def _not_playing() -> ApiError:
    return ApiError(reasons.ERROR_REASON_TABLE_NOT_PLAYING, "no game is running at that table")


def _unconfirmed(what: str) -> ApiError:
    return unavailable(f"the engine has yet to confirm {what}; it is recorded, and will go through when it can")
