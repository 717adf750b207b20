"""The SQL for when an engine last found the lobby up."""

from datetime import datetime

from okey101_runtime.db.pool import Database


async def load(database: Database) -> tuple[datetime | None, bool]:
    """Returns that time, and whether an engine that was running then has since found the lobby down."""
    [(seen_at, seen_going_down)] = await database.fetch("SELECT seen_at, seen_going_down FROM lobby_uptime")
    return seen_at, seen_going_down


async def save(database: Database, seen_at: datetime, seen_going_down: bool) -> None:
    """Stores both. The time never goes back."""
    query = "UPDATE lobby_uptime SET seen_at = greatest(seen_at, $1), seen_going_down = $2"
    await database.execute(query, seen_at, seen_going_down)
