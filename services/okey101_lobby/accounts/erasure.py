"""Erases players: at their own wish or the studio's, or as guests who never played and whom no token can reach."""

from okey101.v1.studio_pb2 import ADMISSION_STATE_PLAYER_DELETED
from okey101_lobby.accounts.registration import RETRY_WINDOW
from okey101_lobby.events import journal
from okey101_lobby.model import holds
from okey101_lobby.model.tables import Table
from okey101_lobby.stores import act_store, guest_store, player_store, report_store, table_store
from okey101_lobby.transactions.tables import Transaction, Transactions
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.internal.facts_pb2 import RatingFact

_BATCH = 100


async def lock_tables_to_erase(transaction: Transaction, player_id: str) -> Table | None:
    """Declines a locked player's invitations, and returns their own table, locked."""
    inviting_ids = await table_store.ids_inviting(transaction.connection, player_id)
    own, *inviting = await transaction.lock_with_players_table(player_id, *inviting_ids)
    for table in filter(None, inviting):
        holds.cancel_invitation(table, player_id)
    return own


async def erase_player(transaction: Transaction, player_id: str) -> None:
    """Erases a locked player who has no seat or is leaving it, and tells the rating service and the studio."""
    connection = transaction.connection
    await transaction.release_admissions(player_id, ADMISSION_STATE_PLAYER_DELETED)
    transaction.after_tables(lambda: journal.player_deleted(connection, player_id, transaction.now))
    await player_store.lock_erasure(connection)
    await act_store.erase_reasons(connection, player_id)
    await report_store.erase_comments(connection, player_id)
    await player_store.delete(connection, player_id)
    await Outbox.add(connection, RatingFact(deleted_player_id=player_id))


async def clear_abandoned_guests(transactions: Transactions) -> None:
    """Erases the abandoned guests, each once a retry of their first sign-in can no longer reach them."""
    created_before = transactions.clock.datetime() - RETRY_WINDOW
    while player_ids := await guest_store.abandoned(transactions.database, created_before, _BATCH):
        for player_id in player_ids:
            async with transactions.begin() as transaction:
                await player_store.lock(transaction.connection, player_id)
                if await guest_store.can_be_erased(transaction.connection, player_id, created_before):
                    await erase_player(transaction, player_id)
