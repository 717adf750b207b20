"""A gRPC server on one port, with health checks and reflection."""

import socket
from collections.abc import Mapping
from typing import Any

import grpc
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from okey101.wire.channels import host_port
from okey101.wire.keepalive import KEEPALIVE_MS, KEEPALIVE_TIMEOUT_MS, MIN_PING_INTERVAL_MS
from okey101_runtime.addresses import with_ipv6
from okey101_runtime.errors import StartupError
from okey101_runtime.rpc.grpc_handlers import route_handler, session_handler
from okey101_runtime.rpc.guard import Authenticator, Guard, Route
from okey101_runtime.rpc.sessions import ServedSessionOpener
from okey101_runtime.settings import HostSettings

# The health name that answers as long as the event loop does. The empty name says whether the process is ready.
LIVENESS = "liveness"
SERVER_OPTIONS = (
    ("grpc.so_reuseport", 0),
    ("grpc.max_receive_message_length", 1024 * 1024),
    # After a restart every client opens its stream at once.
    ("grpc.server.max_pending_requests", 20_000),
    ("grpc.server.max_pending_requests_hard_limit", 40_000),
    ("grpc.http2.min_ping_interval_without_data_ms", MIN_PING_INTERVAL_MS),
    ("grpc.server_handshake_timeout_ms", 10_000),  # By default a silent connection is kept for two minutes.
    # Requests are small, and measuring the bandwidth would send a ping for each.
    ("grpc.http2.bdp_probe", 0),
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.keepalive_time_ms", 2 * KEEPALIVE_MS),
    ("grpc.keepalive_timeout_ms", 2 * KEEPALIVE_TIMEOUT_MS),
    ("grpc.http2.ping_timeout_ms", 2 * KEEPALIVE_TIMEOUT_MS),
)


def unlimited(service: ServiceDescriptor) -> dict[str, int]:
    """Returns costs of 0 for every method, for a service that only other services, or the studio, can call."""
    return {method.name: 0 for method in service.methods if not method.client_streaming}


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


def _bound_socket(host: str, port: int) -> socket.socket:
    """Binds the first of the host's addresses that this machine has. Raises OSError."""
    error = OSError()
    for family, kind, _, _, address in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM):
        try:
            with socket.socket(family, kind) as bound:
                bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                bound.bind(address)
                return bound.dup()
        except OSError as raised:
            error = raised
    raise error


def _port_in_use(host: str, port: int) -> StartupError:
    return StartupError(f"cannot listen on {host_port(host, port)}: is the port in use?")


class GrpcServer:
    """A gRPC server with health and reflection."""

    def __init__(self, name: str, guard: Guard, authenticate: Authenticator, settings: HostSettings) -> None:
        self._name = name
        self.server = grpc.aio.server(options=(*SERVER_OPTIONS, *_connection_age_options(settings)))
        self.sessions: dict[str, ServedSessionOpener] = {}  # by method, for a gateway in this process to open directly
        self._guard = guard
        self._proxies = settings.trusted_proxies
        self._authenticate = authenticate
        self._names: list[str] = []
        self._health = health.aio.HealthServicer()
        self._reservation: socket.socket | None = None
        self._started = False

    def reserve(self, host: str, port: int) -> None:
        """Binds the port without listening: its number is known, and connections are refused. Raises StartupError."""
        try:
            self._reservation = _bound_socket(with_ipv6(host), port)
        except (OSError, UnicodeError):
            raise _port_in_use(host, port) from None
        self._host, self.number = host, self._reservation.getsockname()[1]
        self.address = local_address(host, self.number)

    def listen(self) -> None:
        """Begins to accept connections on the reserved port. They wait until `start`. Raises StartupError."""
        if self._reservation:
            self._reservation.close()
            self._reservation = None
            try:
                self.server.add_insecure_port(host_port(self._host, self.number))
            except RuntimeError:
                raise _port_in_use(self._host, self.number) from None

    def mount(
        self,
        service: ServiceDescriptor,
        handlers: object,
        costs: Mapping[str, int],
        authenticators: Mapping[str, Authenticator] | None = None,
    ) -> dict[str, Route]:
        """Serves each method of `service` but its sessions from the method of that name on `handlers`.

        `costs` must name every method: a call counts as so many requests toward its player's rate limit, or, if it has
        no token, its address's. `authenticators` names the methods that do not take the port's usual token.
        """
        methods = {method.name: method for method in service.methods if not method.client_streaming}
        if differing := costs.keys() ^ methods.keys():
            raise ValueError(f"the costs of {service.name} differ from its methods in {', '.join(sorted(differing))}")
        authenticators = dict.fromkeys(methods, self._authenticate) | dict(authenticators or {})
        routes = {
            name: self._guard.route(method, getattr(handlers, name), authenticators[name], costs[name], self._name)
            for name, method in methods.items()
        }
        self._add(service, {name: route_handler(self._guard, route, self._proxies) for name, route in routes.items()})
        self._names.append(service.full_name)
        return routes

    def mount_session(
        self, method: MethodDescriptor, open_session: ServedSessionOpener, *, batched: bool = False
    ) -> None:
        """Serves a two-way stream."""
        self.sessions[method.full_name] = open_session
        self._add(method.containing_service, {method.name: session_handler(open_session, batched)})

    def _add(self, service: ServiceDescriptor, handlers: "dict[str, grpc.RpcMethodHandler[bytes, Any]]") -> None:
        self.server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(service.full_name, handlers)])

    async def start(self) -> None:
        """Starts serving what is mounted."""
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self.server)
        reflection.enable_server_reflection([*self._names, health.SERVICE_NAME, reflection.SERVICE_NAME], self.server)
        await self._health.set(LIVENESS, health_pb2.HealthCheckResponse.SERVING)
        await self.set_ready(True)
        self.listen()
        await self.server.start()
        self._started = True

    async def stop(self, grace_seconds: float) -> None:
        """Stops serving, and gives running calls that long to finish."""
        if self._reservation:
            self._reservation.close()
        if not self._started:
            await self.server.start()  # gRPC lets go of a port only if its server has run.
        await self.server.stop(grace_seconds if self._started else 0)

    async def set_ready(self, ready: bool) -> None:
        """Sets what health checks answer."""
        status = health_pb2.HealthCheckResponse.SERVING if ready else health_pb2.HealthCheckResponse.NOT_SERVING
        for name in ("", *self._names):
            await self._health.set(name, status)
