"""A database that release 0.2.0 left, with a running game, ended ones and open admissions, opens whole."""

import contextlib
import hashlib
import json
from pathlib import Path

import asyncpg
import pytest

from okey101.client import Studio
from okey101.records import Record, verify
from okey101.v1 import game_pb2
from okey101.wire.table_rules import complete_rules
from tests.support.clocks import ManualClock
from tests.support.raw_games import ALL_ARCHIVED
from tests.support.stacks import eventually
from tests.support.stakes import SALONS, settlements
from tests.support.studio_api import KEY, StudioApi, refused

HERE = Path(__file__).parent
STORED = json.loads((HERE / "version-2.json").read_text())
# Loading the dump is a restore. This makes it look like the database that the release itself had used.
AS_IF_IN_PLACE = """
    UPDATE lobby.origin SET marker = (
        SELECT concat_ws(' ', system_identifier, oid, pg_relation_filenode('lobby.origin'), 0)
        FROM pg_control_system(), pg_database WHERE datname = current_database()
    )
"""


@pytest.fixture
def database_url(empty_database_url):
    """The release's dump goes into it."""
    return empty_database_url


@pytest.fixture
async def open_dump(new_stack, database_url):
    async with contextlib.AsyncExitStack() as cleanup:

        async def start(*statements):
            connection = await asyncpg.connect(database_url)
            for statement in ((HERE / "version-2.sql").read_text(encoding="utf-8"), *statements):
                await connection.execute(statement)
            await connection.close()
            clock = ManualClock()
            clock.advance(STORED["time"] - clock.now())
            stack = await new_stack(clock=clock, studio_keys=KEY, salons=SALONS).start("engine", "rating", "lobby")
            return StudioApi(
                stack, await cleanup.enter_async_context(Studio(stack.address("lobby"), key=KEY, actor="Deniz"))
            )

        yield start


async def sign_in(api, token):
    return api.person(await api.nobody.RefreshToken(refresh_token=token))


async def test_the_running_game_goes_on_and_its_earlier_discards_count_for_the_stakes(open_dump):
    api = await open_dump(AS_IF_IN_PLACE)
    players = [await sign_in(api, token) for token in STORED["running_tokens"]]
    game = api.engine(await players[0].table())
    hands = [tile.SerializeToString() for player in players for tile in (await game.view(player.id)).hand]
    assert hashlib.sha256(b"".join(hands)).hexdigest() == STORED["hands_sha256"]
    await game.play_round()
    view = await game.view()
    # The clock and a bot played the last seat's first round, and its player most of the second.
    assert view.status == game_pb2.GAME_STATUS_FINISHED and view.result.discards[3].by_player > 1
    assert [seat.unattended for seat in view.seats] == [False, False, False, True]
    ended = (await api.events("game_ended", 3))[-1].game_ended
    assert settlements(ended.admissions)["running/3"] == "LOST" and "WON" in settlements(ended.admissions).values()
    assert not await api.events("database_restored")


async def test_ended_games_and_admissions_have_their_settlements_and_open_ones_stay_open(open_dump):
    api = await open_dump(AS_IF_IN_PLACE)
    expected = {"ended/0": "LOST", "ended/1": "LOST", "ended/2": "WON", "ended/3": "LOST", "withdrawn": "REFUND"}
    expected |= {f"called-off/{seat}": "REFUND" for seat in range(4)}
    finished, called_off = [event.game_ended for event in await api.events("game_ended")]
    [released] = [event.admission_released for event in await api.events("admission_released")]
    assert settlements([*finished.admissions, *called_off.admissions, released]) == expected
    assert settlements([await api.studio.admission(reference) for reference in expected]) == expected
    assert (called_off.abort_cause, called_off.called_off_by.external_id) == (
        game_pb2.ABORT_CAUSE_CALLED_OFF,
        "called-off-1",
    )
    await eventually(lambda: api.sql(ALL_ARCHIVED))
    record = await api.studio.game_record(STORED["ended_game_id"])
    assert hashlib.sha256(record.encode()).hexdigest() == STORED["record_sha256"]
    verify(Record.from_json(await api.studio.game_record(STORED["called_off_game_id"])))

    assert [it.reference async for it in api.studio.admissions()] == ["shared", "shared", "held"]
    assert (await refused(api.studio.admit("idle", "stakes", reference="shared"))).reason == "REFERENCE_TAKEN"
    again = await api.studio.admit("running-0", "stakes", reference="running/0", request_id="admit/running/0")
    assert again.game_id and not again.settlement
    table = await (await sign_in(api, STORED["waiting_token"])).table()
    assert table.commitment.hex() == STORED["waiting_commitment"]


