"""Installs the rating service on a host."""

from functools import partial
from pathlib import Path

from okey101.v1 import rating_pb2
from okey101_rating.handlers import COSTS, RatingHandlers
from okey101_rating.inbox import Inbox
from okey101_rating.ledger_store import PAST_BAN
from okey101_rating.profile_store import ProfileStore
from okey101_rating.profiles import ProfileQueries
from okey101_rating.season_ends import LAST_COMMITS, end_seasons
from okey101_rating.season_store import TO_FIX
from okey101_rating.seasons import Seasons
from okey101_rating.settings import RatingSettings
from okey101_rating.sweep import SweepSchedule
from okey101_runtime.db.migrations import Schema
from okey101_runtime.db.restores import skip_identity, skip_used_ids
from okey101_runtime.host import Host, Service
from okey101_runtime.internal import facts_pb2, ratings_pb2
from okey101_runtime.rpc.names import NameClient
from okey101_runtime.rpc.ports import unlimited
from okey101_runtime.thresholds import RatingThresholds

SCHEMA = Schema("rating", Path(__file__).parent / "migrations")


async def install(host: Host) -> None:
    """Builds the rating service's parts, starts its background jobs and mounts its handlers."""
    settings = host.section(RatingSettings)
    thresholds = host.section(RatingThresholds).thresholds
    database = await host.open_database(SCHEMA)
    async with database.transaction() as connection:
        await skip_used_ids(connection, skip_identity("ledger"))  # The studio's feed gives them out as versions.
    await host.follow_token_issuer("lobby", database)
    seasons = Seasons(database, settings)
    inbox = Inbox(database, seasons, thresholds, host.clock)
    poller = host.pollers[database]
    poller.run_when(PAST_BAN, "lapsed bans", inbox.end_lapsed_bans)
    lobby = host.peer("lobby")
    fix_seasons = partial(end_seasons, database, seasons, lobby, host.clock)
    poller.run_when(TO_FIX, "ended seasons", fix_seasons, argument=lambda: host.clock.datetime() - LAST_COMMITS)
    profiles, names = ProfileQueries(ProfileStore(database)), NameClient(lobby)
    handlers = RatingHandlers(profiles, seasons, names, inbox, database, host.clock, host.settings.max_page_size)
    host.start_outbox(database, "lobby")
    rating_service = rating_pb2.DESCRIPTOR.services_by_name["RatingService"]
    host.public.mount(rating_service, handlers, COSTS)
    for service in (
        rating_service,  # The lobby reads it for the studio, as the player concerned.
        ratings_pb2.DESCRIPTOR.services_by_name["RatingControlService"],
        facts_pb2.DESCRIPTOR.services_by_name["RatingInboxService"],
    ):
        host.internal.mount(service, handlers, unlimited(service))
    if settings.sweep_enabled:
        schedule = SweepSchedule(database, host.clock, settings.sweep_interval_seconds)
        await schedule.start(host.jobs)
        host.cleanup.callback(schedule.stop)


SERVICE = Service("rating", install, SCHEMA)
