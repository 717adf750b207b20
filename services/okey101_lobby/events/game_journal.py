"""Keeps games' summaries, adds their events, and uses their admissions, under the lock of their table."""

from datetime import datetime
from typing import Any

from google.protobuf.timestamp_pb2 import Timestamp

from okey101.rules.games import places
from okey101.v1 import game_pb2, studio_pb2
from okey101.v1.game_pb2 import GameStatus
from okey101.v1.rules_pb2 import UNRATED_REASON_REPEATED_LINE_UP
from okey101.v1.studio_pb2 import (
    GameSummary,
    PlayerRef,
    SeatSummary,
    StudioEvent,
)
from okey101.wire.times import datetime_to_wire, time_to_wire
from okey101_lobby.model import conduct, kinds, snapshots, stakes
from okey101_lobby.model.encounters import is_for_points_or_stakes
from okey101_lobby.model.tables import Table
from okey101_lobby.model.views import player_ref
from okey101_lobby.stores.moderation import event_store
from okey101_lobby.stores.play import admission_store, game_store
from okey101_lobby.stores.play.game_store import StoredGame
from okey101_runtime.db.pool import Connection
from okey101_runtime.internal.facts_pb2 import GameNews, GameSnapshot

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
        matchmade=bool(table.queue),
        kind=_kind_of(table),
        counts_for_season=table.counts_for_season,
        status=game_pb2.GAME_STATUS_PLAYING,
        seats=[
            SeatSummary(
                player=player_ref(seat.player_id), starting_player=player_ref(seat.player_id), bot_level=seat.bot_level
            )
            for seat in table.seats
        ],
        start_time=datetime_to_wire(now),
        admissions=[
            await admission_store.use(connection, seat.admission_id, table.game_id, now)
            for seat in table.seats
            if seat.admission_id
        ],
        no_shows=[PlayerRef(player_id=it) for it in table.reserved_ids if table.seat_of(it) is None],
    )
    stored = StoredGame(game, [seat.player_id for seat in table.seats if seat.player_id], 0)
    await game_store.save(connection, stored)
    if is_for_points_or_stakes(game):
        await game_store.mark_starters(connection, game.game_id, now if game.rated else None, is_evidence=True)
    await _add_event(connection, game, game.start_time, game_started=game)
    if table.unrated_reason == UNRATED_REASON_REPEATED_LINE_UP:
        repeated = StudioEvent.LineUpRepeated(players=[seat.player for seat in game.seats])
        await _add_event(connection, game, game.start_time, line_up_repeated=repeated)
    return stored


async def game_news(connection: Connection, table: Table, news: GameNews) -> None:
    """Adds an event of a locked table's game, after `game_started`, once however often it is delivered."""
    news.event.reference = table.reference
    await event_store.add(connection, news.event, once_key=news.key)


async def game_changed(connection: Connection, table: Table, snapshot: GameSnapshot, now: datetime) -> GameSummary:
    """Adds the events of a newer snapshot, and returns the updated summary. Call it before the table is updated."""
    game, player_ids, known = await game_started(connection, table, now)
    for event in snapshot.history[known:]:
        seat = table.seats[event.seat]
        if event.change == game_pb2.SEAT_CHANGE_SUBSTITUTED and seat.player_id == event.player_id and seat.admission_id:
            game.admissions.append(await admission_store.use(connection, seat.admission_id, game.game_id, now))
        if kind := _SEAT_EVENTS.get(event.change):
            reference = next((it.reference for it in game.admissions if it.player.player_id == event.player_id), "")
            player = player_ref(event.player_id)
            change = StudioEvent.SeatChanged(seat=event.seat, player=player, admission_reference=reference)
            await _add_event(connection, game, event.time, **{kind: change})
        if event.player_id not in player_ids:
            player_ids.append(event.player_id)
    over = snapshots.is_over(snapshot)
    for ours, theirs in zip(game.seats, snapshot.seats, strict=True):
        ours.ClearField("player")
        ours.MergeFrom(SeatSummary(player=player_ref(theirs.player_id)))
        ours.bot_level, ours.substitute = theirs.bot_level, theirs.substitute
        if over:
            ours.away, ours.unattended, ours.penalty = theirs.away, theirs.unattended, theirs.penalty
    if over:
        for news in snapshot.round_ends:
            await game_news(connection, table, news)
        conduct.add_conduct(game, snapshot)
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


async def game_voided(connection: Connection, stored: StoredGame, now: datetime) -> None:
    """Marks an ended game as void, and adds its event, unless it is already void."""
    if not (game := stored.summary).voided:
        game.voided = True
        await game_store.save(connection, stored)
        await _add_event(connection, game, time_to_wire(now.timestamp()), game_voided=game)


def _kind_of(table: Table) -> studio_pb2.GameKind.ValueType:
    if table.kind is kinds.HOSTED:
        return studio_pb2.GAME_KIND_PRIVATE_TABLE if table.invitation_code else studio_pb2.GAME_KIND_PUBLIC_TABLE
    return studio_pb2.GAME_KIND_RESERVED_TABLE if table.kind is kinds.RESERVED else studio_pb2.GAME_KIND_QUICK_PLAY


async def _end(connection: Connection, game: GameSummary, status: GameStatus.ValueType, now: datetime) -> None:
    game.status = status
    game.end_time.FromDatetime(now)
    if game.abort_cause == game_pb2.ABORT_CAUSE_SERVER_FAULT:
        # Such a game costs its players nothing, and so does not use up one of their line-up's.
        await game_store.mark_starters(connection, game.game_id, None, is_evidence=False)
    if status == game_pb2.GAME_STATUS_FINISHED:
        for seat, place in zip(game.seats, places([it.penalty for it in game.seats], game.rules.partners), strict=True):
            seat.place = place
    stakes.settle(game)
    await _add_event(connection, game, game.end_time, game_ended=game)


async def _add_event(connection: Connection, game: GameSummary, time: Timestamp, **kind: Any) -> None:
    event = StudioEvent(time=time, table_id=game.table_id, game_id=game.game_id, reference=game.reference, **kind)
    await event_store.add(connection, event)
