"""The gateway's settings."""

from typing import Annotated

from pydantic import Field, field_validator
from pydantic_settings import NoDecode

from okey101_runtime.settings import Section, split_commas


class GatewaySettings(Section):
    """The gateway."""

    web_port: int | None = Field(None, ge=0, le=65535)
    """The HTTP port for browsers. Unset: one above the public gRPC port."""
    admin_port: int | None = Field(None, ge=0, le=65535)
    """The port of the console and the studio API. Unset: the gRPC port plus 4, or any if that or the web port is 0."""
    admin_host: str = "127.0.0.1"
    """The address that the admin port listens on, whatever `OKEY101_HOST` is. Keep players away from it."""
    lobby_public_address: str | None = None
    """The lobby's public `HOST:PORT`, or several `IP:PORT` with commas. Not needed if it runs in this process."""
    engine_public_address: str | None = None
    """The engine's, likewise."""
    rating_public_address: str | None = None
    """The rating service's, likewise."""
    web_request_seconds: float = Field(10, gt=0)
    """How long a request may take to arrive, and a new connection may stay silent unless it is a trusted proxy's."""
    web_idle_seconds: int = Field(3700, ge=1)
    """How long an idle connection is kept. Keep it above your proxy's idle timeout, or a request can get a 502."""
    web_ping_seconds: float = Field(10, gt=0)
    """How long a WebSocket may be silent before it is pinged, and how long it then has to answer."""
    max_web_connections: int = Field(20_000, ge=1)
    """Open connections, and never more than half the limit on open files. Past it, the longest idle is closed."""
    max_admin_connections: int = Field(1000, ge=1)
    """The same for the admin port, and never more than an eighth of the limit on open files."""
    cors_origins: Annotated[list[str], NoDecode] = Field(default_factory=list)
    """Other origins whose pages may call the web port, with commas, such as `https://app.example`; `*` allows all."""

    _split = field_validator("cors_origins", mode="before")(split_commas)
