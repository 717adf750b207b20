"""TestingService, on a real `okey101 up --test-mode`."""

import asyncio
import contextlib
from datetime import timedelta

import grpc
import pytest

from okey101.bots import choose_moves
from okey101.client import (
    AuthenticationError,
    Client,
    DealMismatchError,
    ForbiddenError,
    InvalidRequestError,
    NotFoundError,
)
from okey101.records import Mismatch, Record, verify
from okey101.testing import Sandbox, Server
from okey101.v1 import engine_pb2, game_pb2, lobby_pb2, rating_pb2, testing_pb2
from okey101.v1.accounts_pb2 import Player, RefreshTokenRequest
from okey101.v1.accounts_pb2_grpc import AccountServiceStub
from okey101.v1.engine_pb2_grpc import EngineServiceStub
from okey101.v1.testing_pb2_grpc import TestingServiceStub as ControlStub
from okey101.wire.channels import open_channel
from okey101.wire.moves import move_to_wire
from tests.support.sdk_games import play_out
from tests.support.stacks import bearer, refusal


@pytest.fixture
async def channel(okey):
    async with open_channel(okey.server.address) as channel:
        yield channel


async def token_of(channel, client):
    """The metadata for raw calls, which nothing retries or refreshes."""
    request = RefreshTokenRequest(refresh_token=client.refresh_token)
    return bearer((await AccountServiceStub(channel).RefreshToken(request)).access_token)


async def test_only_the_studios_key_is_let_in(okey, channel):
    async with Sandbox(Server(okey.server.address, "", "x" * 32)) as stranger:
        with pytest.raises(AuthenticationError):
            await stranger.advance_clock(1)
    as_player = await token_of(channel, await okey.guest())
    call = ControlStub(channel).ListScenes(testing_pb2.ListScenesRequest(), metadata=as_player)
    assert (await refusal(call))[1] == "TOKEN_INVALID"


async def test_a_chosen_deal_serves_one_round_and_its_game_never_verifies(okey):
    started = await okey.start_game("finish", rounds=2, bots=3)
    game = started.games[0]
    for move in started.moves:
        await game.play(move)
    await okey.advance_clock(10)
    updates = await play_out(game)
    first, second = await game.results()
    assert first.deal.hands != second.deal.hands
    assert [len(hand.tiles) for hand in second.deal.hands] == [21, 22, 21, 21]
    assert (updates[-1].state.chosen_deals, game.verified_rounds) == (True, [])

    record = Record.from_json(await game.export())
    assert [it.by for it in record.rounds[0].move_origins] == ["clock"] * 8 + ["player"] * 3
    with pytest.raises(Mismatch, match="chosen in test mode"):
        verify(record)
    with pytest.raises(Mismatch, match="the shuffle of this secret"):
        verify(record.model_copy(update={"chosen_deals": False}))
    async with Client(okey.server.address) as unwarned:
        await unwarned.sign_in_as_guest()
        with pytest.raises(DealMismatchError, match="allow_chosen_deals"):
            await unwarned.game(game.id).fetch()


async def test_a_game_with_no_chosen_deal_is_fair(okey):
    game = await (await okey.guest()).quick_play(rounds=1, bots_after=0)
    await play_out(game)
    verify(Record.from_json(await game.export()))
    assert game.verified_rounds == [1]


async def test_what_cannot_be_done_is_refused(okey):
    client = await okey.guest()
    table = await client.create_table()
    for call, cause in [
        (lambda: okey.set_next_deal(table.id, hands=["R7 R7 R7"]), "third copy of R7"),
        (lambda: okey.advance_clock(-1), "seconds must be 0 to"),
        (lambda: okey.advance_clock(float("nan")), "seconds must be 0 to"),
        (lambda: okey.set_rating(client.player, 10**7), "rating must be set"),
        (lambda: okey.set_rating(client.player, 0, add_wins=-1), "add_wins must be 0 to"),
        (lambda: okey.fail_next_call(client.player, "SignIn"), "takes an access token"),
        (lambda: okey.fail_next_call(client.player, "WatchGame", lose_answer=True), "not for a stream"),
    ]:
        with pytest.raises(InvalidRequestError, match=cause):
            await call()
    await table.leave()
    for call in (lambda: okey.set_next_deal(table.id), lambda: okey.set_rating(Player(id="nobody"), 1)):
        with pytest.raises(NotFoundError):
            await call()


