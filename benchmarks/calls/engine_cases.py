"""The cases of the engine."""

from benchmarks.calls.cases import Call, Calls
from benchmarks.calls.data import PAGE, Data
from benchmarks.calls.world import World
from okey101.rules import Lay, Meld
from okey101.rules.games import MAX_ROUNDS
from okey101.solver import best_melds
from okey101.v1.assistance_pb2 import Hints
from okey101.v1.game_pb2 import GAME_STATUS_SCORE_SHEET
from okey101.v1.round_pb2 import OPENING_STYLE_MELDS
from okey101.v1.tiles_pb2 import MOVE_KIND_DISCARD
from okey101.wire.moves import move_to_wire
from okey101.wire.views import view_from_wire
from okey101_cli.bench.mix.choices import arrange_rack


async def running_games(world: World, data: Data) -> Calls:
    for game, size in [(data.early, "round 1"), (data.late, f"round {MAX_ROUNDS}")]:
        for method in ("GetGame", "WatchGame", "GameSession", "ListRoundResults", "ComeBack"):
            yield Call(method, game.player, size, game_id=game.id)
        yield Call("WatchGame", game.player, f"{size}, from the start", game_id=game.id, after_sequence=0)
        hints = (yield Call("GetHints", game.player, f"{size}, asked before", game_id=game.id)).hints
        yield Call("ScoreRack", game.player, size, game_id=game.id, rack=arrange_rack(hints))


async def ended_games(world: World, data: Data) -> Calls:
    for game, rounds, page_size in [(data.short, 1, 1), (data.long, MAX_ROUNDS, PAGE)]:
        # The short game's first player has signed in many times since, which ended the sign-in that they played with.
        player, size = game.players[-1], f"an ended {rounds}-round game"
        for method in ("GetGame", "WatchGame", "ListRoundResults", "ExportGame"):
            yield Call(method, player, size, game_id=game.id)
        while not (await world.call("ReviewGame", player, game_id=game.id)).HasField("review"):
            pass
        yield Call("ReviewGame", player, f"{size}, reviewed before", game_id=game.id)
        yield Call("TryTurn", player, size, game_id=game.id, round_number=rounds, turn_number=1)
        size = f"{size}, a page of {page_size}"
        yield Call("ReplayRound", player, size, game_id=game.id, round_number=rounds, page_size=page_size)


async def moves(world: World, data: Data) -> Calls:
    game = await world.game()
    view = await world.play_until(game, lambda view: MOVE_KIND_DISCARD in view.allowed_moves)
    yield Call("GetHints", game.player, "a new hand, in turn", game_id=game.id)
    yield Call("Play", game.player, "a discard", game_id=game.id, moves=[{"discard": {"tile": view.hand[0]}}])
    await world.play_until(game, lambda view: view.status == GAME_STATUS_SCORE_SHEET)
    yield Call("DismissScoreSheet", game.player, "the last reader", game_id=game.id)


async def opening(world: World, data: Data) -> Calls:
    """A table without assistance takes melds below the threshold, so nearly every hand will do."""
    melds: tuple[Meld, ...] = ()
    while not melds:
        game = await world.game(assisted=False)
        view = view_from_wire(await world.play_until(game, lambda view: MOVE_KIND_DISCARD in view.allowed_moves))
        melds = best_melds(view.hand, view.public.okey).melds
    rack = arrange_rack(Hints(by_melds={"melds": move_to_wire(Lay(melds)).lay.melds}))
    yield Call("OpenFromRack", game.player, game_id=game.id, rack=rack, style=OPENING_STYLE_MELDS)


CASES = [running_games, ended_games, moves, opening]
