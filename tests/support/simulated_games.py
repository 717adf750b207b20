"""Plays whole games through the real services, each seat with a strategy of its own, honest or not."""

import asyncio
from collections.abc import Callable, Mapping, Sequence

from okey101.bots import Level, choose_moves
from okey101.bots.plans import after
from okey101.rules import SEATS, Discard, Draw, Move, Phase, Take, Tiles, View
from okey101.v1.game_pb2 import GAME_STATUS_PLAYING, GAME_STATUS_SCORE_SHEET, GameView
from okey101.wire.moves import move_to_wire
from okey101.wire.views import view_from_wire
from tests.support.raw_api import RawApi, RawPlayer

# Is given the seat's view, and the next seat's hand if the two players collude.
Strategy = Callable[[View, Tiles], list[Move]]


def honest(level: str = "normal") -> Strategy:
    return lambda view, _: choose_moves(view, Level(level))


def throw(view: View, _: Tiles) -> list[Move]:
    """Never opens, but avoids fines, so that the loss looks like bad luck."""
    if view.public.turn.phase is Phase.GET:
        return [Draw()]
    fined = view.public.discard_offences(view.hand)
    return [Discard(min(view.hand, key=lambda tile: tile in fined))]


def feed(view: View, next_hand: Tiles) -> list[Move]:
    """Plays as `normal` does, but discards a tile that the next seat would take, if it has one that is not fined."""
    *moves, last = choose_moves(view)
    before = after(view, moves)
    if isinstance(last, Discard) and len(before.hand) > 1:
        for tile in dict.fromkeys([last.tile, *before.hand]):
            offered = before.after(Discard(tile)).public
            if not offered.is_over and not before.public.discard_offence(tile):
                theirs = View(offered, (before.public.turn.seat + 1) % SEATS, next_hand)
                if isinstance(choose_moves(theirs)[0], Take):
                    return [*moves, Discard(tile)]
    return [*moves, last]


async def play_game(
    api: RawApi,
    players: Sequence[RawPlayer],
    strategies: Mapping[str, Strategy] | None = None,
    leavers: Callable[[GameView], Sequence[str]] = lambda sheet: (),
) -> str:
    """Starts and plays the game of players who share a table, and returns its id. They then leave the table.

    `strategies` is by player id, and `normal` play is the default. `leavers` says who leaves at a score sheet.
    """
    table = await api.start_all(players)
    seated, game_id, mover = {player.id: player for player in players}, table.game_id, players[0]
    while seated:
        view = (await mover.GetGame(game_id=game_id)).view
        in_turn = seated.get(view.seats[view.round.turn.seat].player_id)
        if view.status == GAME_STATUS_SCORE_SHEET:
            for player_id in seated.keys() & leavers(view):
                await seated.pop(player_id).LeaveTable(table_id=table.id)
            for mover in seated.values():
                await mover.DismissScoreSheet(game_id=game_id, round_number=view.round_number)
        elif view.status != GAME_STATUS_PLAYING:
            break
        elif in_turn is None:  # A bot has the turn.
            await asyncio.sleep(0.01)
        elif in_turn is not mover:
            mover = in_turn
        else:
            following = seated.get(view.seats[(view.seat + 1) % SEATS].player_id, mover)
            strategy, next_hand = (strategies or {}).get(mover.id, honest()), ()
            if strategy is feed:
                next_hand = view_from_wire((await following.GetGame(game_id=game_id)).view).hand
            moves = strategy(view_from_wire(view), next_hand)
            await mover.Play(game_id=game_id, moves=map(move_to_wire, moves))
            mover = following if isinstance(moves[-1], Discard) else mover
    for player in seated.values():
        await player.LeaveTable(table_id=table.id)
    return game_id


async def seat_all(players: Sequence[RawPlayer], **table_fields) -> None:
    """Seats the players at a new table, in that order."""
    table = await players[0].create(seat=0, **table_fields)
    for seat, player in enumerate(players[1:], 1):
        await player.join(table, seat=seat, invitation_code=table.invitation_code)
