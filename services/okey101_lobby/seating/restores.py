"""What the lobby does after its database was restored from a backup.

The games, tables and admissions in a backup may have been played, shown and paid since, so none of them may go on.
"""

from okey101.v1.errors_pb2 import ERROR_REASON_UNSPECIFIED
from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_ADMISSION_WITHDRAWN
from okey101.v1.studio_pb2 import ADMISSION_STATE_RESTORED
from okey101_lobby.events import journal
from okey101_lobby.model import snapshots
from okey101_lobby.model.tables import Status, Table
from okey101_lobby.stores.moderation import event_store
from okey101_lobby.stores.play import admission_store, table_store
from okey101_lobby.transactions.tables import Transactions
from okey101_runtime.db.restores import claim_restore


async def handle_any_restore(transactions: Transactions) -> None:
    """After a restore: aborts the running games, releases the open admissions, and tells the studio.

    Other jobs finish the work. They ask the engine for the aborts and new commitments, and release the admissions.
    """
    async with transactions.begin() as transaction:
        connection = transaction.connection
        if (unused_number := await claim_restore(connection)) is None:
            return
        await event_store.skip_ids_if_restored(connection)
        await journal.database_restored(connection, transaction.now)
        for table in filter(None, await transaction.lock(*await table_store.open_ids(connection))):
            table.version = unused_number  # Clients ignore a version that is lower than one that they have seen.
            _reset(table)
        await admission_store.expire_all(connection, ADMISSION_STATE_RESTORED, transaction.now)
        await transaction.finish()


def _reset(table: Table) -> None:
    if table.status is Status.PLAYING:
        table.aborting = table.aborting_as_fault = True
        return
    snapshots.fail_start(table, ERROR_REASON_UNSPECIFIED)
    is_staked_match = table.kind.is_binding and any(seat.admission_id for seat in table.seats)
    for index, seat in enumerate(table.seats):
        if seat.admission_id or is_staked_match:
            table.vacate(index, SEAT_LOSS_CAUSE_ADMISSION_WITHDRAWN)
