"""Applies what the engine says to a locked table, with the events and the bans that follow from it."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

from okey101_lobby.events import game_journal
from okey101_lobby.model import snapshots
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.tables import Table
from okey101_lobby.stores import request_store
from okey101_lobby.stores.accounts import player_store
from okey101_runtime.db.pool import Connection
from okey101_runtime.internal.facts_pb2 import GameSnapshot


async def apply_snapshot(
    connection: Connection, table: Table, snapshot: GameSnapshot, leaver_ban: timedelta, now: datetime
) -> None:
    """Brings the table up to date with its game. A snapshot that is no newer than the table changes nothing."""
    if not snapshots.is_newer(table, snapshot):
        return
    game = await game_journal.game_changed(connection, table, snapshot, now)
    for leaving in snapshots.apply_seats(table, snapshot, now):
        if snapshot.rated:
            await player_store.ban_leaver(connection, leaving.player_id, leaving.time.ToDatetime(UTC) + leaver_ban)
    if snapshots.is_over(snapshot):
        # In a game that began with no bot, any that it has only stood in for leavers.
        await _end_game(connection, table, now, keep_bots=not all(it.HasField("starting_player") for it in game.seats))


async def end_lost_game(connection: Connection, table: Table, now: datetime) -> None:
    """Ends, as a server fault, a game that the engine does not have."""
    await game_journal.game_lost(connection, table, now)
    await _end_game(connection, table, now, keep_bots=False)


def refuse_leaving(table: Table, index: int) -> None:
    """Forgets a player's request to leave, which crossed the start of their game."""
    table.seats[index] = replace(table.seats[index], leaving=False, asked_to_leave_at=None)


async def refuse_claim(connection: Connection, table: Table, index: int) -> None:
    """Gives a seat that a substitute has claimed, if any has, back to its bot."""
    seat = table.seats[index]
    if seat.player_id and seat.claim_id:
        await request_store.forget(connection, seat.player_id, seat.claim_id)
        table.seats[index] = Seat(bot_level=seat.bot_level)


async def _end_game(connection: Connection, table: Table, now: datetime, *, keep_bots: bool) -> None:
    for index in range(len(table.seats)):
        await refuse_claim(connection, table, index)
    snapshots.end_game(table, now, keep_bots=keep_bots)
