"""Plays a round twice, with the tiles that seat 0 may not see moved, and compares all that it and a spectator get."""

import random

import grpc
import pytest

from okey101.bots import choose_moves
from okey101.rules import Deal, Discard, Round
from okey101.rules.deals import shuffled_deal
from okey101.rules.tiles import TILES
from okey101.v1 import engine_pb2
from okey101.wire.errors import DETAILS_KEY
from okey101.wire.table_rules import complete_rules, options_from_wire
from okey101_engine.model.state import Setup
from tests.support.raw_games import PLAYERS, begin
from tests.support.stacks import bearer

VIEWERS = ("p0", "watcher")
HINTS_CAME = b"hints"
OPTIONS = options_from_wire(complete_rules())
PROBES = ["draw", "take", "return", "collect", "swap 0 R1", "add 0 K13", "lay run R1 R2"]


def script_of(deal):
    """The bots' round as (seat, moves), up to but not including the list that ends it."""
    played, script = Round.start(deal, OPTIONS), []
    while not played.public.is_over:
        seat = played.public.turn.seat
        script.append((seat, choose_moves(played.view(seat))))
        for move in script[-1][1]:
            played = played.play(move)
    return script[:-1]


def permuted(deal, script, rng):
    """Moves the tiles that stay hidden from seat 0 among their places: those never played, and those never drawn."""
    piles = [list(hand) for hand in deal.hands] + [list(deal.stock)]
    held = [[(seat, place) for place in range(len(hand))] for seat, hand in enumerate(deal.hands)]
    played = Round.start(deal, OPTIONS)
    for seat, moves in script:
        for move in moves:
            after = played.play(move)
            if len(after.stock) < len(played.stock):
                held[seat].append((4, len(deal.stock) - len(played.stock)))
            for tile in set(played.hands[seat]):
                gone = played.hands[seat].count(tile) - after.hands[seat].count(tile)
                for place in [it for it in held[seat] if piles[it[0]][it[1]] == tile][: max(0, gone)]:
                    held[seat].remove(place)
            played = after
    undrawn = [(4, place) for place in range(len(deal.stock) - len(played.stock), len(deal.stock))]
    hidden = [*held[1], *held[2], *held[3], *undrawn]
    tiles = [piles[pile][place] for pile, place in hidden]
    for (pile, place), tile in zip(hidden, rng.sample(tiles, len(tiles)), strict=True):
        piles[pile][place] = tile
    return Deal(deal.indicator, tuple(map(tuple, piles[:4])), tuple(piles[4]))


class Tap:
    """Every byte that the viewers are sent, with the game's id and commitment blanked. The clock stands still."""

    def __init__(self, game, commitment):
        self.game, self.blanked, self.received = game, (game.id.encode(), commitment), []
        self.channel = game.stack.channel("engine")

    def open(self, kind, method, viewer, **fields):
        request = getattr(engine_pb2, f"{method}Request")(game_id=self.game.id, **fields).SerializeToString()
        send = getattr(self.channel, kind)(f"/okey101.v1.EngineService/{method}")
        return send(request, metadata=bearer(self.game.stack.token(viewer)))

    def note(self, data):
        for blanked in self.blanked:
            data = data.replace(blanked, b"")
        self.received.append(data)

    async def ask(self, method, viewer, **fields):
        try:
            self.note(await self.open("unary_unary", method, viewer, **fields))
        except grpc.aio.AioRpcError as error:
            status = error.trailing_metadata()[DETAILS_KEY]
            self.note(bytes(sorted(status)))  # Sorted: a map's entries are encoded in any order.
            self.note(f"{error.code()} {error.details()}".encode())

    async def read(self, stream, until):
        sequence = 0
        while sequence < until:
            data = await stream.read()
            update = engine_pb2.WatchGameResponse.FromString(data).update
            if sequence := update.sequence:
                self.note(data)
                self.received += [HINTS_CAME] * update.HasField("hints")


