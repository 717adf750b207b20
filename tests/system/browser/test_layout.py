import pytest
from playwright.async_api import expect

from okey101.rules import parse_move
from okey101.v1 import engine_pb2, round_pb2
from okey101.wire.moves import move_to_wire
from tests.system.browser.test_endings import finish
from tests.system.browser.visitors import DESKTOP, PHONE, SHORT, SMALL_SIDEWAYS, SMALL_UPRIGHT, UPRIGHT, at_game

RUNS = [
    "run " + " ".join(f"{'RBYK'[at % 4]}{number}" for number in range(1 + at % 3, 1 + at % 3 + length))
    for at, length in enumerate([11, 3, 4, 5, 3, 3, 7, 4, 3, 3, 4, 5, 3, 4, 3, 3, 4, 3, 3, 3])
]
PAIRS = [f"pair B{number} B{number}" for number in range(5, 13)]

# Each part, and every tile within it, must be on the screen and clear of all the other parts. A board that is too full
# for a short screen may scroll, but only up and down.
CLASHES = """() => {
    const kinds = '.area, .pile, .okey-note, .seat, .rack, .actions, .prompt, .rack-points, .toolbar';
    const parts = [...document.querySelectorAll(kinds)];
    const box = part => part.getBoundingClientRect();
    const within = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
    const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    const spills = (inner, part) => inner.closest('.scrolls') && innerHeight < 360
        ? box(inner).right > box(part).right
        : box(inner).width && !within(box(inner), box(part));
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    return parts.flatMap((part, at) => [
        ...(within(box(part), screen) ? [] : ['is off the screen']),
        ...[...part.querySelectorAll('.tile, .tag')].filter(inner => spills(inner, part))
            .map(inner => `spills ${inner.className}`),
        ...parts.slice(at + 1).filter(other => meet(box(part), box(other))).map(other => `meets ${other.className}`),
    ].map(fault => `${part.className} ${fault}`));
}"""

# No text may be under 12 px, or reach past the screen's sides, or past those of a dialog.
ILLEGIBLE = """() => {
    const faults = document.documentElement.scrollWidth > screen.width ? ['the page scrolls sideways'] : [];
    const top = [...document.querySelectorAll('dialog')].at(-1) ?? document.body;
    const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const holder = text.parentElement, box = holder.getBoundingClientRect();
        if (!text.data.trim() || !box.width || holder.closest('.phrases')) continue;
        const frame = holder.closest('dialog')?.getBoundingClientRect() ?? {left: 0, right: screen.width};
        if (parseFloat(getComputedStyle(holder).fontSize) < 11.99) faults.push(`small: ${text.data}`);
        if (box.left < frame.left || box.right > frame.right) faults.push(`outside: ${text.data}`);
    }
    return [...new Set(faults)];
}"""

# iOS enlarges text unless the page forbids it, and zooms in on a focused control whose text is under 16 px.
ENLARGED_BY_IOS = """() => [
    ...(getComputedStyle(document.body).webkitTextSizeAdjust === '100%' ? [] : ['the text may be enlarged']),
    ...[...document.querySelectorAll('input, select, textarea')]
        .filter(control => parseFloat(getComputedStyle(control).fontSize) < 16)
        .map(control => `zooms: ${control.outerHTML}`),
]"""
SCREENS = {
    "desktop": (DESKTOP, "en-GB"),
    "sideways": (PHONE, "tr-TR"),
    "small sideways": (SMALL_SIDEWAYS, "en-GB"),
    "upright": (UPRIGHT, "en-GB"),
    "small upright": (SMALL_UPRIGHT, "tr-TR"),
    "short": (SHORT["667x280"], "tr-TR"),
}


async def faults_of(visitor, *checks):
    await visitor.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
    return [fault for check in (ILLEGIBLE, ENLARGED_BY_IOS, *checks) for fault in await visitor.page.evaluate(check)]


async def crowd(visitor, player, table):
    """Shows the player's real view with a full board, and everyone opened and fined, which no deal promises."""
    found = await player.GetGame(game_id=table.game_id)
    state = found.view.round
    for meld in move_to_wire(parse_move("lay " + ", ".join(RUNS + PAIRS))).lay.melds:
        state.board.add(meld=meld)
    for seat in range(4):
        state.openings.add(seat=seat, style=round_pb2.OPENING_STYLE_MELDS, size=128)
        state.fines.add(seat=seat, offence=round_pb2.OFFENCE_OKEY_DISCARD)
    data = engine_pb2.WatchGameResponse(update={"sequence": 10**6, "view": found.view}).SerializeToString()
    await visitor.page.route_web_socket("**/GameSession", lambda socket: socket.on_message(lambda _: socket.send(data)))
    await visitor.page.reload()  # Playwright routes the sockets only of pages that are loaded later.
    await visitor.page.goto(f"#/table/{table.id}")
    await expect(visitor.page.locator(".meld")).to_have_count(len(RUNS + PAIRS))


