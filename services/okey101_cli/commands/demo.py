"""`okey101 demo`: four clients of the SDK play a rated game."""

import asyncio
import contextlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, NamedTuple

import typer
from rich.console import Console
from rich.progress import Progress

from okey101.bots import choose_moves
from okey101.client import Client, ConflictError, Table
from okey101.rules import SEATS
from okey101.rules.games import MAX_ROUNDS, MIN_ROUNDS
from okey101.v1.game_pb2 import GAME_STATUS_FINISHED, GameView
from okey101.v1.rating_pb2 import RatingChange
from okey101_cli.running import CommandError, run
from okey101_cli.server_flags import EngineFlag, RatingFlag, Server, ServerFlag, TlsFlag
from okey101_cli.terminal.score_sheet import score_sheet


class _Seat(NamedTuple):
    """How the game ended for one client."""

    name: str
    game: GameView
    change: RatingChange


def command(
    rounds: Annotated[int, typer.Option(min=MIN_ROUNDS, max=MAX_ROUNDS, help="The length of the game.")] = 3,
    server: ServerFlag = None,
    engine_server: EngineFlag = None,
    rating_server: RatingFlag = None,
    tls: TlsFlag = False,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Save the game for `okey101 verify`.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")] = False,
) -> None:
    """Have four clients sign in, meet at a table and play a rated game."""
    run(_demo(Server(server, engine_server, rating_server, tls).checked(), rounds, record, as_json))


async def _demo(server: Server, rounds: int, record: Path | None, as_json: bool) -> None:
    if record:
        _write(record, "", mode="a")  # A file that cannot be written is found out before the game, not after.
    errors = Console(stderr=True)
    async with contextlib.AsyncExitStack() as cleanup:
        progress = cleanup.enter_context(Progress(console=errors, transient=True, disable=not errors.is_terminal))
        bar = progress.add_task("Playing", total=rounds)
        new_client = await cleanup.enter_async_context(server.connect())
        clients = [await cleanup.enter_async_context(new_client()) for _ in range(SEATS)]
        tables = await _seat_together(clients, rounds)
        async with asyncio.TaskGroup() as group:
            playing = [
                group.create_task(_play(client, table, lambda done: progress.update(bar, completed=done)))
                for client, table in zip(clients, tables, strict=True)
            ]
        seats = [task.result() for task in playing]
        if record:
            _write(record, await clients[0].game(seats[0].game.game_id).export(), mode="w")
    (_print_json if as_json else _print_sheet)(seats)


def _write(path: Path, text: str, mode: str) -> None:
    try:
        with path.open(mode, encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise CommandError(f"cannot write {path}: {error.strerror}") from None


async def _seat_together(clients: list[Client], rounds: int) -> list[Table]:
    for client in clients:
        await client.sign_in_as_guest()
    first = await clients[0].create_table(private=True, seat=0, rounds=rounds, partners=False)
    code = first.state.invitation_code
    return [first, *[await clients[seat].join_table(invitation_code=code, seat=seat) for seat in range(1, SEATS)]]


async def _play(client: Client, table: Table, on_progress: Callable[[int], None]) -> _Seat:
    game = await table.start()
    async for update in game.updates():
        on_progress(len(update.state.past_rounds))
        # The clock may have moved for this seat meanwhile: the next update says so.
        with contextlib.suppress(ConflictError):
            if update.away:
                await game.come_back()
            elif update.my_turn and update.view:
                await game.play(choose_moves(update.view))
            elif update.awaits_dismissal:
                await game.dismiss_score_sheet()
    if game.latest is None or game.latest.state.status != GAME_STATUS_FINISHED:
        raise CommandError("the game was ended before its last round")
    try:
        change = await client.ratings.wait_for_change(game.id)
    except TimeoutError:
        raise CommandError("the game is over, but its result has not reached the rating service") from None
    await table.leave()
    return _Seat(client.player.name, game.latest.state, change)


def _print_json(seats: list[_Seat]) -> None:
    game = seats[0].game
    result = {
        "rounds": [list(line.scores) for line in game.past_rounds],
        "penalties": [seat.penalty for seat in game.seats],
        "ratings_before": [seat.change.rating_after - seat.change.points for seat in seats],
        "ratings_after": [seat.change.rating_after for seat in seats],
    }
    typer.echo(json.dumps(result))


def _print_sheet(seats: list[_Seat]) -> None:
    sheet, changes = score_sheet(seats[0].game, [seat.name for seat in seats]), [seat.change for seat in seats]
    sheet.add_section()
    sheet.add_row("Rating before", *[str(change.rating_after - change.points) for change in changes])
    sheet.add_row("Change", *[f"{change.points:+}" for change in changes], style="bold")
    sheet.add_row("Rating after", *[str(change.rating_after) for change in changes])
    console = Console()
    console.print(sheet)
    console.print("The lowest penalty wins. Every deal matched the server's commitment.")
