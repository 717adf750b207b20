"""Bans and mutes. A ban also revokes the player's tokens, frees their seat, and releases their admissions."""

from dataclasses import dataclass

from okey101.v1 import studio_pb2 as pb
from okey101_lobby.events import journal
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model.sanctions import Sanction, SanctionKind, future_time
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_length
from okey101_lobby.stores.accounts import erasure_store, player_store, profile_store
from okey101_lobby.stores.moderation import act_store, sanction_store
from okey101_lobby.stores.moderation.kept_sanction_store import KeptSanctions
from okey101_lobby.stores.play import table_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction, Transactions
from okey101_runtime.errors import unavailable
from okey101_runtime.internal.facts_pb2 import REVOCATION_CAUSE_BANNED, REVOCATION_CAUSE_UNBANNED

_ERASED_USER = "an erased user"


@dataclass
class Sanctions:
    """Imposes and lifts sanctions. Each act is recorded in the transaction that carries it out."""

    transactions: Transactions
    requests: RequestRunner
    revoker: TokenRevoker
    kept_sanctions: KeptSanctions

    async def impose(self, kind: SanctionKind, request: pb.BanPlayerRequest | pb.MutePlayerRequest) -> None:
        """Bans or mutes a player. It replaces their earlier sanction of that kind."""
        act_store.require_reason(request)
        is_ban = kind is SanctionKind.BAN
        act, event = (pb.ACT_KIND_BAN, "player_banned") if is_ban else (pb.ACT_KIND_MUTE, "player_muted")

        async def impose(transaction: Transaction) -> str:
            connection, now = transaction.connection, transaction.now
            ends_at = future_time("end_time", request.end_time, now) if request.HasField("end_time") else None
            player_id = (await profile_store.lock_named(connection, request.player)).player.id
            await self._impose(transaction, player_id, kind, Sanction(request.reason, ends_at))
            await erasure_store.schedule(connection, player_id)
            await act_store.add(connection, act, request, now, player_id=player_id, ends_at=ends_at)
            await journal.sanctioned(connection, event, player_id, ends_at, now)
            return player_id

        player_id = await self.requests.run_with_result(str, RequestKey.of_studio(request), impose)
        if is_ban:
            await self.revoker.announce()
            if table_id := await table_store.id_by_player(self.transactions.database, player_id):
                await self.requests.intents.advance(table_id)

    async def unmute(self, request: pb.UnmutePlayerRequest) -> None:
        """Ends a player's mute, if they have one."""

        async def unmute(transaction: Transaction) -> None:
            connection, now = transaction.connection, transaction.now
            if await self._lift_kept(transaction, request.player, SanctionKind.MUTE):
                await act_store.add(connection, pb.ACT_KIND_UNMUTE, request, now, detail=_ERASED_USER)
                return
            player_id = (await profile_store.lock_named(connection, request.player)).player.id
            if await sanction_store.lift(connection, player_id, SanctionKind.MUTE):
                await journal.player_event(connection, "player_unmuted", player_id, now)
            await erasure_store.schedule(connection, player_id)
            await act_store.add(connection, pb.ACT_KIND_UNMUTE, request, now, player_id=player_id)

        await self.requests.run(RequestKey.of_studio(request), unmute)

    async def unban(self, request: pb.UnbanPlayerRequest) -> None:
        """Ends a player's leaver's ban and, unless the request says otherwise, the studio's ban."""
        key, lifts_ban = RequestKey.of_studio(request), not request.only_leaver_ban
        act = pb.ACT_KIND_UNBAN if lifts_ban else pb.ACT_KIND_LIFT_LEAVER_BAN

        async def unban(transaction: Transaction) -> None:
            connection, now = transaction.connection, transaction.now
            if lifts_ban and await self._lift_kept(transaction, request.player, SanctionKind.BAN):
                await act_store.add(connection, act, request, now, detail=_ERASED_USER)
                return
            player_id = (await profile_store.lock_named(connection, request.player)).player.id
            own = await table_store.load_seated(connection, player_id)
            if own and own.seat(player_id).leaving:
                raise unavailable("the player is still leaving a game, which may bring a leaver's ban")
            if lifts_ban and await sanction_store.lift(connection, player_id, SanctionKind.BAN):
                await self.revoker.revoke_all(connection, player_id, REVOCATION_CAUSE_UNBANNED)
                await journal.player_event(connection, "player_unbanned", player_id, now)
            await player_store.lift_leaver_ban(connection, player_id)
            await erasure_store.schedule(connection, player_id)
            await act_store.add(connection, act, request, now, player_id=player_id)
            transaction.notify(player_id)

        # If the player has left a game and the lobby does not know it yet, their leaver's ban would start after this.
        await self.requests.run(key, unban, reconcile=[request.player])
        await self.revoker.announce()

    async def publish_old_bans(self) -> None:
        """Carries out the bans that release 0.1.0 stored without revoking any token. Call it once, at the start."""
        now = self.transactions.clock.datetime()
        for player_id in await sanction_store.unpublished_bans(self.transactions.database, now):
            async with self.transactions.begin() as transaction:
                await profile_store.lock(transaction.connection, player_id)
                if ban := (await sanction_store.in_force(transaction.connection, player_id, now)).get(SanctionKind.BAN):
                    await self._impose(transaction, player_id, SanctionKind.BAN, ban)
                    await transaction.finish()

    async def _impose(self, transaction: Transaction, player_id: str, kind: SanctionKind, sanction: Sanction) -> None:
        if kind is SanctionKind.BAN:
            await self.revoker.revoke_all(transaction.connection, player_id, REVOCATION_CAUSE_BANNED, sanction.ends_at)
            [own] = await transaction.lock_players_tables([player_id])
            if own:
                own.leave(own.require_seat(player_id), None)
            await transaction.release_admissions(player_id, pb.ADMISSION_STATE_PLAYER_BANNED)
        # After the table's lock, because an erasure locks tables first and then masks names in sanctions.
        await sanction_store.impose(transaction.connection, player_id, kind, sanction)

    async def _lift_kept(self, transaction: Transaction, named: pb.PlayerRef, kind: SanctionKind) -> bool:
        """Lifts a sanction that outlasted the erasure of the studio's user. Returns False if there is none."""
        if named.player_id or not named.external_id:
            return False
        check_length("player", named.external_id, 1, MAX_LABEL_LENGTH)
        return await self.kept_sanctions.lift(transaction.connection, named.external_id, kind)
