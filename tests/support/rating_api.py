"""Two rating replicas, as the other services and players reach them."""

import itertools

import asyncpg

from okey101.v1 import rating_pb2 as pb
from okey101.v1.game_pb2 import GameSeat
from okey101.v1.rating_pb2_grpc import RatingServiceStub
from okey101_runtime.internal.facts_pb2 import DeliverToRatingRequest, GameLeft, GameResult, RatingFact
from okey101_runtime.internal.facts_pb2_grpc import RatingInboxServiceStub
from tests.support.stacks import SERVICE_TOKEN, bearer, eventually

SWEEP_SECONDS = 3600
_game_numbers = itertools.count()


def new_game_id():
    return f"game{next(_game_numbers)}"


def seat(player_id, **marks):
    return GameSeat(player_id=player_id, **marks)


def result(*seats, penalties=(0, 100, 200, 300), rounds=11, partners=False, game_id=None):
    """A seat is a player's id or a `seat`. Empty and missing ones are bots'."""
    game = GameResult(game_id=game_id or new_game_id(), rounds=rounds, partners=partners)
    for holder, penalty in itertools.zip_longest(seats, penalties, fillvalue=""):
        game.seats.append(seat(holder) if isinstance(holder, str) else holder)
        game.seats[-1].penalty = penalty
    return RatingFact(result=game)


def win(player_id, rounds=11, game_id=None):
    return result(player_id, rounds=rounds, game_id=game_id)


def loss(player_id, rounds=11):
    return result("", "", "", player_id, rounds=rounds)


def left(player_id, rounds=11, game_id=None):
    return RatingFact(left=GameLeft(game_id=game_id or new_game_id(), player_id=player_id, rounds=rounds))


def created(player_id):
    return RatingFact(created_player_id=player_id)


def deleted(player_id):
    return RatingFact(deleted_player_id=player_id)


def climb(player_id, rating):
    """Wins that take a newcomer to exactly `rating`, which is at most one win above 7000."""
    steps, first = divmod(rating - 1400, 21)
    return [win(player_id, rounds) for rounds in [first] * bool(first) + [21] * steps]


def counts(profile):
    return profile.games, profile.wins, profile.losses, profile.abandoned


def described(line):
    reason = pb.RatingReason.Name(line.reason).removeprefix("RATING_REASON_")
    return f"{reason} {pb.Outcome.Name(line.outcome).removeprefix('OUTCOME_')} {line.points}".lower()


class Ratings:
    """Calls go to the two replicas in turn."""

    def __init__(self, stack):
        self.stack = stack
        self._public = itertools.cycle([RatingServiceStub(stack.channel("rating", replica)) for replica in (0, 1)])
        self._inboxes = itertools.cycle(
            [RatingInboxServiceStub(stack.channel("rating", replica, internal=True)) for replica in (0, 1)]
        )

    async def deliver(self, *facts):
        request = DeliverToRatingRequest(facts=facts)
        await next(self._inboxes).DeliverToRating(request, metadata=bearer(SERVICE_TOKEN), wait_for_ready=True)

    async def call(self, name, caller, **fields):
        request = getattr(pb, f"{name}Request")(**fields)
        method = getattr(next(self._public), name)
        return await method(request, metadata=bearer(self.stack.token(caller)), wait_for_ready=True)

    async def profile(self, player_id):
        return (await self.call("GetProfile", player_id)).profile

    async def history(self, player_id):
        """Every line, newest first."""
        page = await self.call("ListHistory", player_id, page_size=100)
        lines = list(page.changes)
        while page.next_page_token:
            page = await self.call("ListHistory", player_id, page_size=100, page_token=page.next_page_token)
            lines += page.changes
        return lines

    async def last_lines(self, player_ids):
        pages = [await self.call("ListHistory", player_id, page_size=1) for player_id in player_ids]
        return [described(page.changes[0]) for page in pages]

    async def sql(self, statement):
        connection = await asyncpg.connect(self.stack.database_url, server_settings={"search_path": "rating"})
        try:
            return [tuple(row) for row in await connection.fetch(statement)]
        finally:
            await connection.close()

    async def sweep(self, after_seconds=SWEEP_SECONDS):
        """Moves the clock on, and waits until the sweep that falls due is complete."""
        self.stack.clock.advance(after_seconds)

        async def complete():
            return await self.sql("SELECT last_swept_at FROM sweep_schedule") == [(self.stack.clock.datetime(),)]

        await eventually(complete)

    async def check_books(self):
        """Every standing follows from the ledger, and the counts behind ranks from the standings."""
        stored = await self.sql(
            "SELECT id, rating, games, wins, losses, abandoned FROM players"
            " WHERE id IN (SELECT player_id FROM ledger) ORDER BY id"
        )
        assert stored == await self.sql("SELECT * FROM recomputed_standings ORDER BY id")
        counted = await self.sql("SELECT rating, count(*) FROM players WHERE ranked GROUP BY 1 ORDER BY 1")
        assert counted == await self.sql("SELECT * FROM rating_counts WHERE players <> 0 ORDER BY 1")
        summed = await self.sql(
            "SELECT player_id, season_id, sum(points) FROM ledger WHERE season_id > 0 GROUP BY 1, 2"
        )
        assert sorted(summed) == sorted(await self.sql("SELECT player_id, season_id, points FROM season_standings"))
        counted = await self.sql("SELECT season_id, points, count(*) FROM season_standings WHERE ranked GROUP BY 1, 2")
        assert sorted(counted) == sorted(await self.sql("SELECT * FROM season_counts WHERE players <> 0"))
