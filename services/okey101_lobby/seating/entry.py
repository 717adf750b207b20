"""What every way to a seat checks: bans, the pause of new games, the salon, and an admission."""

from dataclasses import replace

from okey101.v1.rules_pb2 import TableRules
from okey101_lobby.model.salons import Salon, Salons, Wish, admission_required
from okey101_lobby.model.tables import Table
from okey101_lobby.stores import admission_store, maintenance_store, player_store, sanction_store
from okey101_lobby.transactions.tables import Transaction


async def prepare_to_sit(transaction: Transaction, player_id: str, own: Table | None, *, new_game: bool = True) -> None:
    """Checks that a locked player may take a new seat, and frees the one that is left from their last game."""
    connection, now = transaction.connection, transaction.now
    await sanction_store.refuse_banned(connection, player_id, now)
    if new_game:
        await maintenance_store.refuse_if_paused(connection)
    if own:
        own.give_up_seat(player_id)
    # The leaver's ban is read last, because it is committed together with the freeing of their seat.
    await player_store.refuse_leaver(connection, player_id, now)


async def choose_salon(
    transaction: Transaction, salons: Salons, salon_id: str, player_id: str, wish: Wish
) -> tuple[Salon, TableRules]:
    """Returns the salon for a locked player's new table, and the table's rules."""
    admitted = {}
    if any(salon.admission for salon in salons):
        admitted = await admission_store.next_to_take(transaction.connection, player_id, transaction.now)
    return salons.choose(salon_id, wish, admitted)


async def hold_admission(transaction: Transaction, salons: Salons, table: Table, player_id: str) -> None:
    """Has a locked player's seat hold an admission, if it needs one and has none. Raises ADMISSION_REQUIRED."""
    index = table.require_seat(player_id)
    seat = table.seats[index]
    if salons.of_table(table.salon_id).admission and not (table.reserved or seat.lingering or seat.admission_id):
        admitted = await admission_store.next_to_take(transaction.connection, player_id, transaction.now)
        if table.salon_id not in admitted:
            raise admission_required(table.salon_id)
        table.seats[index] = replace(seat, admission_id=admitted[table.salon_id])
