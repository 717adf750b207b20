"""Bans and mutes. A ban also takes the player's tokens, seat, admissions and place on the leaderboard."""

from dataclasses import dataclass
from datetime import datetime

from okey101.v1 import studio_pb2 as pb
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model.sanctions import Sanction, SanctionKind, future_time
from okey101_lobby.model.texts import check_length
from okey101_lobby.stores import act_store, player_store, sanction_store, table_store
from okey101_lobby.stores.profile_store import lock_named
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.lookups import RemoteLookups
from okey101_lobby.transactions.requests import IdempotentRequests, RequestKey
from okey101_lobby.transactions.tables import Transaction, Transactions
from okey101_runtime.errors import unavailable
from okey101_runtime.internal.facts_pb2 import REVOCATION_CAUSE_BANNED, REVOCATION_CAUSE_UNBANNED
from okey101_runtime.jobs import Jobs

_BATCH = 100
_POLL_SECONDS = 2.0


@dataclass
class Sanctions:
    """Imposes and lifts sanctions. Each act is recorded in the transaction that carries it out."""

    transactions: Transactions
    requests: IdempotentRequests
    lookups: RemoteLookups
    intents: IntentRunner
    revoker: TokenRevoker

    def start(self, jobs: Jobs) -> None:
        """Starts a job that carries out the bans which 0.1.0 stored without revoking any token."""
        jobs.every(_POLL_SECONDS, "bans", self._carry_out_stored_bans)

    async def impose(self, kind: SanctionKind, request: pb.BanPlayerRequest | pb.MutePlayerRequest) -> None:
        """Bans or mutes a player, in place of any such sanction that they have."""
        check_length("reason", request.reason.strip(), 1, act_store.MAX_REASON_LENGTH)

        async def impose(transaction: Transaction) -> str:
            connection, has_end = transaction.connection, request.HasField("end_time")
            ends_at = future_time("end_time", request.end_time, transaction.now) if has_end else None
            player_id = (await lock_named(connection, request.player)).player.id
            await sanction_store.impose(connection, player_id, kind, Sanction(request.reason, ends_at))
            if kind is SanctionKind.BAN:
                await self._carry_out_ban(transaction, player_id, ends_at)
            act = pb.ACT_KIND_BAN if kind is SanctionKind.BAN else pb.ACT_KIND_MUTE
            await act_store.add(connection, act, request, transaction.now, player_id=player_id, ends_at=ends_at)
            return player_id

        player_id = await self.requests.apply_with_result(str, RequestKey.of_studio(request), impose)
        if kind is SanctionKind.BAN:
            await self.revoker.announce()
            if table_id := await table_store.id_by_player(self.transactions.database, player_id):
                await self.intents.advance(table_id)

    async def lift(self, kind: SanctionKind, request: pb.UnbanPlayerRequest | pb.UnmutePlayerRequest) -> None:
        """Ends a player's mute, or their ban and their leaver's ban, if they have one."""
        key = RequestKey.of_studio(request)
        only_leaver_ban = isinstance(request, pb.UnbanPlayerRequest) and request.only_leaver_ban
        if kind is SanctionKind.BAN:
            # A leaving that the lobby has yet to hear of would bring its ban afterwards.
            await self.lookups.sync_named_players_table(key, request.player)

        async def lift(transaction: Transaction) -> None:
            connection = transaction.connection
            player_id = (await lock_named(connection, request.player)).player.id
            own = await table_store.load_seated(connection, player_id)
            if kind is SanctionKind.BAN and own and own.seats[own.require_seat(player_id)].leaving:
                raise unavailable("the player is still leaving a game, which may bring a leaver's ban")
            if (
                not only_leaver_ban
                and await sanction_store.lift(connection, player_id, kind)
                and kind is SanctionKind.BAN
            ):
                await self.revoker.revoke_all(connection, player_id, REVOCATION_CAUSE_UNBANNED)
            act = pb.ACT_KIND_UNMUTE
            if kind is SanctionKind.BAN:
                act = pb.ACT_KIND_LIFT_LEAVER_BAN if only_leaver_ban else pb.ACT_KIND_UNBAN
                await player_store.lift_leaver_ban(connection, player_id)
                transaction.notify(player_id)
            await act_store.add(connection, act, request, transaction.now, player_id=player_id)

        await self.requests.apply(key, lift)
        await self.revoker.announce()

    async def _carry_out_ban(self, transaction: Transaction, player_id: str, ends_at: datetime | None) -> None:
        await self.revoker.revoke_all(transaction.connection, player_id, REVOCATION_CAUSE_BANNED, ends_at)
        await sanction_store.mark_published(transaction.connection, player_id)
        [own] = await transaction.lock_with_players_table(player_id)
        if own:
            own.leave(own.require_seat(player_id), None)
        await transaction.release_admissions(player_id, pb.ADMISSION_STATE_PLAYER_BANNED)

    async def _carry_out_stored_bans(self) -> None:
        now = self.transactions.clock.datetime()
        for player_id in await sanction_store.unpublished_bans(self.transactions.database, now, _BATCH):
            async with self.transactions.begin() as transaction:
                await player_store.lock(transaction.connection, player_id)
                if ban := (await sanction_store.in_force(transaction.connection, player_id, now)).get(SanctionKind.BAN):
                    await self._carry_out_ban(transaction, player_id, ban.ends_at)
