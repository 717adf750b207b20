"""Decides which players an outage has cut off, from when their connections ended. `waits.py` then stops the clock."""

import math
from collections.abc import Callable, Container, Iterator, Mapping
from typing import NamedTuple

from okey101.v1 import game_pb2
from okey101.wire.keepalive import KEEPALIVE_MS, KEEPALIVE_TIMEOUT_MS
from okey101_engine.model import news, waits
from okey101_engine.model.state import GameState, Seat
from okey101_engine.model.steps import SeatUpdate, Step
from okey101_engine.model.turns import MIN_SECONDS_AFTER_OUTAGE, next_sequence
from okey101_runtime.disconnections import LONGEST_WAIT_SECONDS, RETURN_SECONDS, TOGETHER_SECONDS, TOGETHER_WITH_PLAYERS
from okey101_runtime.internal.log_pb2 import (
    CUT_OFF_BY_SERVER,
    CUT_OFF_SUSPECTED,
    CUT_OFF_UNSPECIFIED,
    CUT_OFF_WITH_TABLE,
    CutOff,
)

# A player whose stream has closed counts as connected for this long, because they may only be resuming it.
RESUME_SECONDS = 2.0
# Long enough for a client to detect by keepalive that its replica has frozen, and to reconnect.
_SILENT_REPLICA_SECONDS = (KEEPALIVE_MS + KEEPALIVE_TIMEOUT_MS) / 1000 + MIN_SECONDS_AFTER_OUTAGE


class Disconnection(NamedTuple):
    """The end of a player's last connection to a game, or the game's start if they have yet to connect."""

    time: float
    engine_stopped: bool = False  # The game's previous owner had the connection.
    forwarded: bool = False  # The connection came through another replica.
    never_connected: bool = False
    return_time: float = math.inf  # when the player was next known to see the game
    last_turn: str = ""  # the turn that was running, which is the last one that the player can know of

    @property
    def shown_at(self) -> float:
        """When the player stops counting as connected."""
        return self.time + (MIN_SECONDS_AFTER_OUTAGE if self.engine_stopped else RESUME_SECONDS)

    @property
    def decided_at(self) -> float:
        """When it is known for good whether other players' connections ended together with this one."""
        return self.time + TOGETHER_SECONDS + RESUME_SECONDS


class Connections(NamedTuple):
    """What a replica knows of the connections of one game's players. It is never stored."""

    disconnections: Mapping[str, Disconnection]  # by player; each is kept while it can matter
    reviewed_at: float = -math.inf  # when `review` last ran

    @staticmethod
    def at_load(state: GameState, now: float) -> "Connections":
        """Returns the connections of a game that was just loaded. Those that its previous owner had have ended."""
        if state.sequence == 1:
            awaited = {
                seat.player_id: Disconnection(now, never_connected=True) for seat in state.seats if seat.player_id
            }
            lost = {player_id: Disconnection(now - ago) for player_id, ago in state.setup.disconnected_seconds.items()}
            return Connections(awaited | lost)
        stopped = Disconnection(now, engine_stopped=True, last_turn=_turn(state))
        long_ago = stopped._replace(time=now - LONGEST_WAIT_SECONDS)
        affected = (seat for seat in state.seats if seat.connected or seat.cut_off)
        return Connections({seat.player_id: stopped if seat.connected else long_ago for seat in affected}, now)

    def after_end(self, state: GameState, player_id: str, ended: Disconnection) -> "Connections":
        """Returns the connections once a player's last stream has ended."""
        earlier, number = self.disconnections.get(player_id), state.seat_of(player_id)
        if earlier and number is not None and _is_disconnected(state.seats[number]):
            ended = earlier._replace(return_time=math.inf)  # The stream was so short that no review saw the return.
        return self._with(player_id, ended._replace(last_turn=_turn(state)))

    def after_move(self, before: GameState, player_id: str, now: float) -> "Connections":
        """Returns the connections once a player's move was accepted in the state `before`.

        A move in the turn in which their connection ended is no return. It may have been on its way already, or have
        come by another route while their streams still fail.
        """
        ended = self.disconnections.get(player_id)
        return self.after_return(before, player_id, now) if ended and ended.last_turn != _turn(before) else self

    def after_return(self, state: GameState, player_id: str, now: float) -> "Connections":
        """Returns the connections once a player is known to see the game again."""
        ended, number = self.disconnections.get(player_id), state.seat_of(player_id)
        if ended is None or number is None or ended.return_time < math.inf:
            return self
        if ended.never_connected and not state.seats[number].cut_off:  # An ordinary arrival says nothing of an outage.
            return self._replace(
                disconnections={it: kept for it, kept in self.disconnections.items() if it != player_id}
            )
        return self._with(player_id, ended._replace(return_time=now))

    def after_review(self, state: GameState, now: float) -> "Connections":
        """Returns the connections once `review` has led to that state."""
        matter = state.has_cut_off or any(now < it.decided_at for it in self.disconnections.values())
        return Connections(self.disconnections if matter else {}, now)

    def times_lost(self, player_ids: Container[str]) -> list[float]:
        """Returns when those of the players who are still gone lost a connection that they had to this replica."""
        return [
            ended.time
            for player_id, ended in self.disconnections.items()
            if player_id in player_ids
            and ended.return_time == math.inf
            and not (ended.engine_stopped or ended.never_connected)
        ]

    def shifted(self, seconds: float) -> "Connections":
        """Returns the connections after the system clock was stepped by that much."""
        moved = {
            player_id: it._replace(time=it.time + seconds, return_time=it.return_time + seconds)
            for player_id, it in self.disconnections.items()
        }
        return Connections(moved, self.reviewed_at + seconds)

    def _with(self, player_id: str, ended: Disconnection) -> "Connections":
        return self._replace(disconnections={**self.disconnections, player_id: ended})


