"""A player's own list of games."""

import functools
from collections.abc import Mapping

from okey101.v1.accounts_pb2 import Player
from okey101.v1.history_pb2 import ListMyGamesResponse, MyGame, MyGameSeat
from okey101.v1.rules_pb2 import UNRATED_REASON_BOT, UNRATED_REASON_UNSPECIFIED, TableRules
from okey101.v1.studio_pb2 import GameSummary
from okey101.wire.table_rules import complete_rules
from okey101_lobby.stores.accounts import player_store
from okey101_lobby.stores.play import game_store
from okey101_runtime.db.pool import Database
from okey101_runtime.paging import cut_page


async def list_games(database: Database, player_id: str, before: int, size: int) -> ListMyGamesResponse:
    """Returns a page of the games in which the player has sat, newest first."""
    games, token = cut_page(await game_store.page(database, size + 1, before, player_id=player_id), size)
    ids = {ref.player_id for game in games for seat in game.seats for ref in (seat.player, seat.starting_player)} - {""}
    players = {it: Player(id=it) for it in ids} | {it.id: it for it in await player_store.find(database, list(ids))}
    return ListMyGamesResponse(games=[_my_game(game, player_id, players) for game in games], next_page_token=token)


def _my_game(game: GameSummary, player_id: str, players: Mapping[str, Player]) -> MyGame:
    seats = [
        MyGameSeat(
            player=players.get(seat.player.player_id),
            bot_level=seat.bot_level,
            starting_player=players.get(seat.starting_player.player_id),
            penalty=seat.penalty,
            place=seat.place,
        )
        for seat in game.seats
    ]
    return MyGame(
        game_id=game.game_id,
        salon_id=game.salon_id,
        # A summary that an older release stored lacks the newer rules, and was unrated only for a bot.
        rules=_completed(game.rules.SerializeToString()),
        rated=game.rated,
        unrated_reason=UNRATED_REASON_UNSPECIFIED if game.rated else game.unrated_reason or UNRATED_REASON_BOT,
        counts_for_season=game.counts_for_season,
        voided=game.voided,
        status=game.status,
        abort_cause=game.abort_cause,
        seats=seats,
        seat=next((index for index, seat in enumerate(seats) if seat.player.id == player_id), None),
        start_time=game.start_time,
        end_time=game.end_time if game.HasField("end_time") else None,
    )


@functools.lru_cache(maxsize=256)
def _completed(encoded_rules: bytes) -> TableRules:
    """Most games have the same few rules, and completing them is the slowest step of listing a game."""
    return complete_rules(TableRules.FromString(encoded_rules))
