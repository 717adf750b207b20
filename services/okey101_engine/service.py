"""Puts the engine together."""

import socket
from datetime import timedelta
from pathlib import Path

from okey101.wire.channels import host_port
from okey101_engine.api.control import CONTROL_SERVICE, INBOX_SERVICE, ControlHandlers
from okey101_engine.api.handlers import COSTS, ENGINE_SERVICE, EngineHandlers
from okey101_engine.api.relay import RELAY_METHOD, Relays
from okey101_engine.api.session import SESSION_METHOD, Sessions
from okey101_engine.batches import Batches
from okey101_engine.cluster.ownership import HEARTBEAT_CHECK_SECONDS, Ownership
from okey101_engine.cluster.replicas import Replicas
from okey101_engine.cluster.routing import Router
from okey101_engine.live.attendance import Attendance
from okey101_engine.live.bots import AssistantClient, BotClient
from okey101_engine.live.context import EngineContext
from okey101_engine.live.lobby_outages import PROBE_SECONDS, LobbyOutages
from okey101_engine.live.players import REFRESH_CHECK_SECONDS, PlayerLookup
from okey101_engine.live.reviews import Reviews
from okey101_engine.live.streams import GameStreams
from okey101_engine.metrics import EngineMetrics
from okey101_engine.model.state import DealSource, always_shuffle
from okey101_engine.settings import EngineSettings
from okey101_engine.storage.commits import Committer
from okey101_engine.storage.game_store import TO_ARCHIVE, UNOWNED, GameStore
from okey101_engine.storage.leases import Lease
from okey101_engine.storage.review_store import ReviewStore
from okey101_runtime.db.migrations import Schema
from okey101_runtime.db.restores import UNCLAIMED_RESTORE
from okey101_runtime.host import Host, Service
from okey101_runtime.rpc.limits import RateLimit
from okey101_runtime.rpc.peers import Peer
from okey101_runtime.rpc.ports import unlimited
from okey101_runtime.rpc.sessions import RELAY_HEARTBEAT_SECONDS

SCHEMA = Schema("engine", Path(__file__).parent / "migrations")
_PRUNE_SECONDS = 600.0
_RESTART_SECONDS = 0.1
_UNSTARTED_GAMES_KEPT = timedelta(days=7)


