"""One set of scenarios for the Python SDK and the TypeScript SDK, on a server in test mode."""

import asyncio
import contextlib
import inspect
import json
import uuid
from functools import partial

import pytest

from okey101.bots import choose_moves
from okey101.client import (
    AuthenticationError,
    Client,
    ClosedError,
    ConflictError,
    DealMismatchError,
    DealWarning,
    IllegalMoveError,
    InvalidRequestError,
    NotFoundError,
    StartUndoneError,
    Studio,
    TableClosedError,
    error_from_status,
)
from okey101.rules import NotationError, Style, parse_move
from okey101.testing import running_server
from okey101.v1 import game_pb2, studio_pb2
from okey101.v1.errors_pb2 import ErrorReason
from okey101.wire.errors import code_of, reason_name
from okey101.wire.moves import move_to_wire
from okey101.wire.times import datetime_to_wire
from tests.support.databases import fresh_database
from tests.support.stacks import eventually
from tests.system.typescript.remote import Driver, camel

PASSWORD = "correct horse"
SALONS = [{"id": "main"}, {"id": "stakes", "admission": True, "bots": False}]


@pytest.fixture(scope="module")
def okey101_server(postgres_url):
    settings = {"lease_seconds": 60, "salons": json.dumps(SALONS)}
    with fresh_database(postgres_url) as url, running_server(image="", database_url=url, **settings) as server:
        yield server


@pytest.fixture
async def node(app):
    async with Driver.running(app) as driver:
        yield driver.root


class Sdk:
    """Makes clients of one SDK. `node` is None for the Python one."""

    def __init__(self, okey, node, cleanup):
        self._okey, self._node, self._cleanup = okey, node, cleanup

    async def client(self, allow_chosen_deals=True):
        server = self._okey.server
        if self._node:
            return await self._node.call("client", server.web_url, {"allowChosenDeals": allow_chosen_deals})
        return await self._cleanup.enter_async_context(Client(server.address, allow_chosen_deals=allow_chosen_deals))

    async def studio(self):
        server = self._okey.server
        if self._node:
            return await self._node.call("studio", server.admin_url, {"key": server.studio_key})
        return await self._cleanup.enter_async_context(Studio(server.address, key=server.studio_key))

    async def guest(self, **options):
        """The sandbox makes the player, so that it also ends their games."""
        client = await self.client(**options)
        await client.restore((await self._okey.guest()).refresh_token)
        return client

    async def start_game(self, scene="", rules=None, **deal):
        """Returns four clients, their games, and the scene's moves. Seat 0 is to play."""
        clients = [await self.guest() for _ in range(4)]
        table = await clients[0].create_table(seat=0, **{"rounds": 1} | (rules or {}))
        _, moves = await self._okey.set_next_deal(table.id, scene, **deal)
        tables = [table, *[await it.join_table(table.id, seat=seat) for seat, it in enumerate(clients[1:], 1)]]
        return clients, await asyncio.gather(*(it.start() for it in tables)), moves


@pytest.fixture(params=["python", "typescript"])
async def sdk(request, okey, app):
    async with contextlib.AsyncExitStack() as cleanup:
        driver = request.param == "typescript" and await cleanup.enter_async_context(Driver.running(app))
        yield Sdk(okey, driver.root if driver else None, cleanup)


async def resolved(value):
    """A call into Node is awaited even where Python's is not."""
    return await value if inspect.isawaitable(value) else value


async def first(stream, is_wanted=lambda _: True):
    async with contextlib.aclosing(stream):
        async for item in stream:
            if is_wanted(item):
                return item
    raise AssertionError("the stream has ended")


async def play_out(game, on_update=None):
    """Returns the sequence numbers that were seen."""
    seen = []
    async for update in game.updates(with_hints=True):
        seen.append(update.sequence)
        if on_update:
            await on_update(update)
        if update.my_turn:
            await game.play(choose_moves(update.view))
        elif update.awaits_dismissal:
            await game.dismiss_score_sheet()
    return seen


async def is_ready(table):
    return (await table.fetch()).seats[table.seat].ready


def new_name():
    return f"Ayşe {uuid.uuid4().hex[:8]}"


