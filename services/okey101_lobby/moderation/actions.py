"""Moderators' actions that need another service: ending a game, and changing ratings."""

from dataclasses import dataclass

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101.wire.errors import WireError
from okey101_lobby.events.rating_client import RatingClient
from okey101_lobby.model.tables import Status
from okey101_lobby.stores.accounts.profile_store import lock_named, with_external_ids
from okey101_lobby.stores.moderation import act_store
from okey101_lobby.stores.play import game_store
from okey101_lobby.stores.play.game_store import StoredGame
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.internal.facts_pb2 import RatingCorrected, RatingFact

_MAX_CORRECTION = 100_000


@dataclass
class ModeratorActions:
    """Ends games, corrects ratings and runs sweeps.

    Each act is recorded before the other service is asked to carry it out.
    """

    database: Database
    requests: RequestRunner
    ratings: RatingClient

    async def end_game(self, request: pb.EndGameRequest) -> pb.GameSummary:
        """Asks the engine to end a running game with no result, and returns the game's summary."""

        async def mark_aborting(transaction: Transaction) -> str:
            stored = await game_store.require(transaction.connection, request.game_id)
            [table] = await transaction.lock(stored.summary.table_id)
            if table is None or (table.game_id, table.status) != (request.game_id, Status.PLAYING):
                raise ApiError(reasons.ERROR_REASON_GAME_OVER, "that game has ended")
            table.aborting = True
            await record_game_act(transaction, pb.ACT_KIND_END_GAME, request, stored)
            return table.id

        table_id = await self.requests.run_with_result(str, RequestKey.of_studio(request), mark_aborting)
        await self.requests.intents.advance_if_kept(table_id)
        game = (await game_store.require(self.database, request.game_id)).summary
        if not game.HasField("end_time"):
            raise unavailable("the engine has not ended the game yet; the request is stored, and will be retried")
        return await with_external_ids(self.database, game)

    async def sweep(self, request: pb.RunSweepRequest) -> pb.RunSweepResponse:
        """Asks the rating service to strike the wins above the 75% cap.

        The act is recorded first, because an interrupted sweep may already have struck some wins. Repeating the request
        finishes the sweep.
        """
        kind = pb.ACT_KIND_DRY_SWEEP if request.dry_run else pb.ACT_KIND_SWEEP
        key = RequestKey.of_studio(request)
        act_id = await self.requests.run_with_result(
            int, key, lambda transaction: act_store.add(transaction.connection, kind, request, transaction.now)
        )
        if (outcome := await act_store.sweep_outcome(self.database, act_id)) is not None:
            return outcome
        swept = await self.ratings.sweep(dry_run=request.dry_run)
        outcome = pb.RunSweepResponse(strike_count=swept.strike_count, strikes=swept.strikes)
        return await act_store.keep_sweep_outcome(self.database, act_id, outcome)

    async def correct_rating(self, request: pb.CorrectRatingRequest) -> None:
        """Asks the rating service to add points to a player's rating, as a line of their history."""
        act_store.require_reason(request)
        if not 0 < abs(request.points) <= _MAX_CORRECTION:
            raise WireError("points", f"must be {-_MAX_CORRECTION} to {_MAX_CORRECTION}, and not 0")

        def fact(act_id: int, player_id: str) -> RatingFact:
            return RatingFact(corrected=RatingCorrected(act_id=act_id, player_id=player_id, points=request.points))

        async def correct(transaction: Transaction) -> int:
            connection, kind = transaction.connection, pb.ACT_KIND_CORRECT_RATING
            player_id, detail = (await lock_named(connection, request.player)).player.id, f"{request.points:+}"
            act_id = await act_store.add(connection, kind, request, transaction.now, player_id=player_id, detail=detail)
            await Outbox.add(connection, fact(act_id, player_id))
            return act_id

        act_id = await self.requests.run_with_result(int, RequestKey.of_studio(request), correct)
        act = (await act_store.load(self.database, [act_id]))[act_id]
        await self.ratings.deliver_now(fact(act_id, act.player.player_id))


async def record_game_act(
    transaction: Transaction, kind: pb.ActKind.ValueType, request: act_store.HasActorAndReason, stored: StoredGame
) -> int:
    """Records an act on a game, and returns its id."""
    connection, now, game, player_ids = transaction.connection, transaction.now, stored.summary, stored.player_ids
    return await act_store.add(
        connection, kind, request, now, table_id=game.table_id, game_id=game.game_id, table_player_ids=player_ids
    )
