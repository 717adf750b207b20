"""Tells an outage in front of the lobby from players who did not come. It follows the rule for games. No I/O."""

import bisect
from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from okey101_lobby.model.tables import Table
from okey101_runtime.disconnections import (
    FEWEST_OF_MOST_PLAYERS,
    LONGEST_WAIT_SECONDS,
    TOGETHER_SECONDS,
    TOGETHER_WITH_PLAYERS,
)

LONGEST_WAIT = timedelta(seconds=LONGEST_WAIT_SECONDS)
_TOGETHER = timedelta(seconds=TOGETHER_SECONDS)


class Disconnected(NamedTuple):
    """The seated players who had recently lost their last connection, as of one time."""

    times: Mapping[str, datetime]  # by player: when the connection ended
    others_online: int  # players who did not lose theirs

    def is_outage_for(self, table: Table) -> bool:
        """Whether all of the table's players, or most or all of the server's, lost their connections together."""
        together = _most_together(self.times.values())
        if together > self.others_online and together >= FEWEST_OF_MOST_PLAYERS:
            return True
        if not self.others_online and together > TOGETHER_WITH_PLAYERS:
            return True
        return self._together_at(table) == len(table.player_ids) > TOGETHER_WITH_PLAYERS

    def extend_start(self, table: Table) -> None:
        """Has a reserved table wait for three players who lost their connections together, as a game would.

        A disconnection counts only in the table's first ten minutes, so the three cannot hold the table up for good.
        """
        awaited = [self.times.get(seat.player_id or "") for seat in table.seats if not seat.ready]
        latest = max(filter(None, awaited), default=None)
        is_early = latest and latest < table.created_at + LONGEST_WAIT
        if table.start_by and latest and is_early and self._together_at(table) > TOGETHER_WITH_PLAYERS:
            table.start_by = max(table.start_by, latest + LONGEST_WAIT)

    def _together_at(self, table: Table) -> int:
        return _most_together([self.times[player_id] for player_id in table.player_ids if player_id in self.times])


def _most_together(times: Collection[datetime]) -> int:
    """The largest number of the times that are all near one of them."""
    ordered = sorted(times)
    counts = (bisect.bisect(ordered, it + _TOGETHER) - bisect.bisect_left(ordered, it - _TOGETHER) for it in ordered)
    return max(counts, default=0)
