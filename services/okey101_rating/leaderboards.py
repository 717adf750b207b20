"""How a leaderboard is cut into pages: that of the ratings, or a season's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from okey101_rating.standings import LeaderboardPosition, Profile, SeasonStanding

Entry = TypeVar("Entry", Profile, SeasonStanding)
# Leads to a page: a direction, and then the position that the page begins at, or ends before.
Cursor = tuple[int, ...]
CURSOR_LENGTH = 3
_DOWN, _UP = 0, 1
_TOP = (_DOWN, 1 - 2**63, 0)


class Board(Protocol[Entry]):
    """Ranked players, in order."""

    async def place_of(self, player_id: str) -> LeaderboardPosition:
        """Returns where a player stands, or would."""

    async def near(self, place: LeaderboardPosition, above: int, onward: int) -> list[Entry]:
        """Returns `above` ranked players before that position, and `onward` from it on."""


@dataclass
class Page(Generic[Entry]):
    """Some entries, and the cursors of the pages above and below. Each is empty if there is no such page."""

    entries: Sequence[Entry]
    previous: Cursor
    next: Cursor


async def read_page(board: Board[Entry], size: int, cursor: Cursor | None, around_id: str) -> Page[Entry]:
    """Returns the cursor's page, else the one with the player `around_id` in its middle, else the top one."""
    if around_id and not cursor:
        found, index = await _near(board, await board.place_of(around_id), size + 1, size + 1)
        # Near either end the player moves off the middle, so that the page stays full.
        start = max(0, min(index - size // 2, len(found) - size))
        return _page(found, start, start + size)
    direction, *place = cursor or _TOP
    above = size if direction == _UP else 0
    # One more on each side shows whether there is a page beyond.
    found, index = await _near(board, LeaderboardPosition(*place), above + 1, size - above + 1)
    return _page(found, max(0, index - above), index + size - above)


async def _near(board: Board[Entry], place: LeaderboardPosition, above: int, onward: int) -> tuple[list[Entry], int]:
    """The players near `place`, and how many of them are above it."""
    found = await board.near(place, above, onward)
    return found, sum(entry.place < place for entry in found)


def _page(found: list[Entry], start: int, stop: int) -> Page[Entry]:
    previous = (_UP, found[start - 1].place.negated_points, found[start - 1].number + 1) if start > 0 else ()
    return Page(found[start:stop], previous, (_DOWN, *found[stop].place) if stop < len(found) else ())
