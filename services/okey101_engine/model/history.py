"""An ended game's rounds as its log tells them, and the record and the replays that are made of those."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

from okey101.records import Record
from okey101.records.format import MoveOrigin, Mover, RecordedPlay, RecordedRound, move_checks
from okey101.rules import SEATS, Deal, Discard, Move, Round, format_tiles
from okey101.v1 import game_pb2
from okey101.v1.engine_pb2 import ReplayRoundResponse, SeatHolder
from okey101.v1.game_pb2 import Actor
from okey101.v1.round_pb2 import RoundResult
from okey101.wire.moves import move_to_wire, moves_from_wire, tiles_from_wire
from okey101.wire.results import deal_from_wire, hands_to_wire
from okey101.wire.times import time_to_wire
from okey101.wire.views import encode_public
from okey101_engine.model.state import GameState, Seat, Setup
from okey101_engine.model.steps import seats_of
from okey101_runtime.internal.log_pb2 import LogEntry
from okey101_runtime.paging import page_token

_MOVERS: dict[Actor.ValueType, Mover] = {
    game_pb2.ACTOR_PLAYER: "player",
    game_pb2.ACTOR_SERVER: "clock",
    game_pb2.ACTOR_BOT: "bot",
}


class Moment(NamedTuple):
    """A move, or with none the deal, and who held the seats when it was made."""

    move: Move | None
    time: float
    seat: int
    actor: Actor.ValueType
    seats: tuple[Seat, ...]


class LoggedRound(NamedTuple):
    """A round's deal, and its moments, of which the deal is the first."""

    deal: Deal
    moments: list[Moment]

    @property
    def moves(self) -> list[Move]:
        """Its moves, in order."""
        return [moment.move for moment in self.moments if moment.move is not None]


def logged_rounds(entries: Iterable[LogEntry]) -> list[LoggedRound]:
    """Returns the rounds in a whole log. Raises WireError."""
    rounds: list[LoggedRound] = []
    for entry in entries:
        if entry.HasField("deal"):
            deal, seats = deal_from_wire(entry.deal), seats_of(entry)
            seat = deal.first_seat
            rounds.append(LoggedRound(deal, [Moment(None, entry.time, seat, game_pb2.ACTOR_UNSPECIFIED, seats)]))
        for move in moves_from_wire(entry.moves):
            rounds[-1].moments.append(Moment(move, entry.time, seat, entry.actor, seats))
            seat = (seat + isinstance(move, Discard)) % SEATS
        if entry.HasField("roster"):
            seats = seats_of(entry)
    return rounds


def record_of(state: GameState, rounds: Sequence[LoggedRound]) -> Record:
    """Returns an ended game's record."""
    setup, played_out = state.setup, []
    for logged, stored in zip(rounds, state.results, strict=False):
        result = RoundResult.FromString(stored.encoded)
        final_hands = [format_tiles(tiles_from_wire(hand.tiles)) for hand in result.final_hands]
        play = _recorded_play(setup, result.round_number, logged)
        played_out.append(RecordedRound(**play, final_hands=final_hands, scores=list(stored.scores)))
    was_cut_short = len(rounds) > len(played_out)
    return Record(
        game_id=setup.game_id,
        status="finished" if state.status == game_pb2.GAME_STATUS_FINISHED else "aborted",
        chosen_deals=state.chosen_deals,
        round_count=setup.rules.rounds,
        options=setup.options,
        players=[seat.player_id or None for seat in setup.first_seats],
        commitment=setup.secret(0).hex(),
        entropy=[entropy.hex() for entropy in setup.entropy],
        rounds=played_out,
        unfinished_round=RecordedPlay(**_recorded_play(setup, len(rounds), rounds[-1])) if was_cut_short else None,
        penalties=list(state.penalties()),
    )


def _recorded_play(setup: Setup, number: int, logged: LoggedRound) -> dict[str, Any]:
    deal, moves, secret = logged.deal, logged.moves, setup.secret(number)
    return {
        "number": number,
        "secret": secret.hex(),
        "indicator": str(deal.indicator),
        "hands": [format_tiles(hand) for hand in deal.hands],
        "stock": format_tiles(deal.stock),
        "moves": [str(move) for move in moves],
        "move_checks": list(move_checks(secret, setup.options, moves)),
        "move_origins": origins_of(logged),
    }


def origins_of(logged: LoggedRound) -> list[MoveOrigin]:
    """Returns who made each of a round's moves, and when."""
    return [
        MoveOrigin(
            time=datetime.fromtimestamp(moment.time, UTC),
            seat=moment.seat,
            by=_MOVERS[moment.actor],
            player=moment.seats[moment.seat].player_id or None,
        )
        for moment in logged.moments[1:]
    ]


def positions(
    setup: Setup, logged: LoggedRound, names: Mapping[str, str], start: int, size: int
) -> ReplayRoundResponse:
    """Returns `size` positions of a round, from `start`. Position 0 is the deal."""
    deal, moments = logged
    played, page = Round.start(deal, setup.options), ReplayRoundResponse()
    for index, (move, time, seat, actor, seats) in enumerate(moments):
        if index >= start + size:
            page.next_page_token = page_token(index)
            break
        played = played.play(move) if move else played
        if index >= start:
            position = page.positions.add(
                move=move_to_wire(move) if move else None,
                seat=seat,
                hands=hands_to_wire(played.hands),
                time=time_to_wire(time),
                actor=actor,
                holders=[_holder(it, names.get(it.player_id, "")) for it in seats],
            )
            position.round.MergeFromString(encode_public(played.public))
    return page


def _holder(seat: Seat, name: str) -> SeatHolder:
    return SeatHolder(player_id=seat.player_id, name=name, bot_level=seat.bot_level, away=seat.away)