async def all_that_is_received(stack, monkeypatch, deal, script):
    monkeypatch.setattr(Setup, "deal", lambda *_: deal)
    game = await begin(stack)
    tap = Tap(game, (await game.view()).commitment)
    live = [tap.open("unary_stream", "WatchGame", viewer, after_sequence=0, with_hints=True) for viewer in VIEWERS]
    await game.until(lambda view: view.seats[0].connected)
    played = Round.start(deal, OPTIONS)
    for index, (seat, moves) in enumerate(script):
        absent = Discard(next(tile for tile in TILES if tile not in played.hands[0]))
        for viewer in VIEWERS:
            for method in ("GetGame", "ListRoundResults", "ExportGame", "ScoreRack", "GetHints"):
                await tap.ask(method, viewer)
            # Each list is refused in the end, and must not tell what came of its first move.
            for probe in PROBES if seat == 0 else PROBES[:1]:
                await tap.ask("Play", viewer, moves=game.wire(probe, absent))
            await tap.ask("Play", viewer, moves=game.wire(absent))
        last = (await game.play(PLAYERS[seat], *moves, request_id=f"move-{index}")).sequence
        for move in moves:
            played = played.play(move)
    for viewer, stream in zip(VIEWERS, live, strict=True):
        await tap.read(stream, last)
        await tap.read(tap.open("unary_stream", "WatchGame", viewer, after_sequence=0), last)
        await tap.read(tap.open("unary_stream", "WatchGame", viewer, with_hints=True), last)
    return tap.received


@pytest.mark.parametrize("seed", range(2))
async def test_hidden_tiles_make_no_difference_to_any_byte_before_the_round_ends(new_stack, monkeypatch, seed):
    engine, deal = await new_stack().start("bot", "engine"), shuffled_deal(bytes([seed]))
    script = script_of(deal)[: 16 * (seed + 1)]  # Early on more is hidden; later more kinds of move have been made.
    other = permuted(deal, script, random.Random(seed))
    assert sum(mine != theirs for mine, theirs in zip(deal.hands, other.hands, strict=True)) >= 2
    assert deal.stock != other.stock

    received = await all_that_is_received(engine, monkeypatch, deal, script)
    assert received == await all_that_is_received(engine, monkeypatch, other, script)
    assert len(received) > 10 * len(script)
    assert received.count(HINTS_CAME) >= len(script)


async def all_that_sessions_receive(stack, open_session, monkeypatch, deal, script):
    monkeypatch.setattr(Setup, "deal", lambda *_: deal)
    game = await begin(stack)
    tap, streams = Tap(game, (await game.view()).commitment), [open_session() for _ in VIEWERS]

    async def ask(session, **kind):
        """Notes all that comes up to the answer."""
        await session.send(call_id=9, **kind)
        while True:
            response = engine_pb2.GameSessionResponse.FromString(data := await session.stream.read())
            if not response.HasField("heartbeat"):
                tap.note(data)
            if response.call_id:
                return

    for viewer, session in zip(VIEWERS, streams, strict=True):
        await session.send(access_token=stack.token(viewer))
        await session.send(watch={"game_id": game.id, "after_sequence": 0, "with_hints": True})
        await tap.read(session.stream, 2)  # The deal, and seat 0's connecting.
    for index, (seat, moves) in enumerate(script):
        last = (await game.play(PLAYERS[seat], *moves, request_id=f"move-{index}")).sequence
        for session in streams:
            await tap.read(session.stream, last)
            for kind in ("get_game", "score_rack", "get_hints"):
                await ask(session, **{kind: {"game_id": game.id}})
            await ask(session, play={"game_id": game.id, "moves": game.wire("take", "swap 99 R1")})
    for session in streams:
        session.stream.cancel()
    return tap.received


async def test_nor_to_any_byte_of_a_session(sessions, monkeypatch):
    (stack, open_session), deal = await sessions("bot"), shuffled_deal(b"\0")
    script = script_of(deal)[:12]
    received = [
        await all_that_sessions_receive(stack, open_session, monkeypatch, it, script)
        for it in (deal, permuted(deal, script, random.Random(0)))
    ]
    assert received[0] == received[1]
    assert len(received[0]) > 10 * len(script)


async def test_the_comparison_notices_a_leak(engine, monkeypatch):
    deal = shuffled_deal(b"\0")
    script = script_of(deal)[:3]
    monkeypatch.setattr(
        Round, "view", lambda self, seat, view=Round.view: view(self, seat)._replace(hand=self.hands[1])
    )
    received = await all_that_is_received(engine, monkeypatch, deal, script)
    assert received != await all_that_is_received(engine, monkeypatch, permuted(deal, script, random.Random(0)), script)
