from okey101.client import Bot
from okey101.v1 import game_pb2
from okey101.v1 import studio_pb2 as pb
from okey101.v1.lobby_pb2 import PHRASE_HELLO
from okey101_runtime.internal.facts_pb2 import DeliverToRatingRequest
from tests.support.rating_api import win
from tests.support.raw_api import reason
from tests.support.stacks import refusal
from tests.support.studio_api import USERS, kinds, refused


async def test_a_ban_stops_tokens_seats_and_chat_until_it_ends(studio_api):
    running, (playing, *_) = await studio_api.game(bots=3)
    ayse, waiting = await studio_api.user("ayse"), await (await studio_api.guest()).create()
    account = {"name": "Ece", "password": "long enough"}
    ece = await studio_api.nobody.Register(**account)
    await ayse.join(waiting)
    until = studio_api.after(60)
    for who in ("ayse", ece.player, playing.session.player):
        await studio_api.studio.ban(who, reason="cheating", until=until)
    assert await studio_api.sql("SELECT count(player_id) FROM lobby.seats") == 1
    for call in (
        studio_api.raw("SignInPlayer", external_id="ayse"),
        studio_api.nobody.SignIn(**account),
        studio_api.nobody.RefreshToken(refresh_token=ayse.session.refresh_token),
        ayse.CreateTable(),
        ayse.QuickPlay(),
        ayse.JoinTable(table_id=waiting.id),
        ayse.TakeOverSeat(table_id=running.id),
        playing.SendChat(table_id=running.id, text="hi"),
    ):
        assert (await refusal(call))[1:] == ("PLAYER_BANNED", {"until": f"{until:%Y-%m-%dT%H:%M:%SZ}"})
    assert (await refused(studio_api.studio.reserve_table(["ayse", *[Bot()] * 3]))).reason == "PLAYER_BANNED"
    assert (await studio_api.studio.player("ayse")).ban.reason == "cheating"
    await studio_api.studio.unban(ece.player)
    await studio_api.nobody.SignIn(**account)
    studio_api.clock.advance(60)
    await studio_api.person(await studio_api.nobody.RefreshToken(refresh_token=ayse.session.refresh_token)).join(
        waiting
    )


async def test_a_mute_stops_chat_alone_and_each_act_is_recorded_once(lobby):
    ayse = await lobby.user("ayse")
    await lobby.studio.mute("ayse", reason="spam", until=None, request_id="r1")
    table = await ayse.create()
    for said in ({"text": "hi"}, {"phrase": PHRASE_HELLO}):
        assert (await refusal(ayse.SendChat(table_id=table.id, **said)))[1:] == ("PLAYER_MUTED", {})
    await lobby.studio.unmute("ayse", reason="appeal")
    await lobby.studio.mute("ayse", reason="spam", until=None, request_id="r1")
    await ayse.SendChat(table_id=table.id, text="hi")
    assert (
        await refused(lobby.studio.ban("ayse", reason="spam", until=None, request_id="r1"))
    ).reason == "INVALID_FIELD"
    assert [(it.kind, it.player.external_id, it.actor, it.reason) async for it in lobby.studio.acts(player="ayse")] == [
        (pb.ACT_KIND_UNMUTE, "ayse", "Deniz", "appeal"),
        (pb.ACT_KIND_MUTE, "ayse", "Deniz", "spam"),
    ]


async def test_a_game_is_ended_with_no_result_even_if_the_engine_was_down_when_asked(studio_api):
    table, players = await studio_api.reserved_game()
    assert [it.game_id async for it in studio_api.studio.games(running=True)] == [table.game_id]
    await studio_api.stack.stop("engine")
    assert await reason(studio_api.raw("EndGame", game_id=table.game_id, request_id="r1")) == "UNAVAILABLE"
    await studio_api.stack.start("engine")
    [ended] = await studio_api.events("game_ended", 1)
    assert (ended.game_ended.status, {seat.place for seat in ended.game_ended.seats}) == (
        game_pb2.GAME_STATUS_ABORTED,
        {0},
    )
    assert (await studio_api.raw("EndGame", game_id=table.game_id, request_id="r1")).game == ended.game_ended
    assert (await refused(studio_api.studio.end_game(table.game_id))).reason == "GAME_OVER"
    assert (await studio_api.engine(table).view(players[0].id)).status == game_pb2.GAME_STATUS_ABORTED
    assert kinds(await studio_api.events()) == ["game_started", "game_ended"]
    assert [(it.kind, it.game_id) async for it in studio_api.studio.acts()] == [(pb.ACT_KIND_END_GAME, table.game_id)]
    await studio_api.studio.reserve_table(USERS)


async def test_a_game_that_the_engine_has_lost_can_be_ended(studio_api):
    table, _ = await studio_api.reserved_game()
    await studio_api.stack.stop("engine")
    await studio_api.sql("TRUNCATE engine.games CASCADE")
    await studio_api.stack.start("engine")
    assert (await studio_api.studio.end_game(table.game_id)).status == game_pb2.GAME_STATUS_ABORTED
    assert kinds(await studio_api.events()) == ["game_started", "game_ended"]


async def test_a_dry_sweep_shows_what_the_sweep_then_strikes(new_studio_api):
    studio_api = await new_studio_api("rating")
    ayse = await studio_api.user("ayse")
    await studio_api.deliver("rating", DeliverToRatingRequest(facts=[win(ayse.id, rounds=2) for _ in range(20)]))
    dry = await studio_api.studio.sweep(dry_run=True)
    assert (dry.strike_count, (await ayse.GetProfile()).profile.wins) == (5, 20)
    for _ in range(2):
        assert await studio_api.studio.sweep(request_id="r1") == dry
    changes = [it.rating_changed for it in await studio_api.events("rating_changed", 25)]
    assert [it.change for it in sorted(changes, key=lambda it: it.version)[20:]] == list(dry.strikes)
    assert (await ayse.GetProfile()).profile.rating == dry.strikes[-1].rating_after == 1430
    assert [(it.kind, it.strike_count) async for it in studio_api.studio.acts()] == [
        (pb.ACT_KIND_SWEEP, 5),
        (pb.ACT_KIND_DRY_SWEEP, 5),
    ]
