"""An erasure masks the player's names in other people's text, and is no way to destroy evidence."""

import re

import pytest

from okey101.v1.lobby_pb2 import REPORT_KIND_NAME

DAY = 86_400


@pytest.fixture
async def lobby(new_studio_api):
    return await new_studio_api(access_token_seconds=10**8)


async def say(player, table, text):
    return {"table_id": table.id, "chat_line_id": (await player.SendChat(table_id=table.id, text=text)).chat_line_id}


async def test_a_deleted_players_names_are_masked_in_what_others_wrote(lobby):
    table, (gone, rude, hurt, _) = await lobby.full_table()
    await gone.ChangeName(name="Şule (1)")
    await gone.ReportChat(**await say(rude, table, "ŞULE (1) is bad at this"))
    await gone.ChangeName(name="Gül")
    await hurt.ReportPlayer(player_id=rude.id, kind=REPORT_KIND_NAME, comment="He insulted gul, Gül'ün gülümsemesi")
    await lobby.studio.mute(rude.session.player, reason="Insulted Sule (1).", until=None)
    await gone.LeaveTable(table_id=table.id)
    await gone.DeleteAccount()

    of_name, of_line = [report async for report in lobby.studio.reports()]
    assert (of_name.comment, of_line.line.text) == ("He insulted ***, ***'ün gülümsemesi", "*** is bad at this")
    assert (await lobby.studio.player(rude.session.player)).mute.reason == "Insulted ***."
    assert not re.search(r"(?i)[sş]ule", await lobby.everything_stored())


async def test_a_friend_cannot_blank_the_evidence_by_taking_its_words_as_a_name_and_deleting_the_account(lobby):
    table, (rude, hurt, *_) = await lobby.full_table()
    await hurt.ReportChat(**await say(rude, table, "you donkey"))
    await hurt.ReportPlayer(player_id=rude.id, kind=REPORT_KIND_NAME, comment="called me a donkey")
    lobby.clock.advance(1)
    await (await lobby.guest("donkey")).DeleteAccount()
    early_friend = await lobby.guest("mule")
    await hurt.ReportChat(**await say(rude, table, "you mule"))
    await early_friend.DeleteAccount()
    texts = [report.comment or report.line.text async for report in lobby.studio.reports()]
    assert texts == ["you mule", "called me a donkey", "you donkey"]


async def test_a_friend_cannot_mask_the_evidence_of_a_report_by_deleting_an_account(lobby):
    rude, victim, friend = await lobby.guest(), await lobby.guest(), await lobby.guest("seni bulup gebertecem")
    await friend.ChangeName(name="Ahmet")
    table = await rude.create()
    await friend.join(table)
    await victim.join(table)
    lobby.clock.advance(5)
    line_id = (await rude.SendChat(table_id=table.id, text="seni bulup gebertecem")).chat_line_id
    await victim.ReportChat(table_id=table.id, chat_line_id=line_id)
    await friend.LeaveTable(table_id=table.id)
    await friend.DeleteAccount()
    assert [it.line.text async for it in lobby.studio.reports()] == ["seni bulup gebertecem"]
    lobby.clock.advance(30 * DAY)
    await lobby.run_jobs()
    assert [it.line.text async for it in lobby.studio.reports()] == ["***"]


async def test_a_word_that_a_stranger_once_had_as_a_name_stays_in_later_reasons_and_comments(lobby):
    vandal, reporter, cheat = await lobby.guest("hile"), await lobby.guest(), await lobby.guest()
    await vandal.ChangeName(name="Ahmet")
    lobby.clock.advance(60 * DAY)
    await reporter.ReportPlayer(player_id=cheat.id, kind=REPORT_KIND_NAME, comment="hile yapıyor")
    await lobby.studio.ban(cheat.session.player, reason="hile", until=None)
    await vandal.DeleteAccount()
    texts = [it.comment async for it in lobby.studio.reports()] + [it.reason async for it in lobby.studio.acts()]
    assert texts == ["hile yapıyor", "hile"]


async def test_a_name_is_masked_at_a_table_that_the_player_left_before_anyone_spoke(lobby):
    host, leaver = await lobby.guest(), await lobby.guest("Zeynep Karahan")
    table = await host.create()
    await leaver.join(table)
    await leaver.LeaveTable(table_id=table.id)
    await host.SendChat(table_id=table.id, text="Zeynep Karahan neden gitti")
    await leaver.DeleteAccount()
    assert not await lobby.sql("SELECT count(*) FROM lobby.chat_lines WHERE text LIKE '%Karahan%'")


async def test_a_former_name_is_masked_in_the_audit_log_however_old_it_is(lobby):
    player, other = await lobby.guest("Zeynep Karahan"), await lobby.guest()
    await lobby.studio.ban(other.session.player, reason="threatened Zeynep Karahan", until=None)
    await player.ChangeName(name="Zey")
    lobby.clock.advance(91 * DAY)
    await lobby.run_jobs()
    await player.DeleteAccount()
    assert [it.reason async for it in lobby.studio.acts()] == ["threatened ***"]
