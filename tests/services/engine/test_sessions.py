"""Game sessions, over each way that there is to the engine."""

import asyncio

import grpc
import pytest
from websockets.exceptions import InvalidStatus

from okey101.v1.engine_pb2 import GameSessionRequest
from okey101.v1.errors_pb2 import ERROR_REASON_READER_TOO_SLOW
from okey101_engine.api import session as session_module
from okey101_gateway import sockets
from okey101_runtime.internal.facts_pb2 import REVOCATION_CAUSE_BANNED, Revocation
from okey101_runtime.rpc import grpc_handlers, limits
from okey101_runtime.rpc import sessions as session_limits
from tests.support.raw_games import PLAYERS, begin
from tests.support.stacks import bearer, eventually

only_sockets = pytest.mark.parametrize("way", ["socket", "forwarded socket"])


async def signed_in(stack, open_session, player="p0", seconds=86_400, **options):
    session = open_session(**options)
    assert (await session.ask(access_token=stack.token(player, seconds))).HasField("access_token")
    return session


async def watching(stack, open_session, game, player="p0", **options):
    session = await signed_in(stack, open_session, player, **options)
    await session.send(call_id=1, watch={"game_id": game.id})
    await session.until("update")
    return session


async def test_a_round_is_played_and_only_calls_with_an_id_are_answered(sessions):
    stack, open_session = await sessions()
    game = await begin(stack, rounds=1)
    seats = {player: await watching(stack, open_session, game, player) for player in PLAYERS}
    player, move = await game.next_move()
    request = {"game_id": game.id, "request_id": "first", "moves": game.wire(move)}
    first, repeat = [(await seats[player].ask(play=request)).play.sequence for _ in range(2)]
    assert first == repeat == next(it.sequence for it in seats[player].updates if it.request_id == "first")

    for number in range(40):
        player, move = await game.next_move()
        await seats[player].send(play={"game_id": game.id, "request_id": str(number), "moves": game.wire(move)})
        while (response := await seats[player].read()).update.request_id != str(number):
            assert response.WhichOneof("kind") in ("update", "heartbeat")
    for player, session in seats.items():
        assert (await session.until("watch")).call_id == 1
        sequences = [update.sequence for update in session.updates]
        assert sequences == list(range(sequences[0], sequences[-1] + 1))
        assert (await session.ask(get_game={"game_id": game.id})).get_game.view.hand == (await game.view(player)).hand


async def test_a_refusal_has_its_reason_and_leaves_the_session_open(sessions):
    stack, open_session = await sessions()
    game = await begin(stack)
    seat = (await game.view()).round.turn.seat
    session = await watching(stack, open_session, game, PLAYERS[seat - 1])
    await session.send(play={"game_id": game.id, "moves": game.wire("draw")})
    refused = await session.until("error")
    assert (refused.call_id, refused.error.call, refused.error.reason) == (0, "play", "NOT_YOUR_TURN")
    assert (refused.error.code, refused.error.metadata) == (9, {"seat": str(seat)})
    assert (await session.ask(come_back={"game_id": "\n"})).error.metadata == {"field": "game_id"}
    assert (await session.ask()).error.reason == "MALFORMED_REQUEST"
    assert (await session.ask(get_hints={"game_id": game.id})).get_hints.hints.by_pairs.rest
    assert (await session.ask(watch={"game_id": "unknown"})).error.reason == "GAME_NOT_FOUND"
    await game.play_turn()
    assert (await session.ask(get_game={"game_id": game.id})).get_game.sequence > session.updates[-1].sequence