async def test_a_backup_from_that_release_is_recognised_as_a_restore(open_dump):
    api = await open_dump()
    await api.events("database_restored", 1)
    ended = (await api.events("game_ended", 3))[-1].game_ended
    assert ended.abort_cause == game_pb2.ABORT_CAUSE_SERVER_FAULT
    assert settlements(ended.admissions) == {f"running/{seat}": "REFUND" for seat in range(4)}
    assert len(await api.events("admission_released", 4)) == 4


async def test_a_past_seasons_winner_who_is_under_a_temporary_ban_at_the_upgrade_keeps_first_place(open_dump):
    api = await open_dump(
        AS_IF_IN_PLACE,
        """
        INSERT INTO rating.seasons OVERRIDING SYSTEM VALUE VALUES (99, '2026-11-01', '2026-12-01', true);
        INSERT INTO rating.season_standings SELECT id, 99, number, 10 - number, 1 FROM rating.players WHERE number <= 3;
        UPDATE rating.players SET banned = true, ban_ends_at = CASE number WHEN 1 THEN timestamptz '2030-01-01' END
        WHERE number <= 2;
        UPDATE rating.season_standings SET ranked = true WHERE number = 3;
        """,
    )
    standings = [line.standing async for line in api.studio.season_standings(99)]
    assert [(standing.rank, standing.points) for standing in standings] == [(1, 9), (2, 7)]


async def test_a_player_who_is_queued_at_the_upgrade_keeps_waiting_under_the_same_id(open_dump):
    queue = f"free/{complete_rules().SerializeToString(deterministic=True).hex()}"
    api = await open_dump(
        AS_IF_IN_PLACE,
        # That release stored a queued player at a matchmade table, with a commitment and perhaps a Start.
        f"""
        UPDATE lobby.tables SET queue = '{queue}', in_queue = true, salon_id = 'free', host_id = ''
        WHERE commitment = '\\x{STORED["waiting_commitment"]}';
        UPDATE lobby.seats SET queued_at = since, rating = 1400, entropy = 'old' FROM lobby.tables
        WHERE tables.id = table_id AND in_queue AND player_id IS NOT NULL;
        """,
    )
    queued = await sign_in(api, STORED["waiting_token"])
    ticket = await queued.table()
    assert ticket.ticket and not ticket.commitment
    others = await api.guests(3)
    for player in others:
        await player.quick(salon_id="free")
    table = await queued.until(ticket, lambda table: table.commitment)
    assert table.version > ticket.version and not table.HasField("own_entropy")
    await api.start_all([queued, *others])


async def test_the_figures_begin_with_the_releases_games_and_its_names_can_be_searched(open_dump):
    api = await open_dump(AS_IF_IN_PLACE)
    await api.run_jobs()
    ended = [game async for game in api.studio.games() if game.HasField("end_time")]
    assert sum([day.total.games async for day in api.studio.figures()]) == len(ended) > 0
    player = (await api.studio.player(ended[0].seats[0].starting_player)).player
    assert player in [found.player async for found in api.studio.search_players(player.name[1:])]
    assert not (await api.studio.suspicion(player)).suspicion.listed
