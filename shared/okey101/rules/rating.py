"""What a rated game does to its players' ratings, and what the 75% cap takes back."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from okey101.rules.public import partner_of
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
    PLAYER = "player"
    SUBSTITUTE = "substitute"
    BOT = "bot"


class Outcome(StrEnum):
    WIN = "win"
    LOSS = "loss"
    NONE = "none"


class SeatResult(NamedTuple):
    rating: int  # just before this game's change
    penalty: int
    role: Role = Role.PLAYER
    away: bool = False  # when the game ended


class Change(NamedTuple):
    points: int
    outcome: Outcome
    waived: bool = False  # a waived result is not one of the player's games; a tie is


def rate_game(
    rounds: int, partners: bool, seats: Sequence[SeatResult], thresholds: Thresholds = DEFAULT_THRESHOLDS
) -> tuple[Change, ...]:
    """Each seat's change after a finished, rated game."""
    if len(seats) != SEATS:
        raise ValueError(f"a game has {SEATS} seats, not {len(seats)}")
    penalties = [result.penalty for result in seats]
    base_change = _partners_change if partners else _solo_change
    return tuple(
        _adjusted(base_change(rounds, penalties, seat), result, thresholds) for seat, result in enumerate(seats)
    )


def leaver_change(rounds: int) -> Change:
    """What leaving a rated game costs, whatever the standing."""
    return Change(-rounds, Outcome.LOSS)


def may_substitute(rating: int, thresholds: Thresholds) -> bool:
    return rating <= thresholds.substitution


def wins_to_strike(wins: int, games: int, min_games: int = CAP_MIN_GAMES) -> int:
    """How many wins the cap strikes, so that no more than 75% of the games stay wins."""
    return max(0, wins - 3 * games // 4) if games >= min_games else 0


def _solo_change(rounds: int, penalties: Sequence[int], seat: int) -> Change:
    ahead = sum(penalty < penalties[seat] for penalty in penalties)
    behind = sum(penalty > penalties[seat] for penalty in penalties)
    shared = (rounds, rounds // 2, -(rounds // 2), -rounds)[ahead : SEATS - behind]
    # The tied places' mean is better than 2.5 exactly when more seats are behind than ahead.
    return _signed(abs(sum(shared)) // len(shared), lead=behind - ahead)


def _partners_change(rounds: int, penalties: Sequence[int], seat: int) -> Change:
    ours = penalties[seat] + penalties[partner_of(seat)]
    theirs = sum(penalties) - ours
    return _signed(rounds, lead=theirs - ours)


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
