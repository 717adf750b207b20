"""`okey101 admin`: the studio API from a terminal."""

import asyncio
import json
from pathlib import Path
from typing import Annotated, Any

import typer

from okey101.client import Bot, Studio
from okey101.client.grpc_transport import DEFAULT_ADDRESS
from okey101.client.options import Level, rules_to_wire
from okey101.v1.status_pb2 import ServerStatus
from okey101.v1.studio_pb2 import CreateReservedTableResponse
from okey101_cli.admin import features, staff, support
from okey101_cli.admin import formatting as lines
from okey101_cli.admin.arguments import (
    PLAYER_HELP,
    Limit,
    PlayerFlag,
    PlayerName,
    Reason,
    named,
    named_or_all,
    pairs,
    session_of,
)
from okey101_cli.admin.session import DEFAULT_KEY_FILE, KEY_VARIABLE, Session, end_after
from okey101_cli.server_flags import TlsFlag, checked_address

_WAIT_POLL_SECONDS = 1.0
command = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
command.add_typer(support.command)
command.add_typer(features.command)
command.add_typer(staff.command)


@command.callback()
def _connect(
    context: typer.Context,
    server: Annotated[
        str, typer.Option(metavar="ADDR", callback=checked_address, help="The lobby's HOST:PORT.")
    ] = DEFAULT_ADDRESS,
    key_file: Annotated[
        Path | None, typer.Option(help=f"The studio key's file. Without it: ${KEY_VARIABLE}, then {DEFAULT_KEY_FILE}.")
    ] = None,
    tls: TlsFlag = False,
    actor: Annotated[str, typer.Option(envvar="USER", help="Your name, recorded beside an admin key's.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Seat and admit players, read events, moderate, give support and run maintenance, through the studio API."""
    context.obj = Session(server, key_file, tls, actor, as_json)


@command.command("sign-in")
def sign_in(
    context: typer.Context,
    external_id: Annotated[str, typer.Argument(help="The studio's id for its user.")],
    name: Annotated[str, typer.Option(help="What other players call them.")] = "",
    avatar_url: Annotated[str | None, typer.Option(help="Their picture.")] = None,
    metadata: Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="The studio's own notes.")] = None,
) -> None:
    """Find or create a user's player, and print their tokens."""
    notes = pairs(metadata, "--metadata")
    session_of(context).show(
        lambda studio: studio.sign_in_player(external_id, name=name, avatar_url=avatar_url, metadata=notes),
        lines.session,
    )


@command.command()
def reserve(
    context: typer.Context,
    seats: Annotated[list[str], typer.Argument(metavar="SEAT SEAT SEAT SEAT", help=f"{PLAYER_HELP} Or `bot`.")],
    reference: Annotated[str, typer.Option(help="The studio's own, which the table's events carry.")] = "",
    salon: Annotated[str, typer.Option(help="The salon's id.")] = "",
    rule: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Such as rounds=3, partners=true.")
    ] = None,
    start_seconds: Annotated[int, typer.Option(min=0, max=86_400, help="The time to press Start.")] = 0,
    no_show_bot: Annotated[Level | None, typer.Option(help="Seat this bot for whoever does not come.")] = None,
    unseat: Annotated[bool, typer.Option("--unseat", help="Take the players from other waiting tables.")] = False,
) -> None:
    """Seat players at a new table, and print its id."""
    rules = _rules(rule)

    async def reserve(studio: Studio) -> CreateReservedTableResponse:
        occupants = [Bot() if seat == "bot" else named(seat) for seat in seats]
        table_id = await studio.reserve_table(
            occupants,
            reference=reference,
            salon=salon,
            start_seconds=start_seconds,
            no_show_bot=no_show_bot,
            unseat=unseat,
            **rules,
        )
        return CreateReservedTableResponse(table_id=table_id)

    session_of(context).show(reserve, lines.reserved)


@command.command("cancel-table")
def cancel_table(context: typer.Context, table_id: str, reason: Reason = "") -> None:
    """Close a reserved table whose game has not begun."""
    session_of(context).act(lambda studio: studio.cancel_table(table_id, reason=reason), f"{table_id} is closed.")


