"""Makes the tickets of quick play, and makes a table from matched tickets. No I/O."""

import random
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from okey101.rules.public import partner_of
from okey101.rules.rating import STARTING_RATING
from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_MOVED
from okey101.v1.rules_pb2 import BOT_LEVEL_NORMAL, TableRules
from okey101_lobby.model.salons import Salon
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.tables import Table
from okey101_runtime.ids import new_id


def queue_key(salon: Salon, rules: TableRules) -> str:
    """Returns the key of the salon's queue for those complete rules. It is the same on every replica."""
    return f"{salon.id}/{rules.SerializeToString(deterministic=True).hex()}"


def queued_seat(
    player_id: str, rating: int | None, address_hash: str, bot_wait: timedelta | None, now: datetime
) -> Seat:
    """Returns the seat of a player who begins to wait. If their rating is not known, they count as a newcomer."""
    rating = STARTING_RATING if rating is None else rating
    seat = Seat(player_id, since=now, rating=rating, address_hash=int(address_hash[:8], 16))
    return _queued(seat, bot_wait, now)


def new_ticket(salon: Salon, rules: TableRules, seat: Seat, now: datetime) -> Table:
    """Returns a ticket with that player in its first seat."""
    ticket = Table(new_id("ticket"), salon.id, rules, None, now, now)
    ticket.queue, ticket.has_salon_rules = queue_key(salon, rules), rules == salon.default_rules
    ticket.seats[0] = seat
    return ticket


def seat_partner(ticket: Table, seat: Seat, now: datetime) -> None:
    """Seats the invited partner. The two wait from now. Raises QUICK_PLAY_ONLY for a player who is not invited."""
    index = ticket.seat_held_for(seat.player_id or "")
    if index is None:
        raise ticket.seating_refusal()
    inviter = ticket.seats[partner_of(index)]
    ticket.seats[index] = replace(seat, paired=True)
    ticket.seats[partner_of(index)] = _queued(inviter, inviter.bot_wait, now)


def partner_id_of(ticket: Table, player_id: str) -> str:
    """Returns the player's partner, whether seated or invited, or an empty string."""
    index = ticket.require_seat(player_id)
    opposite = ticket.seats[partner_of(index)]
    return (opposite.player_id or opposite.invited_id or "") if ticket.seats[index].paired else ""


def match(tickets: Sequence[Table], chance: random.Random, now: datetime) -> Table:
    """Empties the tickets, and returns their table. Seats are drawn, partners sit opposite, and bots fill the rest."""
    first = tickets[0]
    table = Table(new_id("table"), first.salon_id, first.rules, None, now, now, queue=first.queue)
    table.has_salon_rules = first.has_salon_rules
    # Clients go on from a ticket to its table, and ignore a version or a chat line's id that is lower than before.
    table.version = 1 + max(ticket.version for ticket in tickets)
    table.last_line_id = max(ticket.last_line_id for ticket in tickets)
    side, other_side = chance.sample([0, 1], 2)
    order = [*chance.sample([side, partner_of(side)], 2), *chance.sample([other_side, partner_of(other_side)], 2)]
    paired = [seat for ticket in tickets for seat in ticket.seats if seat.paired]
    single = [seat for ticket in tickets for seat in ticket.seats if seat.player_id and not seat.paired]
    single += [Seat(bot_level=BOT_LEVEL_NORMAL)] * (len(order) - len(paired) - len(single))
    for index, seat in zip(order, [*paired, *chance.sample(single, len(single))], strict=True):
        table.seats[index] = Seat(seat.player_id, seat.bot_level, since=now, admission_id=seat.admission_id)
    for ticket in tickets:
        ticket.matched_table_id = table.id
        for index in range(len(ticket.seats)):
            ticket.vacate(index, SEAT_LOSS_CAUSE_MOVED)
    return table


def _queued(seat: Seat, bot_wait: timedelta | None, now: datetime) -> Seat:
    return replace(seat, queued_at=now, bot_fill_at=None if bot_wait is None else now + bot_wait)
