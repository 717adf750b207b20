"""Voids ended games: one, or all of a player's in a period."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import studio_pb2 as pb
from okey101.wire.errors import WireError
from okey101.wire.times import datetime_to_wire
from okey101_lobby.events import game_journal
from okey101_lobby.events.rating_client import RatingClient
from okey101_lobby.model.sanctions import read_time
from okey101_lobby.moderation.actions import record_game_act
from okey101_lobby.stores.accounts.profile_store import resolve_player, with_external_ids
from okey101_lobby.stores.moderation import act_store, suspicion_store
from okey101_lobby.stores.play import game_store
from okey101_lobby.stores.play.game_store import StoredGame
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.clock import Clock
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Database, Executor
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.facts_pb2 import GameVoided, RatingFact

_Period = pb.PreviewVoidPlayerGamesRequest | pb.VoidPlayerGamesRequest


@dataclass
class Voiding:
    """Marks games as void. The rating service then takes the rated ones' points back."""

    database: Database
    requests: RequestRunner
    ratings: RatingClient
    outbox: Outbox
    clock: Clock
    max_games: int

    async def void_game(self, request: pb.VoidGameRequest) -> pb.GameSummary:
        """Voids an ended game, and returns its summary."""
        act_store.require_reason(request)
        summary = (await game_store.require(self.database, request.game_id)).summary
        if not summary.HasField("end_time"):
            # The game may have ended without the lobby knowing yet.
            await self.requests.intents.sync_with_engine(summary.table_id)

        async def void(transaction: Transaction) -> int:
            stored = await game_store.lock(transaction.connection, request.game_id)
            if not stored.summary.HasField("end_time"):
                raise ApiError(reasons.ERROR_REASON_GAME_RUNNING, "the game has not ended yet: EndGame ends it")
            act_id = await record_game_act(transaction, pb.ACT_KIND_VOID_GAME, request, stored)
            await _void(transaction, [stored], act_id)
            return act_id

        act_id = await self.requests.run_with_result(int, RequestKey.of_studio(request), void)
        stored = await game_store.require(self.database, request.game_id)
        if stored.summary.rated:
            await self.ratings.deliver_now(_fact(act_id, stored))
        return await with_external_ids(self.database, stored.summary)

    async def preview(self, request: pb.PreviewVoidPlayerGamesRequest) -> pb.PreviewVoidPlayerGamesResponse:
        """Returns what voiding a player's games of a period would do to each rating."""
        now = self.clock.datetime()
        end = min(now, read_time("end_time", request.end_time)) if request.HasField("end_time") else now
        games = await self._games(self.database, await resolve_player(self.database, request.player), request, end)
        seats = [(player_id, game.summary.game_id) for game in games for player_id in game.player_ids]
        points = await self.ratings.sum_points(seats)
        players = [
            pb.PointsBack(player=pb.PlayerRef(player_id=player_id), points=-points.get(player_id, 0), game_count=count)
            for player_id, count in Counter(player_id for player_id, _ in seats).items()
        ]
        answer = pb.PreviewVoidPlayerGamesResponse(
            game_count=len(games),
            staked_game_count=sum(bool(game.summary.admissions) for game in games),
            players=sorted(players, key=lambda back: -back.points),
            end_time=datetime_to_wire(end),
        )
        return await with_external_ids(self.database, answer)

    async def void_player_games(self, request: pb.VoidPlayerGamesRequest) -> int:
        """Voids all of a player's games of a period or none, and returns how many. The player may be deleted."""
        act_store.require_reason(request)
        if not request.HasField("end_time"):
            raise WireError("end_time", "is required: take it from PreviewVoidPlayerGames")

        async def void(transaction: Transaction) -> int:
            connection, kind = transaction.connection, pb.ACT_KIND_VOID_PLAYER_GAMES
            player_id = await resolve_player(connection, request.player)
            found = await self._games(connection, player_id, request, read_time("end_time", request.end_time))
            # All are locked newest first, so that two such calls cannot deadlock.
            locked = [await game_store.lock(connection, game.summary.game_id) for game in found]
            games = [game for game in locked if not game.summary.voided]
            detail = str(len(games))
            act_id = await act_store.add(connection, kind, request, transaction.now, player_id=player_id, detail=detail)
            await _void(transaction, games, act_id)
            return len(games)

        count = await self.requests.run_with_result(int, RequestKey.of_studio(request), void)
        await self.outbox.flush("rating")
        return count

    async def _games(self, executor: Executor, player_id: str, request: _Period, end: datetime) -> list[StoredGame]:
        start = read_time("start_time", request.start_time)  # An unset time reads as the year 1970.
        if start > end:
            raise WireError("start_time", "is after the end of the period")
        games = await game_store.ended_between(executor, player_id, start, end, self.max_games + 1)
        if len(games) > self.max_games:
            message = f"the period has more than {self.max_games} games: choose a shorter one"
            raise ApiError(reasons.ERROR_REASON_TOO_MANY_GAMES, message, limit=self.max_games)
        return games


async def _void(transaction: Transaction, games: list[StoredGame], act_id: int) -> None:
    connection = transaction.connection
    for game in games:
        await game_journal.game_voided(connection, game, transaction.now)
        if game.summary.rated:
            await Outbox.add(connection, _fact(act_id, game))
    # A void game is no longer evidence.
    suspects = await suspicion_store.suspected_among(
        connection, {player for game in games for player in game.player_ids}
    )
    await suspicion_store.schedule_reviews(connection, suspects, transaction.now)


def _fact(act_id: int, game: StoredGame) -> RatingFact:
    return RatingFact(voided=GameVoided(act_id=act_id, game_id=game.summary.game_id, player_ids=game.player_ids))
