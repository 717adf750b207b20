"""Applies facts in order of arrival, each exactly once: the ledger itself says what has been applied."""

from collections.abc import Iterator, Sequence
from datetime import UTC

from okey101.rules.rating import (
    STARTING_RATING,
    Change,
    Outcome,
    Role,
    SeatResult,
    Thresholds,
    leaver_change,
    rate_game,
)
from okey101_rating import ledger_store, season_store
from okey101_rating.facts import players_of
from okey101_rating.seasons import Seasons
from okey101_rating.standings import LedgerBatch, LedgerEntry, Reason
from okey101_runtime.clock import Clock
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.db.revocations import store_revocations
from okey101_runtime.internal.facts_pb2 import (
    REVOCATION_CAUSE_BANNED,
    REVOCATION_CAUSE_UNBANNED,
    GameLeft,
    GameResult,
    LobbyFact,
    RatingFact,
    SeasonChanged,
)

_GAMES = ("result", "left")
_BAN_BATCH = 100


class Inbox:
    """Turns facts into entries of the ledger."""

    def __init__(self, database: Database, seasons: Seasons, thresholds: Thresholds, clock: Clock) -> None:
        self._seasons = seasons
        self._database = database
        self._thresholds = thresholds
        self._clock = clock

    async def apply(self, facts: Sequence[RatingFact]) -> None:
        """Applies all the facts or none. Any fact makes its players exist, so none has to wait for another."""
        player_ids = {player_id for fact in facts for player_id in players_of(fact)}
        games = [(it, it.left if it.HasField("left") else it.result) for it in facts if it.WhichOneof("kind") in _GAMES]
        charges = [(player_id, game.game_id) for fact, game in games for player_id in players_of(fact)]
        revocations = [fact.revocation for fact in facts if fact.HasField("revocation")]
        season_ids = [await self._season_of(game) for _, game in games]
        async with self._database.transaction() as connection:
            await ledger_store.add_players(connection, player_ids)
            batch = LedgerBatch(await ledger_store.lock_players(connection, player_ids), self._clock.datetime())
            charged = await ledger_store.already_charged(connection, charges)
            fixed = await season_store.fixed_among(connection, season_ids)
            for (_, game), season_id in zip(games, season_ids, strict=True):
                for player_id, reason, change, for_season in self._changes(game, batch):
                    if (player_id, game.game_id) not in charged:
                        charged.add((player_id, game.game_id))
                        season = season_id if for_season and season_id not in fixed else None
                        batch.post(player_id, game.game_id, reason, change.outcome, change.points, season)
            for fact in facts:
                if fact.deleted_player_id:
                    batch.mark_deleted(fact.deleted_player_id)
                if fact.HasField("closure"):
                    batch.set_closed(fact.closure.player_id, fact.closure.generation, fact.closure.closed)
                await _apply_act(connection, batch, fact)
            for it in revocations:
                if it.cause in (REVOCATION_CAUSE_BANNED, REVOCATION_CAUSE_UNBANNED):
                    ends_at = it.ban_end_time.ToDatetime(UTC) if it.HasField("ban_end_time") else None
                    batch.set_ban(it.player_id, it.generation, it.cause == REVOCATION_CAUSE_BANNED, ends_at)
            await ledger_store.add_public_games(connection, {game.game_id for _, game in games if game.public})
            await ledger_store.append(connection, batch)
            await _report_changed_seasons(connection, batch)
            await store_revocations(connection, *revocations)

    async def end_lapsed_bans(self) -> None:
        """Puts the players whose ban has run out back on the leaderboard."""
        while player_ids := await ledger_store.players_past_ban(self._database, self._clock.datetime(), _BAN_BATCH):
            async with self._database.transaction() as connection:
                batch = LedgerBatch(await ledger_store.lock_players(connection, player_ids), self._clock.datetime())
                batch.end_lapsed_bans()
                await ledger_store.append(connection, batch)

    async def _season_of(self, game: GameResult | GameLeft) -> int | None:
        """Goes by when the game ended, so that a result which an outage delayed still counts for its own season."""
        return (await self._seasons.at(game.season_time.ToDatetime(UTC))).id if game.HasField("season_time") else None

    def _changes(self, game: GameResult | GameLeft, batch: LedgerBatch) -> Iterator[tuple[str, Reason, Change, bool]]:
        """Yields each player's change, and whether it counts for the game's season."""
        if isinstance(game, GameLeft):
            yield game.player_id, Reason.LEFT, leaver_change(game.rounds), True
            return
        results = [
            SeatResult(
                batch.standings[seat.player_id].rating if seat.player_id else STARTING_RATING,
                seat.penalty,
                (Role.SUBSTITUTE if seat.substitute else Role.PLAYER) if seat.player_id else Role.BOT,
                seat.away or seat.unattended,
            )
            for seat in game.seats
        ]
        changes = rate_game(game.rounds, game.partners, results, self._thresholds)
        for seat, change in zip(game.seats, changes, strict=True):
            if seat.player_id:
                # A substitute chose the game and cannot lose it, which a season must not reward.
                for_season = not seat.substitute and not change.waived
                yield seat.player_id, Reason.WAIVED if change.waived else Reason.RESULT, change, for_season


async def _apply_act(connection: Connection, batch: LedgerBatch, fact: RatingFact) -> None:
    """Applies the studio's correction, or its voiding of a game, if the fact is one and is new."""

    async def lines_of(player_id: str, game_id: str) -> list[LedgerEntry]:
        unsaved = [line for line in batch.lines if (line.player_id, line.game_id) == (player_id, game_id)]
        return [*await ledger_store.lines_of_game(connection, player_id, game_id), *unsaved]

    if fact.HasField("corrected"):
        it, key = fact.corrected, f"act/{fact.corrected.act_id}"
        if not await lines_of(it.player_id, key):
            batch.post(it.player_id, key, Reason.ADJUSTED, Outcome.NONE, it.points, act_id=it.act_id)
    # A player with no entry yet gets one too, which keeps a late result from being charged.
    for player_id in fact.voided.player_ids:
        batch.void(player_id, fact.voided.game_id, fact.voided.act_id, await lines_of(player_id, fact.voided.game_id))


async def _report_changed_seasons(connection: Connection, batch: LedgerBatch) -> None:
    """Tells the lobby of each voided game that has changed a season whose ranks were fixed."""
    season_ids = {
        line.game_id: line.season_id for line in batch.lines if line.reason is Reason.VOIDED and line.season_id
    }
    fixed = await season_store.fixed_among(connection, season_ids.values())
    for game_id, season_id in season_ids.items():
        if season := fixed.get(season_id):
            await Outbox.add(
                connection, LobbyFact(changed_season=SeasonChanged(season=season.to_wire(), game_id=game_id))
            )
