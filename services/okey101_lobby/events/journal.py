"""Turns what happens in the lobby into the studio's events and summaries, in the transaction of the cause."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from google.protobuf.timestamp_pb2 import Timestamp

from okey101.rules.games import places
from okey101.v1 import game_pb2
from okey101.v1.game_pb2 import GameStatus
from okey101.v1.lobby_pb2 import MyEvent
from okey101.v1.studio_pb2 import (
    CANCELLATION_PLAYER_LEFT,
    CANCELLATION_SERVER_FAULT,
    ChatReport,
    GameSummary,
    PlayerRef,
    SeatSummary,
    StudioEvent,
)
from okey101.wire.times import datetime_to_wire
from okey101_lobby.model import snapshots
from okey101_lobby.model.tables import Table
from okey101_lobby.model.views import player_ref
from okey101_lobby.stores import event_store, game_store, player_event_store
from okey101_lobby.stores.game_store import StoredGame
from okey101_runtime.db.pool import Connection
from okey101_runtime.internal.facts_pb2 import GameSnapshot, LedgerLine

_SEAT_EVENTS = {
    game_pb2.SEAT_CHANGE_AWAY: "player_away",
    game_pb2.SEAT_CHANGE_LEFT: "player_left",
    game_pb2.SEAT_CHANGE_SUBSTITUTED: "substitute_seated",
}


async def game_started(connection: Connection, table: Table, now: datetime) -> StoredGame:
    """Stores the game's summary and event, unless it has them: a snapshot may come before BeginGame's answer."""
    if stored := await game_store.load(connection, table.game_id):
        return stored
    game = GameSummary(
        game_id=table.game_id,
        table_id=table.id,
        reference=table.reference,
        salon_id=table.salon_id,
        rules=table.rules,
        rated=table.rated,
        unrated_reason=table.unrated_reason,
        matchmade=table.matchmade,
        counts_for_season=table.counts_for_season,
        status=game_pb2.GAME_STATUS_PLAYING,
        seats=[
            SeatSummary(
                player=player_ref(seat.player_id), starting_player=player_ref(seat.player_id), bot_level=seat.bot_level
            )
            for seat in table.seats
        ],
        start_time=datetime_to_wire(now),
    )
    stored = StoredGame(game, [seat.player_id for seat in table.seats if seat.player_id], 0)
    await game_store.save(connection, stored)
    if game.rated:
        await game_store.set_rated_start(connection, game.game_id, now)
    await _add_event(connection, game, game.start_time, game_started=game)
    return stored


async def game_changed(connection: Connection, table: Table, snapshot: GameSnapshot, now: datetime) -> GameSummary:
    """Adds the events of a newer snapshot, and returns the updated summary. Call it before the table is updated."""
    game, player_ids, known = await game_started(connection, table, now)
    for event in snapshot.history[known:]:
        if kind := _SEAT_EVENTS.get(event.change):
            change = StudioEvent.SeatChanged(seat=event.seat, player=player_ref(event.player_id))
            await _add_event(connection, game, event.time, **{kind: change})
        if event.player_id not in player_ids:
            player_ids.append(event.player_id)
    over = snapshots.is_over(snapshot)
    for ours, theirs in zip(game.seats, snapshot.seats, strict=True):
        ours.ClearField("player")
        ours.MergeFrom(SeatSummary(player=player_ref(theirs.player_id)))
        ours.bot_level, ours.substitute = theirs.bot_level, theirs.substitute
        if over:
            ours.away, ours.penalty = theirs.away, theirs.penalty
    if over:
        game.MergeFrom(GameSummary(abort_cause=snapshot.abort_cause, called_off_by=player_ref(snapshot.called_off_by)))
        await _end(connection, game, snapshot.status, now)
    await game_store.save(connection, StoredGame(game, player_ids, len(snapshot.history)))
    return game


async def game_lost(connection: Connection, table: Table, now: datetime) -> None:
    """Ends the summary of a game that the engine does not have, as a server fault."""
    stored = await game_started(connection, table, now)
    stored.summary.abort_cause = game_pb2.ABORT_CAUSE_SERVER_FAULT
    await _end(connection, stored.summary, game_pb2.GAME_STATUS_ABORTED, now)
    await game_store.save(connection, stored)


async def table_cancelled(connection: Connection, table: Table, absent_ids: Sequence[str], now: datetime) -> None:
    """Adds the event of a reserved table that closed without a game."""
    cancelled = StudioEvent.TableCancelled(
        cause=table.cancellation or CANCELLATION_PLAYER_LEFT,
        players=[PlayerRef(player_id=it) for it in table.reserved_ids],
        absent_players=[
            PlayerRef(player_id=it) for it in absent_ids if table.cancellation != CANCELLATION_SERVER_FAULT
        ],
    )
    await _add_table_event(connection, table, now, table_cancelled=cancelled)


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
    event = StudioEvent(
        time=datetime_to_wire(now), table_id=report.table_id, game_id=report.game_id, player_reported=reported
    )
    await event_store.add(connection, event)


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


async def _end(connection: Connection, game: GameSummary, status: GameStatus.ValueType, now: datetime) -> None:
    game.status = status
    game.end_time.FromDatetime(now)
    if game.abort_cause in (game_pb2.ABORT_CAUSE_CALLED_OFF, game_pb2.ABORT_CAUSE_SERVER_FAULT):
        # Such a game costs its players nothing, and so does not use up one of their line-up's.
        await game_store.set_rated_start(connection, game.game_id, None)
    if status == game_pb2.GAME_STATUS_FINISHED:
        for seat, place in zip(game.seats, places([it.penalty for it in game.seats], game.rules.partners), strict=True):
            seat.place = place
    await _add_event(connection, game, game.end_time, game_ended=game)


async def _add_event(connection: Connection, game: GameSummary, time: Timestamp, **kind: Any) -> None:
    event = StudioEvent(time=time, table_id=game.table_id, game_id=game.game_id, reference=game.reference, **kind)
    await event_store.add(connection, event)


async def _add_table_event(connection: Connection, table: Table, now: datetime, **kind: Any) -> None:
    event = StudioEvent(time=datetime_to_wire(now), table_id=table.id, reference=table.reference, **kind)
    await event_store.add(connection, event)
