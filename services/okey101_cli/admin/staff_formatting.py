"""Keys, salons, figures and suspicions as lines for a person to read."""

from google.protobuf import json_format

from okey101.v1 import studio_pb2 as pb
from okey101.v1.evidence_pb2 import Suspicion
from okey101.v1.figures_pb2 import DayFigures
from okey101.v1.salons_pb2 import StudioSalon
from okey101_cli.admin.cells import row, time_text, who, word


def key(found: pb.Key) -> list[str]:
    """Describes a key."""
    revoked = f"revoked {time_text(found.revoke_time)}" if found.HasField("revoke_time") else ""
    role = word(pb.KeyRole.DESCRIPTOR, found.role)
    return [row(str(found.id), found.name, role, f"made {time_text(found.create_time)}", revoked)]


def new_key(found: pb.CreateKeyResponse) -> list[str]:
    """Describes a new key, with its secret on the last line."""
    return [*key(found.key), found.secret]


def salon(found: StudioSalon) -> list[str]:
    """Gives a salon's definition as the JSON that `set-salon` takes."""
    text = json_format.MessageToJson(
        found.definition, preserving_proto_field_name=True, indent=None, ensure_ascii=False
    )
    return [row(text, "(from the settings)" * found.from_settings)]


def day(found: DayFigures) -> list[str]:
    """Gives a day's main figures."""
    total = found.total
    players = f"{found.active_players} active players, {found.new_players} new"
    back = f"{found.active_after_one_day} of them back a day later" if found.HasField("active_after_one_day") else ""
    wait = f"median wait {total.median_wait_seconds} s" if total.matched_players else ""
    return [row(found.date, players, back, f"{total.games} games, {total.left_games} left by someone", wait)]


def suspicion(found: Suspicion) -> list[str]:
    """Describes a suspicion, with a line for each piece of evidence."""
    lines = [row(found.player_id, f"score {found.score:.1f}", "" if found.listed else "(not listed)")]
    for item in found.evidence:
        lines += [f"  {item.text}", f"    {' '.join(item.other_player_ids)}"]
    return lines


def evidence(found: pb.GetSuspicionResponse) -> list[str]:
    """Describes the evidence against a player, and names the suspects whom they seem to help."""
    return [*suspicion(found.suspicion), *(f"  They seem to help {other.player_id}." for other in found.helped)]


def voiding(preview: pb.PreviewVoidPlayerGamesResponse, *, is_done: bool) -> list[str]:
    """Lists what a voiding does to each player's rating."""
    lines = [row(who(back.player), f"{back.points:+} points from {back.game_count} games") for back in preview.players]
    staked = f" The stakes of {preview.staked_game_count} stay as they were settled." * bool(preview.staked_game_count)
    outcome = "are void" if is_done else "would be void. Add --yes to do it"
    return [*lines, f"{preview.game_count} games {outcome}.{staked}"]
