"""Seats that a player holds for a friend: for whoever has a code, or for one who is invited. No I/O."""

from datetime import datetime

from okey101.rules.public import partner_of
from okey101.v1 import errors_pb2 as reasons
from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_NO_PARTNER
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.tables import Table
from okey101_lobby.model.texts import new_code
from okey101_runtime.errors import ApiError


def hold_opposite(table: Table, player_id: str, now: datetime) -> None:
    """Holds the seat opposite the player for a friend, under a new invitation code."""
    opposite = partner_of(table.require_seat(player_id))
    table.require_hosted()
    table.require_open()
    if not table.seats[opposite].hold_code:
        table.seats[table.pick_seat(opposite)] = Seat(since=now, holder_id=player_id, hold_code=new_code())


def release_opposite(table: Table, index: int) -> None:
    """Frees the seat opposite, if this seat's player holds it."""
    if table.seats[partner_of(index)].holder_id == table.seats[index].player_id:
        table.seats[partner_of(index)] = Seat()


def invite(table: Table, index: int, friend_id: str, now: datetime, *, as_partner: bool) -> None:
    """Holds a seat for a friend of that seat's player: the one opposite only as a partner, or if it is the last."""
    table.require_open()
    opposite, holder_id = partner_of(index), table.seats[index].player_id
    if table.seat_of(friend_id) is not None:
        raise ApiError(reasons.ERROR_REASON_ALREADY_SEATED, "they sit at this table already", table_id=table.id)
    if friend_id in table.removed_ids:
        raise ApiError(reasons.ERROR_REASON_REMOVED_FROM_TABLE, "the host removed them from this table")
    held = table.seat_held_for(friend_id)
    if held is not None and (held == opposite or not as_partner):
        return
    cancel_invitation(table, friend_id)
    if as_partner:
        release_opposite(table, index)
    wanted = opposite if as_partner else next((it for it in table.free_seats if it != opposite), None)
    table.seats[table.pick_seat(wanted)] = Seat(since=now, holder_id=holder_id, invited_id=friend_id)


def cancel_invitation(table: Table, invited_id: str, holder_id: str | None = None) -> None:
    """Frees the seat to which a player is invited, by anyone or only by that holder."""
    index = table.seat_held_for(invited_id)
    if index is not None and holder_id in (None, table.seats[index].holder_id):
        table.seats[index] = Seat()


def separate(table: Table, player_id: str, other_id: str) -> None:
    """Ends any invitation between two players, and any ticket that they share."""
    cancel_invitation(table, player_id, other_id)
    cancel_invitation(table, other_id, player_id)
    if table.in_queue and {player_id, other_id} <= set(table.player_ids):
        for index in (table.require_seat(player_id), table.require_seat(other_id)):
            table.vacate(index, SEAT_LOSS_CAUSE_NO_PARTNER)
