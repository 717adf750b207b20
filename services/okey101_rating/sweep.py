"""The 75% cap: the sweep that strikes wins, and its schedule."""

import asyncio
from collections.abc import AsyncIterator

from okey101.rules.rating import Outcome, wins_to_strike
from okey101_rating import ledger_store
from okey101_rating.standings import LedgerBatch, LedgerEntry, Reason
from okey101_runtime.clock import Clock, Timer
from okey101_runtime.db.pool import Database
from okey101_runtime.jobs import Jobs
from okey101_runtime.telemetry.logs import log

# Results for a batch's players wait while it is locked.
_BATCH = 100
_RETRY_SECONDS = 30.0


async def sweep(database: Database, clock: Clock, *, dry_run: bool = False) -> AsyncIterator[LedgerEntry]:
    """Yields each strike once it is committed, or in a dry run each that would be. Reads only players over the cap.

    Any number of sweeps may run at once, and one may stop anywhere: each player is judged afresh under their lock.
    """
    after_id = ""
    while True:
        async with database.transaction() as connection:
            player_ids = await ledger_store.players_over_cap(connection, after_id, _BATCH)
            if not player_ids:
                return
            standings = await ledger_store.lock_players(connection, player_ids)
            batch = LedgerBatch(standings, now := clock.datetime())
            excess = {standing.id: wins_to_strike(standing.wins, standing.games) for standing in standings}
            for player_id, game_id, points, season_id in await ledger_store.best_wins(connection, excess, now):
                batch.post(player_id, game_id, Reason.STRUCK, Outcome.NONE, -points, season_id)
            if not dry_run:
                await ledger_store.append(connection, batch)
        for line in batch.lines:
            yield line
        after_id = player_ids[-1]


class SweepSchedule:
    """Runs the sweep at its interval.

    One is recorded only when it is complete, so one that a crash cut short is run again.
    """

    def __init__(self, database: Database, clock: Clock, interval_seconds: float) -> None:
        self._database = database
        self._clock = clock
        self._interval = interval_seconds
        self._timer: Timer | None = None
        self._wake = asyncio.Event()

    async def start(self, jobs: Jobs) -> None:
        """Starts the job."""
        await ledger_store.begin_schedule(self._database, self._clock.datetime())
        jobs.every(_RETRY_SECONDS, "sweep", self._sweep_if_due, self._wake)

    def stop(self) -> None:
        """Cancels the timer."""
        if self._timer:
            self._timer.cancel()

    async def _sweep_if_due(self) -> None:
        last = await ledger_store.last_swept_at(self._database)
        now = self._clock.datetime()
        if (now - last).total_seconds() >= self._interval:
            struck = 0
            async for _ in sweep(self._database, self._clock):
                struck += 1
            await ledger_store.record_sweep(self._database, now)
            log.info("swept", struck=struck)
            last = now
        self.stop()
        self._timer = self._clock.call_at(last.timestamp() + self._interval, self._wake.set)
