"""Players do not pay for an outage of ours."""

import asyncio
import threading

import grpc

from okey101.v1 import lobby_pb2, studio_pb2
from okey101_engine.cluster.ownership import Ownership
from okey101_lobby.accounts.passwords import PasswordHasher
from tests.support.raw_api import next_of, outcomes, reason, seated
from tests.support.stacks import eventually

PASSWORD = "correct horse"


async def engine_has_seen_the_lobby(studio_api):
    async def seen():
        seen_at = await studio_api.sql("SELECT extract(epoch FROM seen_at) FROM engine.lobby_uptime")
        return seen_at and seen_at > studio_api.clock.now() - 10

    await eventually(seen)


async def test_a_token_that_expires_while_the_lobby_is_down_plays_on_until_it_is_back(new_studio_api):
    studio_api = await new_studio_api("engine", "rating", access_token_seconds=100)
    stale = await studio_api.guest()
    studio_api.clock.advance(200)
    table, (player, signed_out, *_) = await studio_api.game(turn_seconds=120)
    await studio_api.nobody.SignOut(refresh_token=signed_out.session.refresh_token)

    async def answers(person, outcome):
        return await outcomes(person.GetGame(game_id=table.game_id)) == [outcome]

    await eventually(lambda: answers(signed_out, "TOKEN_INVALID"))
    stream = player.WatchGame(game_id=table.game_id)
    await next_of(stream, "update")
    await engine_has_seen_the_lobby(studio_api)
    await studio_api.stack.stop("lobby")
    studio_api.clock.advance(101)

    assert await answers(player, "OK")
    assert await answers(stale, "TOKEN_EXPIRED") and await answers(signed_out, "TOKEN_INVALID")
    await next_of(stream, "heartbeat")

    async def is_recorded():
        return await studio_api.sql("SELECT seen_going_down FROM engine.lobby_uptime")

    await eventually(is_recorded)
    await studio_api.stack.stop("engine")
    await studio_api.stack.start("engine")
    stream = player.WatchGame(game_id=table.game_id)
    await next_of(stream, "update")

    await studio_api.stack.start("lobby")
    assert await reason(next_of(stream, "never")) == "TOKEN_EXPIRED"
    assert await answers(player, "TOKEN_EXPIRED")


async def test_there_is_no_grace_from_an_engine_that_may_have_missed_a_sign_out(new_studio_api):
    studio_api = await new_studio_api("engine", access_token_seconds=100)
    table, (player, *_) = await studio_api.game(turn_seconds=120)
    await engine_has_seen_the_lobby(studio_api)
    await studio_api.stack.stop("engine")
    await studio_api.nobody.SignOut(refresh_token=player.session.refresh_token)
    await studio_api.stack.stop("lobby")
    studio_api.clock.advance(101)
    await studio_api.stack.start("engine")
    assert await reason(player.GetGame(game_id=table.game_id)) == "TOKEN_EXPIRED"


async def test_the_grace_has_an_end(new_studio_api):
    studio_api = await new_studio_api("engine", access_token_seconds=100, token_grace_seconds=50)
    table, (player, *_) = await studio_api.game(turn_seconds=120)
    await engine_has_seen_the_lobby(studio_api)
    await studio_api.stack.stop("lobby")
    studio_api.clock.advance(149)
    await player.GetGame(game_id=table.game_id)
    studio_api.clock.advance(1)
    assert await reason(player.GetGame(game_id=table.game_id)) == "TOKEN_EXPIRED"


async def test_nobody_becomes_a_leaver_while_they_cannot_sign_in(new_studio_api):
    studio_api = await new_studio_api("engine", away_limit_seconds=5)
    table, _ = await studio_api.game(rounds=3)
    game = studio_api.engine(table)
    watcher, away = "watcher", await game.in_turn()
    seat = game.players.index(away)
    while not (await game.view(watcher)).seats[seat].away:
        await (game.pass_deadline() if await game.in_turn() == away else game.play_turn())
    due = (await game.view(watcher)).seats[seat].leaver_time.ToSeconds()
    await engine_has_seen_the_lobby(studio_api)
    await studio_api.stack.stop("lobby")

    async def is_down():
        return await studio_api.stack.hosts["engine", 0].guard.accepts_expired_token(studio_api.clock.now())

    await eventually(is_down)
    studio_api.clock.advance(5)
    held = (await game.until(lambda it: it.seats[seat].leaver_time.ToSeconds() != due, watcher)).seats[seat]
    assert held.player_id == away and held.leaver_time.ToSeconds() > studio_api.clock.now()


