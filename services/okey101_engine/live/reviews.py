"""Has the bot service review ended games, and stores each round's review."""

import asyncio

from okey101.rules import Move
from okey101.v1.engine_pb2 import ReviewGameResponse, TryTurnResponse
from okey101_engine.model.reviews import joined_review, review_requests, turn_to_judge
from okey101_engine.model.state import GameState
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.records import read_round, read_rounds, require_over
from okey101_engine.storage.review_store import ReviewStore
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.internal.reviewer_pb2 import ReviewRoundRequest
from okey101_runtime.internal.reviewer_pb2_grpc import ReviewerServiceStub
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.limits import RateLimit
from okey101_runtime.rpc.peers import Peer

_WAIT_SECONDS = 0.8
_TRY_TIMEOUT_SECONDS = 15.0
# A round takes a fraction of a second, but on a busy machine the reviewing process gets very little of the CPU.
_ROUND_TIMEOUT_SECONDS = 60.0
# If a replica dies during a round, another may take the round after this time.
_CLAIM_SECONDS = 65.0
# Other rounds wait here. The bot service's queue thus stays short, and a player's try does not wait long in it.
_ROUNDS_AT_ONCE = 2
_MOST_GAMES = 100


class Reviews:
    """Serves reviews. Replicas that are asked for the same game share its rounds between them."""

    def __init__(self, bot: Peer, games: GameStore, store: ReviewStore, limit: RateLimit, jobs: Jobs) -> None:
        self._bot = bot
        self._stub = ReviewerServiceStub(bot.channel)
        self._games = games
        self._store = store
        self._limit = limit
        self._jobs = jobs
        self._running: dict[str, asyncio.Task[None]] = {}
        self._slots = asyncio.Semaphore(_ROUNDS_AT_ONCE)

    async def progress(self, state: GameState, player_id: str) -> ReviewGameResponse:
        """Returns the game's review, or else works on it for a moment and returns how far it is. Raises ApiError."""
        require_over(state)
        game_id, numbers = state.setup.game_id, range(1, state.round_number + 1)
        stored = await self._store.read(game_id)
        if missing := [number for number in numbers if not stored.get(number)]:
            if (task := self._running.get(game_id)) is None:
                if len(self._running) >= _MOST_GAMES:
                    raise unavailable(f"{_MOST_GAMES} other games are waiting for their reviews")
                if not stored:
                    self._limit.take_or_raise(player_id)
                task = self._running[game_id] = self._jobs.spawn(self._compute(state, missing), game_id=game_id)
            if (await asyncio.wait([task], timeout=_WAIT_SECONDS))[0]:
                task.result()
            stored = await self._store.read(game_id)
        done = [encoded for number in numbers if (encoded := stored.get(number))]
        review = joined_review(done) if len(done) == len(numbers) else None
        return ReviewGameResponse(rounds_done=len(done), round_count=len(numbers), review=review)

    async def try_turn(self, state: GameState, round_number: int, turn: int, moves: list[Move]) -> TryTurnResponse:
        """Returns where other moves in a turn would have led. Raises ApiError."""
        logged = await read_round(self._games, state, round_number)
        position, request = turn_to_judge(state.setup, logged, turn, moves)
        answer = await self._bot.call(self._stub.JudgeTurn, request, timeout=_TRY_TIMEOUT_SECONDS)
        outcome: TryTurnResponse = answer.outcome
        if outcome.HasField("review"):
            outcome.review.round_number, outcome.review.position = round_number, position
        return outcome

    async def _compute(self, state: GameState, numbers: list[int]) -> None:
        game_id, requests, is_shared = state.setup.game_id, list[ReviewRoundRequest](), False
        try:
            for number in numbers:
                async with self._slots:
                    if not await self._store.claim(game_id, number, _CLAIM_SECONDS):
                        is_shared = True
                        continue
                    try:
                        requests = requests or review_requests(state.setup, await read_rounds(self._games, state))
                        request = requests[number - 1]
                        answer = await self._bot.call(self._stub.ReviewRound, request, timeout=_ROUND_TIMEOUT_SECONDS)
                    except (ApiError, asyncio.CancelledError):
                        await self._store.release(game_id, number)
                        raise
                await self._store.save(game_id, number, answer.review.SerializeToString())
            if is_shared:  # Without a pause, the caller would ask in a tight loop until the other replica is done.
                await asyncio.sleep(_WAIT_SECONDS)
        finally:
            del self._running[game_id]
