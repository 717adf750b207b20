"""Who may be looked up, and how histories and the leaderboard are cut into pages."""

from collections.abc import Sequence
from typing import NamedTuple

from okey101.rules.rating import STARTING_RATING
from okey101.v1 import errors_pb2 as reasons
from okey101_rating.profile_store import ProfileStore
from okey101_rating.standings import LeaderboardPosition, LedgerEntry, Profile, Standing
from okey101_runtime.errors import ApiError
from okey101_runtime.paging import page_token, read_page_token

_LARGEST = 2**63 - 1
_TOP = LeaderboardPosition(-_LARGEST, 0)
_NEWCOMER = LeaderboardPosition(-STARTING_RATING, _LARGEST)
_DOWN, _UP = 0, 1


class LeaderboardPage(NamedTuple):
    """Some profiles, and the tokens of the pages above and below."""

    profiles: list[Profile]
    previous_token: str
    next_token: str


class ProfileQueries:
    """Read-only queries.

    A caller always finds themselves, because their token can arrive before the fact that they exist.
    """

    def __init__(self, store: ProfileStore) -> None:
        self._store = store

    async def ratings(self, player_ids: Sequence[str]) -> list[int]:
        """Returns the players' ratings, in order. An unknown player has the starting one."""
        known = await self._store.standings(player_ids)
        return [known.get(player_id, Standing(player_id)).rating for player_id in player_ids]

    async def one(self, caller: str, player_id: str) -> Profile:
        """Returns a profile. Raises PLAYER_NOT_FOUND."""
        for profile in await self.many(caller, [player_id]):
            return profile
        raise _not_found()

    async def many(self, caller: str, player_ids: Sequence[str]) -> list[Profile]:
        """Returns the profiles, in order. Unknown and deleted players are left out."""
        known = {caller: Profile(Standing(caller))} | await self._store.profiles(player_ids)
        found = [known[player_id] for player_id in player_ids if player_id in known]
        return [profile for profile in found if profile.standing.id == caller or not profile.standing.deleted]

    async def history(
        self, caller: str, player_id: str, game_id: str, size: int, token: str
    ) -> tuple[list[LedgerEntry], str]:
        """Returns a page of a player's entries, newest first, and the next page's token."""
        (before_id,) = read_page_token(token) or (_LARGEST,)
        if player_id != caller:
            standing = (await self._store.standings([player_id])).get(player_id)
            if standing is None or standing.deleted:
                raise _not_found()
        found = await self._store.lines(caller, player_id, game_id, before_id, size + 1)
        return [line for _, line in found[:size]], page_token(found[size - 1][0]) if len(found) > size else ""

    async def leaderboard(self, size: int, token: str) -> LeaderboardPage:
        """Returns the top page, or the one that the token leads to."""
        direction, *place = read_page_token(token, 3) or (_DOWN, *_TOP)
        above = size if direction == _UP else 0
        # One more on each side shows whether there is a page beyond.
        found, index = await self._near(LeaderboardPosition(*place), above + 1, size - above + 1)
        return _page(found, max(0, index - above), index + size - above)

    async def around(self, player_id: str, size: int) -> LeaderboardPage:
        """Returns the page with the player in its middle."""
        found, index = await self._near(await self._store.place_of(player_id) or _NEWCOMER, size + 1, size + 1)
        # Near either end the player moves off the middle, so that the page stays full.
        start = max(0, min(index - size // 2, len(found) - size))
        return _page(found, start, start + size)

    async def _near(self, place: LeaderboardPosition, above: int, onward: int) -> tuple[list[Profile], int]:
        """The players near `place`, and how many of them are above it."""
        found = await self._store.near(place, above, onward)
        return found, sum(profile.place < place for profile in found)


def _page(found: list[Profile], start: int, stop: int) -> LeaderboardPage:
    previous_token = next_token = ""
    if start > 0:
        nearest = found[start - 1].place
        previous_token = page_token(_UP, nearest.negated_rating, nearest.number + 1)
    if stop < len(found):
        next_token = page_token(_DOWN, *found[stop].place)
    return LeaderboardPage(found[start:stop], previous_token, next_token)


def _not_found() -> ApiError:
    return ApiError(reasons.ERROR_REASON_PLAYER_NOT_FOUND, "there is no such player")