async def test_a_rated_quick_game_has_verified_deals_and_changes_the_ratings(sdk):
    clients = [await sdk.guest(allow_chosen_deals=False) for _ in range(4)]
    games = await asyncio.gather(*(client.quick_play(rounds=2) for client in clients))
    for seen in await asyncio.gather(*map(play_out, games)):
        assert seen == list(range(seen[0], seen[-1] + 1))
    for client, game in zip(clients, games, strict=True):
        assert (game.verified_rounds, game.deal_warnings, game.own_entropy_counts) == ([1, 2], [], True)
        assert game.latest.game_over and game.latest.state.rated
        change = await client.ratings.wait_for_change(game.id)
        assert (await client.ratings.profile()).rating == 1400 + change.points
        assert [each.game_id async for each in client.my_games()] == [game.id]
    assert [result.round_number for result in await games[0].results()] == [1, 2]
    assert json.loads(await games[0].export())["game_id"] == games[0].id
    assert not (await games[0].replay(2))[0].HasField("move")
    review = await games[0].review()
    turn = review.turns[-1]
    assert (len(review.seats), turn.round_number, turn.counts) == (4, 2, True)
    assert (await games[0].try_turn(2, turn.turn_number, list(turn.played))).review.loss == turn.loss


async def test_updates_come_once_and_in_order_through_broken_streams(sdk, okey):
    client = await sdk.guest()
    table = await client.create_table(rounds=1)
    await okey.set_next_deal(table.id, seed=1)
    for _ in range(3):
        await table.add_bot("easy")
    dropped = []

    async def drop(update):
        if update.sequence % 7 == 0:
            dropped.append(await okey.drop_streams(client.player))

    seen = await play_out(await table.start(), drop)
    assert seen == list(range(1, seen[-1] + 1))
    assert sum(dropped) >= 2


async def test_a_call_whose_answer_is_lost_takes_effect_once(sdk, okey):
    clients, games, moves = await sdk.start_game("open-101")
    await okey.fail_next_call(clients[0].player, "Play", lose_answer=True)
    await games[0].play(moves[0])
    assert [opening.size for opening in (await games[1].fetch()).state.round.openings] == [101]

    await okey.fail_next_call(clients[0].player, "SendChat", lose_answer=True)
    for text in ("once", "last"):
        await games[0].table.say(text)
    async with contextlib.aclosing(games[1].table.chat()) as chat:
        assert [(await anext(chat)).text for _ in range(2)] == ["once", "last"]


async def test_calls_and_streams_go_on_after_the_token_expires(sdk, okey):
    client, other = await sdk.guest(), await okey.guest()
    async with contextlib.aclosing(client.watch_me()) as updates:
        await anext(updates)
        await okey.advance_clock(901, jump=True)
        await other.friends.request(client.player.id)
        assert await first(updates, lambda update: other.player.id in update.friends)
    await okey.advance_clock(901, jump=True)
    assert await client.my_table() is None


async def test_refusals_have_their_class_reason_and_figures(sdk):
    clients, games, _ = await sdk.start_game(indicator="K1", hands=["R7", "B3 B3"])
    cases = [
        (partial(games[0].play, "discard B3"), IllegalMoveError, "TILE_NOT_IN_HAND", {"tile": "B3", "move": "0"}),
        (partial(games[1].play, "draw"), ConflictError, "NOT_YOUR_TURN", {"seat": "0"}),
        (partial(clients[0].table, "table_none"), NotFoundError, "TABLE_NOT_FOUND", {}),
        (
            partial(clients[0].change_name, "x"),
            InvalidRequestError,
            "INVALID_FIELD",
            {"field": "name", "limit": "2", "have": "1"},
        ),
        ((await sdk.client()).salons, AuthenticationError, "TOKEN_MISSING", {}),
    ]
    for call, kind, reason, figures in cases:
        with pytest.raises(kind) as caught:
            await call()
        assert (caught.value.reason, caught.value.figures) == (reason, figures)
    with pytest.raises(NotationError, match=r"(?i)R14"):
        await games[0].play("discard R7", "discard R14")


async def test_a_move_that_a_timeout_overtook_is_refused_and_a_player_comes_back(sdk, okey):
    _, games, _ = await sdk.start_game(rules={"rounds": 3}, seed=1)
    update = await games[0].fetch()
    assert update.my_turn and 40 < update.seconds_left <= 61
    await okey.advance_clock(155)
    with pytest.raises(ConflictError) as caught:
        await games[0].play("draw")
    assert caught.value.reason == "STALE_SEQUENCE"

    await okey.advance_clock(150)
    update = await games[0].fetch()
    assert update.away and not update.my_turn
    await games[0].come_back()
    assert not (await games[0].fetch()).away


