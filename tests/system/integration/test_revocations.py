"""Ending a sign-in, by signing out, a deletion or a ban, on two replicas of every service."""

import asyncio

import grpc
import pytest

from okey101.client import Studio
from okey101.v1 import game_pb2, lobby_pb2
from okey101.wire.errors import unpack_details
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.db.pool import Database
from tests.support.raw_api import RawPlayer, next_of, outcomes, reason
from tests.support.stacks import eventually, refusal
from tests.support.studio_api import KEY, StudioApi

PASSWORD = "correct horse"


@pytest.fixture
async def studio_api(new_stack):
    stack = new_stack(replicas={"lobby": 2, "engine": 2, "rating": 2}, studio_keys=KEY, access_token_seconds=900)
    await stack.start("lobby", "engine", "rating")
    async with Studio(stack.address("lobby"), key=KEY) as studio:
        yield StudioApi(stack, studio)


async def two_devices(studio_api):
    first = studio_api.person(await studio_api.nobody.Register(name="Ayşe", password=PASSWORD))
    return first, studio_api.person(await studio_api.nobody.SignIn(name="Ayşe", password=PASSWORD))


async def seat_in_a_game(studio_api, player):
    table, others = await player.create(), await studio_api.guests(3)
    for other in others:
        await other.join(table)
    for each in (player, *others):
        table = await each.start(table)
    return table, others


async def everywhere(player, table):
    """How every replica of every service answers the player."""
    calls = []
    for replica in (0, 1):
        calls += [player.GetMySeat(replica), player.GetProfile(replica), player.GetGame(replica, game_id=table.game_id)]
    return set(await outcomes(*calls))


async def until_refused(player, table, why):
    async def refused():
        return await everywhere(player, table) == {why}

    await eventually(refused)


async def open_streams(player, table):
    streams = [player.WatchGame(it, game_id=table.game_id) for it in (0, 1)]
    streams += [player.WatchTable(it, table_id=table.id) for it in (0, 1)]
    for stream in streams:
        await stream.read()
    return streams


async def ending_of(stream):
    try:
        async with asyncio.timeout(15):
            while await stream.read() is not grpc.aio.EOF:
                pass
    except grpc.aio.AioRpcError as error:
        return unpack_details(error)[0]
    return "OK"


async def test_signing_out_everywhere_refuses_the_other_device_and_ends_its_streams(studio_api):
    phone, laptop = await two_devices(studio_api)
    table, others = await seat_in_a_game(studio_api, laptop)
    streams = await open_streams(laptop, table)
    await studio_api.nobody.SignOut(refresh_token=phone.session.refresh_token, everywhere=True)

    assert [await ending_of(stream) for stream in streams] == ["TOKEN_INVALID"] * 4
    await until_refused(laptop, table, "TOKEN_INVALID")
    assert await reason(laptop.DeleteAccount()) == "TOKEN_INVALID"
    assert await everywhere(others[0], table) == {"OK"}
    # In the same second as the sign-out, since the clock stands still.
    again = studio_api.person(await studio_api.nobody.SignIn(name="Ayşe", password=PASSWORD))
    assert await everywhere(again, table) == {"OK"}


async def test_signing_out_ends_that_sign_in_alone_with_every_token_that_it_was_given(studio_api):
    phone, laptop = await two_devices(studio_api)
    table, _ = await seat_in_a_game(studio_api, laptop)
    studio_api.clock.advance(1)
    refreshed = studio_api.person(await studio_api.nobody.RefreshToken(refresh_token=phone.session.refresh_token))
    ended, kept = await open_streams(phone, table), await open_streams(laptop, table)
    await studio_api.nobody.SignOut(refresh_token=phone.session.refresh_token)

    assert [await ending_of(stream) for stream in ended] == ["TOKEN_INVALID"] * 4
    await until_refused(refreshed, table, "TOKEN_INVALID")
    assert await everywhere(laptop, table) == {"OK"} and not any(stream.done() for stream in kept)
    # A token of the last release names no sign-in, so its holder must show a refresh token.
    await until_refused(RawPlayer(studio_api, studio_api.stack.token(phone.id)), table, "TOKEN_EXPIRED")


async def test_a_replica_that_starts_later_knows_before_its_first_call(studio_api):
    phone, _ = await two_devices(studio_api)
    table, _ = await seat_in_a_game(studio_api, phone)
    await studio_api.nobody.SignOut(refresh_token=phone.session.refresh_token)
    await until_refused(phone, table, "TOKEN_INVALID")
    await studio_api.stack.stop()
    await studio_api.stack.start("lobby", "engine", "rating")
    assert await everywhere(phone, table) == {"TOKEN_INVALID"}


async def test_a_refresh_that_races_a_sign_out_gives_no_token_that_outlives_it(studio_api):
    table, _ = await studio_api.game()
    phone, laptop = await two_devices(studio_api)
    refreshes = [studio_api.nobody.RefreshToken(refresh_token=laptop.session.refresh_token) for _ in range(10)]
    signing_out = studio_api.nobody.SignOut(refresh_token=phone.session.refresh_token, everywhere=True)
    refreshes += [studio_api.nobody.RefreshToken(refresh_token=laptop.session.refresh_token) for _ in range(10)]
    answers = await asyncio.gather(*refreshes, return_exceptions=True)
    await signing_out
    for session in [laptop.session, *(it for it in answers if not isinstance(it, Exception))]:
        await until_refused(studio_api.person(session), table, "TOKEN_INVALID")


