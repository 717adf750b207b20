import asyncio

import pytest

from okey101.v1 import studio_pb2 as pb
from okey101.v1.lobby_pb2 import REPORT_KIND_CHEATING, REPORT_KIND_NAME
from tests.support.databases import fetch_value
from tests.support.raw_api import outcomes, reason
from tests.support.stacks import eventually
from tests.support.studio_api import USERS, refused


async def say(player, table, text):
    return {"table_id": table.id, "chat_line_id": (await player.SendChat(table_id=table.id, text=text)).chat_line_id}


async def test_only_another_players_line_at_ones_own_table_can_be_reported(lobby):
    table, (rude, hurt, *_) = await lobby.full_table()
    line = await say(rude, table, "x")
    assert await reason(rude.ReportChat(**line)) == "INVALID_FIELD"
    assert await reason((await lobby.guest()).ReportChat(**line)) == "NOT_SEATED"
    assert await reason(hurt.ReportChat(table_id=table.id, chat_line_id=2**63 - 1)) == "CHAT_LINE_NOT_FOUND"
    assert not await lobby.events()


@pytest.mark.parametrize("private", [False, True])
async def test_one_who_has_left_can_report_what_was_said_until_then(lobby, private):
    table, (rude, hurt, removed, last) = await lobby.full_table(private=private)
    seen = await say(rude, table, "seen")
    await hurt.LeaveTable(table_id=table.id)
    await rude.RemovePlayer(table_id=table.id, player_id=removed.id)
    unseen = await say(rude, table, "unseen")
    for player in (rude, last):
        await player.LeaveTable(table_id=table.id)
    for player in (hurt, removed):
        await player.ReportChat(**seen)
        assert await reason(player.ReportChat(**unseen)) == "CHAT_LINE_NOT_FOUND"
    await last.ReportChat(**unseen)
    assert [it.line.text async for it in lobby.studio.reports()] == ["unseen", "seen", "seen"]
    lobby.clock.advance(2 * 86_400 + 1)
    await lobby.run_jobs()
    hurt = lobby.person(await lobby.nobody.RefreshToken(refresh_token=hurt.session.refresh_token))
    assert await reason(hurt.ReportChat(**seen)) == "TABLE_NOT_FOUND"


async def test_a_name_and_cheating_are_reported_once_each_with_what_a_moderator_needs(new_studio_api):
    api = await new_studio_api("engine", player_reports_per_hour=2)
    table, (cheat, hurt, other, _) = await api.game()
    stranger, old_name = await api.guest(), cheat.session.player.name
    name = {"player_id": cheat.id, "kind": REPORT_KIND_NAME}
    cheating = {"player_id": cheat.id, "kind": REPORT_KIND_CHEATING, "game_id": table.game_id, "comment": "ERASE me"}
    assert await reason(stranger.ReportPlayer(**cheating)) == "GAME_NOT_FOUND"
    assert await reason(hurt.ReportPlayer(**cheating | {"player_id": stranger.id})) == "INVALID_FIELD"
    await asyncio.gather(*(hurt.ReportPlayer(**name) for _ in range(2)))
    await cheat.ChangeName(name="Innocent")
    await asyncio.gather(*(hurt.ReportPlayer(**cheating) for _ in range(2)))
    assert await reason(hurt.ReportPlayer(**name | {"player_id": other.id})) == "RATE_LIMITED"

    events = await api.events("player_reported")
    first, second = [await api.studio.report(event.player_reported.report_id) for event in events]
    assert (first.kind, first.name, first.player.player_id) == (REPORT_KIND_NAME, old_name, cheat.id)
    assert (second.game_id, second.table_id, second.comment) == (table.game_id, table.id, "ERASE me")
    await api.end_game(table)
    await hurt.DeleteAccount()
    assert "ERASE" not in await api.everything_stored()
    await api.studio.delete_player(cheat.session.player)
    assert old_name not in await api.everything_stored()


async def test_a_report_is_kept_once_with_its_context_after_the_chat_is_gone(lobby):
    table, (rude, hurt, other, _) = await lobby.reserved()
    lines = [await say(rude if number == 12 else other, table, f"line {number}") for number in range(15)]
    await lobby.studio.cancel_table(table.id)
    for line in (lines[12], lines[12], lines[0]):
        await hurt.ReportChat(**line)
    first, _ = await lobby.events("chat_reported")
    lobby.clock.advance(3 * 86_400)
    await lobby.restart_lobby()

    async def chat_is_gone():
        return not await lobby.sql("SELECT count(*) FROM lobby.chat_lines")

    await eventually(chat_is_gone)
    report = await lobby.studio.report(first.chat_reported.report_id)
    assert (report.player.external_id, report.reporter.external_id, report.line.text) == (*USERS[:2], "line 12")
    assert [line.text for line in report.context] == [f"line {number}" for number in range(2, 15)]
    assert [it async for it in lobby.studio.reports(player=USERS[0])] == [report]
    page = await lobby.raw("ListReports", page_size=1)
    last = await lobby.raw("ListReports", page_size=1, page_token=page.next_page_token)
    assert (page.reports[0].line.text, list(last.reports), last.next_page_token) == ("line 0", [report], "")


