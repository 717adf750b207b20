"""One player's games, reduced to what the evidence of cheating needs. No I/O."""

from datetime import UTC, datetime
from typing import NamedTuple

from okey101.rules import SEATS
from okey101.rules.public import partner_of
from okey101.v1.game_pb2 import GAME_STATUS_FINISHED
from okey101.v1.studio_pb2 import GameSummary, SeatSummary

# Going away takes three timeouts, so two players who disconnect at once are marked up to a lap of the table apart.
_TOGETHER_SECONDS = 180


class Encounter(NamedTuple):
    """How a game went between the player and one other."""

    is_ahead: bool | None  # The player finished ahead of this opponent. None for a tie, or a partner.
    dropped_out_together: bool
    both_were_losing: bool


class Discards(NamedTuple):
    """How many tiles a player discarded toward the next player, and how many of them were taken."""

    made: int
    taken: int


class PlayedGame(NamedTuple):
    """A game for points or stakes that the player began."""

    id: str
    salon_id: str
    ended_at: datetime
    is_matchmade: bool
    is_staked: bool
    has_partners: bool
    others: dict[str, Encounter]  # by the id of each other starting player
    previous_id: str  # the player whose discards the player could take, or empty for a bot
    previous_discards: Discards
    other_discards: Discards  # the sum of the other three seats'


def is_for_points_or_stakes(game: GameSummary) -> bool:
    """Whether a game can be evidence. Any other game costs nothing, so its result is easy to arrange."""
    return game.rated or bool(game.admissions)


def played_game(game: GameSummary, player_id: str) -> PlayedGame | None:
    """Returns an ended game as that player had it, or None if it is void, cost nothing, or they did not begin it."""
    seats = list(game.seats)
    ids = [seat.starting_player.player_id for seat in seats]
    if game.voided or not is_for_points_or_stakes(game) or player_id not in ids:
        return None
    own, partners = ids.index(player_id), game.rules.partners
    previous, rest = seats[own - 1], [seats[(own + step) % SEATS] for step in range(SEATS - 1)]
    places = [_place(seat, game.status == GAME_STATUS_FINISHED) for seat in seats]
    others = {}
    for number, other_id in enumerate(ids):
        if other_id and number != own:
            is_opponent = not (partners and number == partner_of(own))
            is_decided = is_opponent and places[own] != places[number]
            together = _dropped_out_together(seats[own], seats[number])
            losing = together and seats[own].dropped_out_losing and seats[number].dropped_out_losing
            others[other_id] = Encounter(places[own] < places[number] if is_decided else None, together, losing)
    return PlayedGame(
        id=game.game_id,
        salon_id=game.salon_id,
        ended_at=game.end_time.ToDatetime(UTC),
        is_matchmade=game.matchmade,
        is_staked=bool(game.admissions),
        has_partners=partners,
        others=others,
        previous_id=ids[own - 1],
        previous_discards=Discards(previous.discards, previous.taken_discards),
        other_discards=Discards(sum(seat.discards for seat in rest), sum(seat.taken_discards for seat in rest)),
    )


def _place(seat: SeatSummary, is_finished: bool) -> int:
    """A player who left is behind everyone who stayed."""
    return seat.place if is_finished and seat.player.player_id == seat.starting_player.player_id else SEATS + 1


def _dropped_out_together(own: SeatSummary, other: SeatSummary) -> bool:
    both = own.HasField("dropout_time") and other.HasField("dropout_time")
    return both and abs(own.dropout_time.seconds - other.dropout_time.seconds) <= _TOGETHER_SECONDS
