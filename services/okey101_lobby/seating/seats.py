"""Taking a seat that one has chosen, and leaving any."""

from dataclasses import dataclass, replace

from okey101.rules.public import partner_of
from okey101.rules.rating import Thresholds, may_substitute
from okey101.v1 import errors_pb2 as reasons
from okey101.v1.rules_pb2 import TableRules
from okey101_lobby.model import holds, kinds, tickets
from okey101_lobby.model.salons import Salon, Salons, Wish, require_rating
from okey101_lobby.model.tables import Status, Table, new_table, table_not_found
from okey101_lobby.seating.entry import (
    choose_salon,
    hold_admission,
    refuse_unless_may_sit,
    require_no_intent,
    salon_of,
    unconfirmed,
)
from okey101_lobby.stores.play import table_store
from okey101_lobby.stores.social import block_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError, unavailable


@dataclass
class SeatingOperations:
    """Creates, joins and leaves tables. Each operation makes its lookups, and then gives its change to the runner."""

    database: Database
    requests: RequestRunner
    salons: Salons
    thresholds: Thresholds

    async def create(
        self, key: RequestKey, salon_id: str, rules: TableRules, seat: int | None, *, private: bool, hold: bool
    ) -> Table:
        """Opens a table, and seats the player as its host."""
        # Asked only where a band needs it, so that other salons work while the rating service is down.
        rating = await self.requests.look_up_rating(key) if self.salons.needs_rating(salon_id) else None

        async def change(transaction: Transaction) -> Table:
            [own] = await transaction.lock_players_tables([key.player_id])
            await refuse_unless_may_sit(transaction, key.player_id)
            if own:
                own.give_up_seat(key.player_id)
            wish = Wish(rules, [rating], private=private)
            salon, table_rules = await choose_salon(transaction, self.salons, salon_id, key.player_id, wish)
            transaction.add(table := new_table(salon, table_rules, transaction.now, private=private))
            table.sit(key.player_id, seat, transaction.now, with_opposite=hold)
            await hold_admission(transaction, self.salons, table, key.player_id)
            if hold:
                holds.hold_opposite(table, key.player_id, transaction.now)
            return table

        return await self.requests.run_on_table(key, change)

    async def join(
        self, key: RequestKey, table_id: str, code: str, seat: int | None, address_hash: str, *, hold: bool
    ) -> Table:
        """Seats the player at a waiting table or on a friend's ticket, or moves them if they already sit there.

        It first applies any news that the engine has of the games at both tables, which can begin or end a game, or
        make a player a leaver. Then it can change:
        - the table of the player's last game, where they give up their seat and any seats that they hold. Any other
          seat, or a ticket of their own, is kept, and the call is refused;
        - the wanted table, where the player is seated, an invitation is used up, and one of their admissions is held.
          A move undoes their Start, and takes their held seats along. With `hold`, the seat opposite is held;
        - a friend's ticket, where the player also takes on the friend's wish for bots, and the friend's wait restarts.
          The matcher's next poll matches the ticket, and updates the waiting counts.
        The request runner settles both tables. That can undo silent players' Starts, mark them absent, change the host
        or whether the game is rated, begin the time to press Start, start a game that is due, or close an empty table.
        It stores the request, who may read which chat, and everyone's events. After the commit, it asks the engine for
        what the wanted table awaits, such as a commitment.
        """
        player_id, rating = key.player_id, None
        if seen := await self._peek_at_other_table(player_id, table_id, code):
            has_band = self.salons.needs_rating(seen.salon_id)
            rating = await self.requests.look_up_rating(key, required=has_band) if has_band or seen.queue else None

        async def change(transaction: Transaction) -> Table:
            now = transaction.now
            table, own = await _lock_destination(transaction, player_id, table_id, code)
            barred = await _barred_seats(transaction, table, player_id, seat)
            if table is own:
                require_no_intent(table, player_id)
                table.move(player_id, seat, now, code=code, barred=barred)
            else:
                await refuse_unless_may_sit(transaction, player_id)
                if own:
                    own.give_up_seat(player_id)
                (await salon_of(transaction, self.salons, table)).require_entry(rating)
                if table.kind is kinds.TICKET:  # The partner takes on the inviter's wish for bots.
                    bot_wait = table.seat(table.player_ids[0]).bot_wait
                    tickets.seat_partner(
                        table, tickets.queued_seat(player_id, rating, address_hash, bot_wait, now), now
                    )
                else:
                    table.sit(player_id, seat, now, code=code, with_opposite=hold, barred=barred)
            if table.is_open:
                await hold_admission(transaction, self.salons, table, player_id)
            if hold:
                holds.hold_opposite(table, player_id, now)
            return table

        return await self.requests.run_on_table(key, change, other=seen)

    async def take_over(self, key: RequestKey, table_id: str, code: str, seat: int | None) -> Table:
        """Claims a bot's seat in a running game, and returns once the engine has seated the player."""
        seen = await self._peek_at_other_table(key.player_id, table_id, code)
        rating = await self.requests.look_up_rating(key) if seen else None

        async def change(transaction: Transaction) -> Table:
            table, own = await _lock_destination(transaction, key.player_id, table_id, code)
            if table is own and table.status is Status.WAITING:
                raise _not_playing()
            await refuse_unless_may_sit(transaction, key.player_id, new_game=False)
            if own:
                own.give_up_seat(key.player_id)
            barred = await _barred_seats(transaction, table, key.player_id, seat)
            salon = await salon_of(transaction, self.salons, table)
            index = self._seat_to_claim(table, salon, key.player_id, seat, rating, barred)
            table.seats[index] = replace(table.seats[index], player_id=key.player_id, claim_id=key.request_id)
            await hold_admission(transaction, self.salons, table, key.player_id)
            return table

        table = await self.requests.run_on_table(
            key, change, other=None if seen and _claimable_seats(seen, seat) else seen
        )
        if _has_claim(table, key.player_id):
            raise unconfirmed("your seat")
        if not await self.requests.is_accepted(key):
            raise ApiError(reasons.ERROR_REASON_GAME_OVER, "the game ended before you could take the seat")
        return table

    async def leave(self, key: RequestKey, table_id: str, *, only_while_waiting: bool) -> None:
        """Gives the player's seat up. In a running game, returns once the engine has confirmed it."""

        async def change(transaction: Transaction) -> Table:
            table = await transaction.lock_visible(table_id, key.player_id)
            if table.reserved_ids and table.status is Status.CLOSED:
                return table  # Apps leave after a game, and this table did not wait for them.
            index = table.require_seat(key.player_id)
            if table.seats[index].claim_id or (only_while_waiting and table.status is Status.STARTING):
                raise unavailable("the engine has not said yet whether you are in the game: try again")
            if only_while_waiting:
                table.require_open()
            is_bound = table.kind.is_binding and (table.status is Status.WAITING or table.go_on_at)
            if not is_bound:
                table.leave(index, transaction.now)
            return table

        # A plain leave asks the engine nothing first, so that it is stored even while the engine hangs.
        own = await table_store.load_seated(self.database, key.player_id)
        needs_engine = only_while_waiting or bool(own and _has_claim(own, key.player_id))
        table = await self.requests.run_on_table(key, change, own=needs_engine)
        if any(seat.player_id == key.player_id and seat.leaving for seat in table.seats):
            raise unconfirmed("your leaving")
        # The request stays recorded, so that a late retry is refused too and does not make the player a leaver.
        if not table.is_open and table.seat_of(key.player_id) is not None:
            message = "the game is beginning, so you keep your seat: leaving it later has the usual cost"
            raise ApiError(reasons.ERROR_REASON_GAME_JUST_BEGAN, message)

    async def _peek_at_other_table(self, player_id: str, table_id: str, code: str) -> Table | None:
        """Reads the table without a lock. Returns None if the player may not see it, or already sits there."""
        table = await table_store.load(
            self.database, table_id or await table_store.id_by_code(self.database, code) or ""
        )
        return table if table and table.visible_to(player_id, code) and table.seat_of(player_id) is None else None

    def _seat_to_claim(
        self, table: Table, salon: Salon, player_id: str, wanted: int | None, rating: int | None, barred: set[int]
    ) -> int:
        table.require_not_removed(player_id)
        if player_id in table.leaver_ids:
            raise ApiError(reasons.ERROR_REASON_ALREADY_PLAYED, "you have sat in that game before")
        if table.status is not Status.PLAYING:
            raise _not_playing()
        if table.kind is kinds.RESERVED:
            raise table.seating_refusal()
        salon.require_allowed("substitutes")
        if not (choices := [index for index in _claimable_seats(table, wanted) if index not in barred]):
            raise ApiError(reasons.ERROR_REASON_SEAT_TAKEN, "that table has no bot's seat that you can take")
        if not may_substitute(require_rating(rating), self.thresholds):
            limit = self.thresholds.substitution
            message = f"a substitute may be rated {limit} at most, and you have {rating}"
            raise ApiError(reasons.ERROR_REASON_RATING_TOO_HIGH, message, have=rating, limit=limit)
        salon.require_entry(rating)
        return choices[0]