class Outages(NamedTuple):
    """What the engine knows of failures outside the game."""

    replica_silent_at: float  # when another replica was last seen to be silent
    lobby_back_at: float  # when players will have had time to sign in again, after an outage of the lobby
    # Whether most of this engine's players lost their connections between two times, and have not returned.
    most_players_left: Callable[[float, float], bool]

    @property
    def replica_suspected_until(self) -> float:
        """The time before which players may still be connected to a replica that has frozen."""
        return self.replica_silent_at + _SILENT_REPLICA_SECONDS


def review_times(state: GameState, connections: Connections, watching: Container[str], now: float) -> Iterator[float]:
    """Yields the times at which `review` may have something to change."""
    for seat in state.seats:
        ended = connections.disconnections.get(seat.player_id)
        if seat.cut_off_until:
            yield seat.cut_off_until
        if seat.player_id in watching:
            if not seat.connected:
                yield now
        elif ended:
            if seat.connected:
                yield ended.shown_at
            if connections.reviewed_at < ended.decided_at:
                yield ended.decided_at
        elif seat.connected:
            yield now
        if ended and ended.return_time < math.inf and _is_disconnected(seat):
            yield now


def review(
    state: GameState,
    connections: Connections,
    watching: Container[str],
    outages: Outages,
    last_move_time: float,
    now: float,
    *,
    urgent: bool = False,
) -> Step | None:
    """Returns the step that updates who is connected and who is cut off, or None if nothing has changed.

    An `urgent` review comes just before a player would lose a turn or a seat, so it waits for nobody to resume.
    """
    seats = tuple(_reviewed(seat, state, connections, watching, outages, now, urgent) for seat in state.seats)
    after = state._replace(seats=seats)
    if state.wait.is_used_up:
        # The game can wait no more, so a new outage aborts it. Only evidence that players cannot make may do that.
        gone = [seat for seat in seats if seat.cut_off == CUT_OFF_BY_SERVER and not seat.cut_off_until]
        if len(gone) < sum(bool(seat.cut_off) for seat in seats) or not waits.ends_in_abort(after):
            after = waits.without_cut_offs(after)
    if after.seats == state.seats:
        return None
    changes = [
        SeatUpdate(number, _change_to(seat.connected), seat.player_id)
        for number, seat in enumerate(after.seats)
        if seat.connected != state.seats[number].connected
    ]
    for number, seat in enumerate(after.seats):
        if seat.cut_off and not state.seats[number].cut_off:
            since = connections.disconnections[seat.player_id].time
            after = waits.backdated(after, number, now - since, now - max(since, last_move_time))
    is_extended = after.has_cut_off or state.has_cut_off
    return Step(state, next_sequence(after, now), changes=changes, clock_extended=is_extended)


