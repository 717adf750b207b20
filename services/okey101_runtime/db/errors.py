"""Tells a database that is unavailable from a mistake of our own."""

import contextlib
import os
import ssl
import traceback
from collections.abc import Iterator

import asyncpg

from okey101_runtime.errors import ExpectedError

# Raised when the database is down, slow, restarting, read-only after a failover, or chose us to lose a race.
_OUTAGES = (
    ConnectionError,
    TimeoutError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.TransactionRollbackError,
    asyncpg.ReadOnlySQLTransactionError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.ObjectNotInPrerequisiteStateError,  # closed to connections for maintenance
    asyncpg.InternalClientError,
    asyncpg.InterfaceError,
)
_CAUSES = {
    asyncpg.InvalidAuthorizationSpecificationError: "it refuses our user or password",
    asyncpg.TooManyConnectionsError: "it has no connection left (max_connections)",
    asyncpg.ReadOnlySQLTransactionError: "it is read-only, as a standby is",
    ssl.SSLError: "TLS failed, or its certificate is not trusted",
    AttributeError: "the connection was cut",  # see _was_cut_mid_statement
}


class DatabaseUnavailable(ExpectedError):
    """The database could not be reached, or could not do the work just now. A commit's outcome is unknown."""


@contextlib.contextmanager
def detecting_outages(*, connecting: bool = False) -> Iterator[None]:
    """Raises DatabaseUnavailable for an outage in the block. While `connecting`, any refusal is one."""
    try:
        yield
    except Exception as error:
        is_refusal = connecting and isinstance(error, OSError | asyncpg.PostgresError)
        is_outage = isinstance(error, _OUTAGES) or is_refusal or _was_cut_mid_statement(error)
        # asyncpg has one type for a closed connection and for a query given the wrong number of arguments.
        if not is_outage or str(error).startswith("the server expects"):
            raise
        # The error's own message is left out, because it can quote a row.
        code = error.errno if isinstance(error, OSError) else None
        cause = os.strerror(code) if code and code > 0 else type(error).__name__
        cause = next((text for kind, text in _CAUSES.items() if isinstance(error, kind)), cause)
        raise DatabaseUnavailable(f"the database is unavailable: {cause}") from error


def _was_cut_mid_statement(error: Exception) -> bool:
    """Returns whether asyncpg failed because its connection was terminated during a statement.

    Terminating sets the connection's protocol to None, and the statement's next step still uses the protocol.
    """
    if not isinstance(error, AttributeError) or error.obj is not None:
        return False
    frame, _ = list(traceback.walk_tb(error.__traceback__))[-1]
    return str(frame.f_globals.get("__name__")).startswith("asyncpg.")
