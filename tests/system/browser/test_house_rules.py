"""House rules at the web table: chosen, read before sitting down, and explained on the score sheet."""

import re

from playwright.async_api import expect

from okey101.rules import parse_move
from okey101.rules.options import HOUSE_RULES
from okey101.wire.table_rules import options_from_wire
from tests.support.sdk_games import until_my_turn
from tests.system.browser.visitors import PHONE

FEEDS_A_NINE = "B9 R1 R3 R5 R7 B1 B3 B5 B7 Y9 Y11 Y13 K3 K5 K7 K11 K13 R2 B2 B11 B13 K4"
FINISHES_WITH_IT = "R9 K9  R10 R11 R12 R13  Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8  K6 K7 K8  B4 B5 B6  B12"


async def test_a_host_sets_them_and_another_reads_them_before_sitting_down(okey, visit_test_mode):
    host = await okey.guest()
    page = await visit_test_mode(person=host)
    await page.button("New table").click()
    await page.dialog.get_by_text("House rules").click()
    boxes = page.dialog.locator(".house-rules").get_by_role("checkbox")
    await expect(boxes).to_have_count(len(HOUSE_RULES))
    for box in await boxes.all():
        await box.check()
    await page.button("Open the table").click()
    await expect(page.button("Start")).to_be_visible()
    table = await host.my_table()
    assert options_from_wire(table.state.rules).house_rules == list(HOUSE_RULES)

    visitor = await visit_test_mode(person=await okey.guest(), screen=PHONE)
    card = visitor.page.locator(".table-card", has_text=host.player.name)
    await card.get_by_text(re.compile("Feed fine, Swap fine")).tap()
    await expect(card.get_by_text("two tiles a turn at most")).to_be_visible()
    await visitor.page.goto(f"#/table/{table.id}")
    await expect(visitor.button("Take a seat")).to_be_visible()
    await expect(visitor.page.get_by_text("10 times its number")).to_be_visible()


async def test_the_score_sheet_gives_a_feed_fine_with_its_cause(okey, visit_test_mode):
    hands = [FEEDS_A_NINE, FINISHES_WITH_IT]
    started = await okey.start_game(indicator="K1", hands=hands, feed_fine=True)
    feeder = await visit_test_mode(f"#/table/{started.tables[0].id}", person=started.clients[0])
    await feeder.holding("B9").click()
    await expect(feeder.place("discard")).to_contain_text("Risks 90")
    await feeder.place("discard").click()
    await until_my_turn(game := started.games[1])
    melds = "group R9 K9 B9, run R10 R11 R12 R13, run Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8, run K6 K7 K8, run B4 B5 B6"
    await game.play([parse_move("take"), parse_move(f"lay {melds}")])
    await expect(feeder.notice).to_have_text(
        "You are fined 90 for discarding the blue 9, which was taken to open (9 × 10)."
    )
    await game.play([parse_move("discard B12")])
    row = feeder.page.locator(".round-sheet .own")
    await expect(row).to_contain_text("+90 for discarding the blue 9, which was taken to open (9 × 10)")
    await expect(row.locator(".score")).to_have_text("494")


async def test_a_used_up_end_is_marked_and_a_fined_discard_is_priced(okey, visit_test_mode):
    hand = "R10 R11 R12 R13  R9 B9 K9  Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10  Y9 B4 B12 K5 K11"
    moves = ["lay run Y1 Y2 Y3 Y4 Y5 Y6 Y7, run R10 R11 R12 R13, group R9 B9 K9", "add 0 Y8", "add 0 Y9"]
    started = await okey.start_game(indicator="K1", hands=[hand], setup_moves=moves, lay_off_limit=True)
    player = await visit_test_mode(f"#/table/{started.tables[0].id}", person=started.clients[0])
    await expect(player.place("meld:0")).to_have_class(re.compile("high-used-up"))
    await player.drag(player.holding("Y10"), player.place("meld:0"))
    await expect(player.notice).to_contain_text("has had its 2 tiles")
    await player.holding("Y9").click()
    await expect(player.place("discard")).to_contain_text("Fined 101")
