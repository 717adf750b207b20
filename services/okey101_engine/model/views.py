"""Encodes what a viewer is sent. The shared part is built once; a seat's own part comes from `GameState.view`."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from okey101.rules import Draw, Move, Tile
from okey101.rules.games import places
from okey101.v1.engine_pb2 import GetGameResponse, GetHintsResponse, WatchGameResponse
from okey101.v1.game_pb2 import (
    GAME_STATUS_FINISHED,
    AbortCause,
    Actor,
    GameEvent,
    GameSeat,
    GameStatus,
    GameUpdate,
    GameView,
    RoundScores,
)
from okey101.wire.fragments import nested
from okey101.wire.moves import move_to_wire, tile_to_wire
from okey101.wire.times import set_time, time_to_wire
from okey101.wire.views import encode_private, encode_public
from okey101_engine.model.state import GameState, Result, Seat, SeatEvent, Setup
from okey101_engine.model.steps import SeatUpdate, Step


def seats_to_wire(state: GameState) -> list[GameSeat]:
    """Converts the seats, with their penalties and, once the game has finished, their places."""
    penalties, is_finished = state.penalties(), state.status == GAME_STATUS_FINISHED
    seat_places = places(penalties, state.setup.rules.partners) if is_finished else [0] * len(penalties)
    return [
        GameSeat(
            player_id=seat.player_id,
            bot_level=seat.bot_level,
            substitute=seat.taken_at > 0,
            connected=seat.connected,
            away=seat.away,
            dismissed=seat.dismissed,
            penalty=penalty,
            place=place,
            timeouts=seat.timeouts,
            leaver_time=time_to_wire(seat.forfeit_time) if seat.forfeit_time else None,
            cut_off=bool(seat.cut_off),
            unattended=is_finished and bool(seat.player_id) and balance < 0,
        )
        for seat, penalty, place, balance in zip(
            state.seats, penalties, seat_places, state.discard_balances, strict=True
        )
    ]


class PlayerDetails(NamedTuple):
    """What other services have said of a game's players, by id. It is never stored."""

    names: Mapping[str, str]
    ratings: Mapping[str, int]


class ViewEncoder:
    """One game's encoder. It remembers the parts that seldom change."""

    def __init__(self, setup: Setup) -> None:
        self._fixed = GameView(
            game_id=setup.game_id,
            table_id=setup.table_id,
            rules=setup.rules,
            rated=setup.rated,
            commitment=setup.secret(0),
            entropy=setup.entropy,
        ).SerializeToString()
        self._cache_key: tuple[tuple[Seat, ...], tuple[Result, ...]] = ((), ())
        self._standings = b""
        self.players = PlayerDetails({}, {})

    def show_players(self, players: PlayerDetails) -> None:
        """Has later views carry these names and ratings."""
        self.players, self._cache_key = players, ((), ())

    def view(self, state: GameState, seat: int | None, now: float) -> bytes:
        """An encoded GameView."""
        return self._shared_view(state, now) + _own_view(state, seat)

    def current(self, state: GameState, player_id: str, now: float) -> bytes:
        """An encoded GetGameResponse."""
        view = nested(GetGameResponse.VIEW_FIELD_NUMBER, self.view(state, state.seat_of(player_id), now))
        return GetGameResponse(sequence=state.sequence).SerializeToString() + view

    def reset_update(
        self,
        state: GameState,
        player_id: str,
        after_sequence: int,
        leaving: SeatEvent | None,
        now: float,
        hints: bytes | None,
    ) -> bytes:
        """An encoded WatchGameResponse that skips to `state`, with the missed results and the viewer's leaving."""
        missed = [_round_ended(result) for result in state.results if result.sequence > after_sequence]
        head = GameUpdate(sequence=state.sequence, reset=True).SerializeToString() + b"".join(missed)
        if leaving:
            left = SeatUpdate(leaving.seat, leaving.change, leaving.player_id).to_wire()
            head += GameUpdate(events=[GameEvent(seat_changed=left)]).SerializeToString()
        return _response(head + _game_ended(state), self.view(state, state.seat_of(player_id), now), hints)

    def updates(self, step: Step, now: float) -> "StepUpdates":
        """Encodes what a step's updates have in common."""
        return StepUpdates(step, self._shared_view(step.after, now))

    def _shared_view(self, state: GameState, now: float) -> bytes:
        if self._cache_key[0] is not state.seats or self._cache_key[1] is not state.results:
            past_rounds = [RoundScores(scores=result.scores) for result in state.results]
            standings = GameView(seats=seats_to_wire(state), past_rounds=past_rounds)
            names, ratings = self.players
            for seat in standings.seats:
                if (name := names.get(seat.player_id)) != "":  # A deleted player has no rating to show either.
                    seat.MergeFrom(GameSeat(name=name or "", rating=ratings.get(seat.player_id)))
            self._standings = standings.SerializeToString()
            self._cache_key = (state.seats, state.results)
        times = GameView()
        set_time(times.server_time, now)
        if state.deadline:
            set_time(times.deadline, state.deadline)
        if state.wait.until:
            set_time(times.wait_end_time, state.wait.until)
        stage = _encode_stage(state.status, state.round_number, state.abort_cause, state.chosen_deals)
        parts = [self._fixed, self._standings, stage, times.SerializeToString()]
        if state.round is not None:
            parts.append(nested(GameView.ROUND_FIELD_NUMBER, encode_public(state.round.public)))
        if state.results and len(state.results) == state.round_number:
            parts.append(nested(GameView.RESULT_FIELD_NUMBER, state.results[-1].encoded))
        return b"".join(parts)


