"""One serving process: a public and an internal gRPC server, on which one or more services install themselves."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine, Mapping
from typing import Any, NamedTuple, NoReturn

import grpc
from google.protobuf.descriptor import ServiceDescriptor
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from okey101.wire.channels import KEEPALIVE_MS, KEEPALIVE_TIMEOUT_MS, MIN_PING_INTERVAL_MS, host_port
from okey101_runtime.clock import Clock
from okey101_runtime.db.migrations import Schema, migrate
from okey101_runtime.db.pool import Database
from okey101_runtime.errors import OUTAGES, ApiError
from okey101_runtime.jobs import Jobs, describe
from okey101_runtime.open_files import raise_open_file_limit
from okey101_runtime.rpc.guard import Authenticator, Guard
from okey101_runtime.rpc.peers import Peer
from okey101_runtime.settings import (
    AnySection,
    DatabaseSettings,
    HostSettings,
    StartupError,
    listed_secrets,
    load_section,
    variable_name,
)
from okey101_runtime.telemetry.logs import log
from okey101_runtime.telemetry.metrics import Metrics
from okey101_runtime.telemetry.tracing import open_tracer

# The health name that answers as long as the event loop does. The empty name says whether the process is ready.
LIVENESS = "liveness"
_HEALTH_SECONDS = 2.0
SERVER_OPTIONS = (
    ("grpc.so_reuseport", 0),
    ("grpc.max_receive_message_length", 1024 * 1024),
    # After a restart every client opens its stream at once.
    ("grpc.server.max_pending_requests", 20_000),
    ("grpc.server.max_pending_requests_hard_limit", 40_000),
    ("grpc.http2.min_ping_interval_without_data_ms", MIN_PING_INTERVAL_MS),
    ("grpc.server_handshake_timeout_ms", 10_000),  # By default a silent connection is kept for two minutes.
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.keepalive_time_ms", 2 * KEEPALIVE_MS),
    ("grpc.keepalive_timeout_ms", 2 * KEEPALIVE_TIMEOUT_MS),
    ("grpc.http2.ping_timeout_ms", 2 * KEEPALIVE_TIMEOUT_MS),
)


class Service(NamedTuple):
    """What a service's `service` module offers as SERVICE."""

    name: str
    install: Callable[["Host"], Awaitable[None]]
    schema: Schema | None = None
    needs_secrets: bool = True


def unlimited(service: ServiceDescriptor) -> dict[str, int]:
    """The costs of a service that only other services, or the studio, can call."""
    return dict.fromkeys(service.methods_by_name, 0)


def local_address(host: str, port: int) -> str:
    """Where this machine reaches what listens on `host`."""
    return host_port("127.0.0.1" if host in ("0.0.0.0", "::") else host, port)


def _connection_age_options(settings: HostSettings) -> tuple[tuple[str, int], ...]:
    if settings.max_connection_age_seconds is None:
        return ()
    return (
        ("grpc.max_connection_age_ms", round(settings.max_connection_age_seconds * 1000)),
        ("grpc.max_connection_age_grace_ms", round(settings.max_connection_grace_seconds * 1000)),
    )


class Port:
    """A gRPC server with health and reflection."""

    def __init__(self, name: str, guard: Guard, authenticate: Authenticator, settings: HostSettings) -> None:
        self._name = name
        self.server = grpc.aio.server(options=(*SERVER_OPTIONS, *_connection_age_options(settings)))
        self._guard = guard
        self._authenticate = authenticate
        self._names: list[str] = []
        self._health = health.aio.HealthServicer()
        self._started = False

    def listen(self, host: str, port: int) -> None:
        try:
            self.number = self.server.add_insecure_port(host_port(host, port))
        except RuntimeError:
            raise StartupError(f"cannot listen on {host_port(host, port)}: is the port in use?") from None
        self.address = local_address(host, self.number)

    def mount(
        self,
        service: ServiceDescriptor,
        handlers: object,
        costs: Mapping[str, int],
        authenticators: Mapping[str, Authenticator] | None = None,
    ) -> None:
        """Serves every method of `service` from the method of that name on `handlers`.

        `costs` must name every method: a call counts as so many requests toward its player's rate limit, or, if it has
        no token, its address's. `authenticators` names the methods that do not take the port's usual token.
        """
        if differing := costs.keys() ^ service.methods_by_name.keys():
            raise ValueError(f"the costs of {service.name} differ from its methods in {', '.join(sorted(differing))}")
        routes = {
            name: self._guard.wrap(
                method,
                getattr(handlers, name),
                (authenticators or {}).get(name, self._authenticate),
                costs[name],
                self._name,
            )
            for name, method in service.methods_by_name.items()
        }
        self.server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service.full_name, routes)])
        self._names.append(service.full_name)

    async def start(self) -> None:
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self.server)
        reflection.enable_server_reflection([*self._names, health.SERVICE_NAME, reflection.SERVICE_NAME], self.server)
        await self._health.set(LIVENESS, health_pb2.HealthCheckResponse.SERVING)
        await self.set_ready(True)
        await self.server.start()
        self._started = True

    async def stop(self, grace_seconds: float) -> None:
        if not self._started:
            await self.server.start()  # gRPC lets go of a port only if its server has run.
        await self.server.stop(grace_seconds if self._started else 0)

    async def set_ready(self, ready: bool) -> None:
        status = health_pb2.HealthCheckResponse.SERVING if ready else health_pb2.HealthCheckResponse.NOT_SERVING
        for name in ("", *self._names):
            await self._health.set(name, status)


