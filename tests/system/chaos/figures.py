"""What a run measured, on the clients' clock."""

import statistics
from collections import Counter

TARGET_SECONDS = {"engine killed": 5, "engine drained": 1}


def resume_times(accounts, fault):
    """For each game that changed servers: until every seat had heard from the new one, and had its move answered.

    A new owner's first update gives the clock back, which is how a client can tell.
    """
    times = []
    for account in accounts:
        extensions = [
            seen.sequence
            for it in account.testimonies
            for seen in it.sightings
            if seen.clock_extended and fault.began < seen.time < fault.mended
        ]
        if not extensions:
            continue
        last = max(extensions)  # An earlier one may be the tail of the fault before.
        heard = max(
            next((seen.time for seen in it.sightings if seen.sequence >= last), fault.mended)
            for it in account.testimonies
        )
        waited = [receipt.answered for it in account.testimonies for receipt in it.receipts if receipt.sent < heard]
        times.append(max([heard, *waited]) - fault.began)
    return times


def games_running(accounts, moment):
    seen = (account.testimonies[0].sightings for account in accounts)
    return sum(1 for it in seen if it and it[0].time <= moment <= it[-1].time)


def summary(outcome):
    accounts, faults = outcome.accounts, outcome.faults
    running = [games_running(accounts, fault.began) for fault in faults]
    receipts = sum(len(it.receipts) for account in accounts for it in account.testimonies)
    yield f"{len(accounts)} games, {min(running)} to {max(running)} at once; {receipts} acknowledged requests to play"
    yield "Faults: " + ", ".join(f"{kind} {count}" for kind, count in sorted(Counter(it.kind for it in faults).items()))
    for kind, target in TARGET_SECONDS.items():
        times = [seconds for it in faults if it.kind == kind for seconds in resume_times(accounts, it)]
        if times:
            verdict = "met" if max(times) <= target else "MISSED"
            figures = f"median {statistics.median(times):.2f} s, worst {max(times):.2f} s, over {len(times)} games"
            yield f"Play resumed, {kind}: {figures} (target {target} s: {verdict})"
        else:
            yield f"Play resumed, {kind}: not measured, since it owned no game"
    waited = sum(any(seen.is_waiting for it in account.testimonies for seen in it.sightings) for account in accounts)
    yield f"{waited} games waited for players who were cut off"
    yield f"The clients' own process lagged by up to {outcome.client_lag:.2f} s, which counts in those times"
    for violation in outcome.violations:
        yield "VIOLATION " + ": ".join(violation)
    yield f"{len(outcome.violations)} violations"