async def test_one_timeout_leads_to_the_next_and_a_jump_makes_a_leaver(okey):
    started = await okey.start_game(rounds=3)
    game, client = started.games[1], started.clients[0]
    await okey.advance_clock(60 + 8 * 30)
    seats = (await game.fetch()).state.seats
    assert [(seat.timeouts, seat.away) for seat in seats] == [(3, True), (2, False), (2, False), (2, False)]

    now = await okey.advance_clock(600, jump=True)
    assert not (await game.fetch()).state.seats[0].player_id
    assert timedelta(minutes=14) < await client.banned_until() - now <= timedelta(minutes=15)
    assert (await client.ratings.profile()).rating == 1397
    events = [event async for event in okey.studio.events() if event.game_id == game.id]
    assert "rating_changed" in {event.WhichOneof("kind") for event in events}


async def test_a_year_passes_in_one_call_and_ends_all_that_is_left_unattended(okey):
    started = await okey.start_game(rounds=2)
    await okey.advance_clock(364 * 86_400)
    state = (await started.games[0].fetch()).state
    assert (state.status, state.HasField("round")) == (game_pb2.GAME_STATUS_FINISHED, False)
    assert await started.clients[0].my_table() is None


async def test_the_lobbys_deadlines_follow_the_clock(okey):
    table = await (await okey.guest()).quick_seat(bots_after=20)
    async with contextlib.aclosing(table.updates()) as updates:
        await anext(updates)  # A ticket is matched only while its player is present.
        await okey.advance_clock(19)
        assert (await table.fetch()).ticket
        await okey.advance_clock(1 + 6)  # Start was due 5 s after the bots came, not after this call ended.
        state = await table.fetch()
    assert (sum(bool(seat.bot_level) for seat in state.seats), state.status) == (3, lobby_pb2.TABLE_STATUS_PLAYING)


async def test_tokens_and_the_studios_bans_follow_the_clock(okey, channel):
    started = await okey.start_game(rounds=21, turn_seconds=120)
    client, as_player = started.clients[0], await token_of(channel, started.clients[0])
    stream = EngineServiceStub(channel).WatchGame(
        engine_pb2.WatchGameRequest(game_id=started.games[0].id), metadata=as_player
    )
    await stream.read()
    now = await okey.advance_clock(900, jump=True)

    async def read_all():
        while await stream.read() is not grpc.aio.EOF:
            pass

    assert (await refusal(read_all()))[1] == "TOKEN_EXPIRED"
    await okey.studio.ban(client.player, reason="a test", until=now + timedelta(days=1))
    with pytest.raises(ForbiddenError):
        await client.my_table()
    await okey.advance_clock(86_400, jump=True)
    assert (await client.ratings.profile()).rank > 0


async def test_a_set_rating_is_the_sum_of_its_history_and_the_sweep_follows_the_clock(okey):
    client = await okey.guest("Şampiyon")
    await okey.set_rating(client.player, 5001)
    await okey.set_rating(client.player, 900_000, add_wins=20)
    [top, *_] = (await client.ratings.leaderboard()).profiles
    assert (top.name, top.rating, top.wins, top.rank) == ("Şampiyon", 900_000, 20, 1)

    await okey.advance_clock(3600)
    profile, history = await client.ratings.profile(), [line async for line in client.ratings.history()]
    assert (profile.wins, profile.rating) == (15, 899_995)
    assert 1400 + sum(line.points for line in history) == profile.rating
    assert [line.game_id for line in history if line.reason == rating_pb2.RATING_REASON_ADJUSTED] == ["", ""]
    changes = [event.rating_changed.change async for event in okey.studio.events()]
    assert sum(change.player_id == client.player.id for change in changes) == len(history)


