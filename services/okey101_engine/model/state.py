"""A game at one sequence number. Immutable, so a step can be built, committed, and only then shown."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import NamedTuple

from okey101.rules import SEATS, Deal, Discard, Move, Round, View
from okey101.rules.deals import earlier_secret
from okey101.rules.games import deal_round, penalties
from okey101.rules.public import FINE
from okey101.v1 import game_pb2
from okey101.v1.game_pb2 import AbortCause, Actor, GameStatus, SeatChange
from okey101.v1.round_pb2 import RoundResult
from okey101.v1.rules_pb2 import BOT_LEVEL_UNSPECIFIED, BotLevel
from okey101.wire.table_rules import complete_rules, options_from_wire
from okey101_runtime.disconnections import LONGEST_WAIT_SECONDS
from okey101_runtime.internal.control_pb2 import BeginGameRequest
from okey101_runtime.internal.log_pb2 import CUT_OFF_UNSPECIFIED, CutOff

_ENDED = (game_pb2.GAME_STATUS_FINISHED, game_pb2.GAME_STATUS_ABORTED)


class Setup:
    """What is fixed when a game begins."""

    def __init__(self, request: BeginGameRequest, last_secret: bytes) -> None:
        self.game_id = request.game_id
        self.table_id = request.table_id
        self.public = request.public
        self.removed_ids = request.removed_ids
        self.first_blocked_ids = request.blocked_ids
        self.rules = complete_rules(request.rules)  # A stored game may be older than one of the rules.
        self.options = options_from_wire(request.rules)
        self.first_seats = tuple(Seat(seat.player_id, seat.bot_level) for seat in request.seats)
        self.entropy = tuple(seat.entropy for seat in request.seats)
        self.disconnected_seconds = {
            seat.player_id: seat.disconnected_seconds for seat in request.seats if seat.HasField("disconnected_seconds")
        }
        self.rated = self.rules.rated and all(seat.player_id for seat in request.seats) and not request.repeated_line_up
        self.counts_for_season = self.rated and request.counts_for_season
        self.is_rated_or_staked = self.rated or request.staked
        self._last_secret = last_secret

    def secret(self, round_number: int) -> bytes:
        """Returns a round's secret. That of round 0 is the commitment."""
        return earlier_secret(self._last_secret, self.rules.rounds - round_number)

    def deal(self, round_number: int, previous: Deal | None) -> Deal:
        """Returns a round's deal."""
        previous_first_seat = previous.first_seat if previous else None
        return deal_round(self.secret(round_number), self.game_id, round_number, self.entropy, previous_first_seat)


class ChosenDeal(NamedTuple):
    """A deal that takes the shuffle's place, and legal moves to begin the round with, which must not end it."""

    deal: Deal
    moves: tuple[Move, ...] = ()


# Says what a game's round, from 1, is to be dealt. None leaves it to the shuffle.
DealSource = Callable[[Setup, int], ChosenDeal | None]


def always_shuffle(setup: Setup, round_number: int) -> None:
    """The source of deals for real games."""


class Seat(NamedTuple):
    """Who holds a seat, and how present they are. It is stored as a SeatRecord, whose proto documents the fields."""

    player_id: str
    bot_level: BotLevel.ValueType = BOT_LEVEL_UNSPECIFIED
    taken_at: int = 0
    connected: bool = False
    timeouts: int = 0
    forfeit_time: float = 0.0
    dismissed: bool = False
    back: bool = False
    has_connected: bool = False
    cut_off: CutOff.ValueType = CUT_OFF_UNSPECIFIED
    cut_off_until: float = 0.0

    @property
    def away(self) -> bool:
        """Whether the player has timed out so often that a bot plays for them."""
        return self.forfeit_time > 0 and not self.back

    @property
    def played_by_bot(self) -> bool:
        """Whether the seat is a bot's, or its player is away."""
        return self.away or not self.player_id


class Wait(NamedTuple):
    """How long a game has waited for players who were cut off. It is stored as a WaitRecord, which has the details."""

    seconds: float = 0.0
    short_seconds: float = 0.0
    until: float = 0.0

    @property
    def is_used_up(self) -> bool:
        """Whether the game may wait no more."""
        return self.seconds >= LONGEST_WAIT_SECONDS


class SeatEvent(NamedTuple):
    """A player went away, left, or came in as a substitute."""

    seat: int
    change: SeatChange.ValueType
    player_id: str
    time: float
    sequence: int


class Result(NamedTuple):
    """A round's result: a stored fact, never computed again."""

    sequence: int
    scores: tuple[int, ...]
    encoded: bytes

    @staticmethod
    def of(sequence: int, result: RoundResult) -> "Result":
        """Returns the result of a round that ended at that sequence number."""
        for fine in result.fines:
            fine.points = fine.points or FINE  # Results of format version 1 do not say.
        return Result(sequence, tuple(score.total for score in result.scores), result.SerializeToString())


