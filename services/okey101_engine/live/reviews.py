"""Has the bot service review ended games, and stores each round's review."""

import asyncio

from okey101.rules import Move
from okey101.v1.engine_pb2 import ReviewGameResponse, TryTurnResponse
from okey101_engine.model.reviews import joined_review, review_requests, turn_to_judge
from okey101_engine.model.state import GameState
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.records import read_round, read_rounds, require_over
from okey101_engine.storage.review_store import ReviewStore
from okey101_runtime.errors import ApiError
from okey101_runtime.internal.reviewer_pb2_grpc import ReviewerServiceStub
from okey101_runtime.jobs import Jobs
from okey101_runtime.rpc.limits import RateLimit
from okey101_runtime.rpc.peers import Peer

_WAIT_SECONDS = 0.8
_ROUND_TIMEOUT_SECONDS = 25.0
# If a replica dies during a round, another may take the round after this time.
_CLAIM_SECONDS = 30.0
_RECHECK_SECONDS = 0.2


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

    async def progress(self, state: GameState, player_id: str) -> ReviewGameResponse:
        """Returns the game's review, or else works on it for a moment and returns how far it is. Raises ApiError."""
        require_over(state)
        game_id, count = state.setup.game_id, state.round_number
        stored = await self._store.read(game_id)
        if sum(map(bool, stored)) < count:
            if (task := self._running.get(game_id)) is None:
                if not stored:
                    self._limit.take_or_raise(player_id)
                task = self._running[game_id] = self._jobs.spawn(self._compute(state), game_id=game_id)
            if (await asyncio.wait([task], timeout=_WAIT_SECONDS))[0]:
                task.result()
            stored = await self._store.read(game_id)
        done = [review for review in stored if review]
        review = joined_review(done) if len(done) == count else None
        return ReviewGameResponse(rounds_done=len(done), round_count=count, review=review)

    async def try_turn(self, state: GameState, round_number: int, turn: int, moves: list[Move]) -> TryTurnResponse:
        """Returns where other moves in a turn would have led. Raises ApiError."""
        logged = await read_round(self._games, state, round_number)
        position, request = turn_to_judge(state.setup, logged, turn, moves)
        outcome: TryTurnResponse = (await self._bot.call(self._stub.JudgeTurn, request)).outcome
        if outcome.HasField("review"):
            outcome.review.round_number, outcome.review.position = round_number, position
        return outcome

    async def _compute(self, state: GameState) -> None:
        game_id = state.setup.game_id
        try:
            for request in review_requests(state.setup, await read_rounds(self._games, state)):
                if await self._store.claim(game_id, request.round_number, _CLAIM_SECONDS):
                    try:
                        answer = await self._bot.call(self._stub.ReviewRound, request, timeout=_ROUND_TIMEOUT_SECONDS)
                    except ApiError:
                        await self._store.release(game_id, request.round_number)
                        raise
                    await self._store.save(game_id, request.round_number, answer.review.SerializeToString())
            if not all(await self._store.read(game_id)):
                # Another replica has a round. Without a pause, the caller would ask in a tight loop.
                await asyncio.sleep(_RECHECK_SECONDS)
        finally:
            del self._running[game_id]
