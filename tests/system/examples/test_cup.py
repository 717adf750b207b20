import asyncio
import re
import runpy

from tests.support.paths import ROOT
from tests.support.studio_api import USERS


async def test_a_cup_of_16_gets_its_winner_through_a_no_show_and_a_leaver_with_no_polling(processes, database_url):
    up = processes.start("up", "--port", 0, database_url=database_url, bot_pause_seconds=0, log_level="debug")
    await up.says(".okey101/studio.key")
    address = up.stdout.split("listening on ")[1].split()[0]
    cup = processes.start(".okey101/studio.key", address, program=[ROOT / "examples" / "cup.py"])
    assert await cup.wait(timeout=200) == 0, cup.stderr

    *heats, final, last = cup.stdout.splitlines()
    winners = [re.search(r": (entrant-\d+) wins", line)[1] for line in (*heats, final)]
    assert len(set(winners)) == len(heats) == 4 and last == f"The cup goes to {winners[-1]}."
    assert "entrant-02 did not come" in cup.stdout and "entrant-07 left" in cup.stdout
    assert not {"entrant-02", "entrant-07"} & set(winners)
    calls = re.findall(r"Service/(\w+)", up.stderr)
    assert calls.count("GetTable") == 15 + 4 and not {"GetMySeat", "ListEvents", "ListGames"} & set(calls)
    acts = processes.start("admin", "--server", address, "history", f"@{winners[-1]}")
    assert (await acts.wait(), acts.stdout) == (0, "")


async def test_a_heat_goes_on_without_an_entrant_who_is_banned_and_is_played_again_after_a_server_fault(studio_api):
    _, *players = [await studio_api.user(it) for it in USERS]
    await studio_api.studio.ban(USERS[0], reason="cheat", until=None)
    run_cup = runpy.run_path(str(ROOT / "examples" / "cup.py"))["run_cup"]
    cup = asyncio.ensure_future(run_cup(studio_api.studio, USERS))

    await studio_api.events("seat_taken", 3)
    await studio_api.engine(await studio_api.start_all(players)).control("AbortGame", server_fault=True)
    taken = await studio_api.events("seat_taken", 6)
    assert [it.seat_taken.player.external_id for it in taken] == [*USERS[1:], *USERS[1:]]
    await studio_api.studio.cancel_table(taken[-1].table_id)
    assert await cup is None
