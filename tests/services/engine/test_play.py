import asyncio

import pytest
from grpc import StatusCode

from okey101.rules import Discard, Kind, Lay, Meld
from okey101.rules.deals import earlier_secret
from okey101.rules.games import deal_round
from okey101.rules.tiles import TILES
from okey101.v1 import engine_pb2, game_pb2, tiles_pb2
from okey101.wire.results import deal_from_wire
from okey101.wire.views import view_from_wire
from tests.support.raw_games import PLAYERS, begin
from tests.support.stacks import bearer, refusal

RED_1 = {"colour": tiles_pb2.COLOUR_RED, "number": 1}


async def test_a_game_is_played_to_its_end_from_committed_deals(engine):
    game = await begin(engine)
    await game.play_round()
    await game.pass_deadline()
    await game.play_round()

    view, results = await game.view(), (await game.call("ListRoundResults", "p0")).results
    assert view.status == game_pb2.GAME_STATUS_FINISHED
    assert [seat.penalty for seat in view.seats] == [sum(it.scores[n].total for it in results) for n in range(4)]
    first_seat = None
    for number, result in enumerate(results, 1):
        assert earlier_secret(result.secret, number) == view.commitment
        deal = deal_round(result.secret, game.id, number, [it.encode() for it in PLAYERS], first_seat)
        assert deal_from_wire(result.deal) == deal
        first_seat = deal.first_seat
    assert number == 2
    assert (await refusal(game.play("p0", "draw")))[1] == "GAME_OVER"


async def test_an_accepted_request_sent_again_does_nothing_twice(engine):
    game = await begin(engine, rounds=1)
    player, move = await game.next_move()
    answers = await asyncio.gather(*(game.play(player, move, request_id="once") for _ in range(3)))
    assert [answer.sequence for answer in answers] == [2, 2, 2]
    await game.play_round()
    assert (await game.play(player, move, request_id="once")).sequence == 2


async def test_a_refused_request_is_judged_again_and_ids_count_per_player(engine):
    game = await begin(engine)
    first, move = await game.next_move()
    second = PLAYERS[(PLAYERS.index(first) + 1) % 4]
    assert (await refusal(game.play(second, "draw", request_id="same")))[1] == "NOT_YOUR_TURN"
    await game.play(first, move, request_id="same")
    assert (await game.play(second, "draw", request_id="same")).sequence == 3


async def test_a_list_is_applied_all_or_none(engine):
    game = await begin(engine)
    await game.play_turn()
    player = await game.in_turn()
    before = await game.get(player)
    found = await refusal(game.play(player, "take", "return", "take"))
    assert found == (StatusCode.FAILED_PRECONDITION, "MUST_DRAW", {"move": "2"})
    assert await game.get(player) == before


async def test_only_moves_make_a_seen_sequence_stale(engine):
    game = await begin(engine)
    await game.watch("p0").until(lambda update: update.view.seats[0].connected)
    await game.play(*await game.next_move(), seen_sequence=1)
    found = await refusal(game.play(*await game.next_move(), seen_sequence=2))
    assert found == (StatusCode.ABORTED, "STALE_SEQUENCE", {"sequence": "3"})


@pytest.mark.parametrize(
    ("moves", "reason", "field"),
    [
        ([], "INVALID_FIELD", "moves"),
        ([{}], "INVALID_FIELD", "moves[0]"),
        ([{"discard": {}}], "INVALID_FIELD", "moves[0].discard.tile.colour"),
        ([{"discard": {"tile": {"colour": 9, "number": 1}}}], "INVALID_FIELD", "moves[0].discard.tile.colour"),
        ([{"discard": {"tile": {"colour": 1, "number": 14}}}], "INVALID_FIELD", "moves[0].discard.tile.number"),
        ([{"lay": {"melds": [{"tiles": [RED_1]}]}}], "INVALID_FIELD", "moves[0].lay.melds.kind"),
        ([{"add": {"tile": RED_1, "end": 7}}], "INVALID_FIELD", "moves[0].add.end"),
        ([{"draw": {}}, {"discard": {"tile": RED_1}}], "MOVE_MUST_BE_LAST", None),
        ([{"collect": {}}] * 65, "TOO_MANY_MOVES", None),
    ],
)
async def test_malformed_moves_are_invalid_arguments(engine, moves, reason, field):
    game = await begin(engine)
    code, found, metadata = await refusal(game.call("Play", await game.in_turn(), moves=moves))
    assert (code, found, metadata.get("field")) == (StatusCode.INVALID_ARGUMENT, reason, field)
    assert (await game.get()).sequence == 1


