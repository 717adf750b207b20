"""One caller cannot take it all."""

import pytest

from okey101.v1 import rating_pb2
from okey101_runtime.host import Service, serving
from tests.support.raw_api import RawApi, next_of, outcomes, reason
from tests.support.stacks import SETTINGS, eventually, refusal


@pytest.fixture
def new_api(new_stack):
    async def make(*names, replicas=None, **settings):
        return RawApi(await new_stack(replicas=replicas, **settings).start(*names))

    return make


async def test_a_service_cannot_be_mounted_without_a_cost_for_every_call():
    async def install(host):
        host.public.mount(rating_pb2.DESCRIPTOR.services_by_name["RatingService"], object(), {"GetProfile": 1})

    with pytest.raises(ValueError, match="BatchGetProfiles, ListHistory, ListLeaderboard"):
        async with serving([Service("rating", install)], SETTINGS | {"port": 0, "internal_port": 0}):
            pass


async def test_a_refresh_token_has_a_limit_of_its_own(new_api):
    api = await new_api("lobby", request_burst=60, address_request_burst=50)
    looping, other = await api.guests(2)
    calls = (api.nobody.RefreshToken(refresh_token=looping.session.refresh_token) for _ in range(65))
    assert await outcomes(*calls) == ["OK"] * 60 + ["RATE_LIMITED"] * 5
    junk = (api.nobody.RefreshToken(refresh_token=f"guess-{number}") for number in range(10))
    assert "RATE_LIMITED" in await outcomes(*junk)
    await api.nobody.RefreshToken(refresh_token=other.session.refresh_token)
    await api.nobody.SignOut(refresh_token=looping.session.refresh_token)


@pytest.mark.parametrize(("call", "outcome"), [("RefreshToken", "TOKEN_INVALID"), ("SignOut", "OK")])
async def test_made_up_tokens_use_up_their_address_alone(new_api, call, outcome):
    api = await new_api("lobby", address_request_burst=100, trusted_proxies="127.0.0.1")

    async def answer(address, token):
        (found,) = await outcomes(
            getattr(api.nobody, call)(refresh_token=token, headers=[("x-forwarded-for", address)])
        )
        return found

    answers = [await answer(f"2001:db8::{number}", f"guess-{number}") for number in range(12)]
    assert answers == [outcome] * 10 + ["RATE_LIMITED"] * 2
    assert await answer("192.0.2.7", "guess") == outcome


async def test_setting_the_time_of_day_back_locks_nobody_out(new_api, monkeypatch):
    api = await new_api("lobby", request_burst=60)
    player, now = await api.guest(), api.clock.now()
    await player.GetMySeat()
    monkeypatch.setattr(api.clock, "now", lambda: now - 3600)
    assert await outcomes(*(player.GetMySeat() for _ in range(20))) == ["OK"] * 20


async def test_chat_allows_five_lines_then_one_in_two_seconds_across_replicas_and_tables(new_api):
    api = await new_api("lobby", replicas={"lobby": 2}, chat_burst=5)
    player = await api.guest()
    table = await player.create()
    await player.SendChat(request_id="first", table_id=table.id, text="hi")
    burst = (player.SendChat(table_id=table.id, text="hi") for _ in range(10))
    assert await outcomes(*burst) == ["OK"] * 4 + ["RATE_LIMITED"] * 6
    await player.SendChat(request_id="first", table_id=table.id, text="hi")

    await player.LeaveTable(table_id=table.id)
    table = await player.create()
    assert (await refusal(player.SendChat(table_id=table.id, phrase=1)))[2]["retry_after_ms"] == "2000"
    api.clock.advance(2)
    assert await outcomes(*(player.SendChat(table_id=table.id, phrase=1) for _ in range(2))) == ["OK", "RATE_LIMITED"]


async def test_spectators_are_limited_across_replicas_and_never_keep_a_player_out(new_api):
    api = await new_api("lobby", "engine", replicas={"engine": 2}, max_spectators=2)
    table, players = await api.game()
    spectators = await api.guests(3)
    streams = [spectator.WatchGame(replica, game_id=table.game_id) for replica, spectator in enumerate(spectators[:2])]
    for stream in streams:
        await next_of(stream, "update")
    for replica in (0, 1):
        assert await reason(spectators[2].WatchGame(replica, game_id=table.game_id).read()) == "TOO_MANY_SPECTATORS"
    await next_of(players[0].WatchGame(game_id=table.game_id), "update")

    async def has_room():
        return await outcomes(spectators[2].WatchGame(game_id=table.game_id).read()) == ["OK"]

    streams[0].cancel()
    await eventually(has_room)


async def test_a_small_page_size_leaves_batches_their_hundred(new_api):
    api = await new_api("lobby", "rating", max_page_size=5)
    player = await api.guest()
    for call in (player.BatchGetPlayers, player.BatchGetProfiles):
        await call(player_ids=[player.id] * 100)
        assert await reason(call(player_ids=[player.id] * 101)) == "INVALID_FIELD"
