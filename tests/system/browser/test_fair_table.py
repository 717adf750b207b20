"""The table does not work against the player: the rack, the questions before a fine, and what the notices say."""

import contextlib
import re

from playwright.async_api import expect

from okey101.client import LimitError
from tests.system.browser.settings import assert_legible, in_all_settings
from tests.system.browser.test_house_rules import FEEDS_A_NINE, FINISHES_WITH_IT
from tests.system.browser.visitors import at_game

# All 22 tiles fall into melds. The melds with the most points leave R1 R2 R3 over, and the finish leaves a 10.
ALL_IN_MELDS = "R1 R2 R3  B10 B11 B12 B13  Y7 Y8 Y9  K7 K8 K9  B4 B5 B6  Y11 Y12 Y13  K11 K12 K13"
SHORT_OF_OPENING = "R10 R11 R12 R13  B9 Y9 K9  Y2 Y3 Y4 Y5 Y6 Y7  B1 B4 B6 B12 K5 K11 K13 R2 R7"
COVERED = """() => {
    const notice = document.querySelector('.notice:not(.offline)').getBoundingClientRect();
    return [...document.querySelectorAll('.seat:not(.bottom)')].map(seat => seat.getBoundingClientRect())
        .filter(seat => seat.bottom > notice.top && seat.right > notice.left && seat.left < notice.right).length;
}"""


def sit(okey, visit, words, **deal):
    return at_game(okey, visit, screen=words.screen, locale=words.locale, indicator="K1", **deal)


@in_all_settings
async def test_staged_melds_come_back_whole_and_a_hand_of_melds_finishes(okey, visit_test_mode, words):
    _, visitor = await sit(okey, visit_test_mode, words, hands=[ALL_IN_MELDS], collect_fine=True)
    page, sort = visitor.page, visitor.button(words("Sort melds", "Seri Diz"))
    await sort.click()
    await expect(page.locator(".counted")).to_have_count(7)
    staged = {stretch for stretch in await visitor.stretches() if {"Y7", "K11"} & set(stretch.split())}
    for tile in ("Y7", "K11"):
        await page.locator(f'.slot[data-holds="{tile}"]').press("a")
        if tile == "Y7":  # Only the first staging is asked about.
            await expect(visitor.dialog).to_contain_text(words("That is fined 101", "Bunun cezası 101"))
            await assert_legible(visitor)
            await visitor.answer(words("Lay the tiles", "Taşları indir"))
        await expect(page.locator(f'.meld.staged [data-face="{tile}"]')).to_be_visible()
    await visitor.button(words("Sort pairs", "Çift Diz")).click()
    size = page.viewport_size
    await page.set_viewport_size({"width": size["height"], "height": size["width"]})
    await visitor.button(words("Collect", "Geri Topla")).click()
    await visitor.answer(words("Collect anyway", "Yine de topla"))
    await expect(visitor.pieces).to_have_count(22)
    assert len(staged) == 2 and staged <= set(await visitor.stretches())
    await page.set_viewport_size(size)

    await sort.click()
    await page.locator(".actions .primary", has_text=words("Lay melds", "Seri Aç")).click()
    await expect(visitor.prompt).to_have_text(words("Discard your last tile to finish!", "Son taşını at ve bitir!"))