class StepUpdates:
    """The updates of one step, as encoded WatchGameResponses."""

    __slots__ = ("_drawer", "_for_spectators", "_head", "_step", "_view")

    def __init__(self, step: Step, shared_view: bytes) -> None:
        self._step = step
        self._view = shared_view
        self._head = _encode_events(step, show_draw=False)
        self._drawer = step.before.seat_in_turn if Draw in map(type, step.moves) else None
        self._for_spectators = b""

    def for_viewer(self, player_id: str, seat: int | None, hints: bytes | None = None) -> bytes:
        """Returns the update for a viewer, who has that seat after the step. Only a seat's update can have hints."""
        step = self._step
        if seat is None:
            self._for_spectators = self._for_spectators or _response(self._head, self._view, None)
            return self._for_spectators
        head = _encode_events(step, show_draw=True) if seat == self._drawer else self._head
        if player_id == step.request_key.player_id and step.request_key.request_id:
            head += nested(GameUpdate.REQUEST_ID_FIELD_NUMBER, step.request_key.request_id.encode())
        return _response(head, self._view + _own_view(step.after, seat), hints)


def hints_response(sequence: int, hints: bytes) -> bytes:
    """Returns an encoded GetHintsResponse."""
    return GetHintsResponse(sequence=sequence).SerializeToString() + nested(GetHintsResponse.HINTS_FIELD_NUMBER, hints)


def heartbeat(now: float) -> bytes:
    """Returns an encoded WatchGameResponse that only gives the time."""
    return WatchGameResponse(heartbeat=time_to_wire(now)).SerializeToString()


def _own_view(state: GameState, seat: int | None) -> bytes:
    if state.round is None:
        return GameView(seat=seat).SerializeToString()
    return encode_private(state.view(seat), may_move=not state.is_over)


def _response(head: bytes, view: bytes, hints: bytes | None) -> bytes:
    if hints is not None:
        head += nested(GameUpdate.HINTS_FIELD_NUMBER, hints)
    return nested(WatchGameResponse.UPDATE_FIELD_NUMBER, head + nested(GameUpdate.VIEW_FIELD_NUMBER, view))


def _encode_events(step: Step, show_draw: bool) -> bytes:
    """An encoded GameUpdate with the sequence number and the events."""
    encoded, events = _encode_sequence(step.after.sequence), []
    if step.starts_round:
        events.append(GameEvent(round_started=GameEvent.RoundStarted(round_number=step.after.round_number)))
    elif step.moves and (before := step.before.round):
        for move in step.moves:
            drawn = before.stock[0] if show_draw and isinstance(move, Draw) else None
            encoded += _encode_move(before.public.turn.seat, step.actor, move, drawn)
    events += [GameEvent(seat_changed=change.to_wire()) for change in step.changes]
    if step.clock_extended:
        events.append(GameEvent(clock_extended=GameEvent.ClockExtended()))
    if events:
        encoded += GameUpdate(events=events).SerializeToString()
    if result := step.result:
        encoded += _round_ended(result)
    return encoded + _game_ended(step.after)


@lru_cache(maxsize=4096)
def _encode_sequence(sequence: int) -> bytes:
    return GameUpdate(sequence=sequence).SerializeToString()


@lru_cache(maxsize=4096, typed=True)
def _encode_move(seat: int, actor: Actor.ValueType, move: Move, drawn: Tile | None) -> bytes:
    played = GameEvent.MovePlayed(seat=seat, actor=actor, move=move_to_wire(move))
    if drawn is not None:
        played.drawn.CopyFrom(tile_to_wire(drawn))
    return GameUpdate(events=[GameEvent(move_played=played)]).SerializeToString()


@lru_cache(maxsize=256)
def _encode_stage(status: GameStatus.ValueType, number: int, cause: AbortCause.ValueType, chosen_deals: bool) -> bytes:
    return GameView(
        status=status, round_number=number, abort_cause=cause, chosen_deals=chosen_deals
    ).SerializeToString()


def _round_ended(result: Result) -> bytes:
    return nested(GameUpdate.EVENTS_FIELD_NUMBER, nested(GameEvent.ROUND_ENDED_FIELD_NUMBER, result.encoded))


def _game_ended(state: GameState) -> bytes:
    if not state.is_over:
        return b""
    return GameUpdate(events=[GameEvent(game_ended=GameEvent.GameEnded(status=state.status))]).SerializeToString()
