"""Counts a replica's connected players, to notice when most of them lose their connections together."""

import bisect
from collections.abc import Sequence

from okey101_runtime.disconnections import FEWEST_OF_MOST_PLAYERS


class Attendance:
    """The sum of what each running game has reported. A player who has returned no longer counts as disconnected."""

    def __init__(self) -> None:
        self._by_game: dict[object, tuple[int, Sequence[float]]] = {}
        self._connected = 0
        self._disconnection_times: list[float] = []  # sorted

    def report(self, game: object, connected: int, disconnection_times: Sequence[float]) -> None:
        """Replaces a game's number of connected players, and the times at which its other players lost connection."""
        self.forget(game)
        self._by_game[game] = connected, disconnection_times
        self._connected += connected
        for time in disconnection_times:
            bisect.insort(self._disconnection_times, time)

    def forget(self, game: object) -> None:
        """Stops counting a game's players."""
        connected, times = self._by_game.pop(game, (0, ()))
        self._connected -= connected
        for time in times:
            del self._disconnection_times[bisect.bisect_left(self._disconnection_times, time)]

    def most_players_left(self, first: float, last: float) -> bool:
        """Whether most players, and at least ten, lost their connections between those times."""
        gone = bisect.bisect(self._disconnection_times, last) - bisect.bisect_left(self._disconnection_times, first)
        return gone >= FEWEST_OF_MOST_PLAYERS and gone > self._connected
