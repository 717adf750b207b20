"""Tiles and whole melds, moved by mouse, finger and keys."""

import re

import pytest
from playwright.async_api import expect

from okey101.rules import parse_move
from tests.support.sdk_games import until_my_turn
from tests.system.browser.visitors import PHONE, SMALL_UPRIGHT, at_game, middle

# With the indicator K1, K2 is the okey.
MELDS = ["R10 R11 R12 R13", "R9 B9 K9", "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8"]
HAND = " ".join([*MELDS, "B1 B4 B12 K5 K11 K13 R2"])
LAY_ALL = "lay run R10 R11 R12 R13, group R9 B9 K9, run Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8"


async def sort(visitor):
    await visitor.button("Sort melds").click()
    await expect(visitor.page.locator(".counted").nth(2)).to_be_attached()


async def grip_of(visitor, tile):
    return await visitor.grip(next(it for it in await visitor.stretches() if tile in it.split()).split()[0])


async def test_a_hand_is_opened_meld_by_meld_by_mouse_and_keys(okey, visit_test_mode):
    _, visitor = await at_game(okey, visit_test_mode, indicator="K1", hands=[HAND])
    await sort(visitor)
    await visitor.drag(await grip_of(visitor, "K13"), visitor.place("board"))
    await expect(visitor.notice).to_contain_text("make no meld")
    await visitor.drag(await grip_of(visitor, "R10"), visitor.place("board"))
    await expect(visitor.prompt).to_contain_text("46 points laid")
    await expect(visitor.page.locator(".points b")).to_have_text("109")
    await visitor.holding("B9").press("a")
    await expect(visitor.prompt).to_contain_text("73 points laid")
    await visitor.button("Lay melds").click()
    await expect(visitor.page.locator('[data-seat="0"]')).to_contain_text("Opened 109")


@pytest.mark.parametrize("screen", [PHONE, SMALL_UPRIGHT], ids=["sideways", "upright"])
async def test_a_finger_moves_a_whole_meld_by_a_long_press_or_its_bar(okey, visit_test_mode, screen):
    _, visitor = await at_game(okey, visit_test_mode, indicator="K1", hands=[HAND], screen=screen)
    await sort(visitor)
    last = len(await visitor.rack()) - 1
    await visitor.drag_by_finger(visitor.holding("R13"), visitor.place(f"slot:{last}"), held_seconds=0.6)
    await expect(visitor.place(f"slot:{last}")).to_have_attribute("data-holds", "R13")
    assert MELDS[0] in await visitor.stretches()
    await expect(visitor.page.locator(".points b")).to_have_text("109")
    await visitor.drag_by_finger(await visitor.grip("R10"), visitor.place("board"))
    await expect(visitor.prompt).to_contain_text("46 points laid")
    await (await grip_of(visitor, "B9")).tap()
    await visitor.place("board").tap()
    await expect(visitor.prompt).to_contain_text("73 points laid")


async def test_keys_carry_a_whole_meld(okey, visit_test_mode):
    _, visitor = await at_game(okey, visit_test_mode, indicator="K1", hands=[HAND])
    await sort(visitor)
    row = (await visitor.rack()).index("R10") // 16
    await visitor.holding("R11").press("w")
    await visitor.page.keyboard.press("Shift+ArrowDown")
    assert (await visitor.rack()).index("R10") // 16 == 1 - row
    assert MELDS[0] in await visitor.stretches()


async def test_no_tap_is_lost_after_a_quick_drag_and_turning_the_phone_keeps_the_melds(okey, visit_test_mode):
    _, visitor = await at_game(okey, visit_test_mode, indicator="K1", hands=[HAND], screen=PHONE)
    await sort(visitor)
    for tile in ["B1", "B4", "K5", "R2"] * 2:
        await visitor.drag_by_finger(visitor.holding(tile), visitor.holding("K13"))
        await visitor.holding("B12").tap()
        await expect(visitor.holding("B12")).to_have_attribute("aria-pressed", "true")
    mouse, tile = visitor.page.mouse, await middle(visitor.holding("R10"))
    await mouse.move(**tile)
    await mouse.down()
    await mouse.move(tile["x"] + 9, tile["y"])
    await mouse.up()
    await expect(visitor.holding("R10")).to_have_attribute("aria-pressed", "true")  # A slip is still a tap.
    await visitor.page.set_viewport_size({"width": 390, "height": 844})
    await expect(visitor.page.locator(".slot")).to_have_count(33)
    assert MELDS[0] in await visitor.stretches()
    await expect(visitor.page.locator(".points b")).to_have_text("109")