async def test_moves_that_are_sent_at_once_are_made_in_order_also_by_another_owner(sessions):
    stack, open_session = await sessions(replicas={"engine": 2})
    game = await begin(stack, replica=1)
    player = await game.in_turn()
    session, tiles = await watching(stack, open_session, game, player), (await game.view(player)).hand[:3]
    for move in [{"lay": {"melds": [{"kind": 1, "tiles": tiles}]}}, {"collect": {}}] * 10:
        await session.send(play={"game_id": game.id, "moves": [move]})
    assert (await session.ask(play={"game_id": game.id, "moves": [{"discard": {"tile": tiles[0]}}]})).play.sequence
    while not session.updates[-1].view.round.discards:
        await session.read()
    assert sum(it.HasField("move_played") for update in session.updates for it in update.events) == 21


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        (GameSessionRequest(watch={"game_id": "g"}).SerializeToString(), "TOKEN_MISSING"),
        (GameSessionRequest(access_token="ş\n").SerializeToString(), "TOKEN_INVALID"),
        (b"\xff\xff", "MALFORMED_REQUEST"),
        (None, "TOKEN_MISSING"),
    ],
    ids=["no token", "a bad token", "no protobuf", "silence"],
)
async def test_a_bad_first_message_ends_the_session(sessions, monkeypatch, message, reason):
    monkeypatch.setattr(session_limits, "FIRST_MESSAGE_SECONDS", 60 if message else 0.05)
    _, open_session = await sessions()
    session = open_session()
    if message:
        await session.stream.write(message)
    assert await session.ending() == reason


async def test_an_oversized_message_ends_the_session(sessions, way):
    stack, open_session = await sessions(max_request_bytes=1024)
    session = await signed_in(stack, open_session)
    await session.send(get_game={"game_id": "g" * 2000})
    if way == "grpc":
        assert await session.ending() == "REQUEST_TOO_LARGE"
    else:
        assert (await session.stream.read(), session.stream.socket.close_code) == (grpc.aio.EOF, 1009)


async def test_a_session_outlives_its_token_only_if_the_same_player_renews_it(sessions):
    stack, open_session = await sessions()
    renewed, lapsed, swapped = [await signed_in(stack, open_session, seconds=60) for _ in range(3)]
    await renewed.ask(access_token=stack.token("p0", 120))
    await swapped.send(access_token=stack.token("p1"))
    assert await swapped.ending() == "TOKEN_INVALID"
    stack.clock.advance(61)
    assert await lapsed.ending() == "TOKEN_EXPIRED"
    assert (await renewed.ask(get_game={"game_id": "g"})).error.reason == "GAME_NOT_FOUND"
    stack.hosts["engine", 0].guard.revoke(Revocation(player_id="p0", generation=1, cause=REVOCATION_CAUSE_BANNED))
    assert await renewed.ending() == "PLAYER_BANNED"


async def test_calls_and_sessions_count_toward_the_players_limits(sessions, monkeypatch):
    stack, open_session = await sessions(request_burst=4, max_streams_per_player=1)
    oldest, session = [await signed_in(stack, open_session) for _ in range(2)]
    assert await oldest.ending() == "TOO_MANY_STREAMS"
    reasons = [(await session.ask(get_game={"game_id": "g"})).error.reason for _ in range(3)]
    assert reasons == ["GAME_NOT_FOUND", "GAME_NOT_FOUND", "RATE_LIMITED"]

    monkeypatch.setattr(limits, "_FLOOD_PAUSE_SECONDS", 60)
    monkeypatch.setattr(session_module, "MAX_WAITING_CALLS", 2)
    for _ in range(3):  # These use up the refusals that are not delayed.
        await session.ask(get_game={"game_id": "g"})
    for _ in range(3):
        await session.send(get_game={"game_id": "g"})
    assert await session.ending() == "RATE_LIMITED"


async def test_a_player_is_connected_while_a_session_watches_and_a_stop_ends_it(sessions):
    stack, open_session = await sessions()
    game = await begin(stack)
    gone, stays = [await watching(stack, open_session, game, player) for player in PLAYERS[:2]]
    await game.until(lambda view: view.seats[0].connected)
    gone.stream.cancel()

    async def is_disconnected():
        stack.clock.advance(0.1)
        return not (await game.view()).seats[0].connected

    await eventually(is_disconnected)
    assert len(stack.hosts["engine", 0].guard.streams) == 1
    await stack.stop("engine")
    assert await stays.ending() == "UNAVAILABLE"


