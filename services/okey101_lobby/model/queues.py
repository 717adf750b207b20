"""A queue of quick play is the players at its matchmade tables. This moves them as the matcher decides. No I/O."""

import random
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple

from okey101.rules.public import partner_of
from okey101.rules.rating import STARTING_RATING
from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_MOVED, START_UNDONE_MOVED
from okey101.v1.rules_pb2 import BOT_LEVEL_NORMAL, TableRules
from okey101_lobby.model import holds
from okey101_lobby.model.matching import Group, Matcher, Party
from okey101_lobby.model.salons import Salon
from okey101_lobby.model.seats import Seat
from okey101_lobby.model.tables import Table
from okey101_runtime.ids import new_id

_NOBODY: frozenset[str] = frozenset()


class Queue(NamedTuple):
    """A salon and a set of rules. `key` is the same on every replica."""

    key: str
    salon_id: str
    rules: TableRules
    has_salon_rules: bool

    @classmethod
    def of_salon(cls, salon: Salon, rules: TableRules) -> "Queue":
        """Returns the salon's queue for those rules, which have every field set."""
        key = f"{salon.id}/{rules.SerializeToString(deterministic=True).hex()}"
        return cls(key, salon.id, rules, rules == salon.default_rules)

    @classmethod
    def of_table(cls, table: Table) -> "Queue":
        """Returns a matchmade table's queue."""
        return cls(table.queue, table.salon_id, table.rules, table.has_salon_rules)

    def new_table(self, now: datetime) -> Table:
        """Returns an empty table."""
        table = Table(new_id("table"), self.salon_id, self.rules, None, now, now)
        table.queue, table.has_salon_rules = self.key, self.has_salon_rules
        return table


class Relations(NamedTuple):
    """By player: those from whom a block separates them, and those with whom they just played."""

    blocked: Mapping[str, frozenset[str]]
    recent: Mapping[str, frozenset[str]]


def queued_seat(player_id: str, rating: int | None, bot_wait: timedelta | None, now: datetime) -> Seat:
    """Returns the seat of a player who begins to wait. One whose rating is not known counts as a newcomer."""
    rating = STARTING_RATING if rating is None else rating
    bot_fill_at = None if bot_wait is None else now + bot_wait
    return Seat(player_id, since=now, queued_at=now, rating=rating, bot_fill_at=bot_fill_at)


def await_partner(table: Table, seat: Seat, friend_id: str, chance: random.Random, now: datetime) -> None:
    """Seats a player at an empty table, and invites their partner. The table is in no queue until the partner comes."""
    index = chance.choice(table.free_seats)
    table.seats[index] = replace(seat, paired=True)
    holds.invite(table, index, friend_id, now, as_partner=True)


def join_inviter(table: Table, player_id: str, rating: int | None, now: datetime) -> None:
    """Seats an invited partner who has not called quick play, and so takes on the inviter's wish for bots."""
    seat_partner(table, queued_seat(player_id, rating, _bot_wait_of_inviter(table), now), now)


def seat_partner(table: Table, seat: Seat, now: datetime) -> None:
    """Seats the invited partner. Raises QUICK_PLAY_ONLY for anyone else."""
    table.require_waiting()
    index = table.seat_held_for(seat.player_id or "")
    if index is None:
        table.require_hosted()
        return
    # The two wait as one from now, and get bots only if both have asked, after the longer of their waits.
    waits = [_bot_wait_of_inviter(table), seat.bot_fill_at - now if seat.bot_fill_at else None]
    bot_fill_at = None if None in waits else now + max(filter(None, waits), default=timedelta())
    for place, own in ((index, seat), (partner_of(index), table.seats[partner_of(index)])):
        table.seats[place] = replace(own, paired=True, queued_at=now, bot_fill_at=bot_fill_at)


