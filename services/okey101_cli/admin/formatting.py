"""The studio's records as lines for a person to read."""

from google.protobuf.message import Message

from okey101.v1 import studio_pb2 as pb
from okey101.v1.accounts_pb2 import Player
from okey101.v1.game_pb2 import GameStatus
from okey101.v1.lobby_pb2 import Phrase, Salon, SeatLossCause
from okey101.v1.rating_pb2 import RatingChange, RatingReason, Season
from okey101.v1.status_pb2 import ServerStatus
from okey101_cli.admin.cells import external, row, time_text, until, who, word


def session(found: pb.SignInPlayerResponse) -> list[str]:
    """Describes a sign-in, with its tokens."""
    return [
        row(found.player.id, found.player.name),
        f"access token:  {found.access_token}",
        f"refresh token: {found.refresh_token}",
    ]


def player(found: pb.StudioPlayer) -> list[str]:
    """Describes a player, with their rating and seat, and any ban or mute."""
    lines = [row(found.player.id, external(found.external_id), found.player.name, found.player.avatar_url)]
    lines += [f"  {key}={value}" for key, value in sorted(found.metadata.items())]
    lines += public_fields(found.player)[1:]
    if found.HasField("profile"):
        it = found.profile
        lines.append(
            f"  rating {it.rating}, rank {it.rank or 'none'}, {it.games} games, {it.wins} won, {it.abandoned} left"
        )
    if found.table_id:
        lines.append(row(f"  seat {found.seat} at {found.table_id}", found.game_id))
    if found.HasField("erase_time"):
        lines.append(f"  closed, to be erased at {time_text(found.erase_time)}")
    if found.HasField("leaver_ban_end_time"):
        lines.append(f"  leaver's ban {until(found.leaver_ban_end_time)}")
    for state, sanction in (("banned", found.ban), ("muted", found.mute)):
        if sanction.reason:
            lines.append(f"  {state} {until(sanction.end_time)}: {sanction.reason}")
    return lines


def public_fields(found: Player | Salon) -> list[str]:
    """Names a player or a salon, and lists its public fields."""
    fields = sorted(found.public_fields.items())
    return [row(found.id, found.name), *(f"  public {key}={value}" for key, value in fields)]


def sent_message(outcome: pb.SendMessageResponse) -> list[str]:
    """Says whether a message's recipient gets it."""
    return ["The recipient has blocked the sender, and does not get it." if outcome.blocked else "The message is sent."]


def reset_code(found: pb.CreateResetCodeResponse) -> list[str]:
    """Gives a reset code, and when it expires."""
    return [row(found.reset_code, f"works once, {until(found.expire_time)}")]


def found_player(found: pb.FoundPlayer) -> list[str]:
    """Names a player whom a search found."""
    return [row(found.player.id, external(found.external_id), found.player.name)]


def history_line(line: pb.HistoryLine) -> list[str]:
    """Describes a change to a rating, with the reason of any act that made it."""
    change, actor = line.change, line.act.actor
    return [
        row(time_text(change.create_time), _change(change), change.game_id, actor and f"by {actor}", line.act.reason)
    ]


def standing(found: pb.PlayerStanding) -> list[str]:
    """Describes a line of a season's leaderboard."""
    it = found.standing
    return [
        row(
            str(it.rank),
            who(found.player),
            it.name,
            f"{it.points} points in {it.games} games",
            "SUSPECTED" * found.suspected,
        )
    ]


def admission(found: pb.Admission) -> list[str]:
    """Describes an admission."""
    is_open = found.state == pb.ADMISSION_STATE_OPEN
    state = f"open {until(found.expire_time)}" if is_open else word(pb.AdmissionState.DESCRIPTOR, found.state)
    where = found.table_id or found.game_id
    settlement = word(pb.Settlement.DESCRIPTOR, found.settlement) if found.settlement else ""
    return [row(str(found.id), who(found.player), found.salon_id, found.reference, state, where, settlement)]


def status(found: ServerStatus) -> list[str]:
    """Describes the server's status."""
    it = found.maintenance
    return [
        f"new games: {'paused' if it.new_games_paused else 'allowed'}",
        f"running games: {found.running_game_count}",
        f"players: {found.online_count} online, {found.playing_count} playing",
        f"lowest client version: {it.min_client_version or 'any'}",
        *(f"notice {language}: {text}" for language, text in sorted(it.notice.items())),
    ]


def reserved(table: pb.CreateReservedTableResponse) -> list[str]:
    """Gives a reserved table's id."""
    return [table.table_id]


