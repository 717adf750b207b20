"""A player with a long history, written straight into the lobby's and the rating service's tables."""

import asyncpg

from okey101.v1 import studio_pb2 as pb
from okey101.v1.game_pb2 import GAME_STATUS_FINISHED
from okey101.v1.lobby_pb2 import MyEvent
from okey101.v1.rules_pb2 import TableRules
from okey101.wire.table_rules import complete_rules

_GAME = "INSERT INTO lobby.games (id, reference, player_ids, summary, ended_at) VALUES ($1, '', $2, $3, now())"
_EVENT = "INSERT INTO lobby.player_events (player_id, kind, payload, created_at) VALUES ($1, 'game_started', $2, now())"
_PLAYER = "INSERT INTO rating.players (id, rating) VALUES ($1, 1400) ON CONFLICT DO NOTHING"
_RATING_CHANGE = """
    INSERT INTO rating.ledger (player_id, game_id, reason, outcome, points, rating_after, created_at)
    VALUES ($1, $2, 'result', 'win', 10, 1410, now())
"""


async def add_games(database_url: str, player_ids: list[str], count: int, events: int) -> list[str]:
    """Stores finished games of four players, and returns their ids, oldest first.

    The first player gets a rating change for each game, and an event for each of the first `events` games.
    """
    game_ids, first = [f"game-{number:017}" for number in range(count)], player_ids[0]
    games = [(game_id, player_ids, _summary(game_id, player_ids, number)) for number, game_id in enumerate(game_ids)]
    started = [MyEvent(game_started={"game_id": game_id}).SerializeToString() for game_id in game_ids[:events]]
    connection = await asyncpg.connect(database_url)
    try:
        await connection.execute(_PLAYER, first)
        await connection.executemany(_GAME, games)
        await connection.executemany(_RATING_CHANGE, [(first, game_id) for game_id in game_ids])
        await connection.executemany(_EVENT, [(first, event) for event in started])
        await connection.execute("ANALYZE lobby.games, lobby.game_players, rating.ledger")
    finally:
        await connection.close()
    return game_ids


def _summary(game_id: str, player_ids: list[str], number: int) -> bytes:
    players = [pb.PlayerRef(player_id=player_id) for player_id in player_ids]
    start = 1_700_000_000 + 3600 * number
    return pb.GameSummary(
        game_id=game_id,
        salon_id="main",
        rules=complete_rules(TableRules(rounds=1 + number % 3)),
        rated=True,
        status=GAME_STATUS_FINISHED,
        seats=[
            pb.SeatSummary(player=player, starting_player=player, penalty=number + seat, place=seat + 1)
            for seat, player in enumerate(players)
        ],
        start_time={"seconds": start, "nanos": 123_456_000},
        end_time={"seconds": start + 1800, "nanos": 654_321_000},
    ).SerializeToString()
