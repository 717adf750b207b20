"""A season that has ended does not change."""

import pytest

from okey101_runtime.internal.facts_pb2 import DeliverToLobbyRequest, DeliverToRatingRequest
from tests.support.rating_api import win
from tests.support.stacks import eventually
from tests.support.studio_api import USERS


@pytest.fixture
async def api(new_studio_api):
    salons = [{"id": "main", "rules": {"rounds": 1}}]
    return await new_studio_api(
        "engine", "rating", salons=salons, access_token_seconds=10**7, event_retention_hours=10**4
    )


async def play_for_the_season(api):
    """Returns the season, the game, and the players with the winner first."""
    players = [await api.user(it) for it in USERS]
    for player in players:
        await player.quick()
    table = await api.start_all(players)
    await api.engine(table).throw_to(players[0].id)
    [ended] = await api.events("game_ended", 1)
    places = {seat.player.player_id: seat.place for seat in ended.game_ended.seats}
    players.sort(key=lambda player: places[player.id])
    return (await players[0].ListSeasons()).seasons[0], table, players


async def standings(api, season):
    lines = [line.standing async for line in api.studio.season_standings(season.id)]
    return [(line.rank, line.player_id, line.points) for line in lines]


def pass_the_end(api, season):
    api.clock.advance(season.end_time.ToSeconds() - api.clock.now() + 60)


async def test_once_a_season_has_ended_only_voiding_a_game_changes_it_and_that_is_an_event(api):
    season, table, (winner, second, third, _) = await play_for_the_season(api)
    pass_the_end(api, season)
    [event] = await api.events("season_ended", 1)
    await api.deliver("lobby", DeliverToLobbyRequest(facts=[{"ended_season": event.season_ended}]))
    assert not season.ranks_fixed and (event.season_ended.id, event.season_ended.ranks_fixed) == (season.id, True)
    fixed = await standings(api, season)
    assert (1, winner.id) in [line[:2] for line in fixed] and len(fixed) == 4

    await api.studio.ban(winner.session.player, reason="abuse", until=api.after(3600))
    await api.studio.delete_player(second.session.player)
    await api.studio.mute(third.session.player, reason="abuse", until=None)
    await third.DeleteAccount()
    late = win("latecomer", rounds=21)
    late.result.season_time.FromSeconds(season.end_time.ToSeconds() - 1)
    await api.deliver("rating", DeliverToRatingRequest(facts=[late]))
    await eventually(lambda: api.sql("SELECT count(*) = 3 FROM rating.players WHERE banned OR deleted OR closed"))
    assert await standings(api, season) == fixed
    assert await api.sql("SELECT rating FROM rating.players WHERE id = 'latecomer'") > 1400

    await api.studio.void_game(table.game_id, reason="collusion")
    [changed] = await api.events("season_changed", 1)
    assert (changed.game_id, changed.season_changed) == (table.game_id, event.season_ended)
    assert await standings(api, season) == []
    assert len(await api.events("season_ended")) == 1


async def test_only_a_ban_with_no_end_from_before_the_seasons_end_costs_a_player_the_season(api):
    season, _, (cheat, rude, late, _) = await play_for_the_season(api)
    await api.studio.ban(cheat.session.player, reason="cheating", until=None)
    await api.studio.ban(rude.session.player, reason="abuse", until=api.after(40 * 86_400))
    await eventually(lambda: api.sql("SELECT count(*) = 2 FROM rating.players WHERE banned"))
    api.clock.advance(season.end_time.ToSeconds() - api.clock.now() + 10)
    await api.studio.ban(late.session.player, reason="abuse", until=None)
    pass_the_end(api, season)
    await api.events("season_ended", 1)
    fixed = await standings(api, season)
    assert len(fixed) == 3 and cheat.id not in [player_id for _, player_id, _ in fixed]
    await api.studio.unban(cheat.session.player)
    await eventually(lambda: api.sql(f"SELECT NOT banned FROM rating.players WHERE id = '{cheat.id}'"))
    assert await standings(api, season) == fixed


async def test_the_event_waits_for_a_result_that_is_stuck_in_the_engines_outbox(api):
    stack = api.stack
    await stack.stop("engine")
    await stack.start("engine", rating_address=stack.address("bot", internal=True))  # Nothing listens there.
    await eventually(lambda: api.sql("SELECT count(*) FROM rating.seasons"))
    season, _, players = await play_for_the_season(api)
    pass_the_end(api, season)

    async def has_ended():
        await stack.hosts["rating", 0].jobs.run_periodic_now()
        return (await players[0].ListSeasons()).seasons[1].ranks_fixed

    assert not await has_ended()
    await stack.stop("engine")
    assert not await has_ended() and not await api.events("season_ended")
    await stack.start("engine")
    await api.events("season_ended", 1)
    assert len(await standings(api, season)) == 4
