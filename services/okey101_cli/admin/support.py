"""The commands of `okey101 admin` for moderators and a support desk."""

from typing import Annotated

import typer

from okey101.client.studio_support import ReportStatus
from okey101_cli.admin import formatting as lines
from okey101_cli.admin.arguments import (
    Duration,
    Limit,
    PlayerFlag,
    PlayerName,
    Reason,
    named,
    named_or_all,
    session_of,
)
from okey101_cli.admin.session import end_after

command = typer.Typer()


@command.command("player")
def show_player(context: typer.Context, player: PlayerName) -> None:
    """Show a player, with their seat and rating, and any ban or mute."""
    session_of(context).show(lambda studio: studio.player(named(player)), lines.player)


@command.command()
def search(context: typer.Context, name_part: str, limit: Limit = 20) -> None:
    """Find players by a part of their name."""
    session_of(context).show_all(lambda studio: studio.search_players(name_part), lines.found_player, limit)


@command.command()
def history(context: typer.Context, player: PlayerName, limit: Limit = 20) -> None:
    """List the changes to a player's rating, newest first."""
    session_of(context).show_all(lambda studio: studio.history(named(player)), lines.history_line, limit)


@command.command()
def season(
    context: typer.Context,
    season_id: Annotated[int, typer.Argument(min=0, max=2**31 - 1, help="The running one without it.")] = 0,
    limit: Limit = 20,
) -> None:
    """List a season's leaderboard."""
    session_of(context).show_all(lambda studio: studio.season_standings(season_id), lines.standing, limit)


@command.command()
def record(context: typer.Context, game_id: str) -> None:
    """Print an ended game's record."""
    session_of(context).show_document(lambda studio: studio.game_record(game_id))


@command.command()
def rename(context: typer.Context, player: PlayerName, name: str, reason: Reason = "") -> None:
    """Give a player another name."""
    session_of(context).show(lambda studio: studio.rename(named(player), name, reason=reason), lines.player)


@command.command()
def link(context: typer.Context, guest_id: str, external_id: str, reason: Reason = "") -> None:
    """Make a guest the player of one of the studio's users."""
    session_of(context).show(lambda studio: studio.link(guest_id, external_id, reason=reason), lines.player)


@command.command("correct-rating")
def correct_rating(
    context: typer.Context,
    player: PlayerName,
    points: Annotated[int, typer.Option(min=-100_000, max=100_000, help="What to add; negative to take off.")],
    reason: Reason,
) -> None:
    """Change a rating, as a line of its history."""
    session_of(context).show(lambda studio: studio.correct_rating(named(player), points, reason=reason), lines.player)


@command.command("void-game")
def void_game(context: typer.Context, game_id: str, reason: Reason) -> None:
    """Take back all that an ended game did to ratings and seasons."""
    session_of(context).show(lambda studio: studio.void_game(game_id, reason=reason), lines.game)


@command.command()
def export(context: typer.Context, player: PlayerName, reason: Reason = "") -> None:
    """Print all that is held about a player, as JSON."""
    session_of(context).show_document(lambda studio: studio.export_player(named(player), reason=reason))


@command.command("reset-code")
def reset_code(context: typer.Context, player: PlayerName, reason: Reason = "") -> None:
    """Make a single-use code with which a player sets a new password."""
    session_of(context).show(lambda studio: studio.create_reset_code(named(player), reason=reason), lines.reset_code)


@command.command("sign-out")
def sign_out(context: typer.Context, player: PlayerName, reason: Reason = "") -> None:
    """End all of a player's sign-ins. A guest then needs a reset code to come back."""
    session_of(context).act(
        lambda studio: studio.sign_out_player(named(player), reason=reason), f"{player} is signed out."
    )


@command.command()
def delete(
    context: typer.Context,
    player: PlayerName,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase a player for good."""
    if not yes:
        typer.confirm(f"This cannot be undone. Erase {player}?", abort=True, err=True)
    session_of(context).act(lambda studio: studio.delete_player(named(player)), f"{player} is erased.")


@command.command()
def reports(
    context: typer.Context,
    player: PlayerFlag = None,
    status: Annotated[ReportStatus | None, typer.Option(help="Only those with this status.")] = None,
    limit: Limit = 20,
) -> None:
    """List reports of chat lines, names and cheating, newest first."""
    session_of(context).show_all(
        lambda studio: studio.reports(player=named_or_all(player), status=status), lines.report, limit
    )


@command.command()
def mute(context: typer.Context, player: PlayerName, duration: Duration, reason: Reason) -> None:
    """Stop a player's chat and changes of name."""
    until = end_after(duration)
    session_of(context).act(
        lambda studio: studio.mute(named(player), reason=reason, until=until), f"{player} is muted."
    )


@command.command()
def unmute(context: typer.Context, player: PlayerName, reason: Reason = "") -> None:
    """End a mute."""
    session_of(context).act(lambda studio: studio.unmute(named(player), reason=reason), f"{player} is not muted.")


@command.command()
def ban(context: typer.Context, player: PlayerName, duration: Duration, reason: Reason) -> None:
    """Refuse all of a player's calls, and take their seat."""
    until = end_after(duration)
    session_of(context).act(
        lambda studio: studio.ban(named(player), reason=reason, until=until), f"{player} is banned."
    )


@command.command()
def unban(
    context: typer.Context,
    player: PlayerName,
    only_leaver_ban: Annotated[bool, typer.Option("--only-leaver-ban", help="Leave the studio's in place.")] = False,
    reason: Reason = "",
) -> None:
    """End the studio's ban and a leaver's ban."""
    session_of(context).act(
        lambda studio: studio.unban(named(player), only_leaver_ban=only_leaver_ban, reason=reason),
        f"{player} has no leaver's ban." if only_leaver_ban else f"{player} is not banned.",
    )


@command.command()
def games(
    context: typer.Context,
    running: Annotated[bool, typer.Option("--running", help="Only those that have not ended.")] = False,
    player: PlayerFlag = None,
    reference: Annotated[str, typer.Option(help="Only those with this reference.")] = "",
    limit: Limit = 20,
) -> None:
    """List games, newest first."""
    session_of(context).show_all(
        lambda studio: studio.games(running=running, player=named_or_all(player), reference=reference),
        lines.game,
        limit,
    )


@command.command("end-game")
def end_game(context: typer.Context, game_id: str, reason: Reason = "") -> None:
    """End a running game with no result."""
    session_of(context).show(lambda studio: studio.end_game(game_id, reason=reason), lines.game)


@command.command()
def sweep(
    context: typer.Context,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be struck.")] = False,
    reason: Reason = "",
) -> None:
    """Strike wins above 75% of a player's games now."""
    session_of(context).show(
        lambda studio: studio.sweep(dry_run=dry_run, reason=reason), lambda outcome: lines.sweep(outcome, dry_run)
    )


@command.command()
def acts(
    context: typer.Context,
    player: PlayerFlag = None,
    admissions: Annotated[bool, typer.Option("--admissions", help="Also each admission that was granted.")] = False,
    key: Annotated[str, typer.Option(metavar="NAME", help="Only the acts of the key with this name.")] = "",
    limit: Limit = 20,
) -> None:
    """List the audit log, newest first."""
    session_of(context).show_all(
        lambda studio: studio.acts(player=named_or_all(player), skip_admissions=not admissions, key_name=key),
        lines.act,
        limit,
    )