async def test_hints_follow_the_hand_and_a_rack_is_scored_and_laid(sdk):
    rack = "R11 R12 R13 | B11 B12 B13, y10 Y11 Y12 | K5"
    _, games, _ = await sdk.start_game(indicator="K1", hands=[rack.replace("|", "").replace(",", "")], seed=1)
    async with contextlib.aclosing(games[0].updates(with_hints=True)) as updates:
        await anext(updates)
        before = (await games[0].hints()).by_melds.size
        assert (await games[0].score_rack(rack))[Style.MELDS].size == 105 <= before
        with pytest.raises(IllegalMoveError):
            await games[0].open_from_rack(rack, "pairs")
        sequence = await games[0].open_from_rack(rack)
        assert (await games[0].hints()).by_melds.size < before  # The move's update has not been read yet.
        assert (await first(updates, lambda update: update.my_turn)).sequence >= sequence


async def test_a_chosen_deal_is_a_mismatch_unless_it_is_allowed(sdk, okey):
    client = await sdk.guest(allow_chosen_deals=False)
    table = await client.create_table(rounds=1)
    await okey.set_next_deal(table.id, "finish")
    for _ in range(3):
        await table.add_bot()
    game = await table.start()
    with pytest.raises(DealMismatchError, match="chose a deal"):
        await play_out(game)
    assert game.verified_rounds == []


async def test_a_bot_undoes_a_start_unless_bots_were_accepted(sdk):
    host, friend, easy_going = [await sdk.guest() for _ in range(3)]
    hosted = await host.create_table()
    tables = [hosted, await friend.join_table(hosted.id), await easy_going.join_table(hosted.id)]
    waits = [asyncio.create_task(it.start(accept_bots=it is tables[2])) for it in tables]
    for table in tables:
        await eventually(partial(is_ready, table))
    await hosted.add_bot()
    with pytest.raises(StartUndoneError):
        await waits[1]
    game = await tables[1].start()
    assert {it.id for it in await asyncio.gather(waits[0], waits[2])} == {game.id}


async def test_a_waiting_start_ends_when_it_is_taken_back_or_the_seat_is_lost(sdk):
    host, friend = await sdk.guest(), await sdk.guest()
    hosted = await host.create_table(private=True)
    table = await friend.join_table(invitation_code=hosted.state.invitation_code)
    for end, kind in (
        (table.cancel_start, StartUndoneError),
        (partial(hosted.remove_player, friend.player.id), TableClosedError),
    ):
        waiting = asyncio.create_task(table.start())
        await eventually(partial(is_ready, table))
        await end()
        with pytest.raises(kind):
            await waiting


async def test_cancelling_quick_play_gives_up_the_ticket_and_a_wait_can_end_with_bots(sdk, okey):
    client = await sdk.guest()
    waiting = asyncio.create_task(client.quick_play(rounds=7))
    assert (await eventually(client.my_table)).state.ticket
    waiting.cancel()
    with pytest.raises(asyncio.CancelledError):
        await waiting
    assert await client.my_table() is None

    game = await client.quick_play(rounds=7, bots_after=0)
    state = (await game.fetch()).state
    assert (state.rated, sum(bool(seat.bot_level) for seat in state.seats)) == (False, 3)
    assert game.table.id == state.table_id


async def test_a_rematch_is_a_new_game_with_new_bytes(sdk):
    client = await sdk.guest(allow_chosen_deals=False)
    table = await client.create_table(rounds=1)
    for _ in range(3):
        await table.add_bot()
    played = []
    for _ in range(2):
        game = await table.start()
        await play_out(game)
        assert (game.verified_rounds, game.own_entropy_counts) == ([1], True)
        played += [game.id, game.latest.state.entropy[table.seat]]
    assert len(set(played)) == 4


async def test_a_start_that_slept_through_its_game_returns_that_game_and_asks_for_no_other(node, okey):
    player, host = await okey.guest(), await okey.guest()
    client = await node.call("client", okey.server.web_url)
    await client.restore(player.refresh_token)
    hosted = await host.create_table(rounds=1)
    for _ in range(2):
        await hosted.add_bot()
    table = await client.join_table(hosted.id)
    waiting = asyncio.create_task(table.start())
    await eventually(partial(is_ready, table))
    await client.sleep()
    with pytest.warns(DealWarning, match="withheld"):
        await (game := await hosted.start()).fetch()
    await okey.studio.end_game(game.id)
    await first(hosted.updates(), lambda state: state.last_game_id)
    await client.wake()
    assert (await waiting).id == game.id
    assert not await is_ready(table)


