"""Encodes what a viewer is sent. The shared part is built once; a seat's own part comes from `GameState.view`."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from okey101.rules import Draw
from okey101.rules.games import places
from okey101.v1.engine_pb2 import GetGameResponse, WatchGameResponse
from okey101.v1.game_pb2 import GAME_STATUS_FINISHED, GameEvent, GameSeat, GameUpdate, GameView, RoundScores
from okey101.wire.fragments import nested
from okey101.wire.moves import tile_to_wire
from okey101.wire.times import time_to_wire
from okey101.wire.views import encode_private, encode_public
from okey101_engine.model.state import GameState, Result, Seat, SeatEvent, Setup
from okey101_engine.model.steps import SeatUpdate, Step, cached_move_to_wire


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
        self, state: GameState, player_id: str, after_sequence: int, leaving: SeatEvent | None, now: float
    ) -> bytes:
        """An encoded WatchGameResponse that skips to `state`, with the missed results and the viewer's leaving."""
        missed = [_round_ended(result) for result in state.results if result.sequence > after_sequence]
        head = GameUpdate(sequence=state.sequence, reset=True).SerializeToString() + b"".join(missed)
        if leaving:
            left = SeatUpdate(leaving.seat, leaving.change, leaving.player_id).to_wire()
            head += GameUpdate(events=[GameEvent(seat_changed=left)]).SerializeToString()
        return _response(head + _game_ended(state), self.view(state, state.seat_of(player_id), now))

    def updates(self, step: Step, player_ids: Collection[str], now: float) -> tuple[dict[str, bytes], bytes]:
        """Encoded WatchGameResponses: one for each viewer who has a seat, and one for all the others, if any."""
        state = step.after
        shared_view, shared_head = self._shared_view(state, now), _encode_events(step, show_draw=False)
        drew = step.before.seat_in_turn if any(isinstance(move, Draw) for move in step.moves) else None
        to_seats = {}
        for number, seat in enumerate(state.seats):
            if (player_id := seat.player_id) and player_id in player_ids:
                head = _encode_events(step, show_draw=True) if number == drew else shared_head
                if player_id == step.request_key.player_id and step.request_key.request_id:
                    head += GameUpdate(request_id=step.request_key.request_id).SerializeToString()
                to_seats[player_id] = _response(head, shared_view + _own_view(state, number))
        return to_seats, _response(shared_head, shared_view) if len(player_ids) > len(to_seats) else b""

    def update_for(self, step: Step, player_id: str, now: float) -> bytes:
        """An encoded WatchGameResponse for one viewer."""
        to_seats, to_spectators = self.updates(step, [player_id], now)
        return to_seats.get(player_id, to_spectators)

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
        varying = GameView(
            status=state.status,
            round_number=state.round_number,
            deadline=time_to_wire(state.deadline) if state.deadline else None,
            wait_end_time=time_to_wire(state.wait.until) if state.wait.until else None,
            server_time=time_to_wire(now),
            abort_cause=state.abort_cause,
            chosen_deals=state.chosen_deals,
        )
        parts = [self._fixed, self._standings, varying.SerializeToString()]
        if state.round is not None:
            parts.append(nested(GameView.ROUND_FIELD_NUMBER, encode_public(state.view(None).public)))
        if state.results and len(state.results) == state.round_number:
            parts.append(nested(GameView.RESULT_FIELD_NUMBER, state.results[-1].encoded))
        return b"".join(parts)


def heartbeat(now: float) -> bytes:
    """Returns an encoded WatchGameResponse that only gives the time."""
    return WatchGameResponse(heartbeat=time_to_wire(now)).SerializeToString()


def _own_view(state: GameState, seat: int | None) -> bytes:
    if state.round is None:
        return GameView(seat=seat).SerializeToString()
    return encode_private(state.view(seat), may_move=not state.is_over)


def _response(head: bytes, view: bytes) -> bytes:
    return nested(WatchGameResponse.UPDATE_FIELD_NUMBER, head + nested(GameUpdate.VIEW_FIELD_NUMBER, view))


def _encode_events(step: Step, show_draw: bool) -> bytes:
    """An encoded GameUpdate with the sequence number and the events."""
    update = GameUpdate(sequence=step.after.sequence)
    if step.starts_round:
        update.events.add().round_started.round_number = step.after.round_number
    elif step.moves and (before := step.before.round):
        for move in step.moves:
            played = update.events.add().move_played
            played.seat, played.actor = before.public.turn.seat, step.actor
            played.move.CopyFrom(cached_move_to_wire(move))
            if show_draw and isinstance(move, Draw):
                played.drawn.CopyFrom(tile_to_wire(before.stock[0]))
    for change in step.changes:
        update.events.add(seat_changed=change.to_wire())
    if step.clock_extended:
        update.events.add().clock_extended.SetInParent()
    result = step.result
    return update.SerializeToString() + (_round_ended(result) if result else b"") + _game_ended(step.after)


def _round_ended(result: Result) -> bytes:
    return nested(GameUpdate.EVENTS_FIELD_NUMBER, nested(GameEvent.ROUND_ENDED_FIELD_NUMBER, result.encoded))


def _game_ended(state: GameState) -> bytes:
    if not state.is_over:
        return b""
    return GameUpdate(events=[GameEvent(game_ended=GameEvent.GameEnded(status=state.status))]).SerializeToString()
