"""The score sheet, for a terminal."""

from collections.abc import Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from okey101.v1.game_pb2 import GameView
from okey101_cli.sanitize import sanitize


def score_sheet(game: GameView, names: Sequence[str]) -> Table:
    """Lays out each round's scores, and the penalties."""
    sheet = Table("Round", box=box.ROUNDED)
    for name in names:
        sheet.add_column(Text(sanitize(name)), justify="right", overflow="fold")
    for number, line in enumerate(game.past_rounds, 1):
        sheet.add_row(str(number), *map(str, line.scores))
    sheet.add_section()
    sheet.add_row("Penalty", *[str(seat.penalty) for seat in game.seats], style="bold")
    return sheet
