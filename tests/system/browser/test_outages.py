"""A game that waits for players who are cut off, a long loss of one's own connection, and a refused leave."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.support.raw_api import seated
from tests.support.sdk_games import cut_off
from tests.system.browser.test_layout import CLASHES, SCREENS, faults_of


@pytest.fixture
async def stack(new_stack):
    """Its tokens expire during a long outage."""
    return await new_stack(access_token_seconds=600).start()


@pytest.mark.parametrize(("screen", "locale"), SCREENS.values(), ids=SCREENS)
async def test_a_wait_is_shown_in_place_of_the_turns_countdown(api, visit, screen, locale):
    table, players = await api.game()
    game = api.engine(table)
    turn = (await game.view()).round.turn.seat
    own = players[(turn + 1) % 4]
    visitor = await visit(f"#/table/{table.id}", own, screen, locale)
    clock = visitor.page.locator(".clock")
    await expect(clock).to_be_visible()

    await cut_off(game, [player.id for player in players if player is not own])
    name = players[turn].session.player.name
    words, mark = {
        "en-GB": (rf"Waiting for {name} Game paused for up to \d+:\d\d", "Cut off"),
        "tr-TR": (rf"Bekleniyor: {name} Oyun durdu: en çok \d+:\d\d", "Kesinti"),
    }[locale]
    await expect(visitor.prompt).to_have_text(re.compile(words))
    await expect(visitor.page.locator(".seat .tag.bad")).to_have_text([mark] * 3)
    await expect(clock).to_have_count(0)
    assert await faults_of(visitor, CLASHES) == []

    back = game.watch(players[turn].id)
    await back.next()
    await expect(clock).to_be_visible()
    await expect(visitor.page.locator(".wait")).to_have_count(0)


async def test_the_table_resumes_after_15_minutes_without_a_connection(api, proxy, visit_by_proxy):
    table, players = await api.game(rounds=21, turn_seconds=120)
    visitor = await visit_by_proxy(f"#/table/{table.id}", person=players[0])
    await visitor.page.clock.install()
    await visitor.page.reload()
    await expect(visitor.pieces.first).to_be_visible()
    offline, game = visitor.page.locator(".notice.offline"), api.engine(table)
    with proxy.disconnected():
        await expect(offline).to_be_visible()
        for _ in range(15):
            await visitor.page.clock.fast_forward(60_000)
        await expect(visitor.page.get_by_role("timer")).to_have_text("0")
        await expect(visitor.pieces.first).to_be_visible()
        api.clock.advance(900)
        view = await game.until(lambda view: view.round.turn.number == 2, players[0].id)
    await expect(visitor.page.locator(".seat.active")).to_have_attribute("data-seat", str(view.round.turn.seat))
    await expect(offline).to_have_count(0)
    await expect(visitor.page.get_by_role("timer")).to_have_text(re.compile(r"^(1[0-2]|[6-9])\d$"))
    visitor.errors[:] = [error for error in visitor.errors if not re.search("net::ERR_|WebSocket connection", error)]


@pytest.mark.parametrize(
    ("locale", "leave", "why"),
    [("en-GB", "Leave", "so you keep your seat"), ("tr-TR", "Masadan kalk", "bu yüzden hâlâ masadasın")],
)
async def test_a_leave_that_crosses_the_start_is_explained_and_not_sent_again(api, visit, locale, leave, why):
    table, players = await api.full_table()
    visitor, tries = await visit(f"#/table/{table.id}", players[0], locale=locale), asyncio.Queue()
    await visitor.page.clock.install()
    await visitor.page.route("**/LeaveTable", tries.put)
    await visitor.button(leave).click()
    await visitor.answer(leave)
    held = await tries.get()
    for player in players:
        await player.start(table)
    await held.continue_()
    await expect(visitor.notice).to_contain_text(why)
    await expect(visitor.pieces.first).to_be_visible()
    await expect(visitor.dialog).to_have_count(0)
    await visitor.page.clock.run_for(5000)
    assert tries.empty()
    assert players[0].id in seated(await players[1].look(table))
