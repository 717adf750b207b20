"""Tests to copy: each puts a game where your client is to be tested. Run: pytest examples/test_situations.py

The `okey` fixture comes with the Python SDK, through which they play. To test your own client, point it at
`okey.server.address`, or at `okey.server.web_url` for gRPC-Web, and sign it in with a seated client's
`refresh_token`. docs/testing.md has more.
"""

import pytest

from okey101.client import ConflictError

pytestmark = pytest.mark.asyncio


async def play_scene(okey, name):
    """Plays the scene's moves for seat 0, and returns the game as that seat then sees it."""
    started = await okey.start_game(name)
    for move in started.moves:
        await started.games[0].play(move)
    return await started.games[0].fetch()


@pytest.mark.parametrize(("scene", "points"), [("open-101", 101), ("short-opening", 42)])
async def test_an_opening(okey, scene, points):
    update = await play_scene(okey, scene)
    assert update.state.round.openings[0].size == points


async def test_an_opening_that_is_one_point_short(okey):
    state = (await play_scene(okey, "one-point-short")).state.round
    assert (state.turn.staged_points, len(state.openings)) == (100, 0)


@pytest.mark.parametrize(
    ("scene", "offence"),
    [
        ("fine-collect", "collect"),
        ("fine-playable-discard", "playable_discard"),
        ("fine-okey-discard", "okey_discard"),
    ],
)
async def test_a_fine(okey, scene, offence):
    update = await play_scene(okey, scene)
    assert update.view.public.fines == ((0, offence, 101),)  # Seat, cause, points.


@pytest.mark.parametrize(
    ("scene", "score"),
    [("finish", -101), ("finish-from-hand", -202), ("finish-with-pairs", -202), ("finish-with-okey", -202)],
)
async def test_a_finish(okey, scene, score):
    update = await play_scene(okey, scene)
    assert (update.game_over, update.state.seats[0].penalty, update.state.seats[0].place) == (True, score, 1)


async def test_the_stock_runs_out(okey):
    result = (await play_scene(okey, "stock-runs-out")).state.result
    assert not result.HasField("finish")
    assert [score.total for score in result.scores] == [202] * 4


async def test_a_crowded_board(okey):
    update = await play_scene(okey, "twenty-melds")
    assert len(update.state.round.board) == 20


async def test_a_deal_of_your_own(okey):
    started = await okey.start_game(indicator="Y5", hands=["R7 R8", "B3"], stock="R9", setup_moves=["discard R7"])
    await started.games[1].play("draw")
    assert {"B3", "R9"} <= set(map(str, (await started.games[1].fetch()).view.hand))


async def test_a_timeout(okey):
    game = (await okey.start_game()).games[0]
    await okey.advance_clock((await game.fetch()).seconds_left)
    state = (await game.fetch()).state
    assert (state.seats[0].timeouts, state.round.turn.seat) == (1, 1)


async def test_a_leavers_ban_and_its_end(okey):
    started = await okey.start_game(rounds=5)
    leaver = started.clients[0]
    await started.tables[0].leave()
    assert (await leaver.ratings.wait_for_change(started.games[0].id)).points == -5
    with pytest.raises(ConflictError) as refused:
        await leaver.create_table()
    assert refused.value.reason == "LEAVER_BANNED"

    await okey.advance_clock(15 * 60, jump=True)
    assert await leaver.banned_until() is None
    await leaver.create_table()


async def test_a_win_above_7000_earns_two_thirds(okey):
    champion = await okey.guest()
    await okey.set_rating(champion.player, 7001)
    started = await okey.start_game("finish-from-hand", clients=[champion], rounds=3)
    for round_number in (1, 2, 3):
        await started.games[0].play(started.moves)
        if round_number < 3:
            await okey.set_next_deal(started.tables[0].id, "finish-from-hand")
            await okey.advance_clock(10)  # The score sheet's time.
    change = await champion.ratings.wait_for_change(started.games[0].id)
    assert (change.points, change.rating_after) == (2, 7003)


async def test_a_broken_connection_loses_no_update_and_repeats_no_move(okey):
    started = await okey.start_game("open-101")
    player, game = started.clients[0].player, started.games[0]
    updates = game.updates()
    seen = [await anext(updates)]
    assert await okey.drop_streams(player) >= 1
    await okey.fail_next_call(player, "Play", lose_answer=True)
    await game.play(started.moves)
    while not seen[-1].state.round.discards:
        seen.append(await anext(updates))
    assert [update.sequence for update in seen] == list(range(1, len(seen) + 1))
