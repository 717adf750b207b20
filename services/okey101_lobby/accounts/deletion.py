"""Deletes accounts. Every kind of deletion goes through `Deletions.delete`."""

from dataclasses import dataclass
from datetime import timedelta

from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_STUDIO
from okey101.v1.studio_pb2 import ADMISSION_STATE_PLAYER_DELETED
from okey101_lobby.accounts.registration import RETRY_WINDOW
from okey101_lobby.events import journal
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model import holds
from okey101_lobby.stores.accounts import (
    erasure_store,
    guest_store,
    name_store,
    profile_store,
    reset_code_store,
    sign_in_store,
)
from okey101_lobby.stores.accounts.profile_store import Profile
from okey101_lobby.stores.moderation import act_store, report_store
from okey101_lobby.stores.moderation.kept_sanction_store import KeptSanctions
from okey101_lobby.stores.play import table_store
from okey101_lobby.stores.social import friend_store
from okey101_lobby.transactions.tables import Transaction, Transactions
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.internal.facts_pb2 import REVOCATION_CAUSE_DELETED, AccountClosure, RatingFact

_BATCH = 100
# A shorter external id, such as `7`, would also match ordinary numbers in a moderator's reason.
_SHORTEST_MASKED_ID = 5


@dataclass
class Deletions:
    """Closes and erases accounts. `longest_closure` is how long an erasure may be put off."""

    transactions: Transactions
    revoker: TokenRevoker
    kept_sanctions: KeptSanctions
    longest_closure: timedelta

    async def delete(self, transaction: Transaction, profile: Profile, *, by_player: bool = False) -> str:
        """Deletes a locked player's account. Returns the id of the table where they sat, or an empty string.

        A player's own request is refused while they are seated, and only closes the account while they have a sanction
        or a recent report. Any other deletion erases the account at once.
        """
        connection, now, player_id = transaction.connection, transaction.now, profile.player.id

        # Free the player's seat, invitations and admissions.
        inviting_ids = await table_store.ids_inviting(connection, player_id)
        own, *inviting = await transaction.lock_players_tables([player_id], *inviting_ids)
        for table in filter(None, inviting):
            holds.cancel_invitation(table, player_id)
        if own and by_player:
            own.give_up_seat(player_id)
        elif own:
            own.leave(own.require_seat(player_id), None)
            own.losses[player_id] = SEAT_LOSS_CAUSE_STUDIO
        await transaction.release_admissions(player_id, ADMISSION_STATE_PLAYER_DELETED)
        await transaction.settle_tables()
        await transaction.save_tables()
        transaction.notify(*await friend_store.other_ids(connection, player_id))
        table_id = own.id if own else ""

        # End their sign-ins.
        generation = await self.revoker.revoke_all(connection, player_id, REVOCATION_CAUSE_DELETED)
        await sign_in_store.delete_all(connection, player_id)
        await reset_code_store.delete(connection, player_id)

        # Stop here if a player would escape their record. `erase_closed_accounts` does the rest later.
        if by_player:
            await erasure_store.close(connection, player_id, now, now + self.longest_closure)
            erase_at = await erasure_store.schedule(connection, player_id)
            if erase_at and erase_at > now:
                closure = AccountClosure(player_id=player_id, closed=True, generation=generation)
                await Outbox.add(connection, RatingFact(closure=closure))
                await journal.account_closed(connection, player_id, erase_at, now)
                return table_id

        # Remove them from what other people wrote.
        await erasure_store.lock(connection, player_id)
        await act_store.erase_reasons(connection, player_id)
        await report_store.erase_reporter(connection, player_id)
        names = await name_store.all_of(connection, player_id)
        await erasure_store.mask(connection, erasure_store.CHAT, player_id, names)
        if len(profile.external_id) >= _SHORTEST_MASKED_ID:
            names.append(name_store.UsedName(profile.external_id, profile.created_at, None))
        await erasure_store.mask(connection, erasure_store.MODERATORS_TEXT, player_id, names)

        # Delete their own rows, and tell the rating service and the studio.
        if profile.external_id:
            await self.kept_sanctions.keep(connection, player_id, profile.external_id, now)
        await erasure_store.delete_rows(connection, player_id)
        await Outbox.add(connection, RatingFact(deleted_player_id=player_id))
        await journal.player_event(connection, "player_deleted", player_id, now)
        return table_id

    async def erase_closed_accounts(self) -> None:
        """Erases the closed accounts whose time has come."""
        now = self.transactions.clock.datetime()
        while player_ids := await erasure_store.due(self.transactions.database, now, _BATCH):
            for player_id in player_ids:
                async with self.transactions.begin() as transaction:
                    # Checked again under the lock: the player may have signed in, or have been reported again.
                    profile = await profile_store.lock(transaction.connection, player_id)
                    erase_at = await erasure_store.schedule(transaction.connection, player_id)
                    if profile and erase_at and erase_at <= now:
                        await self.delete(transaction, profile)
                        await transaction.finish()

    async def erase_abandoned_guests(self) -> None:
        """Erases guests who never played and can no longer sign in, not even by retrying their first sign-in."""
        created_before = self.transactions.clock.datetime() - RETRY_WINDOW
        while player_ids := await guest_store.abandoned(self.transactions.database, created_before, _BATCH):
            for player_id in player_ids:
                async with self.transactions.begin() as transaction:
                    profile = await profile_store.lock(transaction.connection, player_id)
                    if profile and await guest_store.can_be_erased(transaction.connection, player_id, created_before):
                        await self.delete(transaction, profile)
                        await transaction.finish()
