"""The handlers that choose a bot's moves, compute a player's hints and review games."""

import math
import time

from okey101.v1 import bot_pb2 as api
from okey101_bot import review_jobs, worker_process
from okey101_bot.workers import Workers
from okey101_runtime.internal import assistant_pb2, reviewer_pb2
from okey101_runtime.rpc.calls import Call

BOT_SERVICE = api.DESCRIPTOR.services_by_name["BotService"]
ASSISTANT_SERVICE = assistant_pb2.DESCRIPTOR.services_by_name["AssistantService"]
REVIEWER_SERVICE = reviewer_pb2.DESCRIPTOR.services_by_name["ReviewerService"]
_THINKING_SHARE = 0.5  # of the time to the deadline; the rest is for a quicker choice, and for the answer's way back


class BotHandlers:
    """Serves BotService, AssistantService and ReviewerService."""

    def __init__(self, workers: Workers, reviewers: Workers) -> None:
        self._workers = workers
        self._reviewers = reviewers

    async def ChooseMoves(self, request: api.ChooseMovesRequest, call: Call) -> bytes:
        """Returns the moves that a bot of the given level makes."""
        # The monotonic clock is the machine's, so the worker's check counts the wait in the queue too.
        remaining = call.time_remaining()
        hurry_at = math.inf if remaining is None else time.monotonic() + _THINKING_SHARE * remaining
        return await self._workers.run(worker_process.choose, request.SerializeToString(), hurry_at)

    async def Assist(self, request: assistant_pb2.AssistRequest, call: Call) -> bytes:
        """Returns the hints for a view."""
        return await self._workers.run(worker_process.assist, request.SerializeToString())

    async def ReviewRound(self, request: reviewer_pb2.ReviewRoundRequest, call: Call) -> bytes:
        """Returns a round's review."""
        return await self._reviewers.run(review_jobs.review, request.SerializeToString())

    async def JudgeTurn(self, request: reviewer_pb2.JudgeTurnRequest, call: Call) -> bytes:
        """Returns where a turn's moves lead."""
        return await self._reviewers.run(review_jobs.judge, request.SerializeToString())
