"""A person at the web table, who sees and does only what the page offers."""

import json

from playwright.async_api import expect

from okey101.client import Client

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 844, "height": 390}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=20_000)


class BrowserPlayer:
    def __init__(self, page):
        self.page = page
        self.errors = []
        self.prompt = page.locator(".prompt")
        self.notice = page.locator(".notice:not(.offline)")
        self.dialog = page.get_by_role("dialog")
        self.pieces = page.locator(".piece")
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    def _note(self, message):
        """Chromium logs each refused call as an error, because Connect gives it an HTTP status."""
        is_refusal = "/okey101.v1." in message.location["url"] and "responded with a status" in message.text
        if message.type == "error" and not is_refusal:
            self.errors.append(message.text)

    async def arrive(self, route, person):
        if person:
            token = json.dumps(json.dumps((person if isinstance(person, Client) else person.session).refresh_token))
            await self.page.add_init_script(f"localStorage['okey101.refreshToken'] ??= {token}")
        self.response = await self.page.goto(route or "#/")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def place(self, name):
        """`stock`, `offer`, `discard`, `indicator`, `slot:3` or `meld:0`."""
        return self.page.locator(f'[data-place="{name}"]')

    def holding(self, tile):
        return self.page.locator(f'.slot[data-holds="{tile}"]').last

    async def rack(self):
        """The 32 slots, with None for a gap."""
        return await self.page.locator(".slot").evaluate_all("slots => slots.map(slot => slot.dataset.holds ?? null)")

    async def drag(self, source, target):
        start, end = await middle(source), await middle(target)
        await self.page.mouse.move(**start)
        await self.page.mouse.down()
        await self.page.mouse.move(**end, steps=3)
        await self.page.mouse.up()

    async def drag_by_finger(self, source, target):
        start, end = await middle(source), await middle(target)
        halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
        screen = await self.page.context.new_cdp_session(self.page)
        for kind, points in [("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])]:
            await screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})


async def middle(locator):
    box = await locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
