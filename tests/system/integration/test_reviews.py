"""Reviews through the engine and the bot service."""

import asyncio
import signal

import psutil
import pytest

from okey101.records import Record
from okey101.review import review_game
from okey101.v1.game_pb2 import ACTOR_BOT, GAME_STATUS_SCORE_SHEET
from okey101.wire.reviews import review_from_wire
from okey101_bot.handlers import BotHandlers
from tests.support.raw_games import PLAYERS, begin
from tests.support.stacks import refusal


@pytest.fixture
def judged_rounds(monkeypatch):
    """The numbers of the rounds that the bot service is asked to review."""
    asked, review_round = [], BotHandlers.ReviewRound

    async def counting(self, request, call):
        asked.append(request.round_number)
        return await review_round(self, request, call)

    monkeypatch.setattr(BotHandlers, "ReviewRound", counting)
    return asked


async def ended(stack, rounds=1, **rules):
    game = await begin(stack, rounds=rounds, **rules)
    await game.pass_deadline()
    await game.play_round()
    while (await game.view()).status == GAME_STATUS_SCORE_SHEET:
        await game.pass_deadline()
        await game.play_round()
    return game


async def short(stack, **rules):
    game = await begin(stack, **rules)
    await game.play_turn()
    await game.play(*await game.next_move())
    await game.control("AbortGame")
    return game


async def review_of(game, player="p0"):
    while not (answer := await game.call("ReviewGame", player)).HasField("review"):
        assert answer.rounds_done < answer.round_count
    return review_from_wire(answer.review)


def background_workers():
    return [
        child for child in psutil.Process().children() if child.nice() == 19 and "okey101_bot" in child.cmdline()[-1]
    ]


async def test_a_review_is_the_librarys_and_is_computed_once_for_all_replicas(judged_rounds, new_stack):
    stack = await new_stack(replicas={"engine": 2}).start("engine", "bot")
    game = await ended(stack, rounds=3, partners=True, feed_fine=True)
    reviews = await asyncio.gather(*(review_of(game.via(seat % 2), player) for seat, player in enumerate(PLAYERS)))
    reviews.append(await review_of(game, "anyone"))
    assert reviews == [review_game(Record.from_json((await game.call("ExportGame", "p0")).record))] * 5
    assert sorted(judged_rounds) == [1, 2, 3]
    assert [turn.counts for turn in reviews[0].turns[:2]] == [False, True]


async def test_only_ended_games_are_reviewed_and_only_for_those_who_may_watch(new_stack):
    stack = await new_stack().start("engine", "bot")
    running, private = await begin(stack), await short(stack, spectators=False)
    for method, fields in [("ReviewGame", {}), ("TryTurn", {"round_number": 1, "turn_number": 1})]:
        assert (await refusal(running.call(method, "p0", **fields)))[1] == "GAME_RUNNING"
        assert (await refusal(private.call(method, "anyone", **fields)))[1] == "SPECTATORS_FORBIDDEN"
    assert [turn.turn_number for turn in (await review_of(private)).turns] == [1]
    assert (await refusal(private.call("ReviewGame", "anyone")))[1] == "SPECTATORS_FORBIDDEN"


async def test_only_starting_a_review_counts_toward_the_limit(new_stack):
    stack = await new_stack(reviews_per_hour=1).start("engine", "bot")
    first, second = await short(stack), await short(stack)
    await review_of(first)
    _, reason, figures = await refusal(second.call("ReviewGame", "p0"))
    assert (reason, figures["limit"]) == ("RATE_LIMITED", "1") and int(figures["retry_after_ms"]) > 3_000_000
    assert await review_of(second, "p1") == await review_of(second, "p0")


async def test_a_review_goes_on_once_the_bot_service_is_back_and_expires_with_the_moves(new_stack, sql):
    stack = await new_stack(reviews_per_hour=1).start("engine")
    game = await short(stack)
    assert (await refusal(review_of(game)))[1] == "UNAVAILABLE"
    await stack.stop()
    await stack.start("engine", "bot")
    assert (await review_of(game)).turns

    await stack.stop()
    stack.clock.advance(30 * 86_400)
    await stack.start("engine")
    await game.until(lambda view: not view.HasField("round"))
    assert await sql.fetchval("SELECT count(*) FROM reviews") == 0
    assert (await refusal(game.call("ReviewGame", "p0")))[1] == "RECORD_EXPIRED"


async def test_a_review_that_is_stuck_does_not_delay_a_live_games_bot(new_stack):
    stack = await new_stack().start("engine", "bot")
    assert not background_workers()
    await review_of(await short(stack))
    [worker] = background_workers()
    worker.send_signal(signal.SIGSTOP)
    stuck = await short(stack)
    assert (await stuck.call("ReviewGame", "p0")).rounds_done == 0

    live = await begin(stack, players=["p0", "", "", ""])
    await live.until(lambda view: view.round.turn.seat == 0)
    await live.play_turn()
    await live.until(lambda view: view.round.turn.seat == 0 or view.HasField("result"))
    await live.control("AbortGame")
    positions = (await live.call("ReplayRound", "p0", round_number=1, page_size=100)).positions
    assert {position.actor for position in positions[1:] if position.seat} == {ACTOR_BOT}
    worker.send_signal(signal.SIGCONT)
    assert (await review_of(stuck)).turns


async def test_a_turn_is_tried_step_by_step_and_judged_as_in_the_review(new_stack):
    game = await ended(await new_stack().start("engine", "bot"))
    turn = (await review_of(game)).turns[2]

    def tried(*moves, turn_number=3, round_number=1):
        return game.call("TryTurn", "p0", round_number=round_number, turn_number=turn_number, moves=game.wire(*moves))

    halfway = await tried("draw")
    assert (halfway.round.hand_sizes[turn.seat], halfway.HasField("review")) == (22, False)
    again = (await tried(*turn.played)).review
    assert (again.loss, again.position, again.round_number, again.turn_number) == (turn.loss, turn.position, 1, 3)

    assert (await refusal(tried("draw", "draw")))[1:] == ("ALREADY_GOT_TILE", {"move": "1"})
    assert (await refusal(tried(*turn.played, "draw")))[2] == {"field": "moves[2]"}
    assert (await refusal(tried(*["draw"] * 65)))[1] == "TOO_MANY_MOVES"
    for wrong in ({"turn_number": 0}, {"turn_number": 99}, {"round_number": 2}):
        assert (await refusal(tried(**wrong)))[2] == {"field": next(iter(wrong))}
