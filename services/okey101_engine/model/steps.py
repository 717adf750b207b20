"""A step is one update of a game. It is stored as a LogEntry, and rebuilt from it after a crash."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from okey101.rules import SEATS, IllegalMove, Move
from okey101.v1 import game_pb2
from okey101.v1.game_pb2 import Actor, GameEvent, SeatChange
from okey101.wire.errors import WireError
from okey101.wire.moves import move_to_wire, moves_from_wire
from okey101.wire.results import deal_from_wire, deal_to_wire
from okey101.wire.times import time_from_wire, time_to_wire
from okey101_engine.model.state import GameState, Result, Seat, SeatEvent, Setup, Wait
from okey101_runtime.internal import facts_pb2
from okey101_runtime.internal.log_pb2 import LogEntry, Roster, SeatRecord, WaitRecord
from okey101_runtime.request_ids import Request, request_digest, request_id_reused

_NO_DIGEST = 1 << 31
# Most moves are a draw or one of 53 discards. The result is shared, so only copy it.
_cached_move_to_wire = lru_cache(maxsize=256)(move_to_wire)


class RequestKey(NamedTuple):
    """Who sent a request, and what tells a repeat of it from another request.

    It is empty for the server's own steps.
    """

    player_id: str = ""
    request_id: str = ""
    digest: int | None = None  # 31 bits of the request's digest

    @staticmethod
    def of(player_id: str, request: Request) -> "RequestKey":
        """Returns the key of a player's request."""
        return RequestKey(player_id, request.request_id, int.from_bytes(request_digest(request)[:4]) >> 1)

    def stored_hash(self) -> int | None:
        """Returns the number by which an accepted request is remembered, or None if it has no id."""
        if not self.request_id:
            return None
        digest = hashlib.blake2b(f"{self.player_id}\0{self.request_id}".encode(), digest_size=8).digest()
        return int.from_bytes(digest, signed=True)


class AcceptedRequests:
    """A game's accepted requests, by key. A game has thousands, so each is kept as one number."""

    def __init__(self) -> None:
        self._accepted: dict[int, int] = {}

    def add(self, key: int, digest: int | None, sequence: int) -> None:
        """Remembers that a request made the step with that sequence number."""
        self._accepted[key] = sequence << 32 | (_NO_DIGEST if digest is None else digest)

    def sequence_of(self, key: int, digest: int | None) -> int | None:
        """The step that the request made, if it was accepted. Raises WireError if its id was another request's."""
        if key not in self._accepted:
            return None
        sequence, first_digest = divmod(self._accepted[key], 1 << 32)
        if first_digest not in (digest, _NO_DIGEST):
            raise request_id_reused()
        return sequence


class DamagedLog(Exception):
    """What is stored of a game cannot be what was written. The message never names a tile."""


class SeatUpdate(NamedTuple):
    """What happened to a seat in a step."""

    seat: int
    change: SeatChange.ValueType
    player_id: str

    def to_wire(self) -> GameEvent.SeatChanged:
        """Returns it as an event of an update."""
        return GameEvent.SeatChanged(seat=self.seat, change=self.change, player_id=self.player_id)


