"""What a visitor can do around a game."""

import re
from datetime import datetime, timedelta

from playwright.async_api import expect

from okey101.v1 import errors_pb2, lobby_pb2
from tests.support.paths import ROOT
from tests.system.browser.visitors import PHONE

REASONS = ROOT / "web/src/words/reasons.ts"
ONLY_THE_STUDIO_MEETS = {
    "ADMISSION_NOT_FOUND",
    "ADMISSION_USED",
    "EXTERNAL_ID_TAKEN",
    "REFERENCE_TAKEN",
    "REPORT_NOT_FOUND",
    "CURSOR_TOO_OLD",
    "CURSOR_UNKNOWN",
    "SALON_FROM_SETTINGS",
    "REPORT_RESOLVED",
    "REPORT_CLAIMED",
    "TOO_MANY_GAMES",
    "TOO_MANY_SALONS",
    "ROLE_TOO_LOW",
    "KEY_NAME_TAKEN",
    "KEY_NOT_FOUND",
}
NO_LONGER_SENT = {"BLOCKED_BY_HOST", "GAME_NOT_RATED"}


def test_every_reason_that_a_player_can_meet_has_words():
    reasons = {name.removeprefix("ERROR_REASON_") for name in errors_pb2.ErrorReason.keys()[1:]}
    worded = set(re.findall(r"^  ([A-Z_]+): ", REASONS.read_text(encoding="utf-8"), re.MULTILINE))
    assert reasons - worded - ONLY_THE_STUDIO_MEETS == NO_LONGER_SENT


async def test_a_newcomer_is_playing_after_one_tap_in_their_own_language(visit):
    visitor = await visit(screen=PHONE, locale="tr-TR")
    await visitor.button("Botlarla Oyna").tap()
    await expect(visitor.page.locator(".seat .tag.bot")).to_have_count(3)
    await expect(visitor.page.locator(".my-turn")).to_be_visible()
    await visitor.button("English").tap()
    await visitor.button("Leave").tap()
    await expect(visitor.dialog).to_contain_text("leaving costs nothing")
    await visitor.dialog.get_by_role("button", name="Leave").tap()
    await visitor.button("Quick play").tap()
    await expect(visitor.page.locator(".ticket")).to_contain_text("1 in the queue")
    await visitor.button("Cancel").tap()
    await expect(visitor.page.locator(".nothing")).to_contain_text("No such tables")


async def test_a_turn_by_keyboard_at_an_unassisted_table(okey, visit_test_mode):
    player, other = await okey.guest(), await okey.guest()
    table = await player.create_table(rounds=1, assisted=False)
    others_table = await other.join_table(table.id)
    for _ in range(2):
        await table.add_bot()
    await okey.set_next_deal(table.id, hands=["R1 R2 R3", "R1 R2 R3"])
    visitor = await visit_test_mode(f"#/table/{table.id}", person=player)
    await visitor.button("Start").press("Enter")
    await others_table.start()
    await expect(visitor.pieces).to_have_count(22)
    await expect(visitor.page.locator(".rack-points, .playable")).to_have_count(0)

    for tile, slot in [("R1", 12), ("R2", 13), ("R3", 14)]:
        await visitor.page.locator(f'.slot[data-holds="{tile}"]').first.press("Enter")
        await visitor.place(f"slot:{slot}").press("Enter")
    await visitor.page.keyboard.press("Shift+ArrowRight")
    await visitor.page.keyboard.press("Shift+ArrowLeft")
    rack = await visitor.rack()
    assert rack[11:16] == [None, "R1", "R2", "R3", None]

    await visitor.page.keyboard.press("o")
    await expect(visitor.page.locator(".meld.staged").first).to_be_visible()
    await visitor.page.locator(".slot.full").first.press("x")
    await expect(visitor.notice).to_contain_text("Your opening is not complete")
    await visitor.page.keyboard.press("g")
    await expect(visitor.pieces).to_have_count(22)
    assert await visitor.rack() == rack
    await visitor.place("slot:13").press("x")
    await expect(visitor.place("discard")).to_have_accessible_name(re.compile("red 2$"))
    assert (await visitor.rack())[12:15] == ["R1", None, "R3"]


