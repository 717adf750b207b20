"""What moderators do. Each act is recorded in the transaction that carries it out, or that commits to it."""

import contextlib
from datetime import UTC, datetime

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101.wire.errors import WireError
from okey101_lobby.model.tables import Status
from okey101_lobby.model.texts import check_length
from okey101_lobby.moderation.sanctions import Bans
from okey101_lobby.stores import act_store, game_store, player_store, sanction_store
from okey101_lobby.stores.player_store import Reader
from okey101_lobby.stores.sanction_store import Kind, Sanction
from okey101_lobby.studio.refs import player_not_found, resolve, with_external_ids
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.studio_requests import Requests
from okey101_lobby.transactions.tables import TableTransaction
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.internal.ratings_pb2 import SweepRequest
from okey101_runtime.internal.ratings_pb2_grpc import RatingControlServiceStub
from okey101_runtime.rpc.peers import Peer

_SWEEP_SECONDS = 600.0


class Moderation:
    def __init__(self, requests: Requests, games: IntentRunner, bans: Bans, rating_service: Peer) -> None:
        self._requests = requests
        self._database = requests.database
        self._games = games
        self._bans = bans
        self._rating_service = rating_service

    async def impose(self, kind: Kind, request: pb.BanPlayerRequest | pb.MutePlayerRequest) -> None:
        check_length("reason", request.reason.strip(), 1, act_store.MAX_REASON_LENGTH)

        async def impose(transaction: TableTransaction) -> str:
            ends_at = _end_of(request, transaction.now)
            player_id = await _lock_player(transaction, request.player)
            await sanction_store.impose(transaction.connection, player_id, kind, Sanction(request.reason, ends_at))
            if kind is Kind.BAN:
                await self._bans.begin(transaction, player_id, ends_at)
            act = pb.ACT_KIND_BAN if kind is Kind.BAN else pb.ACT_KIND_MUTE
            await act_store.add(transaction, act, request, player_id=player_id, ends_at=ends_at)
            return player_id

        player_id = await self._requests.run(request, impose)
        if kind is Kind.BAN:
            await self._bans.after_change(player_id)

    async def lift(self, kind: Kind, request: pb.UnbanPlayerRequest | pb.UnmutePlayerRequest) -> None:
        async def lift(transaction: TableTransaction) -> str:
            player_id = await _lock_player(transaction, request.player)
            if await sanction_store.lift(transaction.connection, player_id, kind) and kind is Kind.BAN:
                await self._bans.end(transaction, player_id)
            act = pb.ACT_KIND_UNBAN if kind is Kind.BAN else pb.ACT_KIND_UNMUTE
            await act_store.add(transaction, act, request, player_id=player_id)
            return player_id

        player_id = await self._requests.run(request, lift)
        if kind is Kind.BAN:
            await self._bans.after_change(player_id)

    async def end_game(self, request: pb.EndGameRequest) -> pb.GameSummary:
        async def intend(transaction: TableTransaction) -> str:
            [table] = await transaction.lock((await _game(transaction.connection, request.game_id)).table_id)
            if table is None or (table.game_id, table.status) != (request.game_id, Status.PLAYING):
                raise ApiError(reasons.ERROR_REASON_GAME_OVER, "that game has ended")
            table.aborting = True
            await act_store.add(transaction, pb.ACT_KIND_END_GAME, request, table_id=table.id, game_id=table.game_id)
            return table.id

        table_id = await self._requests.run(request, intend)
        with contextlib.suppress(ApiError):  # A late repeat finds the table pruned.
            await self._games.advance(table_id)
        game = await _game(self._database, request.game_id)
        if not game.HasField("end_time"):
            raise unavailable("the engine has yet to end the game; it is recorded, and will go through when it can")
        return await with_external_ids(self._database, game)

    async def sweep(self, request: pb.RunSweepRequest) -> pb.RunSweepResponse:
        """Recorded first: a sweep that is cut short may have struck some wins. A repeat finishes it."""
        kind = pb.ACT_KIND_DRY_SWEEP if request.dry_run else pb.ACT_KIND_SWEEP
        act_id = int(await self._requests.run(request, lambda transaction: act_store.add(transaction, kind, request)))
        if (outcome := await act_store.sweep_outcome(self._database, act_id)) is not None:
            return outcome
        stub = RatingControlServiceStub(self._rating_service.channel)
        swept = await self._rating_service.call(
            stub.Sweep, SweepRequest(dry_run=request.dry_run), timeout=_SWEEP_SECONDS
        )
        outcome = pb.RunSweepResponse(strike_count=swept.strike_count, strikes=swept.strikes)
        return await act_store.keep_sweep_outcome(self._database, act_id, outcome)


async def _game(reader: Reader, game_id: str) -> pb.GameSummary:
    stored = await game_store.load(reader, game_id)
    if stored is None:
        raise ApiError(reasons.ERROR_REASON_GAME_NOT_FOUND, "no game with that id has started")
    return stored.summary


async def _lock_player(transaction: TableTransaction, named: pb.PlayerRef) -> str:
    player = await player_store.lock(transaction.connection, await resolve(transaction.connection, named))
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