async def test_bad_calls_get_their_status_and_change_nothing(engine):
    game = await begin(engine)
    player = await game.in_turn()
    before = await game.get(player)
    absent = next(tile for tile in TILES if tile not in view_from_wire(before.view).hand)
    request = engine_pb2.PlayRequest(game_id=game.id, moves=[{"draw": {}}])
    huge = [{"lay": {"melds": [{"kind": 1, "tiles": [RED_1] * 12_000}]}}]
    expected = [
        (game.play(player, Discard(absent)), StatusCode.FAILED_PRECONDITION, "TILE_NOT_IN_HAND"),
        (game.play(player, "draw"), StatusCode.FAILED_PRECONDITION, "ALREADY_GOT_TILE"),
        (game.play("stranger", "draw"), StatusCode.PERMISSION_DENIED, "NOT_SEATED"),
        (game.play(player, "draw", game_id="nothing"), StatusCode.NOT_FOUND, "GAME_NOT_FOUND"),
        (game.play(player, "draw", game_id="a\0b"), StatusCode.INVALID_ARGUMENT, "INVALID_FIELD"),
        (game.stub.Play(request), StatusCode.UNAUTHENTICATED, "TOKEN_MISSING"),
        (game.stub.Play(request, metadata=bearer("wrong")), StatusCode.UNAUTHENTICATED, "TOKEN_INVALID"),
        (game.call("Play", player, moves=huge), StatusCode.RESOURCE_EXHAUSTED, "REQUEST_TOO_LARGE"),
    ]
    for call, code, reason in expected:
        assert (await refusal(call))[:2] == (code, reason)
    assert await game.get(player) == before


async def test_a_turn_ends_as_on_a_timeout_after_too_many_moves(new_stack):
    game = await begin(await new_stack(max_moves_per_turn=4).start("engine"))
    player = await game.in_turn()
    stall = [Lay((Meld(Kind.PAIR, view_from_wire(await game.view(player)).hand[:2]),)), "collect"]
    await game.play(player, *stall)
    assert (await refusal(game.play(player, *stall * 2)))[1:] == ("TOO_MANY_MOVES", {"limit": "4", "have": "6"})
    await game.play(player, *stall)
    assert len((await game.until(lambda view: view.round.turn.number == 2)).round.discards) == 1


async def test_a_caller_who_hangs_up_in_mid_commit_leaves_the_game_whole(engine):
    game = await begin(engine)
    for attempt in range(12):
        player, move = await game.next_move()
        call = game.play(player, move, request_id=f"hang-up-{attempt}")
        for _ in range(attempt * 3):
            await asyncio.sleep(0)
        call.cancel()
        assert (await game.play(player, move, request_id=f"hang-up-{attempt}")).sequence == attempt + 2


async def test_a_large_request_counts_as_many(new_stack):
    game = await begin(await new_stack(request_burst=20).start("engine"))
    large = [{"lay": {"melds": [{"kind": 1, "tiles": [RED_1] * 5_000}]}}]
    assert (await refusal(game.call("Play", "stranger", moves=large)))[1] == "NOT_SEATED"
    assert (await refusal(game.get("stranger")))[1] == "RATE_LIMITED"