@pytest.mark.parametrize(
    ("tile", "assisted", "said"),
    [("K2", False, "101 for discarding an okey"), ("Y9", True, "101 for discarding a playable tile")],
)
async def test_a_discard_that_will_be_fined_is_asked_about(okey, visit_test_mode, tile, assisted, said):
    hand = HAND.replace("B1 B4", "K2 Y9")
    deal = {"indicator": "K1", "hands": [hand], "setup_moves": [LAY_ALL]}
    started, visitor = await at_game(okey, visit_test_mode, assisted=assisted, **deal)
    await visitor.drag(visitor.holding(tile), visitor.place("discard"))
    await expect(visitor.dialog).to_contain_text(said)
    await visitor.answer("Cancel")
    assert not (await started.games[1].fetch()).state.round.discards
    await visitor.drag(visitor.holding(tile), visitor.place("discard"))
    await visitor.answer("Discard anyway")
    await expect(visitor.notice).to_contain_text(f"You are fined {said}")


async def test_the_collect_fine_applies_at_an_assisted_table_and_is_asked_about(okey, visit_test_mode):
    _, visitor = await at_game(okey, visit_test_mode, indicator="K1", hands=[HAND], collect_fine=True)
    await sort(visitor)
    rack = await visitor.rack()
    await visitor.drag(await visitor.grip("R10"), visitor.place("board"))
    await visitor.answer("Lay the tiles")
    await visitor.button("Collect").click()
    await visitor.answer("Collect anyway")
    await expect(visitor.notice).to_have_text("You are fined 101 for collecting.")
    assert await visitor.rack() == rack


async def test_every_refused_drop_says_why_and_a_draw_can_be_called_off(okey, visit_test_mode):
    deal = {"indicator": "K1", "hands": [HAND.replace("B1 ", "")], "first_seat": 3, "stock": "F"}
    started, visitor = await at_game(okey, visit_test_mode, **deal)
    update = await until_my_turn(started.games[3])
    await started.games[3].play([parse_move(f"discard {update.view.hand[0]}")])
    await expect(visitor.prompt).to_contain_text("Your turn")
    await sort(visitor)
    for source, target, said in [
        (visitor.holding("B4"), visitor.place("discard"), "First draw"),
        (visitor.holding("B4"), visitor.place("offer"), "Only the tile that you took"),
        (visitor.holding("B4"), visitor.place("board"), "A single tile goes on a meld"),
        (visitor.holding("B4"), visitor.page.locator(".pile.of-top"), "No tile goes there"),
        (await visitor.grip("R10"), visitor.place("discard"), "A whole meld goes on the board"),
        (visitor.place("stock"), visitor.place("discard"), "to your rack first"),
    ]:
        await visitor.drag(source, target)
        await expect(visitor.notice).to_contain_text(said)

    mouse, stock, slot = visitor.page.mouse, await middle(visitor.place("stock")), await middle(visitor.holding("R11"))
    for by_escape in (False, True):
        await mouse.move(**stock)
        await mouse.down()
        await mouse.move(**slot, steps=3)
        await (visitor.page.keyboard.press("Escape") if by_escape else mouse.move(**stock, steps=3))
        await mouse.up()
    await visitor.drag(visitor.holding("B4"), visitor.place("discard"))  # Moves go out in order.
    await expect(visitor.notice).to_contain_text("First draw")

    await visitor.drag(visitor.place("stock"), visitor.holding("R11"))
    await expect(visitor.page.locator('.piece [data-face="F"]')).to_have_text("2")
    assert MELDS[0] in await visitor.stretches()


async def take_a_twin(okey, visit, twin, **rules):
    deal = {"indicator": "K1", "hands": [HAND.replace("B1 ", ""), "", "", twin], "first_seat": 3}
    return await at_game(okey, visit, setup_moves=[f"discard {twin}"], **deal | rules)


