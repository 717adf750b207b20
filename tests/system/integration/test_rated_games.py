"""From a seat in the lobby, through a game in the engine, to a line in the rating service."""

import asyncio

import pytest

from okey101.v1 import lobby_pb2
from okey101_runtime.internal.facts_pb2 import DeliverToRatingRequest
from tests.support.rating_api import SWEEP_SECONDS, counts, win
from tests.support.raw_api import awaits_rematch, once_available, outcomes, reason
from tests.support.stacks import eventually
from tests.system.integration.rigged import RiggedGame, seats_from

ONE_ROUND = ["result win 1", "result win 0", "result loss 0", "result loss -1"]


async def profile(player):
    return (await player.GetProfile()).profile


@pytest.mark.parametrize(
    ("rating", "place", "line", "points", "games"),
    [
        (3000, 0, "result win 1", 1, 1),
        (3001, 0, "waived none 0", 0, 0),
        (5000, 3, "waived none 0", 0, 0),
    ],
)
async def test_a_substitute_wins_only_up_to_3000_and_never_loses(api, rating, place, line, points, games):
    game = await RiggedGame.begin(api, rounds=1)
    seat, substitute = await game.idle_seat(), await api.guest()
    await api.rate(substitute, rating)
    before = await profile(substitute)
    await game.players[seat].LeaveTable(table_id=game.table.id)
    await game.substitute(seat, substitute)
    best_first = seats_from(seat - place)
    await game.play(best_first)

    assert await game.lines(substitute) == [line]
    after = await profile(substitute)
    assert (after.rating, after.games, after.losses) == (rating + points, before.games + games, 0)
    expected = [*ONE_ROUND[:place], "left loss -1", *ONE_ROUND[place + 1 :]]
    assert await game.lines(*(game.players[it] for it in best_first)) == expected


async def test_above_7000_a_gain_is_cut_and_a_loss_is_not(api):
    game = await RiggedGame.begin(api, rounds=3, partners=True)
    for player, rating in zip(game.players, (7000, 7000, 7001, 7001), strict=True):
        await api.rate(player, rating)
    await game.play([0, 2, 1, 3])
    assert await game.lines(*game.players) == ["result win 3", "result loss -3", "result win 2", "result loss -3"]
    assert [(await profile(player)).rating for player in game.players] == [7003, 6997, 7003, 6998]
    assert [(await profile(player)).rank for player in game.players] == [1, 4, 1, 3]


@pytest.mark.parametrize(
    ("comes_back", "line", "games"), [(False, "waived none 0", 0), (True, "result win 1", 1)], ids=["away", "back"]
)
async def test_a_win_is_waived_for_a_player_who_is_away_at_the_end(api, comes_back, line, games):
    await api.stack.start("bot")
    game = await RiggedGame.begin(api, rounds=1)
    seat = (await game.engine.view()).round.turn.seat
    absent, last = game.players[seat], game.players[seat - 1]
    await game.play(seats_from(seat), asleep=[seat], until=lambda view: view.seats[seat].away)
    if comes_back:
        await absent.ComeBack(game_id=game.id)
    await game.play()

    assert await game.lines(absent, last) == [line, "result loss -1"]
    assert counts(await profile(absent)) == (games, games, 0, 0)
    assert await outcomes(absent.create()) == ["OK"]


async def test_a_game_that_began_with_a_bot_stays_unrated_when_a_substitute_replaces_it(api):
    game = await RiggedGame.begin(api, rounds=1, bots=1)
    substitute = await api.guest()
    await game.substitute(3, substitute)
    await game.play(seats_from(3))
    await game.delivered()
    for player in (*game.players, substitute):
        assert not (await player.ListHistory()).changes


@pytest.mark.parametrize("first", ["leave", "end", "neither"])
async def test_leaving_as_the_game_ends_is_charged_once(api, first):
    game = await RiggedGame.begin(api, rounds=1)
    seat = await game.idle_seat()
    leaver = game.players[seat]
    await game.play(seats_from(seat), until=lambda view: view.round.stock_size == 1)
    await game.engine.play(*await game.engine.next_move())
    last_discard = await game.engine.next_move()
    steps = [lambda: leaver.LeaveTable(table_id=game.table.id), lambda: game.engine.play(*last_discard)]
    if first == "neither":
        await asyncio.gather(*(step() for step in steps))
    else:
        for step in steps if first == "leave" else reversed(steps):
            await step()
    await game.delivered()

    as_leaver = (["left loss -1"], (1, 0, 1, 1), ["LEAVER_BANNED"])
    as_finisher = (["result win 1"], (1, 1, 0, 0), ["OK"])
    charged = (await game.lines(leaver), counts(await profile(leaver)), await outcomes(leaver.create()))
    assert charged in {"leave": [as_leaver], "end": [as_finisher], "neither": [as_leaver, as_finisher]}[first]


async def test_with_the_rating_service_down_a_game_ends_and_is_applied_once_on_its_return(new_api):
    api = await new_api("lobby", "engine")
    game = await RiggedGame.begin(api, rounds=2)
    best_first = seats_from((await game.engine.view()).round.turn.seat)
    players = [game.players[seat] for seat in best_first]
    await game.play(best_first, until=lambda view: (view.round_number, view.round.stock_size) == (2, 1))
    leaver = players[3]
    await leaver.LeaveTable(table_id=game.table.id)
    await game.play()
    assert (await players[0].until(game.table, awaits_rematch)).status == lobby_pb2.TABLE_STATUS_WAITING
    assert await reason(leaver.create()) == "LEAVER_BANNED"

    await api.stack.start("rating")
    await game.delivered()
    assert await game.lines(*players) == ["result win 2", "result win 1", "result loss -1", "left loss -2"]
    ratings = [(await once_available(lambda it=it: profile(it))).rating for it in players]
    assert ratings == [1402, 1401, 1399, 1398]


async def test_a_twentieth_win_at_the_table_brings_the_sweep(api):
    game = await RiggedGame.begin(api, rounds=2)
    winner = game.players[0]
    await api.deliver("rating", DeliverToRatingRequest(facts=[win(winner.id, rounds=1) for _ in range(19)]))
    await game.play(seats_from(0))
    assert await game.lines(winner) == ["result win 2"]

    api.clock.advance(SWEEP_SECONDS)
    await eventually(lambda: has_wins(winner, 15))
    assert await game.lines(winner) == ["struck none -2, result win 2"]
    assert ((await profile(winner)).rating, (await profile(winner)).games) == (1415, 20)


async def has_wins(player, wins):
    return (await profile(player)).wins == wins


async def test_a_farm_of_four_gains_three_games_points_in_an_hour_and_none_for_the_season(api):
    table, [main, *feeders] = await api.full_table(private=True, rounds=2)
    end, games = api.clock.now() + 3600, 0
    while api.clock.now() < end:
        table = await api.start_all([main, *feeders])
        await api.engine(table).throw_to(main.id)
        await api.end_game(table)  # It has ended, so this only waits for the lobby.
        api.clock.advance(110)
        games += 1
    assert games == 30
    assert len(await main.history(3)) == 3 and (await main.GetProfile()).profile.rating <= 1400 + 3 * 2
    assert await api.sql("SELECT count(DISTINCT game_id) FROM rating.ledger") == 3
    assert not (await main.ListSeasonLeaderboard()).standings