async def test_a_spectator_takes_over_from_a_bot_and_chats(api, visit):
    table, players = await api.game(bots=1)
    visitor = await visit()
    await visitor.page.get_by_role("link", name="Watch").click()
    await visitor.page.get_by_role("button", name="Replace").click()
    await visitor.answer("Sit")
    await expect(visitor.page.locator(".rack")).to_be_visible()

    await visitor.button("Chat").click()
    await players[0].SendChat(table_id=table.id, text="something rude")
    await players[1].SendChat(table_id=table.id, phrase=lobby_pb2.PHRASE_GOOD_LUCK)
    said = visitor.page.locator(".said")
    await expect(said).to_have_text(["something rude", "Good luck"])
    await visitor.button("Report").first.click()
    await visitor.dialog.get_by_role("button", name="Report").click()
    await expect(visitor.notice).to_contain_text("Your report went to the moderators")
    await visitor.button(f"Mute {players[0].session.player.name}").click()
    await expect(said).to_have_text(["Good luck"])
    await expect(visitor.button("Report")).to_have_count(2)
    await visitor.button(f"Unmute {players[0].session.player.name}").click()
    await expect(said).to_have_text(["something rude", "Good luck"])


async def test_a_player_comes_back_from_being_away_then_leaves_and_pays(okey, visit_test_mode):
    started = await okey.start_game(rounds=5)
    player = started.clients[0]
    visitor = await visit_test_mode(f"#/table/{started.tables[0].id}", person=player)
    await okey.advance_clock(60 + 8 * 30)
    await expect(visitor.page.locator(".come-back")).to_contain_text(re.compile(r"within \d+:\d\d, or you count as a"))
    await visitor.page.get_by_role("button", name="I'm back").click()
    await expect(visitor.prompt).to_contain_text("Discard a tile within")
    await expect(visitor.page.get_by_role("button", name="I'm back")).to_be_hidden()
    assert not (await started.games[0].fetch()).away

    await visitor.button("Leave").click()
    await expect(visitor.dialog).to_contain_text("Leaving costs you 5 rating points")
    await expect(visitor.dialog).to_contain_text("for 15 minutes")
    await visitor.dialog.get_by_role("button", name="Leave").click()
    # The banner can show at the table's address before the answer to Leave comes, so wait for the home page.
    await expect(visitor.page).to_have_url(re.compile("#/$"))
    await expect(visitor.page.locator(".banner")).to_contain_text("You left a rated game")
    # The server's clock is ahead, and the page shows the device's time. A reload makes it learn of the jump.
    await visitor.page.reload()
    ends = datetime.now() + (await player.banned_until() - await okey.advance_clock(0))
    minutes = {f"{ends + timedelta(seconds=seconds):%I:%M}".lstrip("0") for seconds in (50, 70)}
    await expect(visitor.banners).to_contain_text(re.compile("|".join(minutes)))
    assert (await player.ratings.wait_for_change(started.games[0].id)).rating_after == 1395
    await visitor.page.get_by_role("link", name="Leaderboard").click()
    await visitor.page.get_by_label("Around me").check()
    await visitor.page.locator("tr.own", has_text="1395").get_by_role("link").click()
    await expect(visitor.page.get_by_role("img", name="Rating chart, from 1400 to 1395")).to_be_visible()


async def test_a_game_that_a_server_fault_ended_says_so_and_leads_back_to_the_table(api, visit):
    table, players = await api.game()
    await api.engine(table).play_turn()
    visitor = await visit(f"#/table/{table.id}", person=players[0])
    await expect(visitor.pieces.first).to_be_visible()
    await api.stack.stop("engine")
    await api.sql("DELETE FROM engine.entries WHERE sequence = 1")
    await api.stack.start("engine")
    await expect(visitor.dialog).to_contain_text("Ended by an outage or fault")
    await visitor.button("Back to the table").click()
    await expect(visitor.button("Start")).to_be_visible()
