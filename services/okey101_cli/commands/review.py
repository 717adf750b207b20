"""`okey101 review`: judges every turn of an exported game."""

import json
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from okey101.review import review_game
from okey101.rules import SEATS
from okey101_cli.record_files import RecordFile, opened_record
from okey101_cli.review_reports import report_json, report_lines


def command(
    file: RecordFile,
    seat: Annotated[int | None, typer.Option(min=0, max=SEATS - 1, help="List only this seat's turns.")] = None,
    all_turns: Annotated[bool, typer.Option("--all", help="List every turn, and not only the mistakes.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object, with every turn.")] = False,
) -> None:
    """Review a game's record: each seat's mistakes, the better moves, and its luck."""
    console = Console(stderr=True)
    with (
        opened_record(file) as record,
        Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        task = bar.add_task("Reviewing", total=None)
        review = review_game(record, lambda done, count: bar.update(task, completed=done, total=count))
    review = review._replace(turns=tuple(turn for turn in review.turns if seat in (None, turn.seat)))
    if as_json:
        typer.echo(json.dumps(report_json(record, review)))
    else:
        typer.echo("\n".join(report_lines(record, review, all_turns)))
