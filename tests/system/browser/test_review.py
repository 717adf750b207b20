"""The review of an ended game, in the replay."""

import asyncio
import re

from playwright.async_api import expect

from okey101.bots import choose_moves
from tests.system.browser.settings import assert_legible, in_all_settings
from tests.system.browser.visitors import at_game

OPENS_WITH_B12 = "R10 R11 R12 R13 B9 Y9 K9 B10 B11 Y1 B2 R4 K5 Y7 B6 K13 R6 Y4 K7 K3 Y12"
OPENED = "Y9 Y10 Y11 Y12 Y13  K9 K10 K11 K12 K13"
# A review gets only the CPU that is left over, and another test may keep every core busy for a while.
REVIEW_TIMEOUT = 180_000


async def play_as_bots(games):
    async def play(game):
        async for update in game.updates():
            if update.my_turn:
                await game.play(choose_moves(update.view))

    await asyncio.gather(*map(play, games))


@in_all_settings
async def test_a_player_finds_a_mistake_tries_the_turn_again_and_sees_the_answer(okey, visit_test_mode, words):
    hands = [OPENS_WITH_B12 + " B1", OPENED, "", "B12"]
    moves = ["discard B1", "draw", "lay run Y9 Y10 Y11 Y12 Y13, run K9 K10 K11 K12 K13", "discard R1"]
    moves += ["draw", "discard R1", "draw", "discard B12"]
    deal = {"indicator": "K1", "hands": hands, "stock": "R1 R1 B1 Y8", "setup_moves": moves}
    started, visitor = await at_game(okey, visit_test_mode, screen=words.screen, locale=words.locale, **deal)
    page, dialog = visitor.page, visitor.dialog.last
    await started.games[0].play("draw")
    await started.games[0].play("discard Y8")
    await play_as_bots(started.games)

    await dialog.get_by_role("link", name=words("Review", "İncele")).click()
    await expect(dialog.locator(".figures")).to_contain_text(words("expected", "beklenen"), timeout=REVIEW_TIMEOUT)
    await expect(dialog.locator(".chart circle").first).to_be_visible()
    await assert_legible(visitor)
    # The clock made the set-up moves, so the first turn is not listed.
    await expect(dialog.get_by_role("button", name=re.compile(words(r"turn 1\b", r" 1\. tur")))).to_have_count(0)
    await dialog.get_by_role("button", name=re.compile(words(r"turn 5\b", r" 5\. tur"))).click()
    await expect(dialog.locator(".judged")).to_contain_text(words("A mistake", "Hata:"))
    await expect(dialog.locator(".facts")).to_have_count(0)
    await assert_legible(visitor)

    await visitor.answer(words("Try this turn again", "Bu turu yeniden dene"))
    await dialog.get_by_role("button", name=words("Take the tile", "Soldaki taşı al")).click()
    await expect(dialog.get_by_role("status")).to_contain_text(words("that you took", "Aldığın taşı"))
    await assert_legible(visitor)
    await dialog.locator(".retry button").first.click()
    await dialog.locator('.own-hand:enabled [data-face="K13"]').click()
    tried, real, best = (
        dialog.get_by_role("region", name=words(*name))
        for name in [("Your try", "Denemen"), ("In the game", "Oyunda"), ("The best play", "En iyisi")]
    )
    await expect(tried.locator(".judged:not(.bad)")).to_be_visible()
    await expect(best).to_contain_text(words("Take", "Yandan al"))
    await expect(real).to_contain_text(words("could have opened with 106", "106 puanla açabilirdin"))
    await expect(real).to_contain_text(words("You were fined 101", "101 ceza yedin"))
    await assert_legible(visitor)

    await visitor.answer(words("See on the table", "Masada gör"))
    await expect(page).to_have_url(re.compile("/review/.*/1/9$"))
    await page.reload()
    await expect(page.locator(".stepper output")).to_contain_text("9 /")
    await expect(page.locator(".turn-button.danger")).to_be_visible()
    await expect(page.locator(".stepper .mark").first).to_be_visible()
    await assert_legible(visitor)


async def test_a_reload_keeps_the_round_and_the_move_of_a_replay(okey, visit_test_mode):
    started = await okey.start_game("finish-from-hand", rounds=2)
    await started.games[0].play(started.moves)
    await okey.advance_clock(10)
    await okey.studio.end_game(started.games[0].id)
    visitor = await visit_test_mode(f"#/replay/{started.games[0].id}", started.clients[0])
    await visitor.button("To the end").click()
    await expect(visitor.page).to_have_url(re.compile("/1/2$"))
    await visitor.page.reload()
    await expect(visitor.page.locator(".stepper output")).to_have_text("2 / 2")
    await visitor.page.get_by_label("Rounds").select_option("2")
    await expect(visitor.page).to_have_url(re.compile("/2/0$"))
    await visitor.page.reload()
    await expect(visitor.page.get_by_label("Rounds")).to_have_value("2")


async def test_a_reload_keeps_the_seat_that_the_review_shows(okey, visit_test_mode):
    started = await okey.start_game("finish-from-hand", rounds=1)
    await started.games[0].play(started.moves)
    visitor = await visit_test_mode(f"#/review/{started.games[0].id}", started.clients[0])
    seats = visitor.dialog.last.get_by_role("radio")
    await expect(seats.nth(0)).to_be_checked(timeout=REVIEW_TIMEOUT)
    await seats.nth(2).check()
    await expect(visitor.page).to_have_url(re.compile("/0/0/2$"))
    await visitor.page.reload()
    await expect(seats.nth(2)).to_be_checked()