class Step(NamedTuple):
    """One update of a game: the states before and after, and what led from one to the other."""

    before: GameState
    after: GameState
    request_key: RequestKey = RequestKey()
    moves: Sequence[Move] = ()
    actor: Actor.ValueType = game_pb2.ACTOR_UNSPECIFIED
    changes: Sequence[SeatUpdate] = ()
    clock_extended: bool = False
    lost_seconds: float = 0.0  # the part of the time since the previous step that it gives back

    @property
    def starts_round(self) -> bool:
        """Whether it deals a round."""
        return self.after.round_number != self.before.round_number

    @property
    def result(self) -> Result | None:
        """The result of the round that this step ends."""
        results = self.after.results
        return results[-1] if results and results[-1].sequence == self.after.sequence else None

    def ends_stream_of(self, player_id: str) -> bool:
        """Whether this is the last update that the viewer is sent, because the game ends or they leave it."""
        left = any(it.change == game_pb2.SEAT_CHANGE_LEFT and it.player_id == player_id for it in self.changes)
        return left or self.after.is_over

    def to_entry(self) -> LogEntry:
        """Returns the step as it is stored in the move log."""
        after = self.after
        entry = LogEntry()  # Setting fields costs less than passing them.
        entry.sequence, entry.time, entry.deadline = after.sequence, after.time, after.deadline
        entry.status, entry.round_number, entry.actor = after.status, after.round_number, self.actor
        entry.player_id, entry.request_id, _ = self.request_key
        entry.clock_extended, entry.chosen_deals = self.clock_extended, after.chosen_deals
        entry.abort_cause = after.abort_cause
        entry.moves.extend(map(_cached_move_to_wire, self.moves))
        if self.starts_round and after.deal:
            entry.deal.CopyFrom(deal_to_wire(after.deal))
        if self.starts_round or after.is_over or after.seats != self.before.seats:
            seats = [SeatRecord(**seat._asdict()) for seat in after.seats]
            entry.roster.CopyFrom(Roster(seats=seats, history=history_to_wire(after.history)))
            entry.seat_changes.extend(change.to_wire() for change in self.changes)
            entry.discard_balances.extend(after.discard_balances)
        if any(after.wait):
            entry.wait.CopyFrom(WaitRecord(**after.wait._asdict()))
        return entry


def history_to_wire(history: Iterable[SeatEvent]) -> list[facts_pb2.SeatEvent]:
    """Converts the seats' events."""
    return [
        facts_pb2.SeatEvent(
            seat=event.seat,
            change=event.change,
            player_id=event.player_id,
            time=time_to_wire(event.time),
            sequence=event.sequence,
        )
        for event in history
    ]


def seats_of(entry: LogEntry) -> tuple[Seat, ...]:
    """Returns the seats in an entry's roster."""
    return tuple(Seat(*(getattr(seat, name) for name in Seat._fields)) for seat in entry.roster.seats)


def replay(setup: Setup, entries: Iterable[LogEntry], results: Sequence[Result]) -> list[Step]:
    """Returns the steps of `entries`, which begin with a deal, or are one with a roster. Raises DamagedLog."""
    state, steps = GameState(setup, setup.first_seats), []
    for entry in entries:
        try:
            steps.append(redo(state._replace(sequence=entry.sequence - 1), entry, results))
        except (IllegalMove, WireError):
            raise DamagedLog(f"entry {entry.sequence} holds a deal or a move that the rules refuse") from None
        state = steps[-1].after
    return steps


def redo(before: GameState, entry: LogEntry, results: Sequence[Result]) -> Step:
    """Returns the step that an entry records. Raises IllegalMove or WireError."""
    state, moves = before, moves_from_wire(entry.moves)
    if entry.HasField("deal"):
        state = state.dealt(deal_from_wire(entry.deal)).replayed(moves)
    else:
        state = state.replayed(moves, entry.actor)
    for change in entry.seat_changes:
        if change.change == game_pb2.SEAT_CHANGE_SUBSTITUTED:
            state = state.with_new_holder(change.seat)
    if entry.HasField("roster"):
        state = state._replace(
            seats=seats_of(entry),
            history=tuple(
                SeatEvent(event.seat, event.change, event.player_id, time_from_wire(event.time), event.sequence)
                for event in entry.roster.history
            ),
        )
    known = tuple(result for result in results if result.sequence <= entry.sequence)
    after = state._replace(
        sequence=entry.sequence,
        time=entry.time,
        deadline=entry.deadline,
        status=entry.status,
        round_number=entry.round_number,
        results=state.results if known == state.results else known,
        abort_cause=entry.abort_cause,
        chosen_deals=entry.chosen_deals,
        wait=Wait(entry.wait.seconds, entry.wait.short_seconds, entry.wait.until),
    )
    if entry.discard_balances or after.is_over:  # A game that ended before they were stored was judged without them.
        after = after._replace(discard_balances=tuple(entry.discard_balances) or (0,) * SEATS)
    changes = [SeatUpdate(change.seat, change.change, change.player_id) for change in entry.seat_changes]
    request_key = RequestKey(entry.player_id, entry.request_id)
    return Step(before, after, request_key, moves, entry.actor, changes, entry.clock_extended)
