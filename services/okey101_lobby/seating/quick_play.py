"""Quick play: gives a player a ticket in a queue."""

from dataclasses import dataclass, replace
from datetime import timedelta

from okey101.v1.rules_pb2 import TableRules
from okey101_lobby.model import holds, kinds, tickets
from okey101_lobby.model.salons import Salons, Wish
from okey101_lobby.model.tables import Table
from okey101_lobby.seating.entry import choose_salon, hold_admission, refuse_unless_may_sit, require_no_intent
from okey101_lobby.seating.invitations import Invitations
from okey101_lobby.seating.matchmaking import Matchmaker
from okey101_lobby.transactions.lookups import RatingLookups
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction


@dataclass
class QuickPlay:
    """Puts players in a queue, alone or with a friend."""

    requests: RequestRunner
    ratings: RatingLookups
    invitations: Invitations
    matchmaker: Matchmaker
    salons: Salons

    async def enter(
        self,
        key: RequestKey,
        salon_id: str,
        rules: TableRules,
        bot_wait: timedelta | None,
        partner_id: str,
        address: str,
    ) -> Table:
        """Returns the player's ticket, or their table if they are matched or already sit at one.

        It can change:
        - the player's earlier ticket, which closes. A partner on that ticket loses their place too;
        - the table of the player's last game, where they give up their seat. Its host may change, or it may close;
        - a new ticket, or the partner's ticket, where the player is seated and one of their admissions is held;
        - the count of the player's invitations, if they invite a partner;
        - any tickets of the queue, which the matcher then turns into tables.
        The request runner also stores the events for the studio and the players, and first applies any news that the
        engine has of the player's game. That news can end the game, or make the player a leaver.
        """
        player_id = key.player_id
        has_band = self.salons.needs_rating(salon_id)
        ratings = [await self.ratings.of_sender(key, required=has_band)]
        if partner_id and has_band:
            ratings.append(await self.ratings.of_player(partner_id, required=True))

        async def change(transaction: Transaction) -> Table:
            now = transaction.now
            own, partners = await transaction.lock_players_tables([player_id, partner_id])
            if own and own.kind is not kinds.TICKET and own.has_active_seat(player_id):
                require_no_intent(own, player_id)
                return own
            await refuse_unless_may_sit(transaction, player_id)
            wish = Wish(rules, ratings, with_bots=bot_wait is not None)
            salon, table_rules = await choose_salon(transaction, self.salons, salon_id, player_id, wish)
            queue = tickets.queue_key(salon, table_rules)
            seat = tickets.queued_seat(player_id, ratings[0], address, bot_wait, now)

            if own and own.queue == queue and tickets.partner_id_of(own, player_id) == partner_id:
                if own.seat(player_id).bot_wait == bot_wait:
                    return own
                if partner_id:  # A new ticket would cost the partner their place.
                    own.change_seat(player_id, queued_at=now, bot_fill_at=seat.bot_fill_at)
                    return own
            if own:
                own.vacate(own.require_seat(player_id))

            if partners and partners.queue == queue and partners.seat_held_for(player_id) is not None:
                tickets.seat_partner(ticket := partners, seat, now)
            else:
                transaction.add(
                    ticket := tickets.new_ticket(salon, table_rules, replace(seat, paired=bool(partner_id)), now)
                )
                if partner_id:
                    await self.invitations.check_and_count(transaction, player_id, partner_id)
                    holds.invite(ticket, ticket.require_seat(player_id), partner_id, now, as_partner=True)
            await hold_admission(transaction, self.salons, ticket, player_id)
            return ticket

        ticket = await self.requests.run_on_table(key, change, other_id=partner_id)
        if ticket.in_queue:
            await self.matchmaker.match(ticket.queue)
        return await self.requests.intents.advance(ticket.id)
