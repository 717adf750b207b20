"""Adds ended games, new players and waits to the daily totals, and reads the totals for the studio."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from okey101.v1 import figures_pb2 as pb
from okey101.v1.studio_pb2 import GameSummary
from okey101.wire.errors import WireError
from okey101_lobby.model import figures
from okey101_lobby.model.salons import Salons
from okey101_lobby.stores import figure_store
from okey101_runtime.clock import Clock
from okey101_runtime.db.pool import Connection, Database
from okey101_runtime.paging import page_token, read_position

_DEFAULT_EXPORTED_DAYS = 90
_MAX_EXPORTED_DAYS = 366


@dataclass
class Figures:
    """The daily totals. `on_games` is told of each ended game once, in the transaction that counts it."""

    database: Database
    clock: Clock
    salons: Salons
    utc_offset_hours: float
    on_games: Callable[[Connection, Sequence[GameSummary]], Awaitable[None]]

    async def count(self) -> None:
        """Counts all that is uncounted, unless another replica is doing so."""
        while await self._count_batch():
            pass

    async def page(self, size: int, token: str) -> pb.ListFiguresResponse:
        """Returns a page of days, newest first. A token is the ordinal of the page's first day."""
        today = self._day_of(self.clock.datetime())
        oldest = min(today, await figure_store.first_day(self.database) or today)
        last = date.fromordinal(max(1, min(today.toordinal(), read_position(token))))
        days = [last - timedelta(back) for back in range(min(size, (last - oldest).days + 1))]
        stored = await figure_store.read(self.database, days[-1], last) if days else {}
        answer = pb.ListFiguresResponse()
        for day in days:
            answer.days.append(figures.day_figures(day, today, stored.get(day, {})))
            await asyncio.sleep(0)  # In `okey101 up`, tables share the event loop.
        if days and days[-1] > oldest:
            answer.next_page_token = page_token(days[-1].toordinal() - 1)
        return answer

    async def export(self, request: pb.ExportFiguresRequest) -> str:
        """Returns the latest days as CSV."""
        if not 0 <= request.day_count <= _MAX_EXPORTED_DAYS:
            raise WireError("day_count", f"must be 1 to {_MAX_EXPORTED_DAYS}, not {request.day_count}")
        days = (await self.page(request.day_count or _DEFAULT_EXPORTED_DAYS, "")).days
        names = {salon.id: salon.name for salon in self.salons.with_closed()}
        return figures.as_csv(reversed(days), names, ";" if request.semicolons else ",")

    async def _count_batch(self) -> bool:
        added: dict[tuple[date, str], Counter[str]] = defaultdict(Counter)
        active_ids: dict[date, set[str]] = defaultdict(set)
        async with self.database.transaction() as connection:
            if not await figure_store.try_lock(connection):
                return False
            for time, salon_id, name, amount in await figure_store.take_changes(connection):
                added[self._day_of(time), salon_id][name] += amount
            games = await figure_store.take_games(connection)
            for game, player_ids in games:
                day = self._day_of(game.end_time.ToDatetime(UTC))
                added[day, game.salon_id].update(figures.counts_of_game(game))
                active_ids[day].update(player_ids)
            for day, player_ids in sorted(active_ids.items()):
                created_times = await figure_store.count_players(connection, day, player_ids)
                added[day, figures.PLAYERS]["active_players"] += len(created_times)
                for first_day in map(self._day_of, filter(None, created_times)):
                    if retention := figures.RETENTION_COUNTS.get((day - first_day).days):
                        added[first_day, figures.PLAYERS][retention] += 1
            if added:
                await figure_store.add_totals(connection, added)
                await self.on_games(connection, [game for game, _ in games])
        return bool(added)

    def _day_of(self, time: datetime) -> date:
        return figures.day_of(time, self.utc_offset_hours)
