"""Bans and mutes. A ban also revokes the player's tokens, takes their seat, and takes them off the leaderboard."""

from dataclasses import dataclass
from datetime import UTC, datetime

from okey101.v1 import studio_pb2 as pb
from okey101.wire.errors import WireError
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model.sanctions import Sanction, SanctionKind
from okey101_lobby.model.texts import check_length
from okey101_lobby.stores import act_store, player_store, sanction_store, table_store
from okey101_lobby.stores.player_store import player_not_found
from okey101_lobby.stores.profile_store import resolve_player
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.requests import IdempotentRequests, RequestKey
from okey101_lobby.transactions.tables import Transaction, Transactions
from okey101_runtime.internal.facts_pb2 import REVOCATION_CAUSE_BANNED, REVOCATION_CAUSE_UNBANNED
from okey101_runtime.jobs import Jobs

_BATCH = 100
_POLL_SECONDS = 2.0


@dataclass
class Sanctions:
    """Imposes and lifts sanctions. Each act is recorded in the transaction that carries it out."""

    transactions: Transactions
    requests: IdempotentRequests
    intents: IntentRunner
    revoker: TokenRevoker

    def start(self, jobs: Jobs) -> None:
        """Starts a job that carries out the bans which 0.1.0 stored without revoking any token."""
        jobs.every(_POLL_SECONDS, "bans", self._carry_out_stored_bans)

    async def impose(self, kind: SanctionKind, request: pb.BanPlayerRequest | pb.MutePlayerRequest) -> None:
        """Bans or mutes a player, in place of any such sanction that they have."""
        check_length("reason", request.reason.strip(), 1, act_store.MAX_REASON_LENGTH)

        async def impose(transaction: Transaction) -> str:
            connection, ends_at = transaction.connection, _end_of(request, transaction.now)
            player_id = await _lock_player(transaction, request.player)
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
        """Ends a player's ban or mute, if they have one."""

        async def lift(transaction: Transaction) -> None:
            connection, player_id = transaction.connection, await _lock_player(transaction, request.player)
            if await sanction_store.lift(connection, player_id, kind) and kind is SanctionKind.BAN:
                await self.revoker.revoke_all(connection, player_id, REVOCATION_CAUSE_UNBANNED)
            act = pb.ACT_KIND_UNBAN if kind is SanctionKind.BAN else pb.ACT_KIND_UNMUTE
            await act_store.add(connection, act, request, transaction.now, player_id=player_id)

        await self.requests.apply(RequestKey.of_studio(request), lift)
        await self.revoker.announce()

    async def _carry_out_ban(self, transaction: Transaction, player_id: str, ends_at: datetime | None) -> None:
        await self.revoker.revoke_all(transaction.connection, player_id, REVOCATION_CAUSE_BANNED, ends_at)
        await sanction_store.mark_published(transaction.connection, player_id)
        [own] = await transaction.lock_with_players_table(player_id)
        if own:
            own.leave(own.require_seat(player_id), None)

    async def _carry_out_stored_bans(self) -> None:
        now = self.transactions.clock.datetime()
        for player_id in await sanction_store.unpublished_bans(self.transactions.database, now, _BATCH):
            async with self.transactions.begin() as transaction:
                await player_store.lock(transaction.connection, player_id)
                if ban := (await sanction_store.in_force(transaction.connection, player_id, now)).get(SanctionKind.BAN):
                    await self._carry_out_ban(transaction, player_id, ban.ends_at)


async def _lock_player(transaction: Transaction, named: pb.PlayerRef) -> str:
    player = await player_store.lock(transaction.connection, await resolve_player(transaction.connection, named))
    if player is None:
        raise player_not_found()
    return player.id


def _end_of(request: pb.BanPlayerRequest | pb.MutePlayerRequest, now: datetime) -> datetime | None:
    if not request.HasField("end_time"):
        return None
    try:
        ends_at = request.end_time.ToDatetime(UTC)
    except (ValueError, OverflowError):
        raise WireError("end_time", "is not a valid time") from None
    if not now < ends_at < datetime(9999, 1, 1, tzinfo=UTC):
        raise WireError("end_time", "must be in the future, and before the year 9999; leave it unset for no end")
    return ends_at