async def test_a_reopened_app_finds_its_game_and_a_leaver_is_replaced(sdk, okey):
    await okey.advance_clock(60, jump=True)  # So that the device's clock is wrong.
    clients, games, _ = await sdk.start_game(seed=1)
    reopened = await sdk.client()
    assert (await reopened.restore(clients[0].refresh_token)).id == clients[0].player.id
    game = await (await reopened.my_table()).start()
    update = await first(game.updates())
    assert (game.id, update.reset, update.my_turn) == (games[0].id, True, True)

    await game.table.leave()
    assert 860 < await resolved(reopened.seconds_until(datetime_to_wire(await reopened.banned_until()))) <= 902
    substitute = await sdk.guest()
    assert [it.id async for it in substitute.tables(bot_seat=True)] == [game.table.id]
    state = (await (await substitute.take_over_seat(game.table.id)).fetch()).state
    assert (state.seat, state.seats[0].substitute) == (0, True)


async def test_an_account_is_made_upgraded_renamed_and_deleted(sdk):
    client, other, name, new = await sdk.client(), await sdk.client(), new_name(), new_name()
    guest = await client.sign_in_as_guest(name)
    assert (guest.name, guest.guest) == (name, True)
    assert not (await client.upgrade_guest(PASSWORD)).guest
    with pytest.raises(ConflictError):
        await other.register(name, PASSWORD)
    with pytest.raises(AuthenticationError):
        await other.sign_in(name, "wrong horse")
    assert (await other.sign_in(name, PASSWORD)).id == guest.id
    await client.change_name(new)
    assert client.player.name == (await client.players([guest.id, ""]))[guest.id].name == new
    assert len(await client.sign_ins()) == 2

    token = other.refresh_token
    await other.sign_out()
    for call in (other.salons, partial(other.restore, token)):
        with pytest.raises(AuthenticationError):
            await call()
    assert await client.delete_account(PASSWORD) is None
    with pytest.raises(AuthenticationError):
        await other.sign_in(new, PASSWORD)


async def test_a_banned_player_with_an_expired_token_can_still_delete_the_account(sdk, okey):
    client = await sdk.client()
    await okey.studio.ban(await client.sign_in_as_guest(), reason="test", until=None)
    now = await okey.advance_clock(901, jump=True)
    assert await client.delete_account() > now


async def test_a_stream_ends_with_its_sign_in_and_with_its_client(sdk, okey):
    signed_out, closed = await sdk.client(), await sdk.client()
    ends = [
        (signed_out, lambda: okey.studio.sign_out_player(signed_out.player), AuthenticationError),
        (closed, closed.close, ClosedError),
    ]
    for client, end, kind in ends:
        await client.sign_in_as_guest()
        updates = client.watch_me()
        await anext(updates)
        await end()
        with pytest.raises(kind):
            await first(updates, lambda _: False)


async def test_friends_invitations_and_missed_events(sdk):
    client, friend = await sdk.guest(), await sdk.guest()
    after = (await first(friend.watch_me())).last_event_id
    [found] = await client.find_players(friend.player.name)
    await client.friends.request(found.id)
    await friend.friends.accept(client.player.id)
    table = await client.create_table(private=True, partners=True)
    await table.invite(found.id, as_partner=True)

    async with contextlib.aclosing(friend.watch_me(after=after)) as updates:
        update = await anext(updates)
        assert {"friend_request_player_id", "invited"} <= {event.WhichOneof("kind") for event in update.events}
        assert list(update.friends) == [it.player.id async for it in friend.friends.all()] == [client.player.id]
        assert (await friend.join_table(update.state.invitations[0].table.id)).seat == (table.seat + 2) % 4
        await friend.friends.block(client.player.id)
        await first(updates, lambda update: not update.friends)
    assert [player.id async for player in friend.friends.blocked()] == [client.player.id]


async def test_a_list_and_a_chat_follow_their_changes_through_broken_streams(sdk, okey):
    client, host = await sdk.guest(), await okey.guest()
    async with contextlib.aclosing(client.watch_tables(rounds=13)) as pages:
        assert await anext(pages) == []
        hosted = await host.create_table(rounds=13)
        assert [it.id for it in await anext(pages)] == [hosted.id]
        table = await client.join_table(hosted.id)
        await first(pages, lambda page: sum(seat.HasField("player") for seat in page[0].seats) == 2)
    async with contextlib.aclosing(table.chat()) as chat:
        for text in ("<b>bir</b>", "iki"):
            await hosted.say(text)
            assert (await anext(chat)).text == text
            assert await okey.drop_streams(client.player) >= 1


