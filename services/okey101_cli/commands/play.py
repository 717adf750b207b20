"""`okey101 play`: a table in the terminal, against bots or friends."""

from typing import Annotated, NamedTuple, cast

import typer

from okey101.client import Client, ConflictError, NotFoundError, Table
from okey101.client.options import Level, Rules
from okey101.rules import SEATS, Options
from okey101.rules.games import MAX_ROUNDS, MIN_ROUNDS
from okey101.rules.options import OPTION_HELP
from okey101.wire.table_rules import MAX_TURN_SECONDS, MIN_TURN_SECONDS, options_from_wire
from okey101_cli.option_flags import with_option_flags
from okey101_cli.running import CommandError, run
from okey101_cli.sanitize import valid_unicode
from okey101_cli.server_flags import EngineFlag, RatingFlag, Server, ServerFlag, TlsFlag
from okey101_cli.terminal.screen import Screen
from okey101_cli.terminal.session import TableSession

_NEW = "A new table"


class _PlayOptions(NamedTuple):
    """The flags that say who sits down, and at what table."""

    name: str
    join: str | None
    friends: int
    level: Level
    rules: Rules


@with_option_flags
def command(
    options: Options,
    server: ServerFlag = None,
    engine_server: EngineFlag = None,
    rating_server: RatingFlag = None,
    tls: TlsFlag = False,
    name: Annotated[str, typer.Option(help="Your name, as a guest.", show_default=False)] = "",
    join: Annotated[str | None, typer.Option(metavar="CODE", help="Sit at a friend's table.")] = None,
    friends: Annotated[
        int, typer.Option(min=0, max=SEATS - 1, help="Seats kept for friends; bots get the rest.", rich_help_panel=_NEW)
    ] = 0,
    level: Annotated[Level, typer.Option(help="How well the bots play.", rich_help_panel=_NEW)] = "normal",
    rounds: Annotated[
        int, typer.Option(min=MIN_ROUNDS, max=MAX_ROUNDS, help="The length of the game.", rich_help_panel=_NEW)
    ] = 3,
    turn_seconds: Annotated[
        int, typer.Option(min=MIN_TURN_SECONDS, max=MAX_TURN_SECONDS, help="A turn's time.", rich_help_panel=_NEW)
    ] = MAX_TURN_SECONDS,
    assisted: Annotated[bool, typer.Option(help="Allow hints.", rich_help_panel=_NEW)] = True,
) -> None:
    """Play in the terminal, against bots or friends."""
    if server is None and (friends or join is not None):
        raise typer.BadParameter("--friends and --join need a --server that everyone reaches, such as `okey101 up`")
    if friends and join is not None:
        raise typer.BadParameter("--friends opens a table and --join sits at another's: give one of them")
    # A house rule that is not asked for is left to the salon.
    rules = cast(Rules, {"rounds": rounds, "turn_seconds": turn_seconds, "assisted": assisted, **options.named()})
    seating = _PlayOptions(valid_unicode(name), join and valid_unicode(join), friends, level, rules)
    run(_play(Server(server, engine_server, rating_server, tls).checked(), seating))


async def _play(server: Server, options: _PlayOptions) -> None:
    screen = Screen()
    async with server.connect() as new_client, new_client() as client:
        await client.sign_in_as_guest(options.name)
        table = await (_open(client, options) if options.join is None else _join(client, options.join))
        screen.tell(f"Welcome, {client.player.name}. Type help for the moves, or quit to leave.", "bold")
        for name in options_from_wire(table.state.rules).house_rules:
            screen.tell(f"House rule: {OPTION_HELP[name]}")
        if options.friends:
            screen.tell(f"Your friends run: okey101 play {server.flags()} --join {table.state.invitation_code}")
        await TableSession(client, table, screen, options.level).run()


async def _open(client: Client, options: _PlayOptions) -> Table:
    table = await client.create_table(private=True, seat=0, **options.rules)
    # The seat opposite is the last to go to a bot, so that one friend is the host's partner.
    for seat in (1, 3, 2)[: SEATS - 1 - options.friends]:
        await table.add_bot(options.level, seat=seat)
    return table


async def _join(client: Client, code: str) -> Table:
    try:
        return await client.join_table(invitation_code=code)
    except NotFoundError:
        raise CommandError("no table has that invitation code") from None
    except ConflictError as error:
        if error.reason != "TABLE_NOT_WAITING":
            raise
    game = await client.take_over_seat(invitation_code=code)
    assert game.table is not None
    return game.table
