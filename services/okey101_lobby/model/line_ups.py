"""When players have begun so many rated games together that their next one is unrated."""

import itertools
from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

LINE_UP_SIZE = 3


class LineUpLimit(NamedTuple):
    """Any three players may begin so many rated games together within the window. With 0 games there is no limit."""

    games: int
    window: timedelta

    def repeated_until(self, begun: Iterable[tuple[Collection[str], datetime]]) -> datetime | None:
        """Returns until when a table's players are a repeated line-up, or None.

        `begun` has their rated games in the window: which of them began each, and when.
        """
        starts: dict[tuple[str, ...], list[datetime]] = defaultdict(list)
        for player_ids, started_at in begun:
            for three in itertools.combinations(sorted(player_ids), LINE_UP_SIZE):
                starts[three].append(started_at)
        at_limit = (sorted(times)[-self.games] for times in starts.values() if 0 < self.games <= len(times))
        return max((started_at + self.window for started_at in at_limit), default=None)