async def _lock_destination(
    transaction: Transaction, player_id: str, table_id: str, code: str
) -> tuple[Table, Table | None]:
    """Locks and returns the table asked for, and the player's own. It changes nothing."""
    connection = transaction.connection
    wanted_id = await (
        table_store.current_id(connection, table_id) if table_id else table_store.id_by_code(connection, code)
    )
    own, table = await transaction.lock_players_tables([player_id], wanted_id)
    if table is None or not table.visible_to(player_id, code):
        raise table_not_found()
    if code and table is not own and code != table.invitation_code and table.seat_held_by(code) is None:
        raise table_not_found()
    return table, own


async def _barred_seats(transaction: Transaction, table: Table, player_id: str, wanted: int | None) -> set[int]:
    """Returns the seats in which a block would stand between the player and their partner, seated or invited.

    The player who made the block may still ask for such a seat by its number.
    """
    if not table.rules.partners:
        return set()
    seats = {
        other_id: index for index, seat in enumerate(table.seats) if (other_id := seat.player_id or seat.invited_id)
    }
    avoided_ids = await block_store.blockers_among(transaction.connection, player_id, list(seats))
    if wanted is None:
        avoided_ids |= await block_store.blocked_among(transaction.connection, player_id, list(seats))
    return {partner_of(seats[other_id]) for other_id in avoided_ids}


def _claimable_seats(table: Table, wanted: int | None) -> list[int]:
    return [index for index in table.bot_seats if wanted in (None, index)]


def _has_claim(table: Table, player_id: str) -> bool:
    return any(seat.player_id == player_id and seat.claim_id for seat in table.seats)


def _not_playing() -> ApiError:
    return ApiError(reasons.ERROR_REASON_TABLE_NOT_PLAYING, "no game is running at that table")
