"""Reads a database's URL as libpq would, for a driver that knows only some of its parameters."""

import re
import ssl
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode, urlsplit

# For each parameter that the driver lacks, the values that ask for nothing that it does not do. Others are refused.
_ONLY = {
    "channel_binding": ("disable", "prefer"),
    "gssencmode": ("disable", "prefer"),
    "hostaddr": (),
    "replication": ("0", "false", "no", "off"),
    "require_auth": (),
    "requirepeer": (),
    "requiressl": ("0",),
    "sslcertmode": ("allow",),
    "sslcrldir": (),
    "sslsni": ("1",),
}
# These make no difference to a client that wants only the primary, or have no bearing on security.
_IGNORED = frozenset(
    {
        "client_encoding",
        "fallback_application_name",
        "gssdelegation",
        "keepalives",
        "load_balance_hosts",
        "max_protocol_version",
        "min_protocol_version",
        "sslcompression",
        "sslkeylogfile",
        "target_session_attrs",
    }
)
# The server is asked to send the probes. We notice its silence by our own timeouts.
_SERVER_SETTINGS = {
    "keepalives_idle": "tcp_keepalives_idle",
    "keepalives_interval": "tcp_keepalives_interval",
    "keepalives_count": "tcp_keepalives_count",
    "tcp_user_timeout": "tcp_user_timeout",
}
_FOR_LIBPQ = re.compile(r"port|passfile|service|options|krbsrvname|gsslib|ssl(?!password)\w+")
_IPV6 = re.compile(r"[\da-fA-F]*:[\da-fA-F:.]+")
NOT_A_URL = "is not a postgresql:// URL"


class UrlError(Exception):
    """The URL cannot be used. The message goes on from "the URL", and quotes nothing that may be a password."""


class DatabaseUrl(NamedTuple):
    """A URL, in the parts that the driver takes."""

    by_host: list[str]  # a URL for each host, in order
    connect_seconds: int  # for each host; 0 if the URL does not say
    session: dict[str, str]
    wants_channel_binding: bool  # in place of which the server's certificate is verified


def read_url(url: str) -> DatabaseUrl:
    """Raises UrlError for a malformed URL, and for one that asks for what cannot be done."""
    try:
        parts = urlsplit(url.strip())
        # To libpq a plus is a plus, and passwords have them.
        query = dict(parse_qsl(parts.query.replace("+", "%2B"), strict_parsing=bool(parts.query)))
    except ValueError:
        raise UrlError(f"{NOT_A_URL}. In a password, write @ / ? # [ ] as %40 %2F %3F %23 %5B %5D") from None
    if parts.scheme not in ("postgres", "postgresql"):
        raise UrlError(NOT_A_URL)
    if parts.netloc.count("@") > 1 or "@" in parts.fragment or "/" in parts.path.partition("@")[2]:
        raise UrlError("has a raw @, / or # in its user or password: write them as %40, %2F and %23")
    connect_seconds = _take_number(query, "connect_timeout")
    session = {ours: str(_take_number(query, name)) for name, ours in _SERVER_SETTINGS.items() if name in query}
    wants_channel_binding = query.get("channel_binding") == "require"
    _settle_tls(query)
    for name, allowed in _ONLY.items():
        if name in query and query.pop(name) not in allowed:
            raise UrlError(f"sets {name} in a way that okey101's driver cannot honour: remove it, if that is safe")
    kept = {name: value for name, value in query.items() if name not in _IGNORED}
    kept["target_session_attrs"] = "any"  # The driver's own check trusts what a pooler may remember from long ago.
    credentials, _, hosts = parts.netloc.rpartition("@")
    user, _, password = credentials.partition(":")
    # In libpq a parameter outranks the same thing before the "?". In the driver it is the other way round.
    user, password, database = (
        quote(kept.pop(name), safe="") if name in kept else earlier
        for name, earlier in (("user", user), ("password", password), ("dbname", parts.path[1:]))
    )
    login = f"{user}:{password}" if password else user
    path = database and f"/{database}"  # Without one, PGDATABASE or a service file may name it.
    by_host = []
    for host, port in _places(hosts, kept.pop("host", ""), kept.pop("port", "")):
        place, own = (f"{host}:{port}".rstrip(":"), kept) if host else ("", kept | {"port": port})
        by_host.append(f"postgresql://{login}@{place}{path}?{urlencode(own, quote_via=quote)}")
    return DatabaseUrl(by_host, connect_seconds, session, wants_channel_binding)


def with_database(url: str, name: str) -> str:
    """Returns the URL of another database on the same server."""
    parts = urlsplit(url.strip())
    query = "&".join(it for it in parts.query.split("&") if unquote(it.partition("=")[0]) != "dbname")
    return f"{parts.scheme}://{parts.netloc}/{name}" + (query and f"?{query}")


def for_libpq(url: str) -> tuple[str, str]:
    """Splits one of `by_host` into a URL for PostgreSQL's own programs, which holds no secret, and the password."""
    parts = urlsplit(url)
    query, (credentials, at, host) = dict(parse_qsl(parts.query)), parts.netloc.rpartition("@")
    user, _, password = credentials.partition(":")
    kept = urlencode({name: value for name, value in query.items() if _FOR_LIBPQ.fullmatch(name)}, quote_via=quote)
    return f"postgresql://{user}{at}{host}{parts.path}?{kept}", unquote(password)


def _places(listed: str, host_parameter: str, port_parameter: str) -> list[tuple[str, str]]:
    """Returns each host, as a URL has it before its path, with its port. Either may be empty."""
    split = [(it, "", "") if it.endswith("]") or ":" not in it else it.rpartition(":") for it in listed.split(",")]
    hosts, ports = [it[0] for it in split], [it[2] for it in split]
    if host_parameter:
        hosts = [f"[{it}]" if _IPV6.fullmatch(it) else quote(it, safe="") for it in host_parameter.split(",")]
    if port_parameter:
        ports = port_parameter.split(",")
    if len(ports) not in (1, len(hosts)):
        raise UrlError("must have one port, or one for each host")
    if not all(it.isdecimal() for it in ports if it):
        raise UrlError(NOT_A_URL)
    return [(host, ports[index % len(ports)]) for index, host in enumerate(hosts)]


def _take_number(query: dict[str, str], name: str) -> int:
    text = query.pop(name, "0")
    if not (text.isdecimal() and len(text) < 10):
        raise UrlError(f"must have a whole number as its {name}")
    return int(text)


def _settle_tls(query: dict[str, str]) -> None:
    if query.get("requiressl") == "1":
        del query["requiressl"]
        if not query.get("sslmode", "").startswith("verify"):
            query["sslmode"] = "require"
    # The driver cannot bind the password to the TLS channel. A verified certificate keeps the same impostor out.
    if query.get("channel_binding") == "require":
        del query["channel_binding"]
        query["sslmode"] = "verify-full"
        query.setdefault("sslrootcert", "system")
    if query.get("sslrootcert") == "system":
        # Anyone can get a certificate from a public authority, so only its name proves anything.
        if query.setdefault("sslmode", "verify-full") != "verify-full":
            raise UrlError("has sslrootcert=system, which needs sslmode=verify-full")
        if (bundle := ssl.get_default_verify_paths().cafile) is None:
            raise UrlError("needs the system's certificate authorities, and there are none: set SSL_CERT_FILE")
        query["sslrootcert"] = bundle