async def test_a_taken_twin_is_marked_and_is_the_one_that_goes_back(okey, visit_test_mode):
    _, visitor = await take_a_twin(okey, visit_test_mode, "R11")
    await sort(visitor)
    before = await visitor.stretches()
    await visitor.drag(visitor.place("offer"), visitor.place("slot:0"))
    await expect(visitor.page.locator(".piece.owed .tile")).to_have_css("outline-style", "dashed")
    await visitor.page.reload()
    await visitor.button("Give back").click()
    await expect(visitor.pieces).to_have_count(21)
    assert sorted(await visitor.stretches()) == sorted(before)


async def test_an_opening_without_the_taken_tile_is_explained(okey, visit_test_mode):
    started, visitor = await take_a_twin(okey, visit_test_mode, "B7")
    await visitor.place("offer").click()
    await expect(visitor.pieces).to_have_count(22)
    await sort(visitor)
    await expect(visitor.button("Lay melds")).not_to_have_class(re.compile("primary"))
    await visitor.button("Lay melds").click()
    await expect(visitor.notice).to_contain_text("The blue 7 that you took must be part of your opening")
    await (game := started.games[0]).fetch()
    await game.play([parse_move(LAY_ALL)])
    await expect(visitor.prompt).to_have_text("Your opening must include the blue 7")


async def test_only_plays_that_would_be_accepted_are_lit(okey, visit_test_mode):
    hands = ["Y9 B5 B6 B7 B8 B9 B10 B11 B12 B13 K10 K11 K12 Y10", HAND]
    deal = {"indicator": "K1", "hands": hands, "first_seat": 1, "setup_moves": [LAY_ALL, "discard B1"]}
    started, visitor = await at_game(okey, visit_test_mode, **deal)
    await visitor.holding("Y9").click()
    await expect(visitor.page.locator(".meld.fitting").first).to_be_visible()
    await expect(visitor.page.locator(".meld.lit, .piece.playable")).to_have_count(0)
    for game in started.games[2:]:
        await until_my_turn(game)
        await game.play([parse_move("draw")])
        await game.play([parse_move(f"discard {(await game.fetch()).view.hand[0]}")])
    await until_my_turn(game := started.games[0])
    await game.play([parse_move("draw")])
    await game.play([parse_move("lay run B5 B6 B7 B8 B9 B10 B11 B12 B13, run K10 K11 K12")])
    await expect(visitor.page.locator(".meld.lit").first).to_be_visible()


async def test_lay_off_all_stays_while_a_tile_is_owed(okey, visit_test_mode):
    turns = [
        f"{move} {tile}".strip() for tile in ("B2", "B3", "Y9") for move, tile in (("draw", ""), ("discard", tile))
    ]
    deal = {
        "indicator": "K1",
        "hands": [HAND, "B2", "B3", "Y9"],
        "setup_moves": [LAY_ALL, "discard B1", *turns, "take"],
    }
    _, visitor = await at_game(okey, visit_test_mode, **deal)
    await visitor.button("Lay off all").click()
    await expect(visitor.page.locator('.meld [data-face="Y9"]')).to_be_visible()


async def test_a_low_stock_and_the_players_turn_are_announced(okey, visit_test_mode):
    started, visitor = await at_game(okey, visit_test_mode, stock_left=5, first_seat=2)
    await visitor.page.add_init_script("window.tones = 0; OscillatorNode.prototype.start = () => tones++")
    await visitor.page.add_init_script("OscillatorNode.prototype.stop = () => {}")
    await visitor.page.reload()
    await visitor.page.locator(".slot.full").first.click()  # A page has no sound until it is touched.
    await visitor.page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    await expect(visitor.page).to_have_title("101 Okey")
    await okey.advance_clock(60, jump=True)
    await expect(visitor.notice).to_contain_text("The stock is nearly out: 4 tiles left")
    while not (await started.games[0].fetch()).my_turn:
        await okey.advance_clock(30, jump=True)
    await expect(visitor.page).to_have_title("● Your turn · 101 Okey")
    assert await visitor.page.evaluate("tones") == 2
    await expect(visitor.place("stock")).to_have_class(re.compile("low"))
