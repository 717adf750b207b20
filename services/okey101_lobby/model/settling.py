"""What follows from any change to a table, or from time: Starts are undone or fixed, and the table closes. No I/O."""

from dataclasses import replace
from datetime import datetime, timedelta

from okey101.rules.public import partner_of
from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import lobby_pb2 as pb
from okey101.v1 import rules_pb2
from okey101_lobby.model import kinds, starts
from okey101_lobby.model.seats import ABSENCE, Seat
from okey101_lobby.model.tables import Status, Table

_MATCHED_START_WAIT = timedelta(seconds=5)
_MATCHED_RETRY_TIME = timedelta(seconds=30)


def settle(table: Table, now: datetime) -> None:
    """Brings a table to the state that its seats and the time call for. Settling it again changes nothing."""
    # During an upgrade, a lobby of 0.2.0 can begin or end a game without clearing these two.
    if table.status is Status.PLAYING or table.is_open:
        table.go_on_at = None
    if table.status is Status.WAITING:
        table.seals = []
        table.unrated_reason = _why_unrated(table, now)
        _SETTLE_WAITING[table.kind](table, now)
    if table.status is Status.WAITING and not table.player_ids:
        _close(table, pb.SEAT_LOSS_CAUSE_CANCELLED)
    if table.status is Status.STARTING and table.go_on_at:
        awaits_reveal = any(seat.seal and not seat.entropy for seat in table.seats)
        table.go_on_at = table.go_on_at if awaits_reveal and now < table.go_on_at else None
    if table.kind is kinds.HOSTED and table.seat_of(table.host_id) is None:
        by_seniority = sorted(table.player_ids, key=lambda player_id: table.seat(player_id).since or now)
        table.host_id = next(iter(by_seniority), "")


def next_time(table: Table) -> datetime | None:
    """Returns when `settle` will next change the table if no player acts."""
    times = [
        table.go_on_at,
        _give_up_time(table),
        *(seat.silent_since + ABSENCE for _, seat in table.undoable_starts()),
    ]
    if table.kind is kinds.TICKET:
        times += [seat.silent_since + ABSENCE for seat in table.seats if seat.player_id and not seat.is_absent]
    return min(filter(None, times), default=None)


def _settle_hosted(table: Table, now: datetime) -> None:
    starts.undo_silent_starts(table, now)
    table.full_since = (table.full_since or now) if table.is_full else None
    if table.player_ids and all(seat.ready for seat in table.seats):
        starts.fix_starts(table, now)


def _settle_ticket(table: Table, now: datetime) -> None:
    starts.undo_silent_starts(table, now)  # A player who queued under release 0.2.0 may have pressed Start.
    for index, seat in enumerate(table.seats):
        opposite = table.seats[partner_of(index)]
        if seat.paired and not opposite.paired and not opposite.held:
            table.vacate(index, pb.SEAT_LOSS_CAUSE_NO_PARTNER)
        elif seat.player_id:
            is_silent = seat.silent_since + ABSENCE <= now
            table.seats[index] = replace(
                seat, absent_since=(seat.absent_since if seat.is_absent else now) if is_silent else None
            )


def _settle_matchmade(table: Table, now: datetime) -> None:
    if (give_up_time := _give_up_time(table)) and give_up_time <= now:
        table.start_failure = table.start_failure or reasons.ERROR_REASON_UNAVAILABLE
        _close(table, pb.SEAT_LOSS_CAUSE_START_FAILED)
    elif table.commitment:
        table.go_on_at = table.go_on_at or now + _MATCHED_START_WAIT
        # After a refusal the table waits the whole time, so that it does not flood a full engine with tries.
        if table.go_on_at <= now or (all(seat.ready for seat in table.seats) and not table.start_failure):
            starts.fix_starts(table, now)


def _settle_reserved(table: Table, now: datetime) -> None:
    if table.last_game_id:
        _close(table, pb.SEAT_LOSS_CAUSE_GAME_OVER)
    elif table.cancellation or not table.player_ids or not (table.is_full or table.no_show_bot_level):
        _close(table, pb.SEAT_LOSS_CAUSE_CANCELLED)
    else:
        table.seats = [seat if seat.filled else Seat(bot_level=table.no_show_bot_level) for seat in table.seats]
        table.unrated_reason = _why_unrated(table, now)
        if all(seat.ready for seat in table.seats):
            starts.fix_starts(table, now)


_SETTLE_WAITING = {
    kinds.HOSTED: _settle_hosted,
    kinds.TICKET: _settle_ticket,
    kinds.MATCHMADE: _settle_matchmade,
    kinds.RESERVED: _settle_reserved,
}


def _give_up_time(table: Table) -> datetime | None:
    """When a matchmade table closes, if the engine has refused its game or has not answered."""
    is_stuck = table.status is Status.WAITING and (table.start_failure or not table.commitment)
    return table.created_at + _MATCHED_RETRY_TIME if table.kind is kinds.MATCHMADE and is_stuck else None


def _close(table: Table, cause: pb.SeatLossCause.ValueType) -> None:
    for index in range(len(table.seats)):
        table.vacate(index, cause)
    table.status, table.go_on_at = Status.CLOSED, None


def _why_unrated(table: Table, now: datetime) -> rules_pb2.UnratedReason.ValueType:
    if not table.rules.rated:
        return rules_pb2.UNRATED_REASON_RULES
    if any(seat.bot_level for seat in table.seats):
        return rules_pb2.UNRATED_REASON_BOT
    if table.repeated_until and now < table.repeated_until:
        return rules_pb2.UNRATED_REASON_REPEATED_LINE_UP
    return rules_pb2.UNRATED_REASON_UNSPECIFIED
