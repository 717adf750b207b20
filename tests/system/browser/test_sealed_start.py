"""The page seals its random bytes, reveals them in time, and says what became of everyone's."""

import asyncio
import hashlib

from playwright.async_api import expect

from okey101.v1 import engine_pb2, lobby_pb2
from tests.system.browser.conftest import visiting_stack

# A hidden tab gets no animation frames, and its timers may wait for a minute.
HIDE = """() => {
    Object.defineProperty(document, 'hidden', {value: true});
    window.setTimeout = window.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));
}"""


def is_playing(table):
    return table.status == lobby_pb2.TABLE_STATUS_PLAYING


async def pressed_start(api, visit):
    """Returns a full table, its players, and the browser of the first, who alone has pressed Start."""
    table, players = await api.full_table()
    visitor = await visit(f"#/table/{table.id}", person=players[0])
    async with visitor.page.expect_request("**/StartGame") as sent:
        await visitor.button("Start").click()
    request = lobby_pb2.StartGameRequest.FromString((await sent.value).post_data_buffer)
    assert (request.entropy, len(request.entropy_seal)) == (b"", 32)
    await expect(visitor.button("I'm not ready")).to_be_visible()
    return table, players, visitor


async def test_a_hidden_tab_reveals_the_bytes_of_a_tab_that_was_closed(api, visit):
    table, players, first = await pressed_start(api, visit)
    second = await first.another_tab("#/games")
    await first.page.close()
    await second.page.reload()
    await expect(second.banners).to_contain_text("You have a seat")
    await second.page.evaluate(HIDE)
    for player in players[1:]:
        await player.start(table)
    await players[1].until(table, is_playing)
    assert all((await players[1].GetGame(game_id=table.game_id)).view.entropy)


async def test_the_page_says_whose_bytes_were_withheld_and_that_its_own_did_not_count(api, visit):
    table, players, visitor = await pressed_start(api, visit)
    reveals = asyncio.Queue()
    await visitor.page.route("**/RevealEntropy", reveals.put)
    await players[1].start(table, entropy=b"", entropy_seal=hashlib.sha256(b"never revealed").digest())
    for player in players[2:]:
        await player.start(table)
    await reveals.get()
    api.clock.advance(3)
    words = (
        "Your browser's random bytes did not count in this game's shuffle."
        f" The random bytes of {players[1].session.player.name} were withheld from the shuffle."
    )
    await expect(visitor.notice).to_have_text(words)
    await visitor.page.reload()
    await visitor.page.locator(".round-count").click()
    await expect(visitor.dialog).to_contain_text(words)


async def test_a_server_that_changes_three_seats_bytes_after_the_reveal_is_reported(api, visit):
    table, players, visitor = await pressed_start(api, visit)
    sockets = asyncio.Queue()
    await visitor.page.route_web_socket("**/GameSession", lambda it: it.on_message(lambda _: sockets.put_nowait(it)))
    await visitor.page.reload()  # Playwright routes the sockets only of pages that are loaded later.
    await expect(visitor.button("I'm not ready")).to_be_visible()
    for player in players[1:]:
        await player.start(table)
    socket = await sockets.get()
    view = (await players[0].GetGame(game_id=table.game_id)).view
    own = view.entropy[view.seat]
    view.entropy[:] = [own if seat == view.seat else own + bytes([seat]) for seat in range(4)]
    socket.send(engine_pb2.WatchGameResponse(update={"sequence": 1, "view": view}).SerializeToString())
    await expect(visitor.notice).to_contain_text("The deal failed its check! This game differs from what the table")


async def test_a_start_that_fails_after_the_reveal_is_reported_and_the_next_has_new_bytes(new_api, chromium_url):
    api = await new_api("engine", "rating", max_games=1)
    running, _ = await api.game()
    async with visiting_stack(api.stack, chromium_url) as visit:
        table, players, visitor = await pressed_start(api, visit)
        async with visitor.page.expect_request("**/RevealEntropy") as sent:
            for player in players[1:]:
                await player.start(table)
        first = lobby_pb2.RevealEntropyRequest.FromString((await sent.value).post_data_buffer).entropy
        await expect(visitor.page.locator(".middle")).to_contain_text("A start failed after your browser had revealed")

        await api.end_game(running)
        await visitor.button("Start").click()
        for player in players[1:]:
            table = await player.start(await player.table(lambda now: now.commitment))
        await expect(visitor.notice).to_have_text("A start failed after your browser had revealed its random bytes.")
        entropy = (await players[0].GetGame(game_id=table.game_id)).view.entropy
        assert all(entropy)
        assert first not in entropy
