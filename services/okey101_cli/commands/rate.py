"""`okey101 rate`: what each finished game does to its four ratings."""

from okey101.rules.rating import SeatResult, Thresholds, rate_game
from okey101_cli.cases.answers import CaseFile, answer_cases, read_settings
from okey101_cli.cases.models import GameCase
from okey101_runtime.thresholds import RatingThresholds


def command(file: CaseFile) -> None:
    """Rate each case's game: print the four rating changes and outcomes."""
    thresholds = read_settings(RatingThresholds).thresholds
    answer_cases(file, GameCase, lambda case: _rated(case, thresholds))


def _rated(case: GameCase, thresholds: Thresholds) -> dict[str, object]:
    changes = rate_game(case.rounds, case.partners, [SeatResult(**dict(seat)) for seat in case.seats], thresholds)
    return {"changes": [change.points for change in changes], "outcomes": [change.outcome for change in changes]}
