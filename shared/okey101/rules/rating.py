"""What a rated game does to its players' ratings, and what the 75% cap takes back."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from okey101.rules.games import places
from okey101.rules.tiles import SEATS

STARTING_RATING = 1400
CAP_MIN_GAMES = 20


class Thresholds(NamedTuple):
    """The ratings above which (strictly) a player is treated differently."""

    substitute_win: int = 3000  # a substitute's win is waived
    substitution: int = 5000  # a bot's seat may not be taken over
    reduced_gain: int = 7000  # a gain is cut to two thirds


DEFAULT_THRESHOLDS = Thresholds()


class Role(StrEnum):
    """Who held a seat at the end: a player from the start, one who took a bot's seat, or a bot."""

    PLAYER = "player"
    SUBSTITUTE = "substitute"
    BOT = "bot"


class Outcome(StrEnum):
    """How a game counts toward a player's wins and losses."""

    WIN = "win"
    LOSS = "loss"
    NONE = "none"


class SeatResult(NamedTuple):
    """What a seat's rating change depends on."""

    rating: int  # just before this game's change
    penalty: int
    role: Role = Role.PLAYER
    away: bool = False  # when the game ended, or for more than half of their discards


class Change(NamedTuple):
    """What a game does to one player's rating."""

    points: int
    outcome: Outcome
    waived: bool = False  # a waived result is not one of the player's games; a tie is


def rate_game(
    rounds: int, partners: bool, seats: Sequence[SeatResult], thresholds: Thresholds = DEFAULT_THRESHOLDS
) -> tuple[Change, ...]:
    """Each seat's change after a finished, rated game."""
    if len(seats) != SEATS:
        raise ValueError(f"a game has {SEATS} seats, not {len(seats)}")
    seat_places = places([result.penalty for result in seats], partners)
    return tuple(
        _adjusted(_base_change(rounds, partners, seat_places, seat), result, thresholds)
        for seat, result in enumerate(seats)
    )


def leaver_change(rounds: int) -> Change:
    """What leaving a rated game costs, whatever the standing."""
    return Change(-rounds, Outcome.LOSS)


def may_substitute(rating: int, thresholds: Thresholds) -> bool:
    """Whether a player with that rating may take over a bot's seat."""
    return rating <= thresholds.substitution


def wins_to_strike(wins: int, games: int, min_games: int = CAP_MIN_GAMES) -> int:
    """How many wins the cap strikes, so that no more than 75% of the games stay wins."""
    return max(0, wins - 3 * games // 4) if games >= min_games else 0


def _base_change(rounds: int, partners: bool, seat_places: Sequence[int], seat: int) -> Change:
    ahead = sum(place < seat_places[seat] for place in seat_places)
    behind = sum(place > seat_places[seat] for place in seat_places)
    shared = (rounds, rounds // 2, -(rounds // 2), -rounds)[ahead : SEATS - behind]
    # The tied places' mean is better than 2.5 exactly when more seats are behind than ahead.
    return _signed(rounds if partners else abs(sum(shared)) // len(shared), lead=behind - ahead)


def _signed(points: int, lead: int) -> Change:
    if lead == 0:
        return Change(0, Outcome.NONE)
    return Change(points, Outcome.WIN) if lead > 0 else Change(-points, Outcome.LOSS)


def _adjusted(change: Change, result: SeatResult, thresholds: Thresholds) -> Change:
    if _is_waived(change.outcome, result, thresholds):
        return Change(0, Outcome.NONE, waived=True)
    if change.points > 0 and result.rating > thresholds.reduced_gain:
        return change._replace(points=2 * change.points // 3)
    return change


def _is_waived(outcome: Outcome, result: SeatResult, thresholds: Thresholds) -> bool:
    if result.role is Role.BOT:
        return True
    substitute = result.role is Role.SUBSTITUTE
    if outcome is Outcome.WIN:
        return result.away or (substitute and result.rating > thresholds.substitute_win)
    return substitute and outcome is Outcome.LOSS