@command.command()
def events(
    context: typer.Context,
    after: Annotated[
        int | None, typer.Option(min=0, help="The last id seen. Without it, from the oldest kept.")
    ] = None,
    kind: Annotated[list[str] | None, typer.Option(help="Only this kind, such as game_ended. Repeat for more.")] = None,
    follow: Annotated[bool, typer.Option("--follow", help="Wait for new ones, until Ctrl-C.")] = False,
) -> None:
    """List events, oldest first."""
    read = Studio.watch_events if follow else Studio.events
    session_of(context).show_all(
        lambda studio: read(studio, after=after, kinds=kind or ()), lines.event, until_stopped=follow
    )


@command.command()
def unseat(context: typer.Context, player: PlayerName, reason: Reason = "") -> None:
    """Free a player's seat at a waiting table."""
    session_of(context).act(lambda studio: studio.unseat(named(player), reason=reason), f"{player} has no seat.")


@command.command()
def admit(
    context: typer.Context,
    player: PlayerName,
    salon: str,
    reference: Annotated[str, typer.Option(help="The studio's own, which the admission's events carry.")],
    duration: Annotated[str, typer.Option("--for", metavar="TIME", help="How long it stays open: 30m, 12h.")] = "1h",
    reason: Reason = "",
) -> None:
    """Let a player take one seat in a salon that takes admissions."""
    if (until := end_after(duration)) is None:
        raise typer.BadParameter("an admission must have an end", param_hint="--for")
    session_of(context).show(
        lambda studio: studio.admit(named(player), salon, reference=reference, until=until, reason=reason),
        lines.admission,
    )


@command.command()
def admission(context: typer.Context, reference: str) -> None:
    """Show the admission with a reference, and how its stake is settled."""
    session_of(context).show(lambda studio: studio.admission(reference), lines.admission)


@command.command()
def withdraw(
    context: typer.Context, admission_id: Annotated[int, typer.Argument(min=1, max=2**63 - 1)], reason: Reason = ""
) -> None:
    """Release an admission, and free any seat that holds it."""
    session_of(context).show(lambda studio: studio.withdraw(admission_id, reason=reason), lines.admission)


@command.command()
def admissions(
    context: typer.Context,
    player: PlayerFlag = None,
    salon: Annotated[str, typer.Option(help="Only this salon's.")] = "",
    ended: Annotated[bool, typer.Option("--ended", help="With --player: also the settled ones.")] = False,
    limit: Limit = 20,
) -> None:
    """List the open admissions, newest first."""
    session_of(context).show_all(
        lambda studio: studio.admissions(player=named_or_all(player), salon=salon, include_ended=ended),
        lines.admission,
        limit,
    )


@command.command()
def maintenance(
    context: typer.Context,
    notice: Annotated[list[str] | None, typer.Option(metavar="LANGUAGE=TEXT", help="Replaces the notice.")] = None,
    no_notice: Annotated[bool, typer.Option("--no-notice", help="Take the notice down.")] = False,
    pause: Annotated[bool | None, typer.Option("--pause/--resume", help="Stop new games, or allow them.")] = None,
    min_version: Annotated[str | None, typer.Option(help="The lowest client version; '' for any.")] = None,
    wait: Annotated[bool, typer.Option("--wait", help="Return only once no game is running.")] = False,
    reason: Reason = "",
) -> None:
    """Show the notice, the pause, the lowest client version and the running games, after any change."""
    if notice and no_notice:
        raise typer.BadParameter("give --notice or --no-notice, not both")
    texts = pairs(notice, "--notice") if notice or no_notice else None

    async def maintain(studio: Studio) -> ServerStatus:
        if (texts, pause, min_version) != (None, None, None):
            await studio.set_maintenance(
                notice=texts, new_games_paused=pause, min_client_version=min_version, reason=reason
            )
        while (status := await studio.maintenance()).running_game_count and wait:  # noqa: ASYNC110
            await asyncio.sleep(_WAIT_POLL_SECONDS)
        return status

    session_of(context).show(maintain, lines.status)


def _rules(given: list[str] | None) -> dict[str, Any]:
    try:
        rules = {
            name: json.loads(value) if value.isdecimal() or value in ("true", "false") else value
            for name, value in pairs(given, "--rule").items()
        }
        rules_to_wire(rules)
    except (TypeError, ValueError) as error:
        raise typer.BadParameter(str(error), param_hint="--rule") from None
    return rules
