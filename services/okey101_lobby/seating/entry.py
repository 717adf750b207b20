"""What every way to a seat checks: bans, the pause of new games, the salon, and an admission."""

from okey101.v1.rules_pb2 import TableRules
from okey101_lobby.model import kinds
from okey101_lobby.model.salons import Salon, Salons, Wish, admission_required
from okey101_lobby.model.tables import Table
from okey101_lobby.stores.accounts import player_store
from okey101_lobby.stores.moderation import sanction_store
from okey101_lobby.stores.play import admission_store, maintenance_store, salon_store
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.errors import ApiError, unavailable


async def refuse_unless_may_sit(transaction: Transaction, player_id: str, *, new_game: bool = True) -> None:
    """Raises if the player is banned, or new games are paused. It changes nothing.

    Lock the player's table first: a leaver's ban is committed together with the freeing of their seat.
    """
    await sanction_store.refuse_banned(transaction.connection, player_id, transaction.now)
    if new_game:
        await maintenance_store.refuse_if_paused(transaction.connection)
    await player_store.refuse_leaver(transaction.connection, player_id, transaction.now)


async def choose_salon(
    transaction: Transaction, salons: Salons, salon_id: str, player_id: str, wish: Wish, ticket: Table | None = None
) -> tuple[Salon, TableRules]:
    """Returns the salon for a locked player's new table, and the table's rules. It changes nothing.

    An admission that the player's `ticket` holds counts even if it has expired, so that they can keep that ticket.
    """
    admitted_ids = [ticket.salon_id] if ticket and ticket.seat(player_id).admission_id else []
    if any(salon.admission for salon in salons):
        admitted_ids += await admission_store.next_to_take(transaction.connection, player_id, transaction.now)
    return salons.choose(salon_id, wish, admitted_ids)


async def salon_of(transaction: Transaction, salons: Salons, table: Table) -> Salon:
    """Returns a table's salon, even one that is so new that this replica has not loaded it."""
    is_new = not salons.has(table.salon_id)
    stored = await salon_store.load(transaction.connection, table.salon_id) if is_new else None
    return stored or salons.of_table(table.salon_id)


async def hold_admission(transaction: Transaction, salons: Salons, table: Table, player_id: str) -> None:
    """Makes a locked player's seat hold an admission, if it needs one and has none. Raises ADMISSION_REQUIRED."""
    seat = table.seat(player_id)
    needs_one = (await salon_of(transaction, salons, table)).admission and table.kind is not kinds.RESERVED
    if needs_one and not (seat.lingering or seat.admission_id):
        admitted = await admission_store.next_to_take(transaction.connection, player_id, transaction.now)
        if table.salon_id not in admitted:
            raise admission_required(table.salon_id)
        table.change_seat(player_id, admission_id=admitted[table.salon_id])


def require_no_intent(table: Table, player_id: str) -> None:
    """Raises UNAVAILABLE while the engine has not confirmed the seated player's leaving or claim."""
    if table.seat(player_id).has_intent:
        raise unconfirmed("your last change of seat")


def unconfirmed(what: str) -> ApiError:
    """Returns the error for a change that is stored, and waits for the engine."""
    return unavailable(f"the engine has not confirmed {what} yet; it is stored, and will be retried")
