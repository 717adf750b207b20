from playwright.async_api import expect

from okey101.rules import parse_move
from okey101.v1 import engine_pb2, round_pb2
from okey101.wire.moves import move_to_wire
from tests.system.browser.visitors import DESKTOP, PHONE

RUNS = [
    "run " + " ".join(f"{'RBYK'[at % 4]}{number}" for number in range(1 + at % 3, 1 + at % 3 + length))
    for at, length in enumerate([11, 3, 4, 5, 3, 3, 7, 4, 3, 3, 4, 5, 3, 4, 3, 3, 4, 3, 3, 3])
]
PAIRS = [f"pair B{number} B{number}" for number in range(5, 13)]

# Each part, and every tile within it, must be on the screen and clear of all the other parts.
CLASHES = """() => {
    const kinds = '.area, .pile, .seat, .rack, .actions, .prompt, .rack-points, .toolbar';
    const parts = [...document.querySelectorAll(kinds)];
    const box = part => part.getBoundingClientRect();
    const within = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;
    const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    return parts.flatMap((part, at) => [
        ...(within(box(part), screen) ? [] : ['is off the screen']),
        ...[...part.querySelectorAll('.tile, .tag')].filter(inner => box(inner).width && !within(box(inner), box(part)))
            .map(inner => `spills ${inner.className}`),
        ...parts.slice(at + 1).filter(other => meet(box(part), box(other))).map(other => `meets ${other.className}`),
    ].map(fault => `${part.className} ${fault}`));
}"""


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


async def test_a_full_board_and_the_longest_names_fit_a_phone_and_a_desktop(api, visit):
    table, players = await long_named_game(api)
    player = players[(await api.engine(table).view()).round.turn.seat]
    for screen, locale, least_tile_width in [(PHONE, "tr-TR", 17), (DESKTOP, "en-GB", 36)]:
        visitor = await visit(person=player, screen=screen, locale=locale)
        await crowd(visitor, player, table)
        await expect(visitor.page.locator(".seat .name", has_text="…")).to_have_count(0)
        await visitor.page.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        assert await visitor.page.evaluate(CLASHES) == []
        assert (await visitor.page.locator(".melds .tile").first.bounding_box())["width"] >= least_tile_width