async def test_a_repeated_request_moves_the_clock_once(okey, channel):
    stub, key = ControlStub(channel), bearer(okey.server.studio_key)
    before = await okey.advance_clock()
    request = testing_pb2.AdvanceClockRequest(request_id=str(before), seconds=10_000, jump=True)
    first, second = await asyncio.gather(*(stub.AdvanceClock(request, metadata=key) for _ in range(2)))
    assert first == second
    assert (await okey.advance_clock() - before) // timedelta(seconds=10_000) == 1
    request.seconds = 1
    assert (await refusal(stub.AdvanceClock(request, metadata=key)))[2] == {"field": "request_id"}


async def test_streams_are_dropped_and_calls_fail_only_for_the_chosen_player(okey, channel):
    started = await okey.start_game("open-101")
    player, game_id, engine = started.clients[0].player, started.games[0].id, EngineServiceStub(channel)
    own, other = [await token_of(channel, client) for client in started.clients[:2]]
    streams = [engine.WatchGame(engine_pb2.WatchGameRequest(game_id=game_id), metadata=it) for it in (own, other)]
    for stream in streams:
        await stream.read()
    assert await okey.drop_streams(player) >= 1
    while not streams[0].done():
        with contextlib.suppress(grpc.aio.AioRpcError):
            await streams[0].read()
    assert (await streams[0].code(), streams[1].done()) == (grpc.StatusCode.UNAVAILABLE, False)
    streams[1].cancel()

    async def board(token=own):
        return (await engine.GetGame(engine_pb2.GetGameRequest(game_id=game_id), metadata=token)).view.round.board

    await okey.fail_next_call(player)
    assert not await board(other)
    assert (await refusal(board()))[1] == "UNAVAILABLE"
    lay = engine_pb2.PlayRequest(game_id=game_id, request_id="1", moves=[move_to_wire(started.moves[0])])
    for lose_answer, melds in [(False, 0), (True, 3)]:
        await okey.fail_next_call(player, "Play", lose_answer=lose_answer)
        assert not await board()
        assert (await refusal(engine.Play(lay, metadata=own)))[1] == "UNAVAILABLE"
        assert len(await board()) == melds
    await engine.Play(lay, metadata=own)

    discard = engine_pb2.PlayRequest(game_id=game_id, request_id="2", moves=[move_to_wire(started.moves[1])])
    for lose_answer in (True, False):
        await okey.fail_next_call(player, "Play", lose_answer=lose_answer)
    await refusal(engine.Play(discard, metadata=own))
    assert (await started.games[1].fetch()).my_turn


async def test_no_call_is_over_a_limit_and_bots_do_not_pause(okey, channel):
    started = await okey.start_game(bots=3, hands=["R1"], indicator="K1")
    game, own = started.games[0], await token_of(channel, started.clients[0])
    request = engine_pb2.GetGameRequest(game_id=game.id)
    await asyncio.gather(*(EngineServiceStub(channel).GetGame(request, metadata=own) for _ in range(300)))
    await game.play(choose_moves((await game.fetch()).view))
    await okey.advance_clock()
    assert (await game.fetch()).view.public.turn.number == 5


async def test_a_player_among_bots_goes_away_and_becomes_a_leaver(okey):
    game = (await okey.start_game(bots=3, rounds=11)).games[0]
    while not (update := await game.fetch()).away:
        await okey.advance_clock(update.seconds_left)
    await okey.advance_clock(600, jump=True)
    assert (await game.fetch()).state.abort_cause == game_pb2.ABORT_CAUSE_ALL_LEFT
