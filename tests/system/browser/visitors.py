"""A person at the web table, who sees and does only what the page offers."""

import json

from playwright.async_api import expect

from okey101.rules.games import deal_round
from okey101.rules.tiles import okey_for
from okey101.solver import best_melds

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
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))

    async def arrive(self, route, person):
        if person:
            token = json.dumps(json.dumps(person.session.refresh_token))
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

    async def arrange_deal(self, api, table, entropy, wanted):
        """Gives this browser, in seat 0, random bytes with which the round's deal passes `wanted`.

        The test can, since it reads the secret and knows the other seats' bytes. The server deals as it always does.
        """
        secret = await api.sql(f"SELECT last_secret FROM engine.games WHERE id = '{table.game_id}'")
        for number in range(200_000):
            own = number.to_bytes(32)
            deal = deal_round(secret, table.game_id, 1, [own, *entropy], None)
            if deal.first_seat == 0 and wanted(deal):
                await self.fix_entropy(own)
                return deal
        raise AssertionError("no deal passes")

    async def fix_entropy(self, entropy):
        await self.page.evaluate(
            """bytes => {
                const random = crypto.getRandomValues.bind(crypto);
                crypto.getRandomValues = array => array.length === 32 ? (array.set(bytes), array) : random(array);
            }""",
            list(entropy),
        )


async def middle(locator):
    box = await locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def opening_of(deal, seat=0):
    """The points and melds that the solver finds in a dealt hand."""
    return best_melds(deal.hands[seat], okey_for(deal.indicator))
