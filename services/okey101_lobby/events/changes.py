"""Passes PostgreSQL's notifications of what has changed on to those who serve streams."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from okey101_runtime.db.notifications import listen
from okey101_runtime.db.pool import Database


class Follower(Protocol):
    """Something that keeps what it has read up to date."""

    def note_change(self, changed_id: str, /) -> None:
        """Has what depends on that table or player read again."""

    def read_all_again(self) -> None:
        """Has everything read again."""


async def listen_for_changes(database: Database, followers: Mapping[str, Sequence[Follower]]) -> None:
    """Tells each channel's followers of its notifications, until the connection is lost."""

    def on_change(channel: str, changed_id: str) -> None:
        for follower in followers[channel]:
            follower.note_change(changed_id)

    def on_start() -> None:
        """Anything may have changed while nothing listened."""
        for follower in {it for of_channel in followers.values() for it in of_channel}:
            follower.read_all_again()

    await listen(database, followers, on_change, on_start)
