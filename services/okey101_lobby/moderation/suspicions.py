"""Keeps the list of players who may be cheating. It only informs the staff, and punishes nobody."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

from okey101.v1 import studio_pb2 as pb
from okey101.v1.evidence_pb2 import Suspicion
from okey101_lobby.model import evidence
from okey101_lobby.model.encounters import is_for_points_or_stakes, played_game
from okey101_lobby.model.figures import day_of
from okey101_lobby.settings import StudioSettings
from okey101_lobby.stores import figure_store
from okey101_lobby.stores.accounts import address_store, erasure_store, profile_store
from okey101_lobby.stores.moderation import act_store, dossier_store, suspicion_store
from okey101_lobby.transactions.requests import RequestKey, RequestRunner
from okey101_lobby.transactions.tables import Transaction
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Connection, Database, Executor

_REVIEW_DELAY = timedelta(minutes=15)  # so that one review covers several short games
_LISTED_REVIEW_INTERVAL = timedelta(days=1)  # Old games and addresses drop out of the evidence.
_FEW_GAMES = 10


@dataclass
class Suspicions:
    """Weighs players' evidence, in the background after their games and when the staff asks."""

    database: Database
    requests: RequestRunner
    settings: StudioSettings
    clock: Clock

    async def note_games(self, connection: Connection, games: Sequence[pb.GameSummary]) -> None:
        """Queues the players whose evidence those ended games may have strengthened."""
        now = self.clock.datetime()
        since = (now - evidence.EVIDENCE_WINDOW).timestamp()
        recent = [game for game in games if game.end_time.seconds > since and is_for_points_or_stakes(game)]
        player_ids = {player_id for game in recent for player_id in _places(game)}
        numbers = {
            player_id: set(found)
            for player_id, found in (await dossier_store.latest_game_numbers(connection, player_ids)).items()
        }
        due_ids = {player_id for game in recent for player_id in _worth_a_review(game, numbers)}
        await suspicion_store.schedule_reviews(connection, due_ids, now + _REVIEW_DELAY)

    async def review_due_players(self) -> None:
        """Weighs the evidence of each queued player whose time has come."""
        while True:
            async with self.database.transaction() as connection:
                now = self.clock.datetime()
                if (player_id := await suspicion_store.take_due_review(connection, now)) is None:
                    return
                suspicion = await self.weigh(connection, player_id)
                if suspicion.listed:
                    await suspicion_store.save(connection, suspicion, now)
                    await suspicion_store.schedule_reviews(connection, [player_id], now + _LISTED_REVIEW_INTERVAL)
                else:
                    await suspicion_store.delete(connection, player_id)

    async def weigh(self, executor: Executor, player_id: str) -> Suspicion:
        """Returns the evidence against a player. It stores nothing."""
        now = self.clock.datetime()
        found = await dossier_store.games_of(executor, player_id, now - evidence.EVIDENCE_WINDOW)
        games = [game for _, summary in found if (game := played_game(summary, player_id))]
        if not games:
            return Suspicion(player_id=player_id, group_player_ids=[player_id])
        meetings = Counter(other for game in games for other in game.others)
        kept_since = now - timedelta(days=self.settings.studio_record_days)
        salon_days = {(game.salon_id, day_of(game.ended_at, self.settings.figures_utc_offset_hours)) for game in games}
        dossier = evidence.Dossier(
            player_id,
            games,
            await dossier_store.acquaintances(executor, meetings, found[-1][0], kept_since),
            await figure_store.count_games(executor, salon_days),
            await address_store.users_of_addresses(executor, player_id),
        )
        return evidence.weigh(dossier, self.settings.suspicion_score)

    async def dismiss(self, request: pb.DismissSuspicionRequest) -> None:
        """Takes a player off the list, with any others who are listed for the same group. The act marks the time."""
        act_store.require_reason(request)

        async def dismiss(transaction: Transaction) -> None:
            connection, now, kind = transaction.connection, transaction.now, pb.ACT_KIND_DISMISS_SUSPICION
            named_id = (await profile_store.require_named(connection, request.player)).player.id
            player_ids = sorted({named_id, *await suspicion_store.suspects_within_group(connection, named_id)})
            for player_id in player_ids:
                await profile_store.lock(connection, player_id)
            # This waits for a review that is under way, which would otherwise list the player again.
            await suspicion_store.schedule_reviews(connection, player_ids, now)
            for player_id in player_ids:
                await suspicion_store.delete(connection, player_id)
                await act_store.add(connection, kind, request, now, player_id=player_id)
                await erasure_store.schedule(connection, player_id)

        await self.requests.run(RequestKey.of_studio(request), dismiss)


def _places(game: pb.GameSummary) -> dict[str, int]:
    return {seat.starting_player.player_id: seat.place for seat in game.seats if seat.HasField("starting_player")}


def _worth_a_review(game: pb.GameSummary, game_numbers: dict[str, set[int]]) -> Iterator[str]:
    """All evidence is about players who keep meeting, or about beating new accounts. Most games have neither."""
    places = _places(game)
    for player_id, place in places.items():
        own = game_numbers[player_id]
        others = [game_numbers[other] for other in places if other != player_id]
        if len(own) >= evidence.MIN_MEETINGS and any(
            len(own & theirs) >= evidence.MIN_MEETINGS or (place == 1 and len(theirs) <= _FEW_GAMES)
            for theirs in others
        ):
            yield player_id
