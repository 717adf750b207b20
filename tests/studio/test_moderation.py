from okey101.client import Bot
from okey101.v1 import game_pb2
from okey101.v1 import studio_pb2 as pb
from okey101.v1.lobby_pb2 import PHRASE_HELLO
from okey101_runtime.internal.facts_pb2 import DeliverToRatingRequest
from tests.lobby.people import reason
from tests.rating.ratings import win
from tests.studio.offices import USERS, kinds, refused
from tests.support.stacks import refusal


async def test_a_ban_stops_tokens_seats_and_chat_until_it_ends(office):
    running, (playing, *_) = await office.game(bots=3)
    ayse, waiting = await office.user("ayse"), await (await office.guest()).create()
    account = {"name": "Ece", "password": "long enough"}
    ece = await office.nobody.Register(**account)
    await ayse.join(waiting)
    until = office.after(60)
    for who in ("ayse", ece.player, playing.session.player):
        await office.studio.ban(who, reason="cheating", until=until)
    assert office.sql("SELECT count(player_id) FROM lobby.seats") == 1
    for call in (
        office.raw("SignInPlayer", external_id="ayse"),
        office.nobody.SignIn(**account),
        office.nobody.RefreshToken(refresh_token=ayse.session.refresh_token),
        ayse.CreateTable(),
        ayse.QuickPlay(),
        ayse.JoinTable(table_id=waiting.id),
        ayse.TakeOverSeat(table_id=running.id),
        playing.SendChat(table_id=running.id, text="hi"),
    ):
        assert (await refusal(call))[1:] == ("PLAYER_BANNED", {"until": f"{until:%Y-%m-%dT%H:%M:%SZ}"})
    assert (await refused(office.studio.reserve_table(["ayse", *[Bot()] * 3]))).reason == "PLAYER_BANNED"
    assert (await office.studio.player("ayse")).ban.reason == "cheating"
    await office.studio.unban(ece.player)
    await office.nobody.SignIn(**account)
    office.clock.advance(60)
    await office.person(await office.nobody.RefreshToken(refresh_token=ayse.session.refresh_token)).join(waiting)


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


async def test_a_game_is_ended_with_no_result_even_if_the_engine_was_down_when_asked(office):
    table, players = await office.reserved_game()
    assert [it.game_id async for it in office.studio.games(running=True)] == [table.game_id]
    await office.stack.stop("engine")
    assert await reason(office.raw("EndGame", game_id=table.game_id, request_id="r1")) == "UNAVAILABLE"
    await office.stack.start("engine")
    [ended] = await office.events("game_ended", 1)
    assert (ended.game_ended.status, {seat.place for seat in ended.game_ended.seats}) == (
        game_pb2.GAME_STATUS_ABORTED,
        {0},
    )
    assert (await office.raw("EndGame", game_id=table.game_id, request_id="r1")).game == ended.game_ended
    assert (await refused(office.studio.end_game(table.game_id))).reason == "GAME_OVER"
    assert (await office.engine(table).view(players[0].id)).status == game_pb2.GAME_STATUS_ABORTED
    assert kinds(await office.events()) == ["game_started", "game_ended"]
    assert [(it.kind, it.game_id) async for it in office.studio.acts()] == [(pb.ACT_KIND_END_GAME, table.game_id)]
    await office.studio.reserve_table(USERS)


async def test_a_game_that_the_engine_has_lost_can_be_ended(office):
    table, _ = await office.reserved_game()
    await office.stack.stop("engine")
    office.sql("TRUNCATE engine.games CASCADE")
    await office.stack.start("engine")
    assert (await office.studio.end_game(table.game_id)).status == game_pb2.GAME_STATUS_ABORTED
    assert kinds(await office.events()) == ["game_started", "game_ended"]


async def test_a_dry_sweep_shows_what_the_sweep_then_strikes(new_office):
    office = await new_office("rating")
    ayse = await office.user("ayse")
    await office.deliver("rating", DeliverToRatingRequest(facts=[win(ayse.id, rounds=2) for _ in range(20)]))
    dry = await office.studio.sweep(dry_run=True)
    assert (dry.strike_count, (await ayse.GetProfile()).profile.wins) == (5, 20)
    for _ in range(2):
        assert await office.studio.sweep(request_id="r1") == dry
    changes = [it.rating_changed for it in await office.events("rating_changed", 25)]
    assert [it.change for it in sorted(changes, key=lambda it: it.version)[20:]] == list(dry.strikes)
    assert (await ayse.GetProfile()).profile.rating == dry.strikes[-1].rating_after == 1430
    assert [(it.kind, it.strike_count) async for it in office.studio.acts()] == [
        (pb.ACT_KIND_SWEEP, 5),
        (pb.ACT_KIND_DRY_SWEEP, 5),
    ]