@in_all_settings
async def test_a_stray_press_is_asked_about_and_the_notices_say_everything(okey, visit_test_mode, words):
    moves = ["discard B12", "draw", "discard R1", "draw", "discard R1", "draw", "discard B2"]
    rules = {"assisted": False, "collect_fine": True, "rounds": 5}
    deal = {"hands": [SHORT_OF_OPENING], "stock": "R1 R1 B2 B1", "setup_moves": [*moves, "draw"]}
    started, visitor = await sit(okey, visit_test_mode, words, **deal, **rules)
    page = visitor.page
    free = len(await visitor.rack()) - 2
    for slot in (free, free + 1):
        await page.locator('.slot[data-holds="B1"]').first.press("Enter")
        await visitor.place(f"slot:{slot}").press("Enter")
    assert "B1 B1" in await visitor.stretches()
    await visitor.button(words("Lay pairs", "Çift Aç")).click()
    await visitor.answer(words("Cancel", "Vazgeç"))
    assert not (await started.games[0].fetch()).state.round.turn.staged

    await started.games[0].play("lay run R10 R11 R12")
    await expect(page.locator(".meld.staged")).to_be_visible()
    await okey.advance_clock((await started.games[0].fetch()).seconds_left + 0.1)
    await expect(visitor.notice).to_contain_text(re.compile(words("time ran out.*fined 101", "Süren doldu.*101 ceza")))
    await assert_legible(visitor)
    # On a wide screen it lies over the top seat, so that the board stays clear.
    assert await page.evaluate(COVERED) == (page.viewport_size["width"] > page.viewport_size["height"])

    await visitor.button(words("Register, or move to another device", "Kayıt ol ya da başka cihaza geç")).click()
    await assert_legible(visitor)
    await visitor.dialog.get_by_label(words("Password", "Şifre"), exact=True).fill("correct horse")
    await visitor.dialog.locator("[type=submit]").click()
    await expect(visitor.dialog).to_contain_text(
        words("You can now open okey.test", "Artık başka bir cihazda okey.test")
    )
    await visitor.answer(words("Close", "Kapat"))

    await okey.advance_clock(8 * 30)
    cost = words("cost you 5 rating points, and bar you from all tables for 15 minutes", "5 puan kaybeder, 15 dakika")
    await expect(page.locator(".come-back")).to_contain_text(cost)
    await expect(visitor.button(words("I'm back", "Geri döndüm"))).to_be_in_viewport(ratio=1)
    await assert_legible(visitor)

    await started.tables[0].leave()
    await page.goto("#/games")
    await expect(page.locator(".game-card .own")).to_contain_text(started.clients[0].player.name)
    await expect(page.locator(".game-card .own .tag")).to_have_text(words("left", "ayrıldı"))
    await assert_legible(visitor)

    await page.goto("#/account")
    await visitor.button(words("Sign out", "Çıkış yap")).click()
    await expect(visitor.notice).to_contain_text(words("You have signed out", "Çıkış yaptın"))
    await visitor.button(words("Delete the account", "Hesabı sil")).click()
    await visitor.dialog.locator("[type=submit]").click()
    await expect(visitor.notice).to_contain_text(words("Your account is deleted", "Hesabın silindi"))


@in_all_settings
async def test_the_sheet_explains_fines_and_keeps_the_teams_totals_in_sight(okey, visit_test_mode, words):
    melds = "group R9 K9 B9, run R10 R11 R12 R13, run Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8, run K6 K7 K8, run B4 B5 B6"
    hands = [FEEDS_A_NINE, FINISHES_WITH_IT, "", "K2"]
    moves = ["discard K4", "draw", "discard R4", "draw", "discard R4", "draw", "discard K2", "draw", "discard B9"]
    deal = {"hands": hands, "stock": "R4 R4 B8 B8", "setup_moves": moves}
    started, visitor = await sit(okey, visit_test_mode, words, partners=True, feed_fine=True, **deal)
    await started.games[1].play("take", f"lay {melds}", "discard B12")
    fed = words("+90 for discarding the blue 9, which was taken to open (9 × 10)", "(mavi 9) el açtırma, 9 × 10")
    await expect(visitor.page.locator(".round-sheet tbody .own")).to_contain_text(fed)
    erased = visitor.page.locator(".terms span", has=visitor.page.locator("s"))
    await expect(erased).to_have_text(
        words("+101 for discarding an okey: this fine is erased", "+101 okey atma: bu ceza silindi")
    )
    await expect(visitor.page.locator(".team-total")).to_have_count(2)
    for total in await visitor.page.locator(".team-total").all():
        await expect(total).to_be_in_viewport(ratio=1)
    await assert_legible(visitor)


@in_all_settings
async def test_a_long_wait_is_given_in_hours(okey, visit_test_mode, words):
    player = await okey.guest()
    await player.upgrade_guest("correct horse", name=f"Ayşe {player.player.id[-8:]}")
    visitor = await visit_test_mode("#/account", player, words.screen, words.locale)
    form = visitor.page.get_by_role("form", name=words("Change your name", "Adını değiştir"))
    with contextlib.suppress(LimitError):
        for number in range(20):
            await player.change_name(f"Ayşe {player.player.id[-8:]} {number}")
    await form.get_by_role("textbox").fill(f"Fatma {player.player.id[-8:]}")
    await form.locator("[type=submit]").click()
    await expect(visitor.notice).to_contain_text(re.compile(words(r"in \d+ hours", r"\d+ saat sonra")))


async def test_a_rack_of_eleven_pairs_lays_ten(okey, visit_test_mode):
    hand = " ".join(f"{colour}{number} " * 2 for colour, number in zip("RBYRBYRBYRB", range(1, 12), strict=True))
    _, visitor = await at_game(okey, visit_test_mode, indicator="K1", hands=[hand])
    await visitor.button("Sort pairs").click()
    await visitor.page.locator(".actions .primary", has_text="Lay pairs").click()
    await expect(visitor.pieces).to_have_count(2)
