"""Times each screen of the console in Chromium, on a large studio's database: `python -m benchmarks.console`.

A screen's time runs from the change of the address until all its calls are answered and drawn. The services are real
`okey101 serve` processes. It then times the background work that each ended game adds. It takes about 20 minutes and
20 GB of disk. It exits with 1 if a screen ever takes over 500 ms.
"""

import argparse
import asyncio
import contextlib
import json
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import asyncpg
from playwright.async_api import Page, async_playwright

from benchmarks.console.large_database import DAYS, SALONS, fill, player_id
from benchmarks.growth import NO_LIMITS
from okey101_cli.local.postgres import Cluster
from okey101_runtime.settings import LogSettings
from okey101_runtime.telemetry.logs import configure_logs
from tests.support.processes import Deployment, Processes
from tests.support.programs import require
from tests.support.raw_api import RawApi
from tests.support.simulated_games import play_game, seat_all
from tests.support.stacks import Stack
from tests.support.studio_api import KEY

LIMIT_MS, RUNS, COUNTED_GAMES = 500, 5, 2000
SETTINGS = {"studio_keys": KEY, "salons": [{"id": salon_id} for salon_id in SALONS], "studio_record_days": DAYS + 5}
# Counts the calls under way, and resolves once there have been none for five frames.
WATCH_CALLS = """
    let running = 0;
    const realFetch = fetch;
    window.fetch = async (...request) => {
        running++;
        try {
            const response = await realFetch(...request);
            await response.clone().arrayBuffer();
            return response;
        } finally { running--; }
    };
    window.timed = async (act) => {
        const began = performance.now();
        act();
        for (let quiet = 0, end; ; ) {
            await new Promise(requestAnimationFrame);
            if (running || document.querySelector(".pending:not(.failed)")) quiet = 0;
            else if (quiet++ === 0) end = performance.now();
            if (quiet > 4) return end - began;
        }
    };
"""


def screens(options: argparse.Namespace, game_id: str) -> dict[str, str]:
    """By name, the script that opens each screen. `N` is the run's number, so that each run reads other rows."""
    active = [player_id(number + 1) for number in range(RUNS + 1)]
    usual = [player_id(options.players // 20 + number) for number in range(RUNS + 1)]
    stakes = DAYS * options.games_per_day // 4
    routes = {
        "reports": "reports",
        "a report of cheating": "report/${N}0",
        "the most active players": f"player/${{{active}[N]}}",
        "a usual player": f"player/${{{usual}[N]}}",
        "search: a common part of a name": "search/${['a', 'ay', 'yıl', 'ali', 'kaya', 'mehmet'][N]}",
        "search: a rare part": "search/kurt ${N}7",
        "search: a whole name": "search/Can Kaya ${N}",
        "search: no match": "search/${['q', 'xq', 'qxw', 'yılmaz kaya', 'ali ali', 'aşe'][N]}",
        "search: an external id": "search/user-${N}77",
        "search: a stake's reference": f"search/stake-${{4 * ({stakes} - N)}}-1",
        "a game of 11 rounds": f"game/{game_id}",
        "its replay": f"replay/{game_id}",
        "audit log of one key": "audit/agent${N}",
        **{
            name: name
            for name in ("suspicions", "games", "seasons", "figures", "salons", "maintenance", "audit", "keys")
        },
    }
    return {name: f"location.hash = `#/{route}`" for name, route in routes.items()}


async def time_screens(page: Page, options: argparse.Namespace, game_id: str) -> bool:
    async def timed(script: str, run: int = 0) -> float:
        elapsed = await page.evaluate(f"N => timed(() => {{ {script} }})", run)
        if failed := await page.locator(".failed").all_inner_texts():
            raise RuntimeError(f"{script}: {failed}")
        return elapsed

    cases = {name: ("location.hash = '#/search/%2B'", script) for name, script in screens(options, game_id).items()}
    cases["figures, the longest period"] = (
        "location.hash = '#/figures'; document.querySelector('.choice input')?.click()",
        "document.querySelector('.choice label:last-child input').click()",
    )
    print("| Screen | Median (ms) | Worst (ms) |\n| --- | --- | --- |")
    worst = 0.0
    for name, (before, script) in cases.items():
        times = []
        for run in range(1, RUNS + 1):
            await timed(before)
            times.append(await timed(script, run))
        worst = max(worst, *times)
        print(f"| {name} | {statistics.median(times):.0f} | {max(times):.0f} |", flush=True)
    return worst <= LIMIT_MS


async def play_long_game(url: str) -> str:
    stack = await Stack(url, **SETTINGS).start()
    try:
        players = await (api := RawApi(stack)).guests(4)
        await seat_all(players, rules={"rounds": 11})
        return await play_game(api, players)
    finally:
        await stack.close()


async def time_background_work(url: str) -> None:
    """Has the latest games counted again, and their players weighed, by a lobby in this process."""
    stack, sql = await Stack(url, **SETTINGS).start("lobby"), await asyncpg.connect(url)
    try:
        await (api := RawApi(stack)).run_jobs()
        latest = f"SELECT ended_at, number FROM lobby.games ORDER BY number DESC LIMIT {COUNTED_GAMES}"
        await sql.execute(f"INSERT INTO lobby.uncounted_games {latest} ON CONFLICT DO NOTHING")
        began, began_cpu = time.monotonic(), time.process_time()
        await api.run_jobs()
        reviews = await sql.fetchval("SELECT count(*) FROM lobby.due_reviews")
        stack.clock.advance(1000)
        await api.run_jobs()
        assert not await sql.fetchval("SELECT count(*) FROM lobby.uncounted_games")
        wall, cpu = (
            1000 * spent / COUNTED_GAMES for spent in (time.monotonic() - began, time.process_time() - began_cpu)
        )
        print(f"\nEach game: {reviews / COUNTED_GAMES:.2f} reviews, and {wall:.1f} ms, of which {cpu:.1f} in Python.")
    finally:
        await sql.close()
        await stack.close()


async def main(options: argparse.Namespace) -> bool:
    configure_logs(LogSettings(log_level="error"))
    async with contextlib.AsyncExitStack() as cleanup, asyncio.timeout(3600):
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="okey101-")))
        store = options.keep or folder / "database"
        is_new, url = not os.path.exists(store), cleanup.enter_context(Cluster(store)).url  # noqa: ASYNC240, PTH110
        if is_new:
            await (await Stack(url, **SETTINGS).start()).close()  # It makes the schemas.
            await fill(url, options.players, options.games_per_day)
        game_id = await play_long_game(url)
        async with Processes(folder) as processes, async_playwright() as playwright:
            deployment = await Deployment(
                processes, url, **NO_LIMITS | SETTINGS | {"salons": json.dumps(SETTINGS["salons"])}
            ).start()
            await deployment.start_gateway()
            browser = await playwright.chromium.launch(executable_path=require("chromium"), args=["--no-proxy-server"])
            page = await browser.new_page(viewport={"width": 1440, "height": 900}, locale="en-GB")
            await page.add_init_script(
                f"{WATCH_CALLS}; sessionStorage['okey101.consoleKey'] = {json.dumps(json.dumps(KEY))}"
            )
            await page.goto(f"http://{deployment.admin_address}/")
            await page.wait_for_selector(".tabs")
            is_quick = await time_screens(page, options, game_id)
            await browser.close()
        await time_background_work(url)
    return is_quick


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1_000_000)
    parser.add_argument("--games-per-day", type=int, default=50_000)
    parser.add_argument("--keep", type=Path, help="a folder in which the database is kept for the next run")
    sys.exit(0 if asyncio.run(main(parser.parse_args())) else 1)
