"""`okey101 advise`: what a bot would play at the end of each referee case."""

from typing import Annotated

import typer

from okey101.bots import Level, choose_moves
from okey101.rules import Round
from okey101_cli.cases.answers import CaseFile, answer_cases
from okey101_cli.cases.models import RoundCase


def command(
    file: CaseFile,
    level: Annotated[Level, typer.Option(case_sensitive=False, help="How well to play.")] = Level.NORMAL,
    seed: Annotated[int, typer.Option(help="The same seed gives the same moves.")] = 0,
) -> None:
    """Print what a bot plays after each case's moves, to the end of that seat's turn."""
    answer_cases(file, RoundCase, lambda case: {"moves": _rest_of_turn(case.replay()[0], level, seed)})


def _rest_of_turn(state: Round, level: Level, seed: int) -> list[str]:
    turn, played = state.public.turn, []
    while not state.public.is_over and state.public.turn.number == turn.number:
        for move in choose_moves(state.view(turn.seat), level, seed):
            state = state.play(move)
            played.append(str(move))
    return played
