"""Puts the lobby together."""

from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

from okey101_lobby.accounts.addresses import Addresses
from okey101_lobby.accounts.deletion import Deletions
from okey101_lobby.accounts.own_account import OwnAccount
from okey101_lobby.accounts.password_checks import PasswordChecks
from okey101_lobby.accounts.passwords import PasswordHasher
from okey101_lobby.accounts.public_fields import PlayerFields
from okey101_lobby.accounts.recovery import AccountRecovery
from okey101_lobby.accounts.registration import Accounts
from okey101_lobby.accounts.sessions import Sessions
from okey101_lobby.accounts.studio_users import StudioUsers
from okey101_lobby.accounts.support import AccountSupport
from okey101_lobby.api.accounts import ACCOUNT_COSTS, ACCOUNT_SERVICE, AccountHandlers, account_authenticators
from okey101_lobby.api.internal import INTERNAL_SERVICES, InternalHandlers
from okey101_lobby.api.lobby import LOBBY_COSTS, LOBBY_SERVICE, TOKENLESS_LOBBY_METHODS, LobbyHandlers
from okey101_lobby.chat.messages import Chat
from okey101_lobby.chat.studio_messages import StudioMessages
from okey101_lobby.events.changes import ChangeFollower, listen_for_changes
from okey101_lobby.events.engine_client import EngineClient
from okey101_lobby.events.feed import EventFeed
from okey101_lobby.events.rating_client import RatingClient
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.friends.blocks import Blocks
from okey101_lobby.friends.friendships import Friendships
from okey101_lobby.me.streams import MyStreams
from okey101_lobby.model.deadlines import Deadlines
from okey101_lobby.model.line_ups import LineUpLimit
from okey101_lobby.model.matching import MatchRules
from okey101_lobby.model.salons import Salons
from okey101_lobby.moderation.actions import ModeratorActions
from okey101_lobby.moderation.keys import Keys
from okey101_lobby.moderation.maintenance import MaintenanceControl
from okey101_lobby.moderation.report_queue import ReportQueue
from okey101_lobby.moderation.reports import Reports
from okey101_lobby.moderation.sanctions import Sanctions
from okey101_lobby.moderation.suspicions import Suspicions
from okey101_lobby.moderation.voiding import Voiding
from okey101_lobby.salons.definitions import SalonDefinitions
from okey101_lobby.salons.lists import WatchedLists
from okey101_lobby.salons.public_fields import SalonFields
from okey101_lobby.salons.queries import LobbyQueries
from okey101_lobby.salons.streams import TableStreams
from okey101_lobby.seating.admissions import Admissions
from okey101_lobby.seating.invitations import Invitations
from okey101_lobby.seating.matchmaking import Matchmaker
from okey101_lobby.seating.quick_play import QuickPlay
from okey101_lobby.seating.reservations import Reservations
from okey101_lobby.seating.restores import handle_any_restore
from okey101_lobby.seating.seats import SeatingOperations
from okey101_lobby.seating.timeouts import DeadlineEnforcer
from okey101_lobby.seating.waiting_room import WaitingRoom
from okey101_lobby.settings import LobbySettings, StudioSettings
from okey101_lobby.stores import retention
from okey101_lobby.stores.accounts import player_store
from okey101_lobby.stores.moderation.kept_sanction_store import KeptSanctions
from okey101_lobby.stores.play import admission_store, queue_store, table_store
from okey101_lobby.stores.social import player_event_store, presence_store
from okey101_lobby.studio.authentication import KeyChecks
from okey101_lobby.studio.export import PlayerExports
from okey101_lobby.studio.figures import Figures
from okey101_lobby.studio.handlers import STUDIO_ROLES, STUDIO_SERVICE, StudioHandlers
from okey101_lobby.studio.players import StudioPlayers
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.requests import RequestRunner
from okey101_lobby.transactions.tables import Transactions
from okey101_runtime.db.migrations import Schema
from okey101_runtime.db.restores import UNCLAIMED_RESTORE
from okey101_runtime.host import Host, Service
from okey101_runtime.rpc.ports import unlimited
from okey101_runtime.rpc.presence import PresenceReporter
from okey101_runtime.rpc.revocation_sync import RevocationSync
from okey101_runtime.settings import named_keys
from okey101_runtime.thresholds import RatingThresholds