async def test_the_studio_sets_fields_and_sends_a_gift(sdk):
    studio, client, user = await sdk.studio(), await sdk.client(), new_name()
    await client.restore((await studio.sign_in_player(user, name=user)).refresh_token)
    async with contextlib.aclosing(client.watch_me()) as updates:
        await anext(updates)
        await studio.set_player_fields(user, {"level": "7"})
        assert (await anext(updates)).state.player.public_fields == {"level": "7"}
        await studio.send_message("gift", player=user, text="Çay")
        assert (await first(updates, lambda update: update.events)).events[0].studio_message.text == "Çay"


async def test_the_studio_settles_stakes_from_the_feed_and_after_a_lost_cursor(sdk, okey):
    studio, users = await sdk.studio(), [new_name() for _ in range(5)]
    cursor = max([0, *[event.id async for event in studio.events()]])
    clients, admissions = [await sdk.client() for _ in users], []
    for client, user in zip(clients, users, strict=True):
        await client.restore((await studio.sign_in_player(user, name=user)).refresh_token)
        admissions.append(await studio.admit(user, "stakes", reference=user))
    table = await clients[0].create_table(salon="stakes", rounds=1, seat=0)
    await okey.set_next_deal(table.id, "finish")
    tables = [table, *[await client.join_table(table.id) for client in clients[1:4]]]
    games = await asyncio.gather(*(it.start() for it in tables))
    stakes = dict.fromkeys([*users, "unknown"], 100)

    async def held():
        return list(stakes)

    async def payouts(stream, count):
        paid = {}
        while len(paid) < count:
            paid |= await resolved((await anext(stream)).payouts(stakes))
        return paid

    expected = dict(zip(users, [400, 0, 0, 0, 100], strict=True))
    async with contextlib.aclosing(studio.settlements(after=cursor, held=held)) as stream:
        waiting = asyncio.create_task(payouts(stream, 5))
        await asyncio.gather(*map(play_out, games))
        await studio.withdraw(admissions[4].id)
        assert await waiting == expected
    assert games[0].latest.state.status == game_pb2.GAME_STATUS_FINISHED
    for lost_cursor in (None, 2**40):
        async with contextlib.aclosing(studio.settlements(after=lost_cursor, held=held)) as stream:
            assert await payouts(stream, 6) == expected | {"unknown": 100}


async def test_typescript_has_every_method_and_property_of_the_python_sdk(node, okey):
    ours = await okey.guest()
    theirs = await node.call("client", okey.server.web_url)
    await theirs.restore(ours.refresh_token)
    game = await ours.quick_play(bots_after=0)
    their_game = await (await theirs.my_table()).start()
    pairs = [(ours, theirs), (game, their_game), (game.table, their_game.table)]
    pairs += [
        (ours.friends, theirs.friends),
        (ours.ratings, theirs.ratings),
        (await game.fetch(), await their_game.fetch()),
    ]
    for python, typescript in pairs:
        public = {camel(name) for name in dir(python) if not name.startswith("_")}
        assert public - typescript.properties.keys() == ({"state"} if python is pairs[-1][0] else set())

    studio = await node.call("studio", okey.server.admin_url, {"key": okey.server.studio_key})
    calls = {it.name[0].lower() + it.name[1:] for it in studio_pb2.DESCRIPTOR.services_by_name["StudioService"].methods}
    assert calls <= studio.properties.keys()


async def test_every_reason_has_the_same_class_in_both(node):
    for reason in ErrorReason.values()[1:]:
        ours = error_from_status(code_of(reason), reason_name(reason), "", {})
        assert await node.call("error_name", reason) == type(ours).__name__, reason_name(reason)


async def test_both_read_the_same_notation(node):
    moves = [
        "draw",
        " TAKE\n",
        "return",
        "collect",
        "discard\u00a0r13",
        "discard f",
        "swap 02 K1",
        "add 0 Y9",
        "add 3 b1 LOW",
    ]
    moves += ["lay run R1 R2 R3,pair F F , group B7 K7 Y7", "add 1 R2 high", "lay run R1"]
    for text in moves:
        assert await node.call("parse_move", text) == move_to_wire(parse_move(text)), text
    wrong = [
        "",
        "pass",
        "constructor",
        "draw R1",
        "discard",
        "discard R0",
        "discard R01",
        "discard R1 R2",
        "lay",
        "lay run",
    ]
    wrong += ["lay R1 R2 R3", "lay run R1,", "add R1", "add -1 R1", "add 1 R1 middle", "swap 1 R1 low", "add ١ R1"]
    for text in wrong:
        for parse in (parse_move, partial(node.call, "parse_move")):
            with pytest.raises(NotationError):
                await resolved(parse(text))
