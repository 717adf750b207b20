"""`okey101 referee`: judges the moves of each case, and scores the round."""

from typing import NamedTuple

from okey101.rules import SEATS, Deal, Escalation, IllegalMove, Options, Round, parse_move, parse_tiles
from okey101_cli.cases.answers import Case, CaseFile, answer_cases


class Replay(NamedTuple):
    round: Round
    refused: tuple[int, ...]  # indexes into the case's moves


def command(file: CaseFile) -> None:
    """Judge each case's moves: print which are refused, the fines, and the scores."""
    answer_cases(file, _verdict)


def replay(case: Case) -> Replay:
    """The round after all of a referee case's moves."""
    deal = Deal(case.tile("indicator"), case.each("hands", parse_tiles, SEATS), case.tiles("stock"))
    deal.check()
    state = Round.start(deal, _options(case.part("options")))
    refused = []
    for index, move in enumerate(case.each("moves", parse_move)):
        try:
            state = state.play(move)
        except IllegalMove:
            refused.append(index)
    return Replay(state, tuple(refused))


def _options(given: Case) -> Options:
    given.only(Options._fields)
    default = Options()
    return Options(
        partners=given.flag("partners", default.partners),
        escalation=given.choice("escalation", Escalation, default.escalation),
        collect_fine=given.flag("collect_fine", default.collect_fine),
    )


def _verdict(case: Case) -> dict[str, object]:
    state, refused = replay(case)
    scores = state.scores()
    return {
        "refused": refused,
        "fines": state.public.fine_totals(),
        "scores": None if scores is None else [score.total for score in scores],
    }
