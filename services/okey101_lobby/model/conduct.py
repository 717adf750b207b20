"""What an ended game's summary keeps of how its seats played, as evidence. No I/O."""

from okey101.rules import SEATS
from okey101.rules.games import penalties, places
from okey101.v1.studio_pb2 import GameSummary
from okey101_runtime.internal.facts_pb2 import GameSnapshot, SeatEvent


def add_conduct(game: GameSummary, snapshot: GameSnapshot) -> None:
    """Fills in each seat's discards and dropout, from the game's last snapshot."""
    starters = [seat.starting_player.player_id for seat in game.seats]
    for ended in (news.event.round_ended for news in snapshot.round_ends):
        attended = [
            player.player_id == starters[number] and number not in ended.unattended_seats
            for number, player in enumerate(ended.players)
        ]
        for number, made in enumerate(ended.result.discards):
            if attended[number] and attended[(number + 1) % SEATS]:
                game.seats[number].discards += made.by_player + made.by_bot + made.by_clock
                game.seats[number].taken_discards += made.taken
    for event in snapshot.history:  # A starting player's events can only be going away and leaving.
        seat = game.seats[event.seat]
        if event.player_id == starters[event.seat] and not seat.dropped_out_losing:
            # An early, harmless dropout must not hide a later one while losing.
            seat.dropped_out_losing = _was_losing(event, snapshot, game.rules.partners)
            if seat.dropped_out_losing or not seat.HasField("dropout_time"):
                seat.dropout_time.CopyFrom(event.time)


def _was_losing(event: SeatEvent, snapshot: GameSnapshot, partners: bool) -> bool:
    earlier = [news.event.round_ended.result for news in snapshot.round_ends if news.sequence <= event.sequence]
    standing = places(penalties([score.total for score in result.scores] for result in earlier), partners)
    return standing[event.seat] > (1 if partners else 2)
