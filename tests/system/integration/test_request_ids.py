"""An id that is used again with other fields is refused, on whichever replica."""

from tests.support.raw_api import outcomes
from tests.support.stacks import refusal


async def is_refused(call):
    return (await refusal(call))[1:] == ("INVALID_FIELD", {"field": "request_id"})


async def test_in_the_lobby(api):
    host = await api.guest()
    table = await host.create()
    at = {"table_id": table.id}
    first = await host.SendChat(0, request_id="chat", text="one", **at)
    assert await is_refused(host.SendChat(1, request_id="chat", text="two", **at))
    assert await host.SendChat(1, request_id="chat", text="one", **at) == first
    await host.AddBot(0, request_id="bot", seat=1, **at)
    assert await is_refused(host.AddBot(1, request_id="bot", seat=2, **at))
    await host.start(table, request_id="start")
    assert await is_refused(host.start(table, request_id="start", entropy=b"other"))
    racing = (host.SendChat(it % 2, request_id="race", text=str(it), **at) for it in range(6))
    assert await outcomes(*racing) == ["INVALID_FIELD"] * 5 + ["OK"]


async def test_with_another_password(api):
    guest = await api.guest()
    first = await guest.UpgradeGuest(request_id="upgrade", password="correct horse")
    assert await guest.UpgradeGuest(request_id="upgrade", password="correct horse") == first
    assert await is_refused(guest.UpgradeGuest(request_id="upgrade", password="another horse"))


async def test_in_the_engine_also_after_a_takeover(api):
    table, _ = await api.game()
    game = api.engine(table)
    player, move = await game.next_move()
    first = await game.play(player, move, request_id="move")
    for _ in range(2):
        assert await is_refused(game.play(player, "draw", request_id="move"))
        assert await is_refused(game.call("ComeBack", player, request_id="move"))
        assert await game.play(player, move, request_id="move") == first
        await api.stack.stop("engine")
        await api.stack.start("engine")