async def install(host: Host, deals: DealSource = always_shuffle) -> None:
    """Builds the engine's parts, starts its background jobs and mounts its handlers."""
    settings, clock, jobs, guard = host.section(EngineSettings), host.clock, host.jobs, host.guard
    metrics = EngineMetrics(host.metrics)
    bots = BotClient(_bot_peer(host, settings), settings, metrics)
    database = await host.open_database(SCHEMA)
    store = GameStore(database)
    await store.handle_any_restore()
    outbox = host.start_outbox(database, "lobby", "rating")
    batches = Batches(settings.commit_gap_ms / 1000)
    committer = Committer(database, batches, clock, metrics, outbox.wake)
    lease = Lease(database, _own_address(host, settings), settings.lease_seconds, clock)
    replicas = Replicas(host.service_token, jobs, settings.lease_seconds)
    grace_seconds = host.settings.token_grace_seconds
    lobby = LobbyOutages(host.peer("lobby"), database, clock, grace_seconds, settings.away_limit_seconds)
    players = PlayerLookup(host.peer("lobby"), host.peer("rating"), clock)
    context = EngineContext(settings, clock, jobs, store, committer, lease, Attendance(), lobby, bots, deals, metrics)
    ownership = Ownership(replicas, players, context)
    batches.count_games = ownership.count_games
    metrics.watch_games(lambda: len(ownership.running()), settings.max_games)
    metrics.watch_replicas(replicas.count_silent)

    per_hour = settings.reviews_per_hour
    review_limit = RateLimit(per_hour / 3600, per_hour, clock, stated=(per_hour, "new reviews an hour"))

    async def prune() -> None:
        review_limit.forget_idle()
        now, result_days = clock.datetime(), settings.result_retention_days
        results_before = None if result_days is None else now - timedelta(days=result_days)
        await store.prune(
            now - timedelta(days=settings.move_retention_days), results_before, now - _UNSTARTED_GAMES_KEPT
        )

    await host.follow_token_issuer("lobby", database)
    await lobby.load()
    guard.accepts_expired_token = lobby.accepts_expired_token
    host.cleanup.push_async_callback(replicas.close)
    await lease.register(ownership.capacity)
    # A renewal is a commit, so this also shows a database that answers reads while every commit hangs.
    host.ready_while(lambda: lease.is_held)
    host.on_drain(lobby.stop)
    jobs.keep_running(_RESTART_SECONDS, "commits", committer.run)
    jobs.every(PROBE_SECONDS, "the lobby's health", lobby.probe_and_save)
    jobs.every(lease.renew_seconds, "lease", ownership.renew_lease)
    jobs.every(lease.renew_seconds / 2, "other replicas' health", replicas.probe)
    jobs.every(lease.renew_seconds / 2, "takeover", ownership.take_over)
    jobs.every(HEARTBEAT_CHECK_SECONDS, "heartbeats", ownership.send_heartbeats)
    jobs.every(REFRESH_CHECK_SECONDS, "names and ratings", lambda: players.refresh(ownership.running()))
    poller = host.pollers[database]
    poller.run_when(UNOWNED, "games with no owner", ownership.load_unowned)
    poller.run_when(UNCLAIMED_RESTORE, "restores", store.handle_any_restore)
    poller.run_when(TO_ARCHIVE, "archiving", store.archive)
    jobs.every(_PRUNE_SECONDS, "pruning", prune)

    handlers = EngineHandlers(
        Router(ENGINE_SERVICE, ownership, replicas, guard.rate_limit),
        GameStreams(clock, guard.rate_limit, settings),
        AssistantClient(host.peer("bot")),
        Reviews(host.peer("bot"), store, ReviewStore(database), review_limit, jobs),
        store,
        clock,
        settings,
        host.settings.max_page_size,
    )
    control_router = Router(CONTROL_SERVICE, ownership, replicas, guard.rate_limit)
    control = ControlHandlers(
        control_router, ownership, players, store, database, outbox, clock, host.settings.max_page_size
    )
    sessions = Sessions(host.public.mount(ENGINE_SERVICE, handlers, COSTS), guard, jobs, batches)
    relays = Relays(sessions, lease)
    host.public.mount_session(SESSION_METHOD, sessions.open)
    host.public.mount_session(RELAY_METHOD, relays.open, batched=True)

    async def drain() -> None:
        try:
            await ownership.drain()
        finally:
            relays.stop()  # Only now, so that their sessions find the games free.

    host.on_drain(drain)
    jobs.every(RELAY_HEARTBEAT_SECONDS, "relays' heartbeats", relays.send_heartbeats)
    # Calls that other replicas forward count here too: the work is done here, whichever replicas the player calls.
    host.internal.mount(ENGINE_SERVICE, handlers, COSTS)
    for service in (CONTROL_SERVICE, INBOX_SERVICE):
        host.internal.mount(service, control, unlimited(service))


def _bot_peer(host: Host, settings: EngineSettings) -> Peer:
    if not settings.outside_bot_address:
        return host.peer("bot")
    peer = Peer("bot", settings.outside_bot_address, token=None)
    host.cleanup.push_async_callback(peer.close)
    return peer


def _own_address(host: Host, settings: EngineSettings) -> str:
    listening = host.settings.internal_host or host.settings.host
    name = settings.advertised_host or (socket.gethostname() if listening in ("0.0.0.0", "::") else listening)
    return host_port(name, host.internal.number)


SERVICE = Service("engine", install, SCHEMA)
