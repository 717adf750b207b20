"""Installs the rating service on a host."""

from pathlib import Path

from okey101.internal.v1 import facts_pb2, ratings_pb2
from okey101.runtime.host import Host, Service
from okey101.runtime.migrations import Schema
from okey101.runtime.outbox import Outbox
from okey101.runtime.thresholds import RatingThresholds
from okey101.v1 import rating_pb2
from okey101_rating.handlers import InternalHandlers, PublicHandlers
from okey101_rating.inbox import Inbox
from okey101_rating.profile_store import ProfileStore
from okey101_rating.profiles import Profiles
from okey101_rating.settings import RatingSettings
from okey101_rating.sweep import Schedule

SCHEMA = Schema("rating", Path(__file__).parent / "migrations")


async def install(host: Host) -> None:
    settings = host.section(RatingSettings)
    thresholds = host.section(RatingThresholds).thresholds
    database = await host.open_database(SCHEMA)
    profiles = Profiles(ProfileStore(database))
    public = PublicHandlers(profiles, host.settings.max_page_size)
    internal = InternalHandlers(profiles, Inbox(database, thresholds, host.clock), database, host.clock)
    Outbox(host, database, ["lobby"])
    host.public.mount(rating_pb2.DESCRIPTOR.services_by_name["RatingService"], public)
    host.internal.mount(ratings_pb2.DESCRIPTOR.services_by_name["RatingControlService"], internal)
    host.internal.mount(facts_pb2.DESCRIPTOR.services_by_name["RatingInboxService"], internal)
    if settings.sweep_enabled:
        schedule = Schedule(database, host.clock, settings.sweep_interval_seconds)
        await schedule.start(host.jobs)
        host.cleanup.callback(schedule.stop)


SERVICE = Service("rating", install, SCHEMA)
