"""The commands of `okey101 admin` for keys, the queue of reports, salons, figures and the evidence of cheating."""

from collections.abc import AsyncGenerator
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from google.protobuf import json_format

from okey101.client import Studio
from okey101.client.studio_staff import Resolution, Role
from okey101.v1 import studio_pb2 as pb
from okey101.v1.salons_pb2 import SalonDefinition, StudioSalon
from okey101_cli.admin import staff_formatting as lines
from okey101_cli.admin.arguments import Limit, PlayerName, Reason, named, session_of
from okey101_cli.admin.formatting import report
from okey101_cli.failures import fail

command = typer.Typer()
Id = Annotated[int, typer.Argument(min=1, max=2**63 - 1)]
_TIME_FORMATS = ["%Y-%m-%d", "%Y-%m-%dT%H:%M:%SZ"]


@command.command("create-key")
def create_key(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="The person or program that will hold it.")],
    role: Annotated[Role, typer.Option(help="What it may do.")],
    reason: Reason = "",
) -> None:
    """Make a key for the console or the API, and print its secret. It cannot be shown again."""
    session_of(context).show(lambda studio: studio.create_key(name, role, reason=reason), lines.new_key)


@command.command()
def keys(context: typer.Context, limit: Limit = 0) -> None:
    """List the keys, newest first."""
    session_of(context).show_all(Studio.list_keys, lines.key, limit)


@command.command("revoke-key")
def revoke_key(context: typer.Context, key_id: Id, reason: Reason = "") -> None:
    """Stop a key from working, for good."""
    session_of(context).show(lambda studio: studio.revoke_key(key_id, reason=reason), lines.key)


@command.command("claim-report")
def claim_report(
    context: typer.Context,
    report_id: Id,
    release: Annotated[bool, typer.Option("--release", help="Give it back to the queue instead.")] = False,
    take_over: Annotated[bool, typer.Option("--take-over", help="Even if somebody else owns it.")] = False,
) -> None:
    """Become a report's owner."""
    session_of(context).show(
        lambda studio: studio.claim_report(report_id, release=release, take_over=take_over), report
    )


@command.command("resolve-report")
def resolve_report(context: typer.Context, report_id: Id, resolution: Resolution, reason: Reason = "") -> None:
    """Close a report. It does nothing to the player."""
    session_of(context).show(lambda studio: studio.resolve_report(report_id, resolution, reason=reason), report)


@command.command()
def salons(context: typer.Context) -> None:
    """List all salons with their definitions."""

    async def each(studio: Studio) -> AsyncGenerator[StudioSalon, None]:
        for salon in await studio.salons():
            yield salon

    session_of(context).show_all(each, lines.salon)


@command.command("set-salon")
def set_salon(
    context: typer.Context,
    definition: Annotated[str, typer.Argument(help='JSON, such as {"id": "gold", "name": "Gold", "admission": true}.')],
    reason: Reason = "",
) -> None:
    """Make a salon, or replace its whole definition. "closed": true closes it."""
    try:
        salon = json_format.Parse(definition, SalonDefinition())
    except json_format.ParseError as error:
        raise typer.BadParameter(str(error), param_hint="DEFINITION") from None
    session_of(context).show(lambda studio: studio.set_salon(salon, reason=reason), lines.salon)


@command.command()
def figures(
    context: typer.Context,
    days: Annotated[int, typer.Option(min=1, max=366, help="How many days, up to today.")] = 14,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write them to this file, by salon too.")] = None,
    semicolons: Annotated[bool, typer.Option("--semicolons", help="For Excel where it is set to Turkish.")] = False,
) -> None:
    """Show the daily totals of players and games, newest first."""

    async def write(studio: Studio) -> None:
        assert csv
        text = await studio.figures_csv(days, semicolons=semicolons)
        try:
            csv.write_bytes(text.encode())
        except OSError as error:
            fail(f"cannot write {csv}: {error.strerror}")

    if csv:
        session_of(context).act(write, f"The figures are in {csv}.")
    else:
        session_of(context).show_all(Studio.figures, lines.day, days, more="--days")


@command.command()
def suspicions(context: typer.Context, limit: Limit = 20) -> None:
    """List the players and groups who may be cheating, with the reasons."""
    session_of(context).show_all(Studio.suspicions, lines.suspicion, limit)


@command.command()
def evidence(context: typer.Context, player: PlayerName) -> None:
    """Show the evidence against any player."""
    session_of(context).show(lambda studio: studio.suspicion(named(player)), lines.evidence)


@command.command("dismiss-suspicion")
def dismiss_suspicion(context: typer.Context, player: PlayerName, reason: Reason) -> None:
    """Take a player's group off the list. Only later games can list the player again."""
    session_of(context).act(
        lambda studio: studio.dismiss_suspicion(named(player), reason=reason), f"{player} is off the list."
    )


@command.command("void-games")
def void_games(
    context: typer.Context,
    player: PlayerName,
    reason: Reason,
    start: Annotated[datetime | None, typer.Option("--from", formats=_TIME_FORMATS, help="In UTC.")] = None,
    end: Annotated[
        datetime | None, typer.Option("--until", formats=_TIME_FORMATS, help="In UTC; now if unset.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Void them. Without it, this only shows the preview.")] = False,
) -> None:
    """Preview, or void, all of a player's games that ended in a period."""
    first, last = (time and time.replace(tzinfo=UTC) for time in (start, end))

    async def void(studio: Studio) -> pb.PreviewVoidPlayerGamesResponse:
        preview = await studio.preview_voiding(named(player), start=first, end=last)
        if yes:
            previewed_end = preview.end_time.ToDatetime(UTC)
            await studio.void_player_games(named(player), start=first, end=previewed_end, reason=reason)
        return preview

    session_of(context).show(void, lambda preview: lines.voiding(preview, is_done=yes))
