"""A Start from the press to the reveal of its random bytes. No I/O."""

import hashlib
from dataclasses import replace
from datetime import datetime, timedelta

from okey101.v1 import errors_pb2 as reasons
from okey101.v1 import lobby_pb2 as pb
from okey101.wire.errors import WireError
from okey101_lobby.model.seats import ABSENCE
from okey101_lobby.model.tables import Status, Table
from okey101_runtime.errors import ApiError

_REVEAL_WAIT = timedelta(seconds=3)


def press_start(table: Table, player_id: str, request: pb.StartGameRequest, now: datetime) -> None:
    """Marks the player as ready, with their random bytes or their seal. It changes nothing if their Start stands."""
    undo_silent_starts(table, now)  # The job may be late, and this Start must not be taken for the lapsed one.
    if table.seat(player_id).ready:
        return
    bots = sum(bool(seat.bot_level) for seat in table.seats)
    expects_bots = table.kind.seated_by or player_id == table.host_id
    if request.HasField("seen_bot_count") and bots > request.seen_bot_count and not expects_bots:
        message = "a bot has been seated, so the game would be unrated: press Start again to play it"
        raise ApiError(reasons.ERROR_REASON_BOT_SEATED, message, have=bots)
    table.change_seat(player_id, entropy=request.entropy, seal=request.entropy_seal, lingering=False)
    table.change_seat(player_id, start_changed_at=now, start_undone=pb.START_UNDONE_UNSPECIFIED)


def take_start_back(table: Table, player_id: str, now: datetime) -> None:
    """Undoes the player's Start, if one stands."""
    index = table.require_seat(player_id)
    if table.kind.start_is_final and table.status is Status.WAITING and table.seats[index].ready:
        raise ApiError(reasons.ERROR_REASON_START_IS_FINAL, "at this table a Start cannot be taken back")
    table.require_open()
    table.seats[index] = table.seats[index].without_start(pb.START_UNDONE_TAKEN_BACK, now)


def undo_silent_starts(table: Table, now: datetime) -> None:
    """Undoes the Start of each player who has not been heard from for too long."""
    for index, seat in table.undoable_starts():
        if seat.silent_since + ABSENCE <= now:
            table.seats[index] = seat.without_start(pb.START_UNDONE_ABSENT, now)


def fix_starts(table: Table, now: datetime) -> None:
    """Publishes the seals, and opens the time to reveal. A player who has not pressed Start gives no bytes."""
    table.seats = [seat if seat.ready else replace(seat, entropy=b"") for seat in table.seats]
    table.seals = [seal_of(seat.entropy) if seat.entropy else seat.seal for seat in table.seats]
    table.status, table.go_on_at = Status.STARTING, now + _REVEAL_WAIT
    table.start_failure = reasons.ERROR_REASON_UNSPECIFIED


def reveal(table: Table, player_id: str, entropy: bytes) -> None:
    """Stores the bytes of the player's sealed Start. Revealing them again changes nothing."""
    index = table.require_seat(player_id)
    if table.seals and table.seals[index] != seal_of(entropy):
        raise WireError("entropy", "does not match the seal of your Start")
    if not (table.seals and (table.go_on_at or table.seats[index].entropy == entropy)):
        message = "the time to reveal has passed" if table.seals else "the Starts are not fixed yet"
        raise ApiError(reasons.ERROR_REASON_REVEAL_NOT_DUE, message)
    table.change_seat(player_id, entropy=entropy)


def seal_of(entropy: bytes) -> bytes:
    """Returns the seal of a Start's random bytes."""
    return hashlib.sha256(entropy).digest()
