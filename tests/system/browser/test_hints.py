"""Hints at an assisted table."""

from playwright.async_api import expect

from okey101.v1.engine_pb2 import GameSessionRequest
from tests.system.browser.visitors import at_game

OPENING = "lay run R10 R11 R12 R13, group R9 B9 K9, run Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8"
HAND = "R10 R11 R12 R13 R9 B9 K9 Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 B1 B4 B12 K5 K11 R2"


async def test_hints_come_with_the_updates_and_need_no_call(okey, visit_test_mode):
    started, visitor = await at_game(okey, visit_test_mode, indicator="K1", hands=[HAND])
    page, calls = visitor.page, []

    def note_frame(frame):
        calls.append(GameSessionRequest.FromString(frame).WhichOneof("kind"))

    page.on("websocket", lambda socket: socket.on("framesent", note_frame))
    page.on("request", lambda request: calls.append(request.url.rpartition("/")[2]))
    await page.reload()
    await visitor.button("Sort melds").click()
    await expect(page.locator(".points b")).to_have_text("118")
    await started.games[0].play(OPENING)
    await expect(page.locator(".piece.playable")).to_have_count(1)
    await visitor.button("Lay off all").click()
    await expect(visitor.holding("Y9")).to_have_count(0)
    assert {"watch", "play"} <= set(calls)
    assert not {"get_hints", "GetHints"} & set(calls)
