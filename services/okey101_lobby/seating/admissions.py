"""Admissions: the studio grants and withdraws them, and they are released when their time runs out."""

from dataclasses import dataclass
from datetime import timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101.v1.lobby_pb2 import SEAT_LOSS_CAUSE_ADMISSION_WITHDRAWN
from okey101.wire.errors import WireError
from okey101_lobby.events import journal
from okey101_lobby.model.salons import Salons
from okey101_lobby.model.sanctions import future_time
from okey101_lobby.model.texts import MAX_LABEL_LENGTH, check_line
from okey101_lobby.stores.accounts import player_store, profile_store
from okey101_lobby.stores.moderation import act_store, sanction_store
from okey101_lobby.stores.play import admission_store, game_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction, Transactions
from okey101_runtime.db.pool import Executor
from okey101_runtime.errors import ApiError, unavailable

_DEFAULT_LIFE = timedelta(hours=1)
_BATCH = 100


@dataclass
class Admissions:
    """Grants, finds and releases admissions. `game_journal` ends those that a game uses."""

    transactions: Transactions
    requests: RequestRunner
    salons: Salons

    async def admit(self, request: pb.AdmitPlayerRequest) -> pb.Admission:
        """Grants an admission, and returns it as it now is."""
        check_line("reference", request.reference, 1, MAX_LABEL_LENGTH)

        async def admit(transaction: Transaction) -> int:
            connection, now = transaction.connection, transaction.now
            # First, because any other refusal tells the studio that it may refund this stake.
            await admission_store.lock_reference(connection, request.reference)
            if await admission_store.find(connection, request.reference):
                raise ApiError(reasons.ERROR_REASON_REFERENCE_TAKEN, "another admission has that reference")
            if not self.salons.get(request.salon_id).admission:
                raise WireError("salon_id", "is that of a salon which takes no admissions")
            has_expiry = request.HasField("expire_time")
            expires_at = future_time("expire_time", request.expire_time, now) if has_expiry else now + _DEFAULT_LIFE
            player_id = await profile_store.resolve_player(connection, request.player)
            await player_store.lock(connection, player_id)
            await sanction_store.refuse_banned(connection, player_id, now)
            detail = f"{request.salon_id} {request.reference}"
            await act_store.add(connection, pb.ACT_KIND_ADMIT, request, now, player_id=player_id, detail=detail)
            transaction.notify(player_id)
            return await admission_store.add(connection, player_id, request.salon_id, request.reference, expires_at)

        admission_id = await self.requests.run_with_result(int, RequestKey.of_studio(request), admit)
        return await self._shown(await _load(self.transactions.database, admission_id))

    async def find(self, reference: str) -> pb.Admission:
        """Returns the admission with that reference. Raises ADMISSION_NOT_FOUND."""
        check_line("reference", reference, 1, MAX_LABEL_LENGTH)
        if admission := await admission_store.find(self.transactions.database, reference):
            return await self._shown(admission)
        raise ApiError(reasons.ERROR_REASON_ADMISSION_NOT_FOUND, "no admission with that reference is kept")

    async def withdraw(self, request: pb.WithdrawAdmissionRequest) -> pb.Admission:
        """Releases an open admission, and frees any seat that holds it."""
        key, admission_id = RequestKey.of_studio(request), request.admission_id
        player_id = (await _load(self.transactions.database, admission_id)).player.player_id

        async def withdraw(transaction: Transaction) -> None:
            connection = transaction.connection
            await profile_store.lock(connection, player_id)
            [own] = await transaction.lock_players_tables([player_id])
            admission = await _load(connection, admission_id)
            if admission.state == pb.ADMISSION_STATE_USED:
                raise ApiError(reasons.ERROR_REASON_ADMISSION_USED, "a game has used it", game_id=admission.game_id)
            if own and admission.table_id:
                if not own.is_open:
                    raise unavailable("the engine has yet to say whether a game uses the admission: try again")
                own.vacate(own.require_seat(player_id), SEAT_LOSS_CAUSE_ADMISSION_WITHDRAWN)
            await transaction.release_admissions(player_id, pb.ADMISSION_STATE_WITHDRAWN, admission_id)
            kind, detail = pb.ACT_KIND_WITHDRAW_ADMISSION, f"{admission.salon_id} {admission.reference}"
            await act_store.add(connection, kind, request, transaction.now, player_id=player_id, detail=detail)

        await self.requests.run(key, withdraw, reconcile=[pb.PlayerRef(player_id=player_id)])
        return await self._shown(await _load(self.transactions.database, admission_id))

    async def release_expired(self) -> None:
        """Releases the expired admissions that no seat holds."""
        database, now = self.transactions.database, self.transactions.clock.datetime()
        while player_ids := await admission_store.players_with_expired(database, now, _BATCH):
            for player_id in player_ids:
                async with self.transactions.begin() as transaction:
                    await profile_store.lock(transaction.connection, player_id)
                    await journal.release_admissions(transaction.connection, player_id, max(now, transaction.now))
                    transaction.notify(player_id)
                    await transaction.finish()

    async def _shown(self, admission: pb.Admission) -> pb.Admission:
        await game_store.add_settlements(self.transactions.database, [admission])
        return await profile_store.with_external_ids(self.transactions.database, admission)


async def _load(executor: Executor, admission_id: int) -> pb.Admission:
    for admission in (await admission_store.load(executor, [admission_id])).values():
        return admission
    raise ApiError(reasons.ERROR_REASON_ADMISSION_NOT_FOUND, "no admission with that id is kept")
