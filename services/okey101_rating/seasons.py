"""When seasons begin and end."""

from datetime import datetime, timedelta, timezone
from typing import NamedTuple

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import rating_pb2
from okey101.wire.times import datetime_to_wire
from okey101_rating.settings import RatingSettings, SeasonLength
from okey101_runtime.db.pool import Database, Executor
from okey101_runtime.errors import ApiError

_MONTHS = {"month": 1, "quarter": 3, "year": 12}
# After the settings have changed, a remainder shorter than this joins the next season.
_SHORTEST = timedelta(days=2)
SEASON_COLUMNS = "id, starts_at, ends_at, announced"
_SELECT = f"SELECT {SEASON_COLUMNS} FROM seasons"


class Season(NamedTuple):
    """A span of time, which includes its start but not its end."""

    id: int
    starts_at: datetime
    ends_at: datetime
    ranks_fixed: bool

    def to_wire(self) -> rating_pb2.Season:
        """Converts it."""
        start, end = datetime_to_wire(self.starts_at), datetime_to_wire(self.ends_at)
        return rating_pb2.Season(id=self.id, start_time=start, end_time=end, ranks_fixed=self.ranks_fixed)


def calendar_span(time: datetime, length: SeasonLength, zone: timezone) -> tuple[datetime, datetime]:
    """Returns the start and the end of the week from Monday, the month, the quarter or the year that holds `time`."""
    day = time.astimezone(zone).replace(hour=0, minute=0, second=0, microsecond=0)
    if length == "week":
        monday = day - timedelta(days=day.weekday())
        return monday, monday + timedelta(weeks=1)
    months = _MONTHS[length]
    first = (day.month - 1) // months * months
    years, after = divmod(first + months, 12)
    return day.replace(month=first + 1, day=1), day.replace(year=day.year + years, month=after + 1, day=1)


class Seasons:
    """Finds seasons, and stores each when it is first needed."""

    def __init__(self, database: Database, settings: RatingSettings) -> None:
        self._database = database
        self._length = settings.season_length
        self._zone = timezone(timedelta(hours=settings.season_utc_offset_hours))

    async def at(self, time: datetime) -> Season:
        """Returns the season that holds that time."""
        if (latest := await _latest(self._database, time)) and time < latest.ends_at:
            return latest
        async with self._database.transaction() as connection:
            await connection.execute("SELECT pg_advisory_xact_lock(hashtext('okey101 seasons'))")
            if (latest := await _latest(connection, time)) and time < latest.ends_at:
                return latest
            start, end = calendar_span(time, self._length, self._zone)
            if latest and latest.ends_at > start:
                start = latest.ends_at
                end = max(end, calendar_span(start + _SHORTEST, self._length, self._zone)[1])
            insert = f"""
                INSERT INTO seasons (starts_at, ends_at)
                VALUES ($1, least($2, (SELECT min(starts_at) FROM seasons WHERE starts_at > $1)))
                RETURNING {SEASON_COLUMNS}
            """
            [row] = await connection.fetch(insert, start, end)
            return Season(*row)

    async def get(self, season_id: int) -> Season:
        """Returns a season. Raises SEASON_NOT_FOUND."""
        for row in await self._database.fetch(f"{_SELECT} WHERE id = $1::bigint", season_id):
            return Season(*row)
        raise ApiError(reasons.ERROR_REASON_SEASON_NOT_FOUND, "no season has that id")

    async def back_from(self, season: Season, limit: int) -> list[Season]:
        """Returns that season and those before it, newest first."""
        query = f"{_SELECT} WHERE starts_at <= $1 ORDER BY starts_at DESC LIMIT $2"
        return [Season(*row) for row in await self._database.fetch(query, season.starts_at, limit)]


async def _latest(executor: Executor, time: datetime) -> Season | None:
    row = await executor.fetchrow(f"{_SELECT} WHERE starts_at <= $1 ORDER BY starts_at DESC LIMIT 1", time)
    return None if row is None else Season(*row)
