"""What the terminal says of fines."""

import pytest
from rich.console import Console

from okey101.rules.public import Offence
from okey101.solver.assistance import hints_for
from okey101.v1.round_pb2 import RoundResult
from okey101_cli.terminal.advice import hints_table
from okey101_cli.terminal.narration import result_table
from tests.unit.solver.positions import position


def text_of(renderable):
    console = Console(width=200, color_system=None)
    with console.capture() as shown:
        console.print(renderable)
    return shown.get()


@pytest.mark.parametrize("offence", Offence)
def test_a_score_sheet_gives_each_fine_its_cause_also_where_it_is_erased(offence):
    scores = [{"standing": "STANDING_NOT_OPENED", "base": 202, "fines": 90}, {"standing": "STANDING_PARTNER"}]
    fines = [{"seat": seat, "offence": f"OFFENCE_{offence.name}", "points": 90} for seat in (0, 1)]
    shown = text_of(result_table(RoundResult(scores=scores, fines=fines), ["Ayşe", "Bora"]))
    assert "202 + 90 for " in shown and "0 (erased: 90 for " in shown


def test_a_hint_prices_the_discards():
    view = position("R7 Y13", "run R4 R5 R6", opened="melds", feed_fine=True)
    shown = text_of(hints_table(hints_for(view), view))
    assert "R7 101" in shown and "Y13 130/260" in shown
