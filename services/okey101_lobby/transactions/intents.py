"""The lobby's dealings with the engine.

An intent is part of a table's committed state: no commitment yet, the status `starting`, a seat that is being left or
claimed, or a game that the studio ended. The engine's calls may be repeated, so any replica may carry an intent out,
and two may at once.
"""

from datetime import UTC, timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101_lobby.events import journal
from okey101_lobby.model import snapshots
from okey101_lobby.model.tables import Seat, Status, Table, table_not_found
from okey101_lobby.model.views import optional_time
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores import player_store, table_store
from okey101_lobby.transactions.table_tasks import TableTasks
from okey101_lobby.transactions.tables import TableTransaction, TableTransactions
from okey101_runtime.errors import ApiError
from okey101_runtime.host import Host
from okey101_runtime.internal import control_pb2 as control
from okey101_runtime.internal.control_pb2_grpc import EngineControlServiceStub
from okey101_runtime.internal.facts_pb2 import GameSnapshot
from okey101_runtime.telemetry.logs import log

_INTENTS_AT_ONCE = 64
# Enough for every seat's intent, the game's end and the next commitment.
_MAX_STEPS = 8


class IntentRunner:
    def __init__(self, host: Host, settings: LobbySettings, transactions: TableTransactions) -> None:
        self._transactions = transactions
        self._database = transactions.database
        self._in_background = TableTasks(host.jobs, self.advance, _INTENTS_AT_ONCE)
        self._engine = host.peer("engine")
        self._stub = EngineControlServiceStub(self._engine.channel)
        self._ban = timedelta(seconds=settings.leaver_ban_seconds)

    async def advance(self, table_id: str) -> Table:
        """Carries out the table's intents as far as the engine answers, and returns the table as it then is."""
        table = await self._load(table_id)
        for _ in range(_MAX_STEPS):
            if not table.awaits_engine:
                break
            try:
                await self._step(table)
            except ApiError as error:
                if error.is_refusal:
                    log.warning("the engine refused an intent, which is kept", table_id=table.id, error=error.message)
                break
            table = await self._load(table_id)
        return table

    async def catch_up(self, table_id: str) -> None:
        """Asks the engine for what its outbox may not have delivered yet, such as the end of the game."""
        table = await self.advance(table_id)
        if table.status is Status.PLAYING:
            try:
                request = control.GetSnapshotRequest(game_id=table.game_id)
                await self._apply((await self._engine.call(self._stub.GetSnapshot, request)).snapshot)
            except ApiError as error:
                if error.reason != reasons.ERROR_REASON_GAME_NOT_FOUND:
                    return
                await self.lose(table.game_id)
            await self.advance(table_id)

    async def receive(self, snapshot: GameSnapshot) -> None:
        table = await self._apply(snapshot)
        if table and table.awaits_engine:
            self.advance_soon(table.id)

    async def lose(self, game_id: str) -> None:
        """Ends a game that the engine no longer has."""
        async with self._transactions.transaction() as transaction:
            [table] = await transaction.lock(await table_store.id_playing(transaction.connection, game_id))
            if table and table.game_id == game_id and table.status in (Status.STARTING, Status.PLAYING):
                await _lose_game(transaction, table)

    def advance_soon(self, table_id: str) -> None:
        self._in_background.start(table_id)

    async def retry_intents(self) -> None:
        room = max(0, _INTENTS_AT_ONCE - len(self._in_background))
        for table_id in await table_store.claim_retries(self._database, room):
            self.advance_soon(table_id)

    async def _load(self, table_id: str) -> Table:
        table = await table_store.load(self._database, table_id)
        if table is None:
            raise table_not_found()
        return table

    async def _step(self, table: Table) -> None:
        if table.status is Status.WAITING:
            await self._prepare(table)
        elif table.status is Status.STARTING:
            await self._begin(table)
        elif table.aborting:
            await self._abort(table)
        else:
            await self._change_seat(table, next(index for index, seat in enumerate(table.seats) if seat.has_intent))

    async def _prepare(self, seen: Table) -> None:
        request = control.PrepareGameRequest(game_id=seen.game_id, rounds=seen.rules.rounds)
        response = await self._engine.call(self._stub.PrepareGame, request)
        async with self._transactions.transaction() as transaction:
            if (table := await _lock_unmoved(transaction, seen)) and not table.commitment:
                snapshots.set_commitment(table, response.commitment, transaction.now)

    async def _begin(self, seen: Table) -> None:
        seats = [
            control.StartingSeat(player_id=seat.player_id or "", bot_level=seat.bot_level, entropy=seat.entropy or b"")
            for seat in seen.seats
        ]
        request = control.BeginGameRequest(
            game_id=seen.game_id, table_id=seen.id, rules=seen.rules, seats=seats, public=seen.invitation_code is None
        )
        if not request.public:
            request.removed_ids.extend(seen.removed_ids)
        refusal = None
        try:
            await self._engine.call(self._stub.BeginGame, request)
        except ApiError as error:
            if not error.is_refusal:
                raise
            refusal = error
        async with self._transactions.transaction() as transaction:
            if table := await _lock_unmoved(transaction, seen):
                if refusal:
                    snapshots.fail_start(table, refusal.reason)
                else:
                    table.status = Status.PLAYING
                    await journal.game_started(transaction.connection, table, transaction.now)

    async def _abort(self, seen: Table) -> None:
        try:
            response = await self._engine.call(self._stub.AbortGame, control.AbortGameRequest(game_id=seen.game_id))
        except ApiError as error:
            if error.reason != reasons.ERROR_REASON_GAME_NOT_FOUND:
                raise
            async with self._transactions.transaction() as transaction:
                if table := await _lock_unmoved(transaction, seen):
                    await _lose_game(transaction, table)
        else:
            await self._apply(response.snapshot)

    async def _change_seat(self, seen: Table, index: int) -> None:
        seat = seen.seats[index]
        try:
            snapshot = await self._ask_for_change(seen.game_id, index, seat)
        except ApiError as error:
            lost = error.reason == reasons.ERROR_REASON_GAME_NOT_FOUND
            if not error.is_refusal or not (seat.claim_id or lost):
                raise
            async with self._transactions.transaction() as transaction:
                table = await _lock_unmoved(transaction, seen)
                if table and lost:
                    await _lose_game(transaction, table)
                elif table and table.seats[index] == seat:
                    await _refuse_claim(transaction, table, index)
        else:
            await self._apply(snapshot)

    async def _ask_for_change(self, game_id: str, index: int, seat: Seat) -> GameSnapshot:
        player_id = seat.player_id or ""
        if not seat.claim_id:  # A substitute who was banned meanwhile leaves once their claim is settled.
            asked_at = optional_time(seat.asked_to_leave_at)
            leave = control.LeaveGameRequest(game_id=game_id, player_id=player_id, request_time=asked_at)
            return (await self._engine.call(self._stub.LeaveGame, leave)).snapshot
        # A player comes into a game once at most, so these name the intent.
        claim = control.SubstituteRequest(
            game_id=game_id, intent_id=f"{player_id}/{index}", player_id=player_id, seat=index
        )
        return (await self._engine.call(self._stub.Substitute, claim)).snapshot

    async def _apply(self, snapshot: GameSnapshot) -> Table | None:
        async with self._transactions.transaction() as transaction:
            [table] = await transaction.lock(snapshot.table_id)
            if table and snapshots.is_newer(table, snapshot):
                await journal.game_changed(transaction.connection, table, snapshot, transaction.now)
                for leaving in snapshots.apply_seats(table, snapshot, transaction.now):
                    if snapshot.rated:
                        until = leaving.time.ToDatetime(UTC) + self._ban
                        await player_store.ban(transaction.connection, leaving.player_id, until)
                if snapshots.is_over(snapshot):
                    # A rated game's bots only stood in for leavers.
                    await _end_game(transaction, table, keep_bots=not snapshot.rated)
        return table


async def _lock_unmoved(transaction: TableTransaction, seen: Table) -> Table | None:
    """The table, unless it moved on to another game or status while the engine was being asked."""
    [table] = await transaction.lock(seen.id)
    return table if table and (table.game_id, table.status) == (seen.game_id, seen.status) else None


async def _lose_game(transaction: TableTransaction, table: Table) -> None:
    await journal.game_lost(transaction.connection, table, transaction.now)
    await _end_game(transaction, table, keep_bots=False)


async def _end_game(transaction: TableTransaction, table: Table, *, keep_bots: bool) -> None:
    for index in range(len(table.seats)):
        await _refuse_claim(transaction, table, index)
    snapshots.end_game(table, transaction.now, keep_bots=keep_bots)


async def _refuse_claim(transaction: TableTransaction, table: Table, index: int) -> None:
    seat = table.seats[index]
    if seat.player_id and seat.claim_id:
        await player_store.forget_request(transaction.connection, seat.player_id, seat.claim_id)
        table.seats[index] = Seat(bot_level=seat.bot_level)