def report(found: pb.ChatReport) -> list[str]:
    """Describes a report, with the chat lines around a reported one."""
    about = f"report {found.id} about {who(found.player)}, by {who(found.reporter) or 'a deleted player'}"
    subject = (found.name and f"for the name {found.name}") or (found.game_id and f"for cheating in {found.game_id}")
    lines = [row(time_text(found.create_time), about, subject or found.table_id, found.comment)]
    state = word(pb.Resolution.DESCRIPTOR, found.resolution) if found.resolution else "claimed"
    if found.owner:
        lines.append(row(f"  {state} by {found.owner}", found.resolving_act.reason))
    for line in found.context:
        said = line.text or f"[{word(Phrase.DESCRIPTOR, line.phrase)}]"
        lines.append(f"  {'>' if line.id == found.line.id else ' '} {line.player.name}: {said}")
    return lines


def game(found: pb.GameSummary) -> list[str]:
    """Describes a game and its seats."""
    return [row(time_text(found.start_time), found.game_id, found.reference, _standing(found))]


def event(found: pb.StudioEvent) -> list[str]:
    """Describes an event of the feed."""
    kind = found.WhichOneof("kind")
    details = _details(getattr(found, kind)) if kind else ""
    where = found.game_id or found.table_id
    return [row(str(found.id), time_text(found.time), kind or "unknown", where, found.reference, details)]


def sweep(outcome: pb.RunSweepResponse, dry_run: bool) -> list[str]:
    """Lists the wins that a sweep struck, or would strike."""
    lines = [row(strike.player_id, strike.game_id, _change(strike)) for strike in outcome.strikes]
    return [*lines, f"Wins {'that would be struck' if dry_run else 'struck'}: {outcome.strike_count}"]


def act(found: pb.Act) -> list[str]:
    """Describes a moderator's act."""
    return [
        row(
            time_text(found.create_time),
            word(pb.ActKind.DESCRIPTOR, found.kind),
            who(found.player) or found.game_id or found.table_id,
            until(found.end_time) if found.kind in (pb.ACT_KIND_BAN, pb.ACT_KIND_MUTE) else "",
            f"strikes: {found.strike_count}" if found.HasField("strike_count") else "",
            found.detail,
            found.actor and f"by {found.actor}",
            f"with the key {found.key_name}" if found.key_name not in ("", found.actor) else "",
            found.reason,
        )
    ]


def _details(kind: Message) -> str:
    match kind:
        case pb.GameSummary():
            return _standing(kind)
        case pb.StudioEvent.SeatChanged():
            cause = word(SeatLossCause.DESCRIPTOR, kind.cause) if kind.cause else ""
            return row(f"{who(kind.player)}, seat {kind.seat}", kind.admission_reference, cause)
        case pb.StudioEvent.TableCancelled():
            return row(word(pb.Cancellation.DESCRIPTOR, kind.cause), ", ".join(map(who, kind.absent_players)))
        case pb.StudioEvent.RatingChanged():
            return row(who(kind.player), _change(kind.change))
        case pb.StudioEvent.ChatReported() | pb.StudioEvent.PlayerReported():
            return f"report {kind.report_id} about {who(kind.player)}"
    return _account_details(kind) or _other_details(kind)


def _account_details(kind: Message) -> str:
    match kind:
        case pb.StudioEvent.Sanctioned():
            return row(who(kind.player), until(kind.end_time))
        case pb.StudioEvent.AccountClosed():
            return row(who(kind.player), f"to be erased at {time_text(kind.erase_time)}")
        case pb.PlayerRef():
            return who(kind)
    return ""


def _other_details(kind: Message) -> str:
    match kind:
        case pb.StudioEvent.TurnWaiting() | pb.StudioEvent.PlayerInvited():
            return f"{who(kind.player)}, seat {kind.seat}"
        case pb.StudioEvent.RoundEnded():
            return f"round {kind.result.round_number}: {' '.join(str(it.total) for it in kind.result.scores)}"
        case pb.StudioEvent.LineUpRepeated():
            return ", ".join(map(who, kind.players))
        case pb.Admission():
            return admission(kind)[0]
        case Season():
            return f"season {kind.id}"
    return ""


def _standing(found: pb.GameSummary) -> str:
    seats = [(who(seat.player) or "bot") + (f" {seat.penalty}" if seat.place else "") for seat in found.seats]
    return row(word(GameStatus.DESCRIPTOR, found.status), "voided" * found.voided, ", ".join(seats))


def _change(change: RatingChange) -> str:
    return f"{word(RatingReason.DESCRIPTOR, change.reason)} {change.points:+} to {change.rating_after}"
