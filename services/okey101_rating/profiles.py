"""Who may be looked up, and how histories are cut into pages."""

from collections.abc import Sequence

from okey101.v1 import errors_pb2 as reasons
from okey101_rating.profile_store import ProfileStore
from okey101_rating.standings import LedgerEntry, Profile, Standing
from okey101_runtime.errors import ApiError
from okey101_runtime.paging import cut_page, read_position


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
        """Returns the profiles, in order. Unknown players, and closed or deleted accounts, are left out."""
        known = {caller: Profile(Standing(caller))} | await self._store.profiles(player_ids)
        found = [known[player_id] for player_id in player_ids if player_id in known]
        return [profile for profile in found if profile.standing.id == caller or not profile.standing.is_hidden]

    async def history(
        self, caller: str, player_id: str, game_id: str, size: int, token: str
    ) -> tuple[list[LedgerEntry], str]:
        """Returns a page of a player's entries, newest first, and the next page's token."""
        before_id = read_position(token)
        if player_id != caller:
            standing = (await self._store.standings([player_id])).get(player_id)
            if standing is None or standing.is_hidden:
                raise _not_found()
        return cut_page(await self._store.lines(caller, player_id, game_id, before_id, size + 1), size)


def _not_found() -> ApiError:
    return ApiError(reasons.ERROR_REASON_PLAYER_NOT_FOUND, "there is no such player")