class Host:
    def __init__(self, names: Collection[str], overrides: Mapping[str, Any], clock: Clock) -> None:
        self.names = names
        self.web_address: str | None = None  # set by the gateway
        self._overrides = overrides
        self._databases: list[Database] = []
        self._peers: dict[str, Peer] = {}
        self._drains: list[Callable[[], Awaitable[object]]] = []
        self._stopping = False
        self._failure: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self.clock = clock
        self.settings = settings = self.section(HostSettings)
        self.metrics = Metrics(names)
        self.tracer = open_tracer(settings, names)
        self.jobs = Jobs()
        self.guard = guard = Guard(settings, clock, self.jobs, self.metrics, self.tracer)
        # Unwound last of all, once calls and jobs have ended.
        self.cleanup = contextlib.AsyncExitStack()
        if self.tracer:
            self.cleanup.push_async_callback(self.tracer.close)
        self.service_token = listed_secrets(settings.service_token)[0]
        self.public = Port("public", guard, guard.authenticate_player, settings)
        self.internal = Port("internal", guard, guard.authenticate_service, settings)

    async def listen(self) -> None:
        internal_host = self.settings.internal_host or self.settings.host
        self.public.listen(self.settings.host, self.settings.port)
        self.internal.listen(internal_host, self.settings.internal_port)
        if self.settings.metrics_port is not None:
            await self.cleanup.enter_async_context(self.metrics.serving(internal_host, self.settings.metrics_port))

    def section(self, section: type[AnySection]) -> AnySection:
        return load_section(section, self._overrides)

    async def open_database(self, schema: Schema) -> Database:
        settings = self.section(DatabaseSettings)
        for name in await migrate(schema, settings, apply=settings.migrate_on_start):
            log.info("applied a migration", schema=schema.name, migration=name)
        database = Database(schema.name, settings)
        await database.open()
        self.cleanup.callback(database.close)
        self._databases.append(database)
        return database

    def peer(self, name: str) -> Peer:
        """The internal port of the named service."""
        if name not in self._peers:
            address = getattr(self.settings, f"{name}_address") or (name in self.names and self.internal.address)
            if not address:
                raise StartupError(f"{variable_name(name + '_address')}: must be set, since {name} runs elsewhere")
            self._peers[name] = Peer(name, address, self.service_token)
            self.cleanup.push_async_callback(self._peers[name].close)
        return self._peers[name]

    def on_drain(self, drain: Callable[[], Awaitable[object]]) -> None:
        """`drain` runs first at a stop, while calls are still served."""
        self._drains.append(drain)

    def run_critical(self, name: str, work: Coroutine[Any, Any, object]) -> "asyncio.Task[None]":
        """Runs `work`, which the process cannot do without. If it ends before the stop, `until_failure` raises."""

        async def watch() -> None:
            try:
                await work
            except Exception:
                log.exception("a task that the process depends on failed", task=name)
            finally:
                if not self._stopping and not self._failure.done():
                    self._failure.set_result(name)

        return self.jobs.spawn(watch())

    async def until_failure(self) -> NoReturn:
        """What a serving process waits on. It exits with the error, so that its supervisor starts it again."""
        raise StartupError(f"cannot go on without {await asyncio.shield(self._failure)}: the log says why it stopped")

    async def start(self) -> None:
        await self.internal.start()
        await self.public.start()
        self.metrics.ready.set(1)
        self.jobs.every(_HEALTH_SECONDS, "upkeep", self._check_health)

    async def stop(self) -> None:
        self._stopping = True
        await self._set_ready(False)
        for drain in self._drains:
            try:
                async with asyncio.timeout(self.settings.stop_grace_seconds):
                    await drain()
            except (ApiError, *OUTAGES) as error:
                log.warning("could not drain", error=describe(error))
            except Exception:
                log.exception("a drain failed unexpectedly")
        self.guard.stop_streams()
        await self.public.stop(self.settings.stop_grace_seconds)
        await self.internal.stop(self.settings.stop_grace_seconds)
        await self.jobs.stop()
        await self.cleanup.aclose()

    async def _check_health(self) -> None:
        self.guard.rate_limit.forget_idle()
        self.guard.address_limit.forget_idle()
        ready = False
        try:
            for database in self._databases:
                await database.execute("SELECT 1")
            ready = True
        finally:
            await self._set_ready(ready and not self._stopping)

    async def _set_ready(self, ready: bool) -> None:
        self.metrics.ready.set(ready)
        await self.public.set_ready(ready)
        await self.internal.set_ready(ready)


@contextlib.asynccontextmanager
async def serving(
    services: Collection[Service], overrides: Mapping[str, Any] | None = None, clock: Clock | None = None
) -> AsyncIterator[Host]:
    """Runs `services` in this process. Settings come from `overrides`, then from the environment."""
    overrides = dict(overrides or {})
    if not any(service.needs_secrets for service in services):
        # Nothing here takes a token, so the process is not trusted with the real secrets.
        overrides |= {"token_keys": f"unused:{secrets.token_hex()}", "service_token": secrets.token_hex()}
    raise_open_file_limit()
    host = Host([service.name for service in services], overrides, clock or Clock())
    try:
        await host.listen()
        for service in services:
            await service.install(host)
        await host.start()
        yield host
    finally:
        await host.stop()
