"""What is stored before any call is timed. Real rows are made through the API, and then multiplied in SQL."""

import asyncio
from typing import NamedTuple

from benchmarks.calls.world import STUDIO, Game, Person, World
from benchmarks.growth import Bench
from okey101.rules import SEATS
from okey101.rules.games import MAX_ROUNDS
from okey101.v1.friends_pb2 import FRIENDSHIP_FRIENDS
from okey101.v1.game_pb2 import GameView
from okey101.v1.lobby_pb2 import REPORT_KIND_NAME

PLAYERS, TABLES, GAMES, FRIENDS, BLOCKS, PAGE = 20_000, 2_000, 2_700, 200, 1_000, 100
ADMISSION_SALON = "stakes"

_CROWD = f"""
INSERT INTO players (id, name, name_key, name_skeletons, created_at)
SELECT 'crowd' || n, 'Crowd' || n, 'crowd' || n, ARRAY['crowd' || n], now() FROM generate_series(1, {PLAYERS}) AS n;
INSERT INTO rating.players (id, rating) SELECT 'crowd' || n, 1400 FROM generate_series(1, {PLAYERS}) AS n;
INSERT INTO rating.season_standings (player_id, season_id, number)
SELECT id, (SELECT max(id) FROM rating.seasons), number FROM rating.players WHERE id LIKE 'crowd%';
-- The triggers that count ranks run only on updates.
UPDATE rating.players SET rating = 1000 + number % 800, games = 1 WHERE id LIKE 'crowd%';
UPDATE rating.season_standings SET points = number % 400, games = 1, ranked = true WHERE player_id LIKE 'crowd%';
"""
# In each of these, $1 is the veteran's id.
_VETERAN = (
    f"""INSERT INTO friendships SELECT pair.*, {FRIENDSHIP_FRIENDS} FROM generate_series(1, {FRIENDS}) AS n,
    LATERAL (VALUES ($1, 'crowd' || n), ('crowd' || n, $1)) AS pair""",
    f"INSERT INTO blocks SELECT $1, 'crowd' || {FRIENDS} + n FROM generate_series(1, {BLOCKS}) AS n",
    f"""INSERT INTO games (id, reference, player_ids, summary, ended_at)
    SELECT id || n, reference, player_ids, summary, ended_at FROM games, generate_series(1, {GAMES}) AS n
    WHERE $1 = ANY (player_ids)""",
    f"""INSERT INTO rating.ledger (player_id, game_id, reason, outcome, points, rating_after, created_at)
    SELECT $1, 'game' || n, 'result', 'none', 0, 1400, now() FROM generate_series(1, {GAMES}) AS n""",
)


class Data(NamedTuple):
    newcomer: Person  # has nothing
    member: Person  # has a password
    veteran: Person  # has GAMES games, FRIENDS friends, BLOCKS blocks, and has signed in PAGE times
    suspect: Person  # has a PAGE of reports, admissions and acts
    short: Game  # ended, of one round
    long: Game  # ended, of MAX_ROUNDS
    early: Game  # waits for its player's first move
    late: Game  # waits for its player in the last of MAX_ROUNDS
    crowd_ids: list[str]  # a PAGE of them


async def store_data(world: World, bench: Bench) -> Data:
    veteran = await world.studio_user("veteran")
    early, late, suspect = await world.game(), await world.game(rounds=MAX_ROUNDS), await world.guest()
    short, long, *_ = await asyncio.gather(
        world.ended_game(veteran, *[await world.guest() for _ in range(SEATS - 1)]),
        world.ended_game(rounds=MAX_ROUNDS),
        world.play_until(early, lambda view: view.allowed_moves),
        world.play_until(late, lambda view: view.allowed_moves and _is_late(view)),
    )
    for number in range(PAGE):
        veteran = await world.studio_user("veteran")
        await world.call("ReportPlayer", await world.guest(), player_id=suspect.id, kind=REPORT_KIND_NAME)
        await world.call("AdmitPlayer", STUDIO, player=suspect.ref, salon_id=ADMISSION_SALON, reference=str(number))
    await bench.sql.execute(_CROWD)
    for statement in _VETERAN:
        await bench.sql.execute(statement, veteran.id)
    await bench.copy_tables((await world.table(await world.guest())).id, TABLES)
    crowd_ids = [f"crowd{number + 1}" for number in range(PAGE)]
    return Data(await world.guest(), await world.member(), veteran, suspect, short, long, early, late, crowd_ids)


def _is_late(view: GameView) -> bool:
    """Whether the last round has a meld on its board, or is close to its end."""
    return view.round_number == MAX_ROUNDS and (bool(view.round.board) or view.round.stock_size < 2 * SEATS)