async def test_deleting_an_account_erases_its_name_external_id_and_chat_everywhere(studio_api):
    personal = {"name": "ERASE name", "avatar_url": "https://example.com/ERASE", "metadata": {"note": "ERASE"}}
    gone, stays = await studio_api.user("ERASE-id", **personal), await studio_api.user("stays")
    others = [it.session.player for it in await studio_api.guests(2)]
    await studio_api.studio.reserve_table(["ERASE-id", "stays", *others])
    table = (await gone.GetMySeat()).table
    await stays.ReportChat(**await say(gone, table, "ERASE this"))
    await gone.ReportChat(**await say(stays, table, "keep this"))
    await studio_api.studio.mute("ERASE-id", reason="said: ERASE this", until=None)
    await gone.LeaveTable(table_id=table.id)
    assert "ERASE" in await studio_api.everything_stored()
    await gone.DeleteAccount()
    studio_api.clock.advance(30 * 86_400)
    await studio_api.run_jobs()
    stored = await studio_api.everything_stored()
    assert "ERASE" not in stored
    assert b"ERASE".hex() not in stored
    [report] = [it async for it in studio_api.studio.reports()]
    assert ([line.text for line in report.context], report.HasField("reporter")) == (["keep this"], False)
    assert "ERASE" not in str([await studio_api.events(), [it async for it in studio_api.studio.acts()]])
    assert (await refused(studio_api.studio.player("ERASE-id"))).reason == "PLAYER_NOT_FOUND"
    assert (await studio_api.user("ERASE-id")).id != gone.id


async def test_a_user_who_is_signed_in_at_every_launch_keeps_twenty_refresh_tokens(lobby):
    for _ in range(23):
        await lobby.user("often")
    assert await fetch_value(lobby.stack.database_url, "SELECT count(*) FROM lobby.refresh_tokens") == 20


async def name_report(api, player):
    await (await api.guest()).ReportPlayer(player_id=player.id, kind=REPORT_KIND_NAME)
    return (await anext(api.studio.reports())).id


async def test_two_people_cannot_claim_or_resolve_the_same_report(lobby):
    rude = await lobby.guest()
    ayse, can = [(await lobby.studio.create_key(name, "support")).secret for name in ("Ayşe", "Can")]
    first, second, third = [{"report_id": await name_report(lobby, rude)} for _ in range(3)]
    upheld = {"resolution": pb.RESOLUTION_UPHELD, "reason": "rude"}
    assert await outcomes(*(lobby.raw("ResolveReport", key, **first, **upheld) for key in (ayse, can))) == [
        "OK",
        "REPORT_RESOLVED",
    ]
    assert await outcomes(*(lobby.raw("ClaimReport", key, **second) for key in (ayse, can))) == ["OK", "REPORT_CLAIMED"]
    assert await reason(lobby.raw("ClaimReport", can, **first, take_over=True)) == "REPORT_RESOLVED"

    await lobby.raw("ClaimReport", ayse, **third)
    for name, fields in [("ResolveReport", upheld | {"actor": "Ayşe"}), ("ClaimReport", {"release": True})]:
        assert await reason(lobby.raw(name, can, **third, **fields)) == "REPORT_CLAIMED"
    assert (await lobby.raw("ClaimReport", can, **third, take_over=True)).report.owner == "Can"
    for _ in range(2):  # A repeat is no second person.
        report = (await lobby.raw("ResolveReport", can, request_id="r", **third, **upheld)).report
    assert (report.status, report.owner, report.resolving_act.reason) == (pb.REPORT_STATUS_RESOLVED, "Can", "rude")


async def test_the_queue_is_paged_oldest_first_and_shrinks(lobby):
    rude = await lobby.guest()
    ids = [await name_report(lobby, rude) for _ in range(4)]
    await lobby.studio.resolve_report(ids[0], "duplicate")
    for release in (False, True):
        await lobby.studio.claim_report(ids[1], release=release)
    await lobby.studio.claim_report(ids[2])
    queue = {"status": pb.REPORT_STATUS_OPEN, "oldest_first": True, "page_size": 1}
    first = await lobby.raw("ListReports", **queue)
    last = await lobby.raw("ListReports", **queue, page_token=first.next_page_token)
    assert (first.reports[0].id, last.reports[0].id, last.next_page_token, last.open_count) == (ids[1], ids[3], "", 2)
    assert [(report.id, report.owner) async for report in lobby.studio.reports(status="claimed")] == [(ids[2], "Deniz")]
    assert not (await lobby.raw("ListReports", kind=REPORT_KIND_CHEATING)).reports


async def test_a_dismissed_report_no_longer_delays_an_erasure(lobby):
    accused = await lobby.guest()
    report_id = await name_report(lobby, accused)
    assert (await accused.DeleteAccount()).HasField("erase_time")
    await lobby.studio.resolve_report(report_id, "dismissed")
    await lobby.run_jobs()
    assert (await refused(lobby.studio.player(accused.session.player))).reason == "PLAYER_NOT_FOUND"
