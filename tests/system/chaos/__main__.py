"""`make chaos`: games under random faults, on a private deployment on loopback. Exits with 1 on a violation."""

import argparse
import asyncio
import os
import secrets
import shutil
import sys
import tempfile
from pathlib import Path

from okey101_cli.running import run as run_until_signalled
from okey101_runtime.open_files import raise_open_file_limit
from tests.system.chaos.figures import summary
from tests.system.chaos.runs import Plan, run


def main():
    defaults = Plan(seed=secrets.randbelow(1_000_000))
    parser = argparse.ArgumentParser(prog="make chaos", description=__doc__)
    parser.add_argument("--seed", type=int, default=defaults.seed, help="fixes the faults, though not the deals")
    parser.add_argument("--tables", type=positive, default=defaults.tables)
    parser.add_argument("--passes", type=positive, default=defaults.passes, help="how often each kind of fault happens")
    parser.add_argument("--minutes", type=positive, default=0, help="go on with more passes for this long")
    parser.add_argument("--keep-logs", action="store_true", help="also after a run that passes")
    flags = parser.parse_args()
    plan = Plan(flags.seed, flags.tables, flags.passes, flags.minutes)

    minutes = max(2 * plan.passes, plan.minutes)

    raise_open_file_limit()
    folder, outcomes = Path(tempfile.mkdtemp(prefix="okey101-chaos-")), []
    print(f"Seed {plan.seed}, {plan.tables} tables, about {minutes + 1} minutes. Logs: {folder}", flush=True)

    async def bounded():
        async with asyncio.timeout(900 + 180 * minutes):
            outcomes.append(await run(plan, folder))

    run_until_signalled(bounded())
    print(*summary(outcomes[0]), sep="\n")
    print(f"Load average over 5 minutes: {os.getloadavg()[1]:.1f}, on {os.cpu_count()} cores")
    if outcomes[0].violations:
        sys.exit(1)
    if not flags.keep_logs:
        shutil.rmtree(folder)


def positive(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


if __name__ == "__main__":
    main()
