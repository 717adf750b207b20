"""`okey101 rate`: what each finished game does to its four ratings."""

from okey101.rules import SEATS
from okey101.rules.games import MAX_ROUNDS, MIN_ROUNDS
from okey101.rules.rating import Role, SeatResult, Thresholds, rate_game
from okey101_cli.cases.answers import Case, CaseFile, answer_cases, read_settings
from okey101_runtime.thresholds import RatingThresholds


def command(file: CaseFile) -> None:
    """Rate each case's game: print the four rating changes and outcomes."""
    thresholds = read_settings(RatingThresholds).thresholds
    answer_cases(file, lambda case: _rated(case, thresholds))


def _rated(case: Case, thresholds: Thresholds) -> dict[str, object]:
    rounds = case.integer("rounds", range(MIN_ROUNDS, MAX_ROUNDS + 1))
    seats = [_seat_result(seat) for seat in case.parts("seats", SEATS)]
    changes = rate_game(rounds, case.flag("partners"), seats, thresholds)
    return {"changes": [change.points for change in changes], "outcomes": [change.outcome for change in changes]}


def _seat_result(seat: Case) -> SeatResult:
    return SeatResult(
        seat.integer("rating"), seat.integer("penalty"), seat.choice("role", Role), seat.flag("away", False)
    )
