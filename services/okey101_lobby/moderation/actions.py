"""What a moderator asks of other services: the end of a game, and a sweep of the ratings."""

import contextlib
from dataclasses import dataclass

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101_lobby.model.tables import Status
from okey101_lobby.stores import act_store, game_store
from okey101_lobby.stores.profile_store import with_external_ids
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.requests import IdempotentRequests, RequestKey
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.pool import Database, Executor
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.internal.ratings_pb2 import SweepRequest
from okey101_runtime.internal.ratings_pb2_grpc import RatingControlServiceStub
from okey101_runtime.rpc.peers import Peer

_SWEEP_SECONDS = 600.0


@dataclass
class ModeratorActions:
    """Ends games and runs sweeps. Each act is recorded before the other service is asked to carry it out."""

    database: Database
    requests: IdempotentRequests
    intents: IntentRunner
    rating_service: Peer

    async def end_game(self, request: pb.EndGameRequest) -> pb.GameSummary:
        """Has the engine end a running game with no result, and returns its summary."""

        async def mark_aborting(transaction: Transaction) -> str:
            [table] = await transaction.lock((await _game(transaction.connection, request.game_id)).table_id)
            if table is None or (table.game_id, table.status) != (request.game_id, Status.PLAYING):
                raise ApiError(reasons.ERROR_REASON_GAME_OVER, "that game has ended")
            table.aborting = True
            await act_store.add(
                transaction.connection,
                pb.ACT_KIND_END_GAME,
                request,
                transaction.now,
                table_id=table.id,
                game_id=table.game_id,
            )
            return table.id

        table_id = await self.requests.apply_with_result(str, RequestKey.of_studio(request), mark_aborting)
        with contextlib.suppress(ApiError):  # A late repeat finds the table pruned.
            await self.intents.advance(table_id)
        game = await _game(self.database, request.game_id)
        if not game.HasField("end_time"):
            raise unavailable("the engine has yet to end the game; it is recorded, and will go through when it can")
        return await with_external_ids(self.database, game)

    async def sweep(self, request: pb.RunSweepRequest) -> pb.RunSweepResponse:
        """Has the rating service strike the wins above the cap.

        The act is recorded first, because a sweep that is cut short may have struck some. A repeat finishes it.
        """
        kind = pb.ACT_KIND_DRY_SWEEP if request.dry_run else pb.ACT_KIND_SWEEP
        key = RequestKey.of_studio(request)
        act_id = await self.requests.apply_with_result(
            int, key, lambda it: act_store.add(it.connection, kind, request, it.now)
        )
        if (outcome := await act_store.sweep_outcome(self.database, act_id)) is not None:
            return outcome
        stub = RatingControlServiceStub(self.rating_service.channel)
        swept = await self.rating_service.call(
            stub.Sweep, SweepRequest(dry_run=request.dry_run), timeout=_SWEEP_SECONDS
        )
        outcome = pb.RunSweepResponse(strike_count=swept.strike_count, strikes=swept.strikes)
        return await act_store.keep_sweep_outcome(self.database, act_id, outcome)


async def _game(executor: Executor, game_id: str) -> pb.GameSummary:
    stored = await game_store.load(executor, game_id)
    if stored is None:
        raise ApiError(reasons.ERROR_REASON_GAME_NOT_FOUND, "no game with that id has started")
    return stored.summary