class GameState(NamedTuple):
    """All that is known of a game after one step."""

    setup: Setup
    seats: tuple[Seat, ...]
    sequence: int = 0
    time: float = 0.0
    deadline: float = 0.0
    status: GameStatus.ValueType = game_pb2.GAME_STATUS_PLAYING
    round_number: int = 0
    deal: Deal | None = None
    round: Round | None = None  # None before the first deal, and if the moves have expired or are damaged
    history: tuple[SeatEvent, ...] = ()
    results: tuple[Result, ...] = ()
    last_move_sequence: int = 0  # the sequence number of the last move or deal
    turn_moves: int = 0
    abort_cause: AbortCause.ValueType = game_pb2.ABORT_CAUSE_UNSPECIFIED
    chosen_deals: bool = False  # this round's, or an earlier one's
    wait: Wait = Wait()
    round_discards: tuple[tuple[int, Actor.ValueType], ...] = ()  # the seat and the actor of each, in this round
    # By seat: its holder's own discards, less those that a bot or the clock made for them.
    discard_balances: tuple[int, ...] = (0,) * SEATS

    @property
    def is_over(self) -> bool:
        """Whether the game has finished or was aborted."""
        return self.status in _ENDED

    @property
    def has_cut_off(self) -> bool:
        """Whether any player is cut off."""
        return any(seat.cut_off for seat in self.seats)

    @property
    def seat_in_turn(self) -> int | None:
        """The seat that must move, or None between rounds."""
        if self.round is None or self.status != game_pb2.GAME_STATUS_PLAYING:
            return None
        return self.round.public.turn.seat

    def seat_of(self, player_id: str) -> int | None:
        """Returns the player's seat, or None if they have none."""
        for number, seat in enumerate(self.seats):
            if player_id and seat.player_id == player_id:
                return number
        return None

    def player_ids(self) -> set[str]:
        """Returns everyone who has a seat, or had one."""
        return ({seat.player_id for seat in self.seats} | {event.player_id for event in self.history}) - {""}

    def leaving_of(self, player_id: str) -> SeatEvent | None:
        """Returns the event of the player's leaving, if they left."""
        leavings = (event for event in self.history if event.change == game_pb2.SEAT_CHANGE_LEFT)
        return next((event for event in leavings if event.player_id == player_id), None)

    def view(self, seat: int | None) -> View:
        """Returns what a seat, or a spectator, may see. Only a seat's own drawn tile is sent besides."""
        assert self.round is not None
        return self.round.view(seat)

    def penalties(self) -> tuple[int, ...]:
        """Returns each seat's sum of round scores."""
        return penalties(result.scores for result in self.results)

    def with_seat(self, number: int, seat: Seat) -> "GameState":
        """Returns the state with one seat replaced."""
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def dealt(self, deal: Deal) -> "GameState":
        """Returns the state with a new round of that deal."""
        started = Round.start(deal, self.setup.options)
        return self._replace(
            deal=deal, round=started, last_move_sequence=self.sequence + 1, turn_moves=0, round_discards=()
        )

    def moved(self, played: Round, moves: Sequence[Move], actor: Actor.ValueType) -> "GameState":
        """Returns the state with the round as `moves` have left it. With no actor, a discard counts for nobody."""
        assert self.round is not None
        turn = self.round.public.turn
        turn_moves = self.turn_moves + len(moves) if played.public.turn.number == turn.number else 0
        discards, balances = self.round_discards, self.discard_balances
        if actor and isinstance(moves[-1], Discard):
            balance = balances[turn.seat] + (1 if actor == game_pb2.ACTOR_PLAYER else -1)
            discards += ((turn.seat, actor),)
            balances = (*balances[: turn.seat], balance, *balances[turn.seat + 1 :])
        return self._replace(
            round=played,
            last_move_sequence=self.sequence + 1,
            turn_moves=turn_moves,
            round_discards=discards,
            discard_balances=balances,
        )

    def replayed(self, moves: Sequence[Move], actor: Actor.ValueType = game_pb2.ACTOR_UNSPECIFIED) -> "GameState":
        """Returns the state after moves that were judged before. Raises IllegalMove."""
        return self.moved(reduce(Round.play, moves, self.round), moves, actor) if moves and self.round else self

    def with_new_holder(self, number: int) -> "GameState":
        """Returns the state with no discard counted yet for that seat's holder."""
        balances = self.discard_balances
        return self._replace(discard_balances=(*balances[:number], 0, *balances[number + 1 :]))

    def __repr__(self) -> str:
        return f"GameState({self.setup.game_id} at {self.sequence})"