async def test_a_deleted_account_is_refused_everywhere_and_the_deletion_may_be_repeated(studio_api):
    table, _ = await studio_api.game()
    phone, laptop = await two_devices(studio_api)
    streams = await open_streams(laptop, table)
    await phone.DeleteAccount(request_id="gone", password=PASSWORD)
    assert [await ending_of(stream) for stream in streams] == ["TOKEN_INVALID"] * 4
    await until_refused(laptop, table, "TOKEN_INVALID")
    for replica in (0, 1):
        await phone.DeleteAccount(replica, request_id="gone", password=PASSWORD)


async def test_a_sign_in_that_is_dropped_for_the_twenty_first_ends_too(studio_api):
    table, _ = await studio_api.game()
    oldest = await studio_api.user("user-ayse")
    for _ in range(20):
        studio_api.clock.advance(1)
        newest = await studio_api.user("user-ayse")
    await until_refused(oldest, table, "TOKEN_INVALID")
    assert await everywhere(newest, table) == {"OK"}


async def test_a_banned_player_is_a_leaver_even_before_seeing_a_tile_and_is_refused_until_the_end(studio_api):
    table, (banned, other, *_) = await studio_api.game(rounds=3, seen=False)
    watching = banned.WatchTable(table_id=table.id)
    await next_of(watching, "table")
    await studio_api.studio.ban(banned.session.player, reason="abuse", until=studio_api.after(5))

    assert await ending_of(watching) == "PLAYER_BANNED"
    await until_refused(banned, table, "PLAYER_BANNED")
    assert "until" in (await refusal(banned.GetProfile()))[2]
    view = (await other.GetGame(game_id=table.game_id)).view
    assert view.status == game_pb2.GAME_STATUS_PLAYING and view.seats[0].bot_level
    [left] = await studio_api.events("rating_changed", 1)
    assert (left.rating_changed.player.player_id, left.rating_changed.change.points) == (banned.id, -3)

    studio_api.clock.advance(5)
    await until_refused(banned, table, "TOKEN_EXPIRED")
    back = studio_api.person(await studio_api.nobody.RefreshToken(refresh_token=banned.session.refresh_token))
    assert await everywhere(back, table) == {"OK"}
    assert await reason(back.create()) == "LEAVER_BANNED"


async def test_a_player_banned_as_the_game_starts_leaves_it_once_the_engine_is_back(studio_api):
    table, players = await studio_api.full_table()
    await studio_api.stack.stop("engine")
    for player in players:
        starting = await player.start(table)
    assert starting.status == lobby_pb2.TABLE_STATUS_STARTING
    await studio_api.studio.ban(players[3].session.player, reason="abuse", until=None)
    await studio_api.stack.start("engine")
    playing = await players[0].until(table, lambda now: now.seats[3].bot_level)
    assert playing.status == lobby_pb2.TABLE_STATUS_PLAYING


async def test_a_banned_player_is_off_the_leaderboard_until_the_ban_ends_or_is_lifted(studio_api):
    best, second, third = await studio_api.guests(3)
    for player, rating in ((best, 1500), (second, 1450), (third, 1410)):
        await studio_api.rate(player, rating)

    async def board_is(*players):
        profiles = (await third.ListLeaderboard()).profiles
        listed = [(it.player_id, it.rank) for it in profiles if it.rating > 1400]
        return listed == [(player.id, rank) for rank, player in enumerate(players, 1)]

    assert await board_is(best, second, third)
    await studio_api.studio.ban(best.session.player, reason="cheating", until=None)
    await studio_api.studio.ban(second.session.player, reason="cheating", until=studio_api.after(60))
    await eventually(lambda: board_is(third))
    assert (await third.GetProfile(player_id=best.id)).profile.rank == 0
    studio_api.clock.advance(60)
    await eventually(lambda: board_is(second, third))
    await studio_api.studio.unban(best.session.player)
    await eventually(lambda: board_is(best, second, third))


async def test_checking_a_token_reads_no_database(studio_api, monkeypatch):
    table, players = await studio_api.game()
    for replica in (0, 1):
        await players[0].GetGame(replica, game_id=table.game_id)
    queries, fetch = [], Database.fetch
    monkeypatch.setattr(Database, "fetch", lambda self, query, *it: queries.append(query) or fetch(self, query, *it))
    await asyncio.gather(*(players[0].GetGame(game_id=table.game_id) for _ in range(300)))
    assert sum("revocations" in query for query in queries) < 100


async def test_a_service_that_was_down_at_the_sign_out_knows_of_it_before_its_first_call(studio_api, monkeypatch):
    phone, _ = await two_devices(studio_api)
    table, _ = await seat_in_a_game(studio_api, phone)
    await studio_api.stack.stop("engine", "rating")
    monkeypatch.setattr(Outbox, "_deliver", lambda *arguments: asyncio.Event().wait())
    await studio_api.nobody.SignOut(0, refresh_token=phone.session.refresh_token)
    await studio_api.stack.start("engine", "rating")
    calls = [call for it in (0, 1) for call in (phone.GetGame(it, game_id=table.game_id), phone.GetProfile(it))]
    assert await outcomes(*calls) == ["TOKEN_INVALID"] * 4
