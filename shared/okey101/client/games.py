"""One game, as one player or spectator follows and plays it."""

import contextlib
from collections.abc import AsyncGenerator, Callable, Iterable, Sequence
from dataclasses import dataclass, field

from google.protobuf.timestamp_pb2 import Timestamp

from okey101.client.connection import Connection
from okey101.client.deals import DealChecker, StartReceipt
from okey101.client.methods import EngineService
from okey101.client.pages import list_all
from okey101.client.server_clock import ServerClock
from okey101.client.sessions import GameResponse, Session
from okey101.client.transport import Request, Response, UnaryMethod
from okey101.judgements import Review, TurnReview
from okey101.rules import Move, Style, Tile, View, parse_move
from okey101.solver.assistance import Arrangement, Hints
from okey101.solver.racks import parse_rack
from okey101.v1 import assistance_pb2, engine_pb2, game_pb2, tiles_pb2
from okey101.v1.game_pb2 import GameEvent, GameUpdate, GameView
from okey101.v1.round_pb2 import RoundResult, RoundState
from okey101.wire.assistance import arrangement_from_wire, hints_from_wire, rack_to_wire
from okey101.wire.enums import STYLES
from okey101.wire.moves import move_to_wire, moves_from_wire
from okey101.wire.reviews import review_from_wire, turn_review_from_wire
from okey101.wire.views import view_from_wire

_HINT_RETRY_SECONDS = 2.0
_ENDINGS = (game_pb2.GAME_STATUS_FINISHED, game_pb2.GAME_STATUS_ABORTED)


@dataclass(frozen=True)
class Update:
    """The game after something happened."""

    sequence: int
    events: Sequence[GameEvent]
    """What happened, in order."""
    state: GameView
    """The whole game as the server sent it: seats, scores, the deadline, the round and the viewer's hand."""
    view: View | None
    """The round in the rules' own types, for the solver and the bots. None once an old game's moves have expired."""
    reset: bool
    """This update does not follow from the one before, and its events are the results that were missed."""
    my_turn: bool
    """The server waits for this player to move. False for an update that their own later move has overtaken."""
    _clock: ServerClock = field(default_factory=ServerClock, repr=False, compare=False)

    @property
    def results(self) -> list[RoundResult]:
        """The rounds that ended with this update."""
        return [event.round_ended for event in self.events if event.HasField("round_ended")]

    @property
    def away(self) -> bool:
        """A bot plays for this player until they call `come_back`."""
        return self.state.HasField("seat") and self.state.seats[self.state.seat].away

    @property
    def awaits_dismissal(self) -> bool:
        """The score sheet is being shown, and this player has not dismissed it."""
        state = self.state
        standing = state.status == game_pb2.GAME_STATUS_SCORE_SHEET
        return standing and state.HasField("seat") and not state.seats[state.seat].dismissed

    @property
    def game_over(self) -> bool:
        """The game has finished, or was aborted."""
        return self.state.status in _ENDINGS

    @property
    def seconds_left(self) -> float | None:
        """The seconds from now until the turn or the score sheet ends, any wait included. Each read is up to date."""
        return self.seconds_until(self.state.deadline) if self.state.HasField("deadline") else None

    @property
    def waiting_for(self) -> int | None:
        """The seat for which the game waits, because its player is in turn and an outage has cut them off."""
        return self.state.round.turn.seat if self.state.HasField("wait_end_time") else None

    @property
    def wait_seconds_left(self) -> float | None:
        """The most seconds from now that the game will wait. None if it is not waiting."""
        return None if self.waiting_for is None else self.seconds_until(self.state.wait_end_time)

    def seconds_until(self, moment: Timestamp) -> float:
        """Returns the seconds from now until a time in `state`, such as a seat's `leaver_time`, or 0 if it is past."""
        return self._clock.seconds_until(moment)


@dataclass(frozen=True)
class TriedTurn:
    """Where other moves in a turn of an ended game lead."""

    round: RoundState
    hand: Arrangement
    """The hand, sorted into melds, or into pairs for a seat that opened with pairs."""
    plays: list[list[Move]]
    """If the seat has its tile and the turn goes on, the ways to put tiles on the board that the judge considers."""
    review: TurnReview | None
    """The judgement, once the moves end the turn."""


