"""One player's game session over a WebSocket. It works in callbacks, which keeps the load generator cheap."""

import asyncio
import random
import time
from typing import Any

from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from okey101.v1 import game_pb2
from okey101.v1.assistance_pb2 import Hints
from okey101.v1.engine_pb2 import GameSessionRequest, GameSessionResponse
from okey101.v1.game_pb2 import GameUpdate
from okey101_cli.bench.mix.choices import arrange_rack, choose_moves
from okey101_cli.bench.mix.crowd import Crowd, SharedGame, TimedMove, progress_of
from okey101_cli.bench.transports import Refused
from okey101_gateway.sockets import SESSION_PATH
from okey101_runtime.ids import new_id

_SCORE_RACK_CHANCE = 0.5  # before each move
_RETRY_SECONDS = 0.02
_HANDSHAKE_SECONDS = 60


class Seat(WSListener):
    """Plays one game for one player, and times the players' moves."""

    _transport: WSTransport

    def __init__(self, crowd: Crowd, game_id: str, game: SharedGame) -> None:
        self._crowd = crowd
        self._game_id = game_id
        self._game = game
        self._loop = asyncio.get_running_loop()
        self._ended: asyncio.Future[None] = self._loop.create_future()
        self._update = GameUpdate()
        self._hints: Hints | None = None  # for the latest update
        self._timer: asyncio.TimerHandle | None = None
        self._is_busy = False  # from when a move is planned until its update comes
        self._keeps_count = False  # One seat counts what all seats see.
        self._moves_seen = 0
        self._dismissed_round = 0

    async def play(self, token: str) -> None:
        """Returns when the game has finished. Raises Refused if a call fails or the session ends early."""
        url = f"ws://{self._crowd.address}{SESSION_PATH}"
        self._transport, _ = await ws_connect(lambda: self, url, websocket_handshake_timeout=_HANDSHAKE_SECONDS)
        try:
            self._send(access_token=token)
            self._send(watch={"game_id": self._game_id, "with_hints": True})
            await self._ended
        finally:
            if self._timer:
                self._timer.cancel()
            self._transport.send_close()
            self._transport.disconnect()

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        """Handles one message of the session."""
        if frame.msg_type != WSMsgType.BINARY or self._ended.done():
            return
        response = GameSessionResponse.FromString(frame.get_payload_as_bytes())
        kind = response.WhichOneof("kind")
        if kind == "update":
            self._take_update(response.update)
        elif kind == "get_hints" and response.get_hints.sequence >= self._update.sequence:
            self._hints = response.get_hints.hints
        elif kind == "error":
            self._fail(f"{response.error.call or 'session'}: {response.error.reason}")

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        """Fails the game, unless it has finished."""
        self._fail("the WebSocket closed")

    def _take_update(self, update: GameUpdate) -> None:
        view, counts = update.view, self._crowd.tally.counts
        if not self._update.sequence:
            self._game.watching += 1
            self._keeps_count = self._game.watching == 1
            counts["games_begun"] += self._keeps_count
        self._update, self._hints = update, update.hints if update.HasField("hints") else None
        if update.request_id:
            self._is_busy = False
        if update.events and update.events[0].move_played.actor == game_pb2.ACTOR_PLAYER:
            self._note_players_move()
        if self._keeps_count:
            self._count(update)

        if view.status == game_pb2.GAME_STATUS_PLAYING:
            if self._hints is None:
                counts["hints_asked"] += 1
                self._send(call_id=1, get_hints={"game_id": self._game_id})
            if not self._is_busy and view.allowed_moves:
                self._is_busy, pause = True, self._pause()
                self._timer = self._loop.call_later(pause, self._move, time.perf_counter() + pause)
        elif view.status == game_pb2.GAME_STATUS_SCORE_SHEET:
            if self._dismissed_round < view.round_number:
                self._dismissed_round = view.round_number
                self._timer = self._loop.call_later(self._pause(), self._dismiss)
        elif view.status == game_pb2.GAME_STATUS_FINISHED:
            counts["games_ended"] += self._keeps_count
            self._ended.set_result(None)
        else:
            self._fail("the game was aborted")

    def _note_players_move(self) -> None:
        move = self._game.timed_moves[self._moves_seen]
        move.unseen_by -= 1
        if not move.unseen_by:
            move.tally.latencies.append(time.perf_counter() - move.due)
            del self._game.timed_moves[self._moves_seen]
        self._moves_seen += 1

    def _count(self, update: GameUpdate) -> None:
        counts, actor = self._crowd.tally.counts, game_pb2.ACTOR_UNSPECIFIED
        self._game.progress = progress_of(update.view)
        for event in update.events:
            if event.HasField("move_played"):
                move, actor = event.move_played.move, event.move_played.actor
                if actor == game_pb2.ACTOR_PLAYER:
                    counts["melds"] += len(move.lay.melds)
                    counts["lay_offs"] += move.HasField("add")
            elif event.round_ended.HasField("finish"):
                counts["finishes"] += actor == game_pb2.ACTOR_PLAYER
        if actor == game_pb2.ACTOR_BOT:
            counts["bot_moves"] += 1
        elif actor == game_pb2.ACTOR_SERVER:
            self._crowd.errors["a turn timed out, or a bot failed"] += 1

    def _pause(self) -> float:
        is_all_players = self._game.player_count == len(self._update.view.seats)
        # Bots keep their pauses, so a game with bots can only be hurried for as long as the warm-up lasts.
        is_hurried = self._game.progress < self._game.hurry_until and (is_all_players or self._crowd.is_warming_up)
        return 0 if is_hurried else self._crowd.thinking_seconds()

    def _move(self, due: float) -> None:
        """Sends the next move. Its latency counts from `due`, so a wait for hints or a late timer counts too."""
        # A seat that began to watch after a move would never be shown that move.
        if self._hints is None or self._game.watching < self._game.player_count:
            self._timer = self._loop.call_later(_RETRY_SECONDS, self._move, due)
            return
        tally, moves = self._crowd.tally, choose_moves(self._update.view, self._hints)
        if random.random() < _SCORE_RACK_CHANCE:
            tally.counts["racks_scored"] += 1
            self._send(call_id=2, score_rack={"game_id": self._game_id, "rack": arrange_rack(self._hints)})
        tally.counts["player_moves"] += 1
        # A timer can fire a little early, which must not shorten the latency.
        timed = TimedMove(min(due, time.perf_counter()), tally, self._game.player_count)
        self._game.timed_moves[self._moves_seen] = timed
        self._send(play={"game_id": self._game_id, "request_id": new_id("request"), "moves": moves})

    def _dismiss(self) -> None:
        self._crowd.tally.counts["sheets_dismissed"] += 1
        self._send(dismiss_score_sheet={"game_id": self._game_id, "round_number": self._dismissed_round})

    def _send(self, **fields: Any) -> None:
        self._transport.send(WSMsgType.BINARY, GameSessionRequest(**fields).SerializeToString())

    def _fail(self, message: str) -> None:
        if not self._ended.done():
            self._ended.set_exception(Refused(message))
