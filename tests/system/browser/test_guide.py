"""The guided round, for someone who has never played."""

import re

from playwright.async_api import expect

from okey101.v1.rules_pb2 import BOT_LEVEL_EASY
from tests.support.sdk_games import play_out
from tests.system.browser.settings import assert_legible, in_all_settings
from tests.system.browser.visitors import DESKTOP, SMALL_UPRIGHT

HAND = "R10 R11 R12 R13  B9 Y9 K9  Y1 Y2 Y3 Y4 Y5 Y6 Y7  B1 B4 B12 K5 K11 K13 R2 R7"
LEARN = "New to 101? Learn as you play"
CLIPPED = "text => text.scrollHeight > text.clientHeight + 1"


async def begin(okey, visit, screen, locale, button, **deal):
    """Holds the page's first AddBot back until the table's deal has been chosen."""
    player = await okey.guest()
    visitor = await visit(person=player, screen=screen, locale=locale)

    async def choose_deal(route):
        await okey.set_next_deal((await player.my_table()).id, indicator="K1", seed=5, **{"hands": [HAND]} | deal)
        await route.continue_()

    await visitor.page.route("**/AddBot", choose_deal, times=1)
    await expect(visitor.button(button)).to_be_in_viewport()
    await assert_legible(visitor)
    await visitor.button(button).click()
    return player, visitor


@in_all_settings
async def test_each_thing_is_taught_when_it_comes_up(okey, visit_test_mode, words):
    button = words(LEARN, "101'i bilmiyor musun? Oynayarak öğren")
    player, visitor = await begin(okey, visit_test_mode, words.screen, words.locale, button)
    lesson = visitor.page.locator(".lesson")

    async def is_taught(english, turkish):
        await expect(lesson.get_by_role("heading")).to_have_text(words(english, turkish))
        assert not await lesson.locator(".lesson-text").evaluate(CLIPPED)
        await assert_legible(visitor)

    async def read(english, turkish):
        await is_taught(english, turkish)
        await visitor.button(words("Got it", "Anladım")).click()

    await read("The goal", "Amaç")
    table = (await player.my_table()).state
    assert (table.private, table.rated, table.rules.turn_seconds, table.rules.rounds) == (True, False, 600, 1)
    assert [seat.bot_level for seat in table.seats].count(BOT_LEVEL_EASY) == 3
    await read("Melds", "Perler")
    await visitor.page.reload()
    await read("The okey", "Okey")
    await read("Opening", "El açmak")
    await is_taught("Sort your rack", "Istakanı diz")
    await visitor.button(words("Sort melds", "Seri Diz")).click()
    await is_taught("You can open!", "Açabilirsin!")
    await visitor.button(words("Lay melds", "Seri Aç")).click()
    await read("Laying off", "Taş işlemek")
    await read("Fines", "Cezalar")
    await is_taught("Discard a tile", "Taş at")
    await visitor.holding("B1").click()
    await visitor.place("discard").click()
    await is_taught("Draw a tile", "Taş çek")
    await visitor.place("stock").click()
    await expect(visitor.prompt).to_have_text(
        words("Lay off what you like, then discard", "İşleyeceğini işle, sonra bir taş at")
    )

    await play_out(player.game(table.game_id))
    await read("The round is over", "El bitti")
    await expect(visitor.dialog).to_have_accessible_name(words("Game over", "Oyun bitti"))


async def test_the_guide_can_be_skipped_and_the_game_goes_on(okey, visit_test_mode):
    _, visitor = await begin(okey, visit_test_mode, DESKTOP, "en-GB", LEARN)
    await visitor.button("Skip the guide").click()
    await visitor.page.reload()
    await expect(visitor.prompt).to_contain_text("discard a tile")
    await expect(visitor.page.locator(".lesson")).to_have_count(0)


async def test_only_an_unrated_private_table_offers_long_turns(okey, visit_test_mode):
    host = await okey.guest()
    visitor = await visit_test_mode(person=host)
    await visitor.button("New table").click()
    time = visitor.dialog.get_by_label(re.compile("Time for a turn"))
    await visitor.dialog.get_by_label(re.compile("^Private")).check()
    await expect(time).to_have_attribute("max", "120")
    await visitor.dialog.get_by_label(re.compile("^Rated")).uncheck()
    await time.fill("600")
    await visitor.button("Open the table").click()
    await expect(visitor.page.get_by_text("10 min", exact=True)).to_be_visible()
    assert (await host.my_table()).state.rules.turn_seconds == 600


async def test_a_newcomer_is_led_from_a_useful_discard_to_the_finish(okey, visit_test_mode):
    hand = "R10 R11 R12 R13  B9 Y9  Y1 Y2 Y3 Y4 Y5 Y6 Y7  B4 B5 B6  K4 K5 K6  R8 B12"
    moves = ["discard K13", "draw", "lay run R9 R10 R11 R12 R13, run Y10 Y11 Y12 Y13", "discard B1"]
    hands, moves = (
        [hand + " K13", "R9 R10 R11 R12 R13 Y10 Y11 Y12 Y13", "", "K9"],
        [*moves, "draw", "discard B1", "draw", "discard K9"],
    )
    _, visitor = await begin(
        okey, visit_test_mode, SMALL_UPRIGHT, "en-GB", LEARN, hands=hands, stock="B1 B1 K11", setup_moves=moves
    )
    lesson, click = visitor.page.locator(".lesson"), lambda name: visitor.button(name).click()

    async def after(title, act):
        await expect(lesson.get_by_role("heading")).to_have_text(title)
        assert not await lesson.locator(".lesson-text").evaluate(CLIPPED)
        await act

    for title in ("The goal", "Melds", "The okey", "Opening", "Sort your rack", "Draw a tile"):
        await after(title, click("Got it"))
    await after("This discard is of use", visitor.place("offer").click())
    await after("You have enough to open", click("Sort melds"))
    await after("You can open!", click("Lay melds"))
    await after("Laying off", click("Got it"))
    await after("You can lay off", click("Lay off all"))
    await after("Fines", click("Got it"))
    await after("Finish!", visitor.holding("B12").press("x"))
    await expect(lesson.get_by_role("heading")).to_have_text("The round is over")
