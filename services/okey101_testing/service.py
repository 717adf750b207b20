"""Runs all services in test mode. They get another clock and another source of deals, and are otherwise the same."""

import contextlib
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from okey101.v1.studio_pb2 import KEY_ROLE_ADMIN
from okey101_engine import service as engine
from okey101_engine.storage.leases import delete_all_leases
from okey101_lobby import service as lobby
from okey101_lobby.settings import StudioSettings
from okey101_lobby.studio.authentication import KeyChecks
from okey101_rating import service as rating
from okey101_runtime.db.migrations import TEST_MODE_SCHEMA, Schema
from okey101_runtime.host import Host, Service, serving
from okey101_runtime.rpc.ports import unlimited
from okey101_runtime.settings import unless_set
from okey101_testing.advancing import ClockAdvancer
from okey101_testing.clock import AdjustableClock
from okey101_testing.deals import NextDeals
from okey101_testing.faults import CallFaults
from okey101_testing.handlers import TESTING_SERVICE, TestingHandlers
from okey101_testing.requests import RecentRequests

SCHEMA = Schema(TEST_MODE_SCHEMA, Path(__file__).parent / "migrations")
_LIMITS = (
    "requests_per_second",
    "request_burst",
    "address_requests_per_second",
    "address_request_burst",
    "new_players_per_hour",
    "wrong_passwords_per_address",
    "chat_burst",
    "friend_requests_per_hour",
    "invitations_per_hour",
)
_NO_LIMIT = 1_000_000_000


def serving_in_test_mode(
    services: Sequence[Service], overrides: Mapping[str, Any]
) -> contextlib.AbstractAsyncContextManager[Host]:
    """As `serving`, with TestingService too. The environment can still set a limit, or the bots' pause."""
    clock, deals = AdjustableClock(), NextDeals()
    settings = {
        **unless_set(bot_pause_seconds=0, match_busy_wait_seconds=0, **dict.fromkeys(_LIMITS, _NO_LIMIT)),
        **overrides,
        # All stay in this process and in one database, so that a variable meant for real servers reaches none.
        **{f"{it.name}_{name}": None for it in services for name in ("address", "public_address", "database_url")},
        "migrate_on_start": True,
    }
    chosen_deals_engine = engine.SERVICE._replace(install=partial(engine.install, deals=deals))
    others = [chosen_deals_engine if service is engine.SERVICE else service for service in services]
    # First, so that it marks the database and sets the clock before any other service runs.
    testing = Service("testing", partial(_install, clock, deals), SCHEMA)
    return serving([testing, *others], settings, clock, test_mode=True)


async def _install(clock: AdjustableClock, deals: NextDeals, host: Host) -> None:
    own_database = await host.open_database(SCHEMA)
    lobby_database, rating_database = await host.open_database(lobby.SCHEMA), await host.open_database(rating.SCHEMA)
    # A killed run's lease would keep its games from being loaded, and so from following the clock, until it expired.
    await delete_all_leases(await host.open_database(engine.SCHEMA))
    advancer = ClockAdvancer(clock, host.jobs, own_database, lobby_database)
    await advancer.restore()
    host.guard.hooks = faults = CallFaults()
    handlers = TestingHandlers(
        RecentRequests(host.jobs), deals, advancer, faults, host.guard.streams, lobby_database, rating_database, clock
    )
    roles = dict.fromkeys(TESTING_SERVICE.methods_by_name, KEY_ROLE_ADMIN)
    key_checks = KeyChecks(lobby_database, host.section(StudioSettings), host.guard.address_limit)
    needs_key = key_checks.authenticators(TESTING_SERVICE, roles)
    host.public.mount(TESTING_SERVICE, handlers, unlimited(TESTING_SERVICE), needs_key)
