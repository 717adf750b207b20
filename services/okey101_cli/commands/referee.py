"""`okey101 referee`: judges the moves of each case, and scores the round."""

from okey101_cli.cases.answers import CaseFile, answer_cases
from okey101_cli.cases.models import RoundCase


def command(file: CaseFile) -> None:
    """Judge each case's moves: print which are refused, the fines, and the scores."""
    answer_cases(file, RoundCase, _verdict)


def _verdict(case: RoundCase) -> dict[str, object]:
    state, refused = case.replay()
    scores = state.scores()
    return {
        "refused": refused,
        "fines": state.public.fine_totals(),
        "scores": None if scores is None else [score.total for score in scores],
    }