class BaseGame:
    """All of `Game` but its table. `Game` is in `tables.py`, because a game and its table refer to each other."""

    def __init__(self, connection: Connection, game_id: str, receipt: StartReceipt | None) -> None:
        self.id = game_id
        self.latest: Update | None = None
        """The newest update that was handed out."""
        self.own_entropy_counts = False
        """This client's random bytes are in the shuffle. If not, `verified_rounds` relies on other players' bytes."""
        self._connection = connection
        self._deals = DealChecker(game_id, receipt, connection.settings.allow_chosen_deals)
        # A player who pressed Start reads from the beginning, to see the hand as it was dealt.
        self._last_streamed_sequence = 0 if receipt else None
        self._last_played_sequence = 0
        self._latest_hints: assistance_pb2.Hints | None = None
        self._session: Session | None = None
        # Each game has its own estimate, because its engine's clock may differ from the lobby's.
        self._clock = ServerClock()

    def __repr__(self) -> str:
        return f"Game({self.id!r})"

    @property
    def verified_rounds(self) -> list[int]:
        """The numbers of the rounds whose deals have been checked and found true."""
        return sorted(self._deals.verified)

    @property
    def deal_warnings(self) -> list[str]:
        """What weakened the proof of this game's deals, in plain words. It is known from the first update on."""
        return list(self._deals.warnings)

    async def updates(self, *, after: int | None = None, with_hints: bool = False) -> AsyncGenerator[Update, None]:
        """Every update once and in order, across broken connections, until the game ends or the player leaves it.

        It goes on after the sequence number `after`, else from where this handle's last loop stopped, else from the
        present. It raises DealMismatchError if a round that ends was not dealt as the server had committed to.
        `with_hints` asks for hints with the updates, so that `hints` seldom has to call the server.
        """
        connection = self._connection
        position = self._last_streamed_sequence if after is None else after

        def open_stream(token: str) -> AsyncGenerator[GameResponse, None]:
            request = engine_pb2.WatchGameRequest(game_id=self.id, after_sequence=position, with_hints=with_hints)
            if (session_stream := connection.transport.open_session(token)) is None:
                return connection.transport.stream(EngineService.WatchGame, request, token)
            self._session = Session(session_stream, connection.tokens)
            return self._session.watch(request)

        stream = connection.follow(open_stream, clock=self._clock, retry_for=connection.settings.retry_game_for)
        async with contextlib.aclosing(stream):
            async for response in stream:
                if response.HasField("update"):
                    position = self._last_streamed_sequence = response.update.sequence
                    yield self._accept(response.update)

    async def fetch(self) -> Update:
        """The game as it stands now."""
        observe = self._clock.observer()
        now = await self._call(EngineService.GetGame, engine_pb2.GetGameRequest(game_id=self.id))
        observe(now.view.server_time)
        return self._accept(GameUpdate(sequence=now.sequence, view=now.view, reset=True))

    async def play(self, *moves: Move | str | Iterable[Move | str]) -> int:
        """Makes moves, all or none, and returns the sequence number of the update that holds them.

        Text that is no move raises NotationError, and nothing is sent. If the round has moved on since the latest
        update, as after a timeout, the moves are refused with ConflictError rather than played in another turn.
        """
        request = engine_pb2.PlayRequest(game_id=self.id, moves=_moves(moves), seen_sequence=self._seen())
        return self._note_played((await self._call(EngineService.Play, request)).sequence)

    async def open_from_rack(self, rack: str | Iterable[Tile | None], style: Style | str = Style.MELDS) -> int:
        """Lays the melds, or "pairs", that stand between a rack's gaps: None, or `|` in text like `R1 R2 R3 | B9`.

        If they make no opening, an assisted table refuses and says what is missing; at any other they are staged.
        """
        request = engine_pb2.OpenFromRackRequest(
            game_id=self.id, rack=_rack(rack), style=STYLES.to_wire(Style(style)), seen_sequence=self._seen()
        )
        return self._note_played((await self._call(EngineService.OpenFromRack, request)).sequence)

    async def score_rack(self, rack: str | Iterable[Tile | None]) -> dict[Style, Arrangement]:
        """What `open_from_rack` would lay in each style, and its points or pairs. Assisted tables only."""
        request = engine_pb2.ScoreRackRequest(game_id=self.id, rack=_rack(rack))
        score = await self._call(EngineService.ScoreRack, request)
        return {Style.MELDS: arrangement_from_wire(score.by_melds), Style.PAIRS: arrangement_from_wire(score.by_pairs)}

    async def hints(self) -> Hints:
        """The best arrangements, playable tiles, swaps, lay-offs and a finish, if any. Assisted tables only.

        During `updates(with_hints=True)` they come from the latest update, if it has them. Otherwise this calls the
        server. The turn's clock runs meanwhile, so the call soon gives up with TransportError if it gets no answer.
        """
        # The latest update is out of date once its stream has closed, or the player has moved since.
        is_following = self._session is not None and self._session.is_open
        if self._latest_hints and is_following and self.latest and self.latest.sequence >= self._last_played_sequence:
            return hints_from_wire(self._latest_hints)
        request = engine_pb2.GetHintsRequest(game_id=self.id)
        found = await self._call(EngineService.GetHints, request, retry_for=_HINT_RETRY_SECONDS)
        return hints_from_wire(found.hints)

    async def come_back(self) -> None:
        """Takes the seat back from the bot that plays for a player who is away."""
        await self._call(EngineService.ComeBack, engine_pb2.ComeBackRequest(game_id=self.id))

    async def dismiss_score_sheet(self) -> None:
        """Says that the player has read the sheet of the latest update's round."""
        number = self.latest.state.round_number if self.latest else 0
        request = engine_pb2.DismissScoreSheetRequest(game_id=self.id, round_number=number)
        await self._call(EngineService.DismissScoreSheet, request)

    async def results(self) -> list[RoundResult]:
        """The itemised results of the rounds that are over."""
        request = engine_pb2.ListRoundResultsRequest(game_id=self.id)
        return list((await self._connection.call(EngineService.ListRoundResults, request)).results)

    async def export(self) -> str:
        """The ended game's record as JSON, for `okey101 verify` or `okey101.records`."""
        request = engine_pb2.ExportGameRequest(game_id=self.id)
        return (await self._connection.call(EngineService.ExportGame, request)).record

    async def replay(self, round_number: int) -> list[engine_pb2.Position]:
        """A round of the ended game with all hands open: the deal, then the position after each move."""
        request = engine_pb2.ReplayRoundRequest(game_id=self.id, round_number=round_number)
        found = list_all(self._connection, EngineService.ReplayRound, request, lambda page: page.positions)
        return [position async for position in found]

    async def review(self, on_progress: Callable[[int, int], object] | None = None) -> Review:
        """The judgement of every turn of the ended game, and each seat's lost points and luck.

        The first review of a long game takes a few seconds. `on_progress` gets the rounds done and their number.
        """
        while True:
            answer = await self._connection.call(
                EngineService.ReviewGame, engine_pb2.ReviewGameRequest(game_id=self.id)
            )
            if on_progress:
                on_progress(answer.rounds_done, answer.round_count)
            if answer.HasField("review"):
                return review_from_wire(answer.review)

    async def try_turn(
        self, round_number: int, turn_number: int, *moves: Move | str | Iterable[Move | str]
    ) -> TriedTurn:
        """Plays a turn of the ended game in another way, from its start. The moves need not end the turn."""
        request = engine_pb2.TryTurnRequest(
            game_id=self.id, round_number=round_number, turn_number=turn_number, moves=_moves(moves)
        )
        answer = await self._connection.call(EngineService.TryTurn, request)
        plays = [moves_from_wire(play.moves) for play in answer.plays]
        review = turn_review_from_wire(answer.review) if answer.HasField("review") else None
        return TriedTurn(answer.round, arrangement_from_wire(answer.hand), plays, review)

    async def _call(
        self, method: UnaryMethod[Request, Response], request: Request, retry_for: float | None = None
    ) -> Response:
        """Makes a call in the session of `updates` if that is open. Otherwise, and for a retry, it is a unary call."""
        if hasattr(request, "request_id"):  # A move that meets an outage must outlast it, as the stream does.
            retry_for = self._connection.settings.retry_game_for
        return await self._connection.call(method, request, retry_for=retry_for, session=self._session)

    def _seen(self) -> int | None:
        return max(self.latest.sequence, self._last_played_sequence) if self.latest else None

    def _note_played(self, sequence: int) -> int:
        self._last_played_sequence = max(self._last_played_sequence, sequence)
        return sequence

    def _accept(self, wire: GameUpdate) -> Update:
        state = wire.view
        view = view_from_wire(state) if state.HasField("round") else None
        self._deals.observe(wire, view)
        self.own_entropy_counts = self._deals.own_entropy_counts
        in_turn = view is not None and view.in_turn and state.status == game_pb2.GAME_STATUS_PLAYING
        my_turn = in_turn and not state.seats[state.seat].away and wire.sequence >= self._last_played_sequence
        update = Update(wire.sequence, wire.events, state, view, wire.reset, my_turn, self._clock)
        if self.latest is None or update.sequence >= self.latest.sequence:
            self.latest = update
            self._latest_hints = wire.hints if wire.HasField("hints") else None
        return update


def _moves(moves: Iterable[Move | str | Iterable[Move | str]]) -> list[tiles_pb2.Move]:
    flat = [move for item in moves for move in ([item] if isinstance(item, Move | str) else item)]
    return [move_to_wire(parse_move(move) if isinstance(move, str) else move) for move in flat]


def _rack(rack: str | Iterable[Tile | None]) -> assistance_pb2.Rack:
    return rack_to_wire(parse_rack(rack) if isinstance(rack, str) else rack)