def suspect(state: GameState, number: int, outages: Outages, now: float) -> Step | None:
    """Returns the step that cuts off the player in turn, if they may be connected to a replica that is silent."""
    seat, until = state.seats[number], outages.replica_suspected_until
    if until <= now or seat.played_by_bot or seat.cut_off:
        return None
    after = state.with_seat(number, seat._replace(cut_off=CUT_OFF_SUSPECTED, cut_off_until=until))
    if not waits.seconds_allowed(after):
        return None
    return Step(state, next_sequence(after._replace(deadline=now), now), clock_extended=True)


def _reviewed(
    seat: Seat,
    state: GameState,
    connections: Connections,
    watching: Container[str],
    outages: Outages,
    now: float,
    urgent: bool,
) -> Seat:
    ended, is_watching = connections.disconnections.get(seat.player_id), seat.player_id in watching
    cause, until = seat.cut_off, seat.cut_off_until
    may_resume = ended is not None and seat.connected and now < ended.shown_at
    if ended and ended.return_time == math.inf:
        peers = _ended_together(seat, state, connections)
        # A peer who was back before this connection ended does not show that this outage is over.
        overlapping = {other: it for other, it in peers.items() if it.return_time >= ended.time}
        is_open = connections.reviewed_at < ended.decided_at and (urgent or not may_resume)
        if is_open and cause != CUT_OFF_BY_SERVER and (found := _cause(ended, peers, outages)):
            cause, until, may_resume = found, 0.0 if cause == CUT_OFF_SUSPECTED else until, False
            overlapping = overlapping if _cause(ended, overlapping, outages) else peers
        if (
            cause
            and not until
            and (returns := [it.return_time for it in overlapping.values() if it.return_time <= now])
        ):
            until = min(returns) + RETURN_SECONDS
    elif ended and cause != CUT_OFF_SUSPECTED:
        cause, until = CUT_OFF_UNSPECIFIED, 0.0
    if 0 < until <= now:
        cause, until = CUT_OFF_UNSPECIFIED, 0.0
    return seat._replace(
        connected=is_watching or may_resume,
        has_connected=seat.has_connected or seat.connected or is_watching,
        cut_off=cause,
        cut_off_until=until,
    )


def _ended_together(seat: Seat, state: GameState, connections: Connections) -> dict[Seat, Disconnection]:
    """Returns the game's other players whose connections ended together with this seat's."""
    known = connections.disconnections
    return {
        other: known[other.player_id]
        for other in state.seats
        if other != seat
        and other.player_id in known
        and abs(known[other.player_id].time - known[seat.player_id].time) <= TOGETHER_SECONDS
    }


def _cause(ended: Disconnection, peers: Mapping[Seat, Disconnection], outages: Outages) -> CutOff.ValueType:
    # A game can begin during an outage, on Starts that were pressed before it.
    first = -math.inf if ended.never_connected else ended.time - TOGETHER_SECONDS
    replica_stopped = ended.forwarded and ended.time < outages.replica_suspected_until
    if ended.engine_stopped or replica_stopped or outages.most_players_left(first, ended.time + TOGETHER_SECONDS):
        return CUT_OFF_BY_SERVER
    others = sum(not seat.taken_at and not it.never_connected for seat, it in peers.items())
    return CUT_OFF_WITH_TABLE if others >= TOGETHER_WITH_PLAYERS and not ended.never_connected else CUT_OFF_UNSPECIFIED


def _turn(state: GameState) -> str:
    return news.turn_key(state) if state.round else ""


def _is_disconnected(seat: Seat) -> bool:
    """Whether the player is cut off because a connection ended, and not on suspicion."""
    return seat.cut_off not in (CUT_OFF_UNSPECIFIED, CUT_OFF_SUSPECTED)


def _change_to(connected: bool) -> game_pb2.SeatChange.ValueType:
    return game_pb2.SEAT_CHANGE_CONNECTED if connected else game_pb2.SEAT_CHANGE_DISCONNECTED
