"""Quick play: gives a player a ticket in a queue."""

from dataclasses import dataclass, replace
from datetime import timedelta

from okey101.v1.rules_pb2 import TableRules
from okey101_lobby.events.rating_client import RatingClient
from okey101_lobby.model import holds, kinds, tickets
from okey101_lobby.model.salons import Salons, Wish
from okey101_lobby.model.tables import Table
from okey101_lobby.seating.entry import choose_salon, hold_admission, refuse_unless_may_sit, require_no_intent
from okey101_lobby.seating.invitations import Invitations
from okey101_lobby.seating.matchmaking import Matchmaker
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction


@dataclass
class QuickPlay:
    """Puts players in a queue, alone or with a friend."""

    requests: RequestRunner
    ratings: RatingClient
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
        address_hash: str,
    ) -> Table:
        """Returns the player's ticket, or their table if they are matched or already sit at one.

        It first applies any news that the engine has of the player's game, which can begin or end that game, or make
        the player a leaver. Then it can change:
        - the player's ticket. The same request keeps it. With a partner, a new `bot_wait` only restarts the player's
          wait. Any other request closes it, which frees its admissions and ends a partner's place or invitation;
        - the table of the player's last game, where they give up their seat and any seats that they hold;
        - a new ticket, or the partner's, where the player is seated and an unexpired admission of theirs is held.
          On the partner's ticket, the partner's wait restarts. On a new one, the partner is invited, which counts
          toward the player's limit of invitations.
        The request runner settles the player's table, and the partner's of whatever kind, even if nothing else changed.
        That can undo silent players' Starts, mark them absent, change the host or whether the game is rated, start a
        game that is due, or close the table. It stores the request, who may read which chat, and everyone's events.
        After the commit, the matcher stores who is present, turns any tickets of the queue into tables, and updates the
        waiting counts of all queues. The engine is then asked for what those tables await, such as a commitment.
        """
        player_id = key.player_id
        has_band = self.salons.needs_rating(salon_id)
        ratings = [await self.requests.look_up_rating(key, required=has_band)]
        if partner_id and has_band:
            ratings.append(await self.ratings.rating(partner_id, required=True))

        async def change(transaction: Transaction) -> Table:
            now = transaction.now
            own, partners = await transaction.lock_players_tables([player_id, partner_id])
            if own and own.kind is not kinds.TICKET and own.has_active_seat(player_id):
                require_no_intent(own, player_id)
                return own
            await refuse_unless_may_sit(transaction, player_id)
            wish = Wish(rules, ratings, with_bots=bot_wait is not None)
            salon, table_rules = await choose_salon(transaction, self.salons, salon_id, player_id, wish, own)
            queue = tickets.queue_key(salon, table_rules)
            seat = tickets.queued_seat(player_id, ratings[0], address_hash, bot_wait, now)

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