async def test_a_reader_that_stalls_is_dropped_alone(sessions, way):
    stack, open_session = await sessions()
    game = await begin(stack)
    reads = await watching(stack, open_session, game, "p1")
    await watching(stack, open_session, game, **{} if way == "grpc" else {"max_queue": 1})
    [live] = stack.hosts["engine", 0].guard.streams.of_player("p0")
    for _ in range(2000):
        if not stack.hosts["engine", 0].guard.streams.of_player("p0"):
            break
        live._session._link.send(bytes(100_000))
        await asyncio.sleep(0.001)
    assert not stack.hosts["engine", 0].guard.streams.of_player("p0")
    await game.play_turn()
    await reads.until("update", lambda update: update.view.round.discards)


@pytest.mark.parametrize("way", ["grpc"])
async def test_over_grpc_metadata_signs_in_and_the_end_of_input_ends_the_session(sessions):
    stack, open_session = await sessions()
    session = open_session(metadata=bearer(stack.token("p0")))
    await session.send(call_id=3, get_game={"game_id": (await begin(stack)).id})
    await session.stream.done_writing()
    assert (await session.read()).get_game.view.seat == 0
    assert (await session.stream.read(), await session.stream.code()) == (grpc.aio.EOF, grpc.StatusCode.OK)


@only_sockets
async def test_only_pages_of_the_gateway_and_of_listed_origins_may_connect(sessions):
    stack, open_session = await sessions(cors_origins=["https://app.example"])
    for origin in (None, f"http://{stack.gateway.web_address}", "https://app.example"):
        await signed_in(stack, open_session, origin=origin)
    for origin in ("https://evil.example", "null", f"http://{stack.gateway.web_address}.evil.example"):
        with pytest.raises(InvalidStatus, match="403"):
            await open_session(origin=origin).stream.opened()


@only_sockets
async def test_a_message_may_come_in_fragments_but_not_as_text(sessions):
    stack, open_session = await sessions()
    session = open_session()
    socket, data = await session.stream.opened(), GameSessionRequest(call_id=1, access_token=stack.token("p0"))
    await socket.send([data.SerializeToString()[:9], data.SerializeToString()[9:]])
    assert (await session.read()).HasField("access_token")
    await (await socket.ping())
    await socket.send("{}")
    assert (await session.ending(), socket.close_code) == ("MALFORMED_REQUEST", 4003)


async def test_a_catch_up_larger_than_a_reader_may_fall_behind_arrives_whole(sessions, monkeypatch):
    for module in (grpc_handlers, sockets):
        monkeypatch.setattr(module, "FULL_BYTES", 2000)
        monkeypatch.setattr(module, "MAX_UNSENT_BYTES", 8000)
    stack, open_session = await sessions()
    game = await begin(stack)
    for _ in range(15):
        await game.play_turn()
    session = await signed_in(stack, open_session)
    last = (await session.ask(get_game={"game_id": game.id})).get_game.sequence
    await session.send(watch={"game_id": game.id, "after_sequence": 0})
    await session.until("update", lambda update: update.sequence == last)
    assert [update.sequence for update in session.updates] == list(range(1, last + 1))
    assert sum(update.ByteSize() for update in session.updates) > 10_000


@pytest.mark.parametrize("way", ["grpc"])
async def test_a_closed_session_does_not_wait_for_ever_for_its_reader(sessions, monkeypatch):
    monkeypatch.setattr(grpc_handlers, "_CLOSING_SECONDS", 0.05)
    monkeypatch.setattr(grpc_handlers, "MAX_UNSENT_BYTES", 10**9)
    stack, open_session = await sessions()
    session = await signed_in(stack, open_session)
    [live] = stack.hosts["engine", 0].guard.streams.of_player("p0")
    link = live._session._link
    for _ in range(100):
        link.send(bytes(1_000_000))
    await session.stream.done_writing()

    async def end_error():
        return link.call.end_error

    assert (await eventually(end_error)).reason == ERROR_REASON_READER_TOO_SLOW


@only_sockets
@pytest.mark.parametrize(
    "frames", [b"\x89\x80abcd" * 5000, b"\x02\x80abcd" + b"\x00\x80abcd" * 5000], ids=["pings", "fragments"]
)
async def test_a_flood_of_frames_that_make_no_message_cuts_the_socket(sessions, frames):
    stack, open_session = await sessions()
    session = await signed_in(stack, open_session)
    session.stream.socket.transport.write(frames)
    assert (await session.stream.read(), session.stream.socket.close_code) == (grpc.aio.EOF, 1006)