def rearrange(
    queue: Queue,
    tables: Sequence[Table],
    newcomers: Sequence[Seat],
    relations: Relations,
    matcher: Matcher,
    chance: random.Random,
) -> list[Table]:
    """Seats the newcomers and forms all the games that it can. Returns the given tables, and then any new ones."""
    now = matcher.now
    seats = {it.player_id: it for it in (*newcomers, *(seat for table in tables for seat in table.seats))}
    origins = {player_id: table for table in tables for player_id in table.player_ids}
    before = [[_party(it, relations, now) for it in _seats_by_party(table)] for table in tables]
    groups = matcher.regroup(before, [_party([seat], relations, now) for seat in newcomers])
    result = [*tables, *(queue.new_table(now) for _ in groups[len(tables) :])]
    for table, group in zip(result, groups, strict=True):
        staying = {player_id for party in group.parties for player_id in party.player_ids}
        for index, seat in enumerate(table.seats):
            if seat.player_id not in staying:
                table.vacate(index, SEAT_LOSS_CAUSE_MOVED)
        # Partners come first, because they need two seats opposite each other.
        for party in sorted(group.parties, key=lambda party: -len(party.player_ids)):
            if table.seat_of(party.player_ids[0]) is None:
                arriving = [_moved(seats[it], origins.get(it), table, now) for it in party.player_ids]
                _seat_at_random(table, arriving, chance)
                table.full_since = None  # Whoever comes has the whole time to press Start.
        _fill_with_bots(table, group, now)
    return result


def waiting_count(tables: Sequence[Table]) -> int:
    """Returns how many of a queue's players have yet to find a game."""
    return sum(len(table.player_ids) for table in tables if table.free_seats)


def _bot_wait_of_inviter(table: Table) -> timedelta | None:
    return next((it.bot_fill_at - it.queued_at for it in table.seats if it.bot_fill_at and it.queued_at), None)


def _seats_by_party(table: Table) -> list[list[Seat]]:
    return [
        [seat, table.seats[partner_of(index)]] if seat.paired else [seat]
        for index, seat in enumerate(table.seats)
        if seat.player_id and not (seat.paired and partner_of(index) < index)
    ]


def _party(seats: Sequence[Seat], relations: Relations, now: datetime) -> Party:
    player_ids = tuple(seat.player_id or "" for seat in seats)
    return Party(
        player_ids,
        rating=statistics.fmean(seat.rating for seat in seats),
        since=seats[0].queued_at or now,
        bot_fill_at=seats[0].bot_fill_at,
        idle=any(seat.idle for seat in seats),
        blocked_ids=_NOBODY.union(*(relations.blocked.get(it, ()) for it in player_ids)),
        recent_ids=_NOBODY.union(*(relations.recent.get(it, ()) for it in player_ids)),
    )


def _moved(seat: Seat, origin: Table | None, destination: Table, now: datetime) -> Seat:
    if origin is None:
        return seat
    # The player's stream goes on at the new table, so its version and its chat lines' ids must not go back.
    destination.version = max(destination.version, origin.version + 1)
    destination.last_line_id = max(destination.last_line_id, origin.last_line_id)
    # The Start's random bytes were for another commitment. Kept, they would let the server choose among deals.
    seat = seat.without_start(START_UNDONE_MOVED, now)
    return replace(seat, since=now, former_table_ids=[*seat.former_table_ids, origin.id])


def _seat_at_random(table: Table, seats: Sequence[Seat], chance: random.Random) -> None:
    free = table.free_seats
    if len(seats) > 1:
        if len(free) == len(seats) and partner_of(free[0]) not in free:
            # The two who sit there are side by side, so one moves across from the other.
            mover, stayer = chance.sample([partner_of(index) for index in free], 2)
            table.seats[partner_of(stayer)], table.seats[mover] = table.seats[mover], Seat()
        free = [index for index in table.free_seats if partner_of(index) in table.free_seats]
    index = chance.choice(free)
    for place, seat in zip((index, partner_of(index)), seats, strict=False):
        table.seats[place] = seat


def _fill_with_bots(table: Table, group: Group, now: datetime) -> None:
    if group.with_bots:
        table.bot_fill_at = now
        table.seats = [
            replace(it, accepts_bots=True) if it.player_id else Seat(bot_level=BOT_LEVEL_NORMAL) for it in table.seats
        ]
