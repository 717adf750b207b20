"""How each stake is settled. docs/rules.md has the rule. No I/O."""

from okey101.v1 import studio_pb2 as pb
from okey101.v1.game_pb2 import GAME_STATUS_FINISHED


def settle(game: pb.GameSummary) -> None:
    """Sets the settlement of each of an ended game's admissions that has none.

    Summaries and events that release 0.2.0 stored have none, so they are passed through here as they are read.
    """
    if not game.HasField("end_time"):
        return
    seats = {seat.player.player_id: seat for seat in game.seats if seat.HasField("player")}
    places = [seat.place for seat in seats.values() if _can_win(game, seat)]
    for admission in game.admissions:
        seat = seats.get(admission.player.player_id)
        if seat is None:  # The player left.
            settlement = pb.SETTLEMENT_LOST
        elif seat.substitute or not places:
            settlement = pb.SETTLEMENT_REFUND
        else:
            settlement = pb.SETTLEMENT_WON if _can_win(game, seat) and seat.place == min(places) else pb.SETTLEMENT_LOST
        admission.settlement = admission.settlement or settlement


def settle_event(event: pb.StudioEvent) -> None:
    """As `settle`, for the admissions that an event ends."""
    if event.HasField("game_ended"):
        settle(event.game_ended)
    elif event.HasField("admission_released"):
        event.admission_released.settlement = pb.SETTLEMENT_REFUND


def _can_win(game: pb.GameSummary, seat: pb.SeatSummary) -> bool:
    return game.status == GAME_STATUS_FINISHED and not (seat.substitute or seat.away or seat.unattended)