SCHEMA = Schema("lobby", Path(__file__).parent / "migrations")
_UPKEEP_SECONDS = 60.0
_RECONNECT_SECONDS = 2.0


async def install(host: Host) -> None:
    """Builds the lobby's parts from the bottom up, starts its background jobs and mounts its handlers."""
    settings, studio_settings = host.section(LobbySettings), host.section(StudioSettings)
    thresholds, page_limit = host.section(RatingThresholds).thresholds, host.settings.max_page_size
    clock, jobs, guard, rating_service = host.clock, host.jobs, host.guard, host.peer("rating")
    database = await host.open_database(SCHEMA)
    poller, salons = host.pollers[database], Salons(settings.salons)

    outbox = host.start_outbox(database, "engine", "rating")
    revocations = RevocationSync(database, guard, clock)
    revoker = TokenRevoker(
        clock, settings.access_token_seconds + host.settings.token_grace_seconds, revocations, outbox
    )
    feed = EventFeed(database, clock, timedelta(hours=studio_settings.event_retention_hours))

    deadlines = Deadlines(
        start=timedelta(seconds=settings.start_seconds),
        idle_seat=timedelta(seconds=settings.idle_seat_seconds),
        idle_table=timedelta(seconds=settings.idle_table_seconds),
        hold=timedelta(seconds=settings.hold_seconds),
    )
    line_ups = LineUpLimit(settings.line_up_games, timedelta(hours=settings.line_up_hours))
    transactions = Transactions(database, clock, deadlines, line_ups)
    engine = EngineClient(host.peer("engine"))
    intents = IntentRunner(transactions, engine, jobs, timedelta(seconds=settings.leaver_ban_seconds))
    ratings = RatingClient(rating_service)
    requests = RequestRunner(transactions, intents, ratings)

    hasher = PasswordHasher(settings.password_threads, settings.password_queue)
    host.cleanup.callback(hasher.close)
    passwords = PasswordChecks(settings, database, hasher, clock)
    sessions = Sessions(settings, database, requests, guard, revoker, clock)
    recovery = AccountRecovery(settings, transactions, requests, sessions, passwords)
    kept_sanctions = KeptSanctions(studio_settings.external_id_hash_secret)
    deletions = Deletions(transactions, revoker, kept_sanctions, timedelta(days=settings.closed_account_days))
    invitations = Invitations(requests, settings)
    presence = PresenceReporter(guard, clock, partial(presence_store.record, database))
    match_rules = MatchRules(
        settings.match_rating_gap, settings.match_doubling_seconds, settings.match_busy_wait_seconds
    )
    matchmaker = Matchmaker(transactions, intents, presence, match_rules)
    sanctions = Sanctions(transactions, requests, revoker, kept_sanctions)
    admissions = Admissions(transactions, requests, salons)
    maintenance = MaintenanceControl(database, requests, passwords_off=not settings.allow_passwords)
    queries = LobbyQueries(transactions, salons)
    lists = WatchedLists(database, queries, clock)
    streams = TableStreams(database, queries, clock)
    my_streams = MyStreams(transactions, ratings, settings.leaver_ban_seconds)
    addresses = Addresses(database, clock, next(iter(named_keys(host.settings.token_keys).values())))
    key_checks = KeyChecks(database, studio_settings, guard.address_limit)
    salon_definitions = SalonDefinitions(database, requests, salons, queries, studio_settings.max_salons)
    suspicions = Suspicions(database, requests, studio_settings, clock)
    figures = Figures(database, clock, salons, studio_settings.figures_utc_offset_hours, suspicions.note_games)

    await salon_definitions.start(poller)
    key_checks.start(poller)
    await player_store.fill_in_skeletons(database)
    await sanctions.publish_old_bans()
    await revocations.start(poller, jobs)
    await feed.start(jobs)
    host.on_drain(feed.stop_waiting)
    # Before the deadlines are enforced, which could start a game on a restored commitment.
    await handle_any_restore(transactions)
    poller.run_when(UNCLAIMED_RESTORE, "restores", partial(handle_any_restore, transactions))
    await DeadlineEnforcer(transactions, intents, presence, jobs).start(poller)
    poller.run_when(table_store.TO_RETRY, "intents", intents.retry)
    poller.run_when(queue_store.TICKETS, "quick play", matchmaker.match_due_queues)
    poller.run_when(admission_store.EXPIRED, "expired admissions", admissions.release_expired)
    for follower, name in ((lists, "watched lists"), (streams, "watched tables"), (my_streams, "watched players")):
        follower.start(jobs, name)
    followers: dict[str, list[ChangeFollower[Any, Any]]] = {
        table_store.CHANNEL: [lists, streams, my_streams],
        player_event_store.CHANNEL: [my_streams],
    }
    jobs.keep_running(_RECONNECT_SECONDS, "listening for changes", partial(listen_for_changes, database, followers))
    poller.run_when(table_store.UNMERGED_SALONS, "salons' counts", partial(table_store.merge_salon_counts, database))

    async def prune() -> None:
        await retention.prune(database, settings, studio_settings, clock.datetime())
        await deletions.erase_abandoned_guests()  # second, because it needs expired tokens to be gone

    jobs.every(_UPKEEP_SECONDS, "pruning", prune)
    jobs.every(_UPKEEP_SECONDS, "figures", figures.count)
    jobs.every(_UPKEEP_SECONDS, "suspicions", suspicions.review_due_players)
    jobs.every(_UPKEEP_SECONDS, "closed accounts", deletions.erase_closed_accounts)
    jobs.every(_UPKEEP_SECONDS, "names' skeletons", partial(player_store.fill_in_skeletons, database))

    lobby = LobbyHandlers(
        seats=SeatingOperations(database, requests, salons, thresholds),
        quick_play=QuickPlay(requests, ratings, invitations, matchmaker, salons),
        invitations=invitations,
        waiting_room=WaitingRoom(requests, salons),
        chat=Chat(requests, settings),
        queries=queries,
        streams=streams,
        lists=lists,
        maintenance=maintenance,
        friendships=Friendships(database, requests, settings),
        blocks=Blocks(requests, settings.max_blocks),
        reports=Reports(requests, settings),
        my_streams=my_streams,
        addresses=addresses,
        database=database,
        max_page_size=page_limit,
    )
    players = StudioPlayers(database, ratings, clock)
    studio = StudioHandlers(
        users=StudioUsers(settings, database, requests, sessions, kept_sanctions),
        reservations=Reservations(requests, salons, settings.start_seconds),
        admissions=admissions,
        feed=feed,
        sanctions=sanctions,
        maintenance=maintenance,
        players=players,
        exports=PlayerExports(requests, players),
        support=AccountSupport(settings, requests, revoker, deletions, kept_sanctions),
        recovery=recovery,
        actions=ModeratorActions(database, requests, ratings),
        engine=engine,
        keys=Keys(database, requests),
        report_queue=ReportQueue(requests),
        voiding=Voiding(database, requests, ratings, outbox, clock, studio_settings.max_voided_games),
        salons=salon_definitions,
        figures=figures,
        suspicions=suspicions,
        player_fields=PlayerFields(database, requests, studio_settings.field_limits),
        salon_fields=SalonFields(requests, salons, queries, studio_settings.field_limits),
        messages=StudioMessages(requests, settings, studio_settings),
        database=database,
        ratings=ratings,
        max_page_size=page_limit,
    )
    account_handlers = AccountHandlers(
        Accounts(settings, database, requests, sessions, passwords, outbox, clock),
        OwnAccount(settings, database, requests, sessions, passwords, revoker, deletions),
        recovery,
        sessions,
        addresses,
        page_limit,
    )
    host.public.mount(ACCOUNT_SERVICE, account_handlers, ACCOUNT_COSTS, account_authenticators(guard))
    host.public.mount(LOBBY_SERVICE, lobby, LOBBY_COSTS, dict.fromkeys(TOKENLESS_LOBBY_METHODS, guard.allow_anyone))
    needs_key = key_checks.authenticators(STUDIO_SERVICE, STUDIO_ROLES)
    host.public.mount(STUDIO_SERVICE, studio, unlimited(STUDIO_SERVICE), needs_key)
    internal = InternalHandlers(intents, engine, outbox, database, clock)
    for service in INTERNAL_SERVICES:
        host.internal.mount(service, internal, unlimited(service))


SERVICE = Service("lobby", install, SCHEMA)
