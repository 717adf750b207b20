"""Turns what happens in the lobby, outside games, into the studio's events, in the transaction of the cause."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_UNSPECIFIED, MyEvent
from okey101.v1.rating_pb2 import Season
from okey101.v1.studio_pb2 import (
    CANCELLATION_PLAYER_LEFT,
    CANCELLATION_SERVER_FAULT,
    CANCELLATION_STUDIO,
    ChatReport,
    PlayerRef,
    StudioEvent,
)
from okey101.wire.times import datetime_to_wire
from okey101_lobby.model import kinds
from okey101_lobby.model.player_events import TableChange
from okey101_lobby.model.tables import Table
from okey101_lobby.model.views import player_ref
from okey101_lobby.stores.moderation import event_store
from okey101_lobby.stores.play import admission_store, game_store
from okey101_lobby.stores.social import player_event_store
from okey101_runtime.db.pool import Connection
from okey101_runtime.internal.facts_pb2 import LedgerLine, SeasonChanged

_NO_PLAYERS_FAULT = (CANCELLATION_SERVER_FAULT, CANCELLATION_STUDIO)


async def table_cancelled(connection: Connection, table: Table, absent_ids: Sequence[str], now: datetime) -> None:
    """Adds the event of a reserved table that closed without a game."""
    cancelled = StudioEvent.TableCancelled(
        cause=table.cancellation or CANCELLATION_PLAYER_LEFT,
        players=[PlayerRef(player_id=it) for it in table.reserved_ids],
        absent_players=[PlayerRef(player_id=it) for it in absent_ids if table.cancellation not in _NO_PLAYERS_FAULT],
    )
    await _add_table_event(connection, table, now, table_cancelled=cancelled)


async def seats_changed(connection: Connection, changes: Sequence[TableChange], now: datetime) -> None:
    """Adds the events of the seats that were freed, and then of those that were taken or held for a friend."""
    freed = [(it, it.before, player_id) for it in changes if it.before for player_id in (*it.gone_ids, *it.moved_ids)]
    taken = [(it, it.after, player_id) for it in changes for player_id in (*it.new_ids, *it.moved_ids)]
    for change, table, player_id in (*freed, *taken):
        if table.kind is kinds.TICKET:
            continue
        index, is_freed = table.require_seat(player_id), table is change.before
        # A substitute's seat held their admission while it was only a claim.
        seats = (*(change.before.seats if change.before else ()), *change.after.seats)
        admission_ids = {seat.admission_id for seat in seats if seat.player_id == player_id and seat.admission_id}
        admissions = await admission_store.load(connection, admission_ids)
        event = StudioEvent.SeatChanged(
            seat=index,
            player=player_ref(player_id),
            admission_reference="".join(it.reference for it in admissions.values()),
            cause=change.loss_cause(player_id) if is_freed else SEAT_LOSS_CAUSE_UNSPECIFIED,
        )
        await _add_table_event(connection, table, now, **{"seat_freed" if is_freed else "seat_taken": event})
    for change in changes:
        for index, friend_id, inviter_id in change.new_invitations:
            invited = StudioEvent.PlayerInvited(
                player=player_ref(friend_id), inviter=player_ref(inviter_id), seat=index
            )
            await _add_table_event(connection, change.after, now, player_invited=invited)


async def release_admissions(connection: Connection, player_id: str, now: datetime) -> None:
    """Releases a locked player's expired admissions that no seat holds, each with its event."""
    for admission in await admission_store.release_expired(connection, player_id, now):
        await _add_event(connection, now, admission_released=admission)


async def player_event(connection: Connection, kind: str, player_id: str, now: datetime) -> None:
    """Adds an event that only names a player. `kind` is its field in StudioEvent, such as `player_deleted`."""
    await _add_event(connection, now, **{kind: player_ref(player_id)})


async def sanctioned(connection: Connection, kind: str, player_id: str, end: datetime | None, now: datetime) -> None:
    """Adds a `player_banned` or a `player_muted` event."""
    event = StudioEvent.Sanctioned(player=player_ref(player_id), end_time=datetime_to_wire(end))
    await _add_event(connection, now, **{kind: event})


async def account_closed(connection: Connection, player_id: str, erase_at: datetime, now: datetime) -> None:
    """Adds the event of an account that is closed, and will be erased later."""
    event = StudioEvent.AccountClosed(player=player_ref(player_id), erase_time=datetime_to_wire(erase_at))
    await _add_event(connection, now, account_closed=event)


async def database_restored(connection: Connection, now: datetime) -> None:
    """Adds the event of a restore."""
    await _add_event(connection, now, database_restored=StudioEvent.DatabaseRestored())


async def season_ended(connection: Connection, season: Season) -> None:
    """Adds the event of a season's end, once however often it is delivered."""
    event = StudioEvent(time=season.end_time, season_ended=season)
    await event_store.add(connection, event, once_key=f"season/{season.id}")


async def season_changed(connection: Connection, change: SeasonChanged, now: datetime) -> None:
    """Adds the event of a change to a season whose ranks were fixed, once however often it is delivered."""
    event = StudioEvent(time=datetime_to_wire(now), game_id=change.game_id, season_changed=change.season)
    await event_store.add(connection, event, once_key=f"season/{change.season.id}/{change.game_id}")


async def chat_reported(
    connection: Connection, table: Table, report_id: int, speaker_id: str, reporter_id: str, now: datetime
) -> None:
    """Adds the event of a report."""
    reported = StudioEvent.ChatReported(
        report_id=report_id, player=player_ref(speaker_id), reporter=player_ref(reporter_id)
    )
    await _add_table_event(connection, table, now, chat_reported=reported)


async def player_reported(connection: Connection, report_id: int, report: ChatReport, now: datetime) -> None:
    """Adds the event of a report of a name, or of cheating."""
    reported = StudioEvent.PlayerReported(
        report_id=report_id, player=report.player, reporter=report.reporter, kind=report.kind
    )
    await _add_event(connection, now, table_id=report.table_id, game_id=report.game_id, player_reported=reported)


async def rating_changed(connection: Connection, line: LedgerLine, now: datetime) -> None:
    """Tells the studio and the player of a rating's change, once however often it is delivered."""
    change = line.change
    stored = await game_store.load(connection, change.game_id)
    event = StudioEvent(
        time=change.create_time,
        table_id=stored.summary.table_id if stored else "",
        game_id=change.game_id,
        reference=stored.summary.reference if stored else "",
        rating_changed=StudioEvent.RatingChanged(player=player_ref(change.player_id), change=change, version=line.id),
    )
    once_key = f"rating/{change.player_id}/{change.game_id or line.id}/{change.reason}"
    if await event_store.add(connection, event, once_key=once_key):
        await player_event_store.add(connection, [(change.player_id, MyEvent(rating_changed=change))], now)


async def _add_table_event(connection: Connection, table: Table, now: datetime, **kind: Any) -> None:
    await _add_event(connection, now, table_id=table.id, reference=table.reference, **kind)


async def _add_event(connection: Connection, now: datetime, **fields: Any) -> None:
    await event_store.add(connection, StudioEvent(time=datetime_to_wire(now), **fields))