async def test_a_reserved_table_whose_time_ran_out_in_a_stop_blames_nobody(studio_api):
    table, players = await studio_api.reserved()
    await players[0].start(table)
    await studio_api.stack.stop()
    studio_api.clock.advance(3600)
    await studio_api.stack.start("engine", "rating", "lobby")
    [event] = await studio_api.events("table_cancelled", 1)
    assert event.table_cancelled.cause == studio_pb2.CANCELLATION_SERVER_FAULT
    assert not event.table_cancelled.absent_players


async def test_a_start_at_a_reserved_table_stands_and_the_time_of_a_stop_is_given_back(studio_api):
    table, players = await studio_api.reserved()
    await players[0].start(table)
    await studio_api.stack.stop("lobby")
    studio_api.clock.advance(100)
    await studio_api.stack.start("lobby")
    assert (await players[1].look(table)).seats[1].start_deadline.ToSeconds() == studio_api.clock.now() + 120
    studio_api.clock.advance(100)
    for player in players[1:]:
        table = await player.start(table)
    assert table.status == lobby_pb2.TABLE_STATUS_PLAYING


async def test_the_wait_for_the_engine_is_not_taken_from_a_reserved_tables_time(new_studio_api):
    studio_api = await new_studio_api()
    table, players = await studio_api.reserved()
    studio_api.clock.advance(110)
    await studio_api.stack.start("engine")
    ready = await players[0].until(table, lambda now: now.commitment)
    assert ready.seats[0].start_deadline.ToSeconds() == studio_api.clock.now() + 120


async def test_a_stop_costs_no_seat_and_no_start_at_an_ordinary_table(studio_api):
    table, players = await studio_api.full_table()
    await players[0].start(table)
    await studio_api.stack.stop("lobby")
    studio_api.clock.advance(7200)
    await studio_api.stack.start("lobby")
    for player in players[1:]:
        started = await player.start(table)
    assert (started.status, seated(started)) == (lobby_pb2.TABLE_STATUS_PLAYING, seated(table))


async def test_a_right_password_that_times_out_is_not_counted_as_wrong(new_studio_api, monkeypatch):
    studio_api = await new_studio_api(wrong_passwords_per_account=2)
    await studio_api.nobody.Register(name="Ece", password=PASSWORD)
    checking, may_finish, matches = threading.Semaphore(0), threading.Event(), PasswordHasher._matches

    def slowly(*arguments):
        checking.release()
        may_finish.wait(30)
        return matches(*arguments)

    monkeypatch.setattr(PasswordHasher, "_matches", slowly)
    calls = [studio_api.nobody.SignIn(it % 2, name="Ece", password=PASSWORD) for it in range(4)]
    try:
        for _ in calls:
            assert await asyncio.to_thread(checking.acquire, timeout=15)
        for call in calls:
            call.cancel()
            assert await call.code() is grpc.StatusCode.CANCELLED
    finally:
        may_finish.set()
    await studio_api.nobody.SignIn(name="Ece", password=PASSWORD)
    assert not await studio_api.sql("SELECT count(*) FROM lobby.throttles WHERE attempts > 1")


async def test_one_slow_call_to_the_engine_holds_up_no_other_tables_deadline(studio_api, monkeypatch):
    asked, both_asked, may_go_on, begin = set(), asyncio.Event(), asyncio.Event(), Ownership.begin

    async def slowly(ownership, request, **options):
        asked.add(request.game_id)
        if len(asked) == 2:
            both_asked.set()
        await may_go_on.wait()
        return await begin(ownership, request, **options)

    monkeypatch.setattr(Ownership, "begin", slowly)
    monkeypatch.setattr("okey101_runtime.rpc.peers.Peer.call.__kwdefaults__", {"timeout": 60, "player_id": ""})
    await studio_api.stack.stop("lobby", replica=1)
    slow, other = await studio_api.guests(2)
    ticket = (await slow.QuickPlay(bot_fill_seconds=1)).table
    others_ticket = (await other.QuickPlay(bot_fill_seconds=1, rules={"rounds": 2})).table
    studio_api.clock.advance(1)
    for player, its_ticket in ((slow, ticket), (other, others_ticket)):
        await player.until(its_ticket, lambda now: now.commitment)
    # Neither presses Start, so each game is begun when its table's deadline passes.
    studio_api.clock.advance(5)
    await both_asked.wait()
    may_go_on.set()
