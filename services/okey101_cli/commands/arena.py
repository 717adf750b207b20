"""`okey101 arena`: bots against bots, on duplicate deals."""

import json
import math
from concurrent.futures.process import BrokenProcessPool
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Column, Table

from okey101.bots import Level
from okey101.rules import SEATS, Options
from okey101.wire.channels import is_address
from okey101_cli.arena.parallel import map_in_processes, usable_cores
from okey101_cli.arena.players import LEVELS, BotDownError
from okey101_cli.arena.rounds import Match, all_option_sets
from okey101_cli.arena.statistics import Statistics
from okey101_cli.failures import fail
from okey101_cli.option_flags import with_option_flags
from okey101_cli.sanitize import sanitize

_SEAT_HELP = "easy, normal, hard, or a bot's HOST:PORT; up to four times. The rest are normal."
_LONGEST_TIMEOUT = 3600


@with_option_flags
def command(
    options: Options,
    seat: Annotated[list[str] | None, typer.Option(metavar="BOT", help=_SEAT_HELP, show_default="hard")] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Rounded up to whole deals, of four rounds each.")] = 400,
    seed: Annotated[int, typer.Option(help="The same seed gives the same deals and the same play.")] = 0,
    all_tables: Annotated[bool, typer.Option("--all-tables", help="Give each deal other options, at random.")] = False,
    timeout: Annotated[float, typer.Option(help="The seconds that an outside bot has for an answer.")] = 3,
    processes: Annotated[int | None, typer.Option(min=1, show_default="one a core", help="How many play.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against bots. Each deal is played four times, so that every bot holds every hand."""
    if all_tables and options != Options():
        raise typer.BadParameter("it cannot be combined with a table option", param_hint="--all-tables")
    if not 0 < timeout <= _LONGEST_TIMEOUT:
        raise typer.BadParameter(f"it must be above 0 and at most {_LONGEST_TIMEOUT}", param_hint="--timeout")
    match = Match(_seats(seat or [Level.HARD.value]), None if all_tables else options, seed, timeout)
    deals, figures = math.ceil(rounds / SEATS), Statistics()
    try:
        for tallies in map_in_processes(match.play, deals, processes or usable_cores()):
            figures.add(tallies)
    except BotDownError as error:
        fail(sanitize(str(error)))
    except BrokenProcessPool:
        fail("a process that was playing rounds was ended from outside")
    report = {
        "rounds": deals * SEATS,
        "deals": deals,
        "seed": seed,
        "seats": match.seats,
        "tables": [table._asdict() for table in (all_option_sets()[:deals] if all_tables else [options])],
        "bots": figures.bots(),
        "differences": figures.differences(),
    }
    if as_json:
        typer.echo(json.dumps(report))
    else:
        _show(report)


def _seats(given: list[str]) -> tuple[str, ...]:
    if len(given) > SEATS:
        raise typer.BadParameter(f"a table has {SEATS} seats, not {len(given)}", param_hint="--seat")
    names = [name.lower() for name in given]
    for name in names:
        if name not in LEVELS and not is_address(name):
            raise typer.BadParameter(f"{name!r} is not easy, normal, hard or HOST:PORT", param_hint="--seat")
    return (*names, *[Level.NORMAL.value] * (SEATS - len(names)))


def _show(report: dict[str, Any]) -> None:
    figures = ("penalty", "opens", "finishes", "fines", "refused", "ms/turn")
    columns = [Column(name, justify="right", no_wrap=True) for name in figures]
    table = Table(Column("bot", overflow="fold"), *columns, box=None, pad_edge=False)
    for bot in report["bots"]:
        table.add_row(
            sanitize(bot["bot"]),
            _with_margin(bot["mean_penalty"], bot["interval_95"]),
            f"{bot['opening_rate']:.1%}",
            f"{bot['finishing_rate']:.1%}",
            *(str(bot[name]) for name in ("fines", "refused", "ms_per_turn")),
        )
    typer.echo(
        f"{report['rounds']} rounds, seed {report['seed']}. Points a round, with 95% intervals; lower is better."
    )
    Console(markup=False, emoji=False, highlight=False).print(table)
    for gap in report["differences"]:
        typer.echo(
            sanitize(f"{gap['bot']} minus {gap['minus']}: ") + _with_margin(gap["mean_difference"], gap["interval_95"])
        )


def _with_margin(mean: float, interval: list[float] | None) -> str:
    return f"{mean:.1f}" + (f" ± {interval[1] - mean:.1f}" if interval else "")