async def long_named_game(api, letters="WMŞĞ"):
    players = [await api.guest(letter * 24) for letter in letters]
    table = await players[0].create()
    for player in players[1:]:
        table = await player.join(table)
    for player in players:
        table = await player.start(table)
    return table, players


@pytest.mark.parametrize("name", SCREENS)
async def test_a_full_board_and_the_longest_names_fit(api, visit, name):
    screen, locale = SCREENS[name]
    table, players = await long_named_game(api)
    player = players[(await api.engine(table).view()).round.turn.seat]
    visitor = await visit(person=player, screen=screen, locale=locale)
    await crowd(visitor, player, table)
    await expect(visitor.page.locator(".seat .name", has_text="…")).to_have_count(0)
    assert await faults_of(visitor, CLASHES) == []
    assert (await visitor.page.locator(".piece .tile").first.bounding_box())["width"] >= 32
    assert (await visitor.page.locator(".melds .tile").first.bounding_box())["width"] >= (
        36 if name == "desktop" else 16
    )


@pytest.mark.parametrize("locale", ["en-GB", "tr-TR"])
async def test_a_full_board_fits_every_short_screen(api, visit, locale):
    table, players = await long_named_game(api)
    player = players[(await api.engine(table).view()).round.turn.seat]
    visitor = await visit(person=player, screen=PHONE, locale=locale)
    await crowd(visitor, player, table)
    # The last ones are on both sides of the height at which the layout changes.
    sizes = [screen["viewport"] for screen in SHORT.values()]
    sizes += [{"width": width, "height": height} for width in (640, 932) for height in (280, 359, 360)]
    for size in sizes:
        await visitor.page.set_viewport_size(size)
        assert await faults_of(visitor, CLASHES) == [], size


@pytest.mark.parametrize("name", SCREENS)
async def test_every_screen_can_be_read(okey, visit_test_mode, name):
    screen, locale = SCREENS[name]
    clients = [await okey.guest(f"{letter} {name} Şükrüoğlu"[:24]) for letter in "ABCD"]
    rules = {"clients": clients, "partners": True, "screen": screen, "locale": locale}
    started, visitor = await at_game(okey, visit_test_mode, "finish", **rules)
    page, faults = visitor.page, {}

    async def look(selector, *checks, after=None):
        if after:
            await (page.goto(after) if after.startswith("#") else page.locator(after).first.click())
        await expect(page.locator(selector).first).to_be_visible()
        faults[selector] = await faults_of(visitor, *checks)

    await look(".rack-points", CLASHES)
    await look(".chat.floating", after=".toolbar.at-right button")
    await look("dialog.help", after=".toolbar.at-right button:nth-child(3)")
    await page.keyboard.press("Escape")
    await page.locator(".chat header button").click()
    await look(".menu", after=".seat .player-name")
    await page.keyboard.press("Escape")
    await finish(started)
    await look(".outcome .tag")
    await look(".all-rounds", after=".sheet-top label:last-child input")
    await look(".exits", after="dialog header button")
    await look(".waiting-room", after=".exits > :nth-child(4)")
    await look(".replay .verdict", CLASHES, after=f"#/replay/{started.games[0].id}")
    await look(".seat-summary", after=".replay .round-count")
    await page.keyboard.press("Escape")
    await page.get_by_role("slider").press("End")
    await look(".turn-button", CLASHES)
    await look(".situation", after=".turn-button")
    await clients[1].friends.request(clients[0].player.id)
    await clients[2].friends.request(clients[0].player.id)
    await clients[0].friends.request(clients[2].player.id)
    for selector, route in [
        (".game-card", "games"),
        (".rows li", "friends"),
        (".leaderboard", "leaderboard"),
        (".chart", f"profile/{clients[0].player.id}"),
        (".password", "account"),
        (".narrow", "sign-in"),
        (".table-card", ""),
    ]:
        await look(selector, after=f"#/{route}")
    await look("dialog.create", after=".even > :last-child")
    assert {screen: found for screen, found in faults.items() if found} == {}


async def test_start_stays_in_view_when_every_player_has_public_fields(okey, visit_test_mode):
    clients = [await okey.guest(f"{letter} Şükrüoğlu Abdurrahman") for letter in "ABCD"]
    table = await clients[0].create_table(partners=True)
    for client in clients:
        await okey.studio.set_player_fields(client.player, {"badge": "W" * 64, "city": "İzmir", "level": "42"})
    for client in clients[1:]:
        await client.join_table(table.id)
    visitor = await visit_test_mode(f"#/table/{table.id}", clients[0], SMALL_UPRIGHT, "tr-TR")
    await expect(visitor.page.locator(".chair .public-fields")).to_have_count(4)
    start, menu = await visitor.button("Başlat").bounding_box(), await visitor.link("Salon").bounding_box()
    assert start["y"] + start["height"] <= menu["y"]
