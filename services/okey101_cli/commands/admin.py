"""`okey101 admin`: the studio API from a terminal."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from okey101.client import Bot, Studio
from okey101.client.client import DEFAULT_ADDRESS
from okey101.client.options import rules_to_wire
from okey101.v1.studio_pb2 import CreateReservedTableResponse, PlayerRef
from okey101_cli.admin import formatting as lines
from okey101_cli.admin.session import DEFAULT_KEY_FILE, KEY_VARIABLE, Session, end_after
from okey101_cli.server_flags import TlsFlag, checked_address

command = typer.Typer(no_args_is_help=True, rich_markup_mode=None)

_PLAYER_HELP = "A player's id, or @ and the studio's external id."
PlayerName = Annotated[str, typer.Argument(metavar="PLAYER", help=_PLAYER_HELP)]
PlayerFlag = Annotated[str | None, typer.Option("--player", metavar="PLAYER", help=f"Only theirs. {_PLAYER_HELP}")]
Reason = Annotated[str, typer.Option(help="Why, for the record.")]
Duration = Annotated[str, typer.Option("--for", metavar="TIME", help="How long: 30m, 12h, 7d, 2w, or `ever`.")]
Limit = Annotated[int, typer.Option(min=0, help="The most to show; 0 for all.")]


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
    actor: Annotated[str, typer.Option(envvar="USER", help="Your name, for the record.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")] = False,
) -> None:
    """Sign players in, seat them, read events and moderate, through the studio API."""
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
    notes = _pairs(metadata, "--metadata")
    _session(context).show(
        lambda studio: studio.sign_in_player(external_id, name=name, avatar_url=avatar_url, metadata=notes),
        lines.session,
    )


@command.command("player")
def show_player(context: typer.Context, player: PlayerName) -> None:
    """Show a player, with any ban or mute."""
    _session(context).show(lambda studio: studio.player(_ref(player)), lines.player)


@command.command()
def reserve(
    context: typer.Context,
    seats: Annotated[list[str], typer.Argument(metavar="SEAT SEAT SEAT SEAT", help=f"{_PLAYER_HELP} Or `bot`.")],
    reference: Annotated[str, typer.Option(help="The studio's own, which the table's events carry.")] = "",
    salon: Annotated[str, typer.Option(help="The salon's id.")] = "",
    rule: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Such as rounds=3, partners=true.")
    ] = None,
    start_seconds: Annotated[int, typer.Option(min=0, max=86_400, help="The time to press Start.")] = 0,
) -> None:
    """Seat players at a new table, and print its id."""
    rules = _rules(rule)

    async def reserve(studio: Studio) -> CreateReservedTableResponse:
        occupants = [Bot() if seat == "bot" else _ref(seat) for seat in seats]
        table_id = await studio.reserve_table(
            occupants, reference=reference, salon=salon, start_seconds=start_seconds, **rules
        )
        return CreateReservedTableResponse(table_id=table_id)

    _session(context).show(reserve, lines.reserved)


@command.command("cancel-table")
def cancel_table(context: typer.Context, table_id: str, reason: Reason = "") -> None:
    """Close a reserved table whose game has not begun."""
    _session(context).act(lambda studio: studio.cancel_table(table_id, reason=reason), f"{table_id} is closed.")


@command.command()
def events(
    context: typer.Context,
    after: Annotated[
        int | None, typer.Option(min=0, help="The last id seen. Without it, from the oldest kept.")
    ] = None,
    follow: Annotated[bool, typer.Option("--follow", help="Wait for new ones, until Ctrl-C.")] = False,
) -> None:
    """List events, oldest first."""
    read = Studio.watch_events if follow else Studio.events
    _session(context).show_all(lambda studio: read(studio, after=after), lines.event, until_stopped=follow)


@command.command()
def reports(context: typer.Context, player: PlayerFlag = None, limit: Limit = 20) -> None:
    """List reports of chat lines, names and cheating, newest first."""
    _session(context).show_all(lambda studio: studio.reports(player=_filter(player)), lines.report, limit)


@command.command()
def mute(context: typer.Context, player: PlayerName, duration: Duration, reason: Reason) -> None:
    """Stop a player's chat."""
    until = end_after(duration)
    _session(context).act(lambda studio: studio.mute(_ref(player), reason=reason, until=until), f"{player} is muted.")


@command.command()
def unmute(context: typer.Context, player: PlayerName, reason: Reason = "") -> None:
    """End a mute."""
    _session(context).act(lambda studio: studio.unmute(_ref(player), reason=reason), f"{player} is not muted.")


@command.command()
def ban(context: typer.Context, player: PlayerName, duration: Duration, reason: Reason) -> None:
    """Refuse all of a player's calls, and take their seat."""
    until = end_after(duration)
    _session(context).act(lambda studio: studio.ban(_ref(player), reason=reason, until=until), f"{player} is banned.")


@command.command()
def unban(context: typer.Context, player: PlayerName, reason: Reason = "") -> None:
    """End a ban."""
    _session(context).act(lambda studio: studio.unban(_ref(player), reason=reason), f"{player} is not banned.")


@command.command()
def games(
    context: typer.Context,
    running: Annotated[bool, typer.Option("--running", help="Only those that have not ended.")] = False,
    player: PlayerFlag = None,
    reference: Annotated[str, typer.Option(help="Only those with this reference.")] = "",
    limit: Limit = 20,
) -> None:
    """List games, newest first."""
    _session(context).show_all(
        lambda studio: studio.games(running=running, player=_filter(player), reference=reference), lines.game, limit
    )


@command.command("end-game")
def end_game(context: typer.Context, game_id: str, reason: Reason = "") -> None:
    """End a running game with no result."""
    _session(context).show(lambda studio: studio.end_game(game_id, reason=reason), lines.game)


@command.command()
def sweep(
    context: typer.Context,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be struck.")] = False,
    reason: Reason = "",
) -> None:
    """Strike wins above 75% of a player's games now."""
    _session(context).show(
        lambda studio: studio.sweep(dry_run=dry_run, reason=reason), lambda outcome: lines.sweep(outcome, dry_run)
    )


@command.command()
def acts(context: typer.Context, player: PlayerFlag = None, limit: Limit = 20) -> None:
    """List what moderators did, newest first."""
    _session(context).show_all(lambda studio: studio.acts(player=_filter(player)), lines.act, limit)


def _session(context: typer.Context) -> Session:
    session: Session = context.obj
    return session


def _ref(player: str) -> PlayerRef:
    return PlayerRef(external_id=player[1:]) if player.startswith("@") else PlayerRef(player_id=player)


def _filter(player: str | None) -> PlayerRef | None:
    return None if player is None else _ref(player)


def _pairs(given: list[str] | None, flag: str) -> dict[str, str]:
    if any("=" not in pair for pair in given or ()):
        raise typer.BadParameter("write NAME=VALUE", param_hint=flag)
    return dict(pair.split("=", 1) for pair in given or ())


def _rules(given: list[str] | None) -> dict[str, Any]:
    try:
        rules = {
            name: json.loads(value) if value.isdecimal() or value in ("true", "false") else value
            for name, value in _pairs(given, "--rule").items()
        }
        rules_to_wire(rules)
    except (TypeError, ValueError) as error:
        raise typer.BadParameter(str(error), param_hint="--rule") from None
    return rules
