"""A player's standing, and the lines of the ledger that add up to it."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from okey101.rules.rating import STARTING_RATING, Outcome


class Reason(StrEnum):
    """Why a rating changed. A struck win is one that the 75% cap took back."""

    RESULT = "result"
    WAIVED = "waived"
    LEFT = "left"
    STRUCK = "struck"
    ADJUSTED = "adjusted"  # It has no game, so its `game_id` is any unique id.
    VOIDED = "voided"


class LedgerEntry(NamedTuple):
    """One change of one player's rating."""

    player_id: str
    game_id: str
    reason: Reason
    outcome: Outcome
    points: int
    rating_after: int
    created_at: datetime
    season_id: int | None = None  # for which it also counts
    act_id: int | None = None  # of the studio, which made it

    @property
    def counts(self) -> "Counts":
        """What it adds to the player's counts. That of a voided game depends on the game's other entries."""
        return Counts(
            games=int(self.reason in (Reason.RESULT, Reason.LEFT)),
            wins=(self.outcome is Outcome.WIN) - (self.reason is Reason.STRUCK),
            losses=int(self.outcome is Outcome.LOSS),
            abandoned=int(self.reason is Reason.LEFT),
        )


class Counts(NamedTuple):
    """A change to a player's counts."""

    games: int = 0
    wins: int = 0
    losses: int = 0
    abandoned: int = 0


class SeasonChange(NamedTuple):
    """A change to a player's standing in a season."""

    player_id: str
    season_id: int
    points: int
    games: int
    wins: int


class Standing(NamedTuple):
    """A player's rating and counts: the sum of their entries."""

    id: str
    rating: int = STARTING_RATING
    games: int = 0
    wins: int = 0
    losses: int = 0
    abandoned: int = 0
    deleted: bool = False
    banned: bool = False
    ban_ends_at: datetime | None = None
    ban_generation: int = 0
    closed: bool = False
    closure_generation: int = 0

    @property
    def is_hidden(self) -> bool:
        """Whether other players are told that this player does not exist."""
        return self.deleted or self.closed

    @property
    def win_rate(self) -> float:
        """The share of their games that they won."""
        return self.wins / self.games if self.games else 0.0

    def after(self, points: int, counts: Counts) -> "Standing":
        """Returns the standing with those added."""
        added = {name: getattr(self, name) + count for name, count in counts._asdict().items()}
        return self._replace(rating=self.rating + points, **added)


class LeaderboardPosition(NamedTuple):
    """A position on a leaderboard, which lists them in ascending order."""

    negated_points: int
    number: int


class Profile(NamedTuple):
    """A standing with its rank. `number` orders players of equal rating."""

    standing: Standing
    rank: int = 0  # 0 if not ranked
    number: int = 0

    @property
    def place(self) -> LeaderboardPosition:
        """Its position on the leaderboard."""
        return LeaderboardPosition(-self.standing.rating, self.number)


class SeasonStanding(NamedTuple):
    """The sum of a player's entries of one season, with its rank. `number` orders players of equal points."""

    player_id: str
    points: int
    games: int
    wins: int
    rank: int
    number: int

    @property
    def place(self) -> LeaderboardPosition:
        """Its position on the season's leaderboard."""
        return LeaderboardPosition(-self.points, self.number)


class LedgerBatch:
    """New lines for some locked players, and their standings after them."""

    def __init__(self, standings: list[Standing], now: datetime) -> None:
        self.standings = {standing.id: standing for standing in standings}
        self.lines: list[LedgerEntry] = []
        self.season_changes: list[SeasonChange] = []
        self._before = standings
        self.now = now

    def post(
        self,
        player_id: str,
        game_id: str,
        reason: Reason,
        outcome: Outcome,
        points: int,
        season_id: int | None = None,
        act_id: int | None = None,
    ) -> None:
        """Adds an entry, and updates its player's standing."""
        rating = self.standings[player_id].rating + points
        line = LedgerEntry(player_id, game_id, reason, outcome, points, rating, self.now, season_id, act_id)
        self.lines.append(line)
        self.standings[player_id] = self.standings[player_id].after(points, line.counts)
        if season_id:
            self.season_changes.append(SeasonChange(player_id, season_id, points, *line.counts[:2]))

    def void(self, player_id: str, game_id: str, act_id: int, earlier: Sequence[LedgerEntry]) -> None:
        """Adds the entry that undoes a player's earlier ones of a game, in its season too, unless they have it."""
        if any(line.reason is Reason.VOIDED for line in earlier):
            return
        season_id = next((line.season_id for line in earlier if line.season_id), None)
        points = -sum(line.points for line in earlier)
        rating = self.standings[player_id].rating + points
        self.lines.append(
            LedgerEntry(player_id, game_id, Reason.VOIDED, Outcome.NONE, points, rating, self.now, season_id, act_id)
        )
        for line in earlier:
            undone = Counts(*(-count for count in line.counts))
            self.standings[player_id] = self.standings[player_id].after(-line.points, undone)
            if line.season_id:
                self.season_changes.append(SeasonChange(player_id, line.season_id, -line.points, *undone[:2]))

    def mark_deleted(self, player_id: str) -> None:
        """Takes a deleted player off the leaderboard."""
        self.standings[player_id] = self.standings[player_id]._replace(deleted=True)

    def set_closed(self, player_id: str, generation: int, closed: bool) -> None:
        """Closes or reopens an account, unless a later closure or reopening has been applied."""
        standing = self.standings[player_id]
        if generation > standing.closure_generation:
            self.standings[player_id] = standing._replace(closed=closed, closure_generation=generation)

    def set_ban(self, player_id: str, generation: int, banned: bool, ends_at: datetime | None) -> None:
        """Bans or unbans a player, unless a later ban or unban has been applied."""
        standing = self.standings[player_id]
        if generation > standing.ban_generation:
            self.standings[player_id] = standing._replace(banned=banned, ban_ends_at=ends_at, ban_generation=generation)

    def end_lapsed_bans(self) -> None:
        """Ends the bans that have run out."""
        for standing in self.standings.values():
            if standing.ban_ends_at and standing.ban_ends_at <= self.now:
                self.standings[standing.id] = standing._replace(banned=False, ban_ends_at=None)

    def changed(self) -> list[Standing]:
        """Returns the standings that must be stored."""
        return [self.standings[before.id] for before in self._before if self.standings[before.id] != before]
