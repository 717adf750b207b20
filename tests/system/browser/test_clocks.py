"""Countdowns follow the server's clock, whatever the network and the device's clock do."""

import re
from datetime import datetime

from playwright.async_api import expect

HOUR = 3600


async def at_table(visit, table, player):
    """Opens the table with a clock in the page that the test can move."""
    visitor = await visit(f"#/table/{table.id}", person=player)
    await visitor.page.clock.install()
    await visitor.page.reload()
    return visitor


async def seconds_shown(visitor):
    return int(await visitor.page.get_by_role("timer").inner_text())


async def test_a_turn_is_counted_from_when_it_began_and_not_from_when_its_update_arrived(api, proxy, visit_by_proxy):
    table, players = await api.game(turn_seconds=120)
    game = api.engine(table)
    seat = ((await game.view()).round.turn.seat + 1) % 4
    visitor = await at_table(visit_by_proxy, table, players[seat])
    await expect(visitor.pieces.first).to_be_visible()
    with proxy.stalled():
        await game.play_turn()
        await visitor.page.clock.fast_forward(4000)  # Well under the 11 s after which the page reconnects.
        api.clock.advance(4)
    await expect(visitor.prompt).to_contain_text("Your turn")
    assert 60 < await seconds_shown(visitor) <= 116


async def test_a_step_of_the_devices_clock_is_ignored_and_one_of_the_servers_is_followed(api, visit):
    table, players = await api.game(turn_seconds=120)
    visitor = await at_table(visit, table, players[0])
    await expect(visitor.pieces.first).to_be_visible()
    await visitor.page.clock.set_system_time(api.clock.now() + HOUR)
    await api.engine(table).play_turn()
    await expect(visitor.page.get_by_role("timer")).to_have_text(re.compile(r"^(1[01]\d|[89]\d)$"))
    api.clock.advance(70)  # To the page, this is the same as a sleep of the device.
    await expect(visitor.page.get_by_role("timer")).to_have_text(re.compile(r"^[1-5]\d$"))


async def test_a_device_whose_clock_is_wrong_counts_down_to_the_start_deadline(api, visit):
    api.clock.advance(-HOUR)
    table, players = await api.full_table()
    for player in players[1:]:
        await player.start(table)
    visitor = await visit(f"#/table/{table.id}", person=players[0])
    await expect(visitor.page.locator(".middle")).to_contain_text(re.compile(r"within (1[0-2]\d|[6-9]\d) s"))


async def test_the_end_of_a_ban_is_given_by_the_devices_clock(api, visit):
    table, players = await api.game()
    await players[0].LeaveTable(table_id=table.id)
    visitor = await visit(person=players[0])
    await visitor.page.clock.set_fixed_time(datetime(2020, 6, 1, 12, 0, 30).astimezone())
    await visitor.page.reload()
    await expect(visitor.banners).to_contain_text(re.compile(r"That ends at 12:1[56]"))
