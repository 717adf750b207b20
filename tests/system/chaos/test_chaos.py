"""The short form of `make chaos`."""

import pytest

from okey101_cli.local.postgres_programs import ClusterError, find_programs
from tests.support.programs import missing
from tests.system.chaos.figures import summary
from tests.system.chaos.runs import Plan, run

SHORT = Plan(
    seed=101,
    tables=6,
    passes=1,
    longest_outage_seconds=5,
    calm_seconds=1,
    think_seconds=1,
    turn_seconds=(30,),  # On a busy machine the clients themselves can miss a shorter turn.
    finish_seconds=120,
)


@pytest.mark.timeout(300)
async def test_games_survive_every_kind_of_fault(tmp_path):
    try:
        find_programs()
    except ClusterError:
        missing("postgres")
    outcome = await run(SHORT, tmp_path)
    print(*summary(outcome), sep="\n")
    assert not outcome.violations
    assert len({fault.kind for fault in outcome.faults}) == 16
    assert {account.testimonies[0].last_view.rated for account in outcome.accounts} == {True, False}
    assert any(seen.is_waiting for it in outcome.accounts for seat in it.testimonies for seen in seat.sightings)
    assert any(seen.clock_extended for account in outcome.accounts for seen in account.testimonies[0].sightings)
