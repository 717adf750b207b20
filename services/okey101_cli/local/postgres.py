"""A private PostgreSQL cluster in a data folder, for those who name no database server."""

import fcntl
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self
from urllib.parse import quote

from okey101_cli.local.postgres_files import (
    PORT,
    SUPERUSER,
    Account,
    PidFile,
    answers,
    make_socket_folder,
    remove_socket_folder,
)
from okey101_cli.local.postgres_programs import ClusterError, find_programs

__all__ = ["Cluster", "ClusterError", "find_programs"]

_START_SECONDS = 300  # Recovery after a crash counts too.
_STOP_SECONDS = 60
_FAST_SHUTDOWN = signal.SIGINT
_IMMEDIATE_SHUTDOWN = signal.SIGQUIT
_NOT_DURABLE = "--fsync=off"
_STAGING_PREFIX = "pgdata.new-"


class Cluster:
    """A PostgreSQL server that listens only on a Unix socket, in a folder closed to other users.

    Two file locks tell who is alive, as a process id cannot once it has been reused: this object holds
    `postgres.lock`, and every process of the server inherits `postgres.running`.
    """

    def __init__(self, data_dir: Path, *, durable: bool = True) -> None:
        self._folder = data_dir.absolute()
        self._pgdata = self._folder / "pgdata"
        self._log = self._folder / "postgres.log"
        self._durable = durable
        self._locks = ExitStack()
        self._running_lock: int | None = None
        self._socket_folder: Path | None = None
        self._child: subprocess.Popen[bytes] | None = None
        self._adopted_pid: int | None = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    @property
    def url(self) -> str:
        """The superuser's URL of the `postgres` database."""
        if self._socket_folder is None:
            raise ClusterError("The cluster has no URL until it is started.")
        return f"postgresql://{SUPERUSER}@{quote(str(self._socket_folder), safe='')}:{PORT}/postgres"

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else self._adopted_pid

    @property
    def is_running(self) -> bool:
        if self._child:
            return self._child.poll() is None
        return self._running_lock is not None and not self._server_is_gone()

    def start(self) -> None:
        """Returns once the server takes connections, having made, adopted or recovered it."""
        if self._running_lock is not None:
            return
        with self._stopping_on_failure():
            self._lock()
            if not self._adopt():
                self._launch()

    def stop(self) -> None:
        """Shuts the server down cleanly and lets go of the data folder."""
        if self._running_lock is None:
            return
        try:
            self._shut_down(_FAST_SHUTDOWN)
        finally:
            self._running_lock = None
            self._locks.close()

    def restart(self, immediate: bool = False) -> None:
        """Comes back at the same URL. An immediate restart is a crash: the server recovers from its log."""
        if self._running_lock is None:
            self.start()
            return
        with self._stopping_on_failure():
            self._shut_down(_IMMEDIATE_SHUTDOWN if immediate else _FAST_SHUTDOWN)
            self._launch()

    @contextmanager
    def _stopping_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            self.stop()
            if isinstance(error, OSError):
                raise ClusterError(f"Cannot keep a database in {self._folder}: {error}") from error
            raise

    def _lock(self) -> None:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with ExitStack() as locks:
            if not _try_lock(locks.enter_context(_opened(self._folder / "postgres.lock"))):
                raise ClusterError(
                    f"Another okey101 process is using the data folder {self._folder}. "
                    "Stop it, or use another data folder."
                )
            self._running_lock = locks.enter_context(_opened(self._folder / "postgres.running"))
            self._locks = locks.pop_all()

    def _server_is_gone(self) -> bool:
        assert self._running_lock is not None
        if not _try_lock(self._running_lock):
            return False
        fcntl.flock(self._running_lock, fcntl.LOCK_UN)
        return True

    def _adopt(self) -> bool:
        """Takes over the server that a killed run left behind, if there is one and it is fit for use."""

        def settled() -> bool:
            found = PidFile.read(self._pgdata)
            return self._server_is_gone() or (found is not None and found.ready)

        if not _wait_until(settled, _START_SECONDS):
            raise ClusterError(f"An earlier PostgreSQL server neither starts nor stops. See {self._log}.")
        server = PidFile.read(self._pgdata)
        if server is None or self._server_is_gone():
            return False
        self._adopted_pid, self._socket_folder = server.pid, server.socket_folder
        durable = _NOT_DURABLE.encode() not in (self._pgdata / "postmaster.opts").read_bytes()
        if durable == self._durable and answers(server.socket_folder):
            return True
        self._shut_down(_FAST_SHUTDOWN)
        return False

    def _launch(self) -> None:
        account = Account.for_data(self._pgdata)
        programs = find_programs(self._data_version())
        if self._data_version() is None:
            self._initialise(programs, account)
        account.take(self._pgdata)
        self._clear_stale_pid_file()
        self._socket_folder = make_socket_folder(self._socket_folder)
        account.take(self._socket_folder)
        settings = [
            "--listen_addresses=",
            f"--port={PORT}",
            f'--unix_socket_directories="{self._socket_folder}"',
            "--max_connections=300",
            # A failed statement's details quote its rows, and those hold hidden tiles and secrets.
            "--log_error_verbosity=terse",
            "--log_checkpoints=off",
            *([] if self._durable else [_NOT_DURABLE]),
        ]
        with _opened(self._log) as log, _opened(self._folder / "postgres.running") as running:
            log_start = os.fstat(log).st_size
            fcntl.flock(running, fcntl.LOCK_EX)
            child = self._child = account.spawn(
                programs / "postgres", self._pgdata, settings, output=log, keep=[running]
            )

        def ready() -> bool:
            server = PidFile.read(self._pgdata)
            return server is not None and server.ready and server.socket_folder == self._socket_folder

        _wait_until(lambda: child.poll() is not None or ready(), _START_SECONDS)
        if not ready():
            raise self._failure("PostgreSQL did not start", log_start)

    def _data_version(self) -> int | None:
        if not self._pgdata.exists() or not any(self._pgdata.iterdir()):
            return None
        try:
            return int((self._pgdata / "PG_VERSION").read_text())
        except (FileNotFoundError, ValueError):
            raise ClusterError(
                f"{self._pgdata} has no valid PG_VERSION file, so it is damaged or is not a database. "
                "Restore it, move it away, or use another data folder."
            ) from None

    def _initialise(self, programs: Path, account: Account) -> None:
        """Builds the cluster aside and renames it, so that `pgdata` is never half made."""
        for abandoned in self._folder.glob(f"{_STAGING_PREFIX}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        staging = Path(tempfile.mkdtemp(prefix=_STAGING_PREFIX, dir=self._folder))
        options = [
            "--encoding=UTF8",
            "--locale=C",
            f"--username={SUPERUSER}",
            "--auth-local=trust",
            "--auth-host=reject",
        ]
        if not self._durable:
            options.append("--no-sync")
        try:
            account.take(staging)
            with _opened(self._log) as log:
                log_start = os.fstat(log).st_size
                initdb = account.spawn(programs / "initdb", staging, options, output=log)
            try:
                if initdb.wait() != 0:
                    raise self._failure("PostgreSQL could not make a new database", log_start)
            finally:
                if initdb.poll() is None:
                    os.killpg(initdb.pid, signal.SIGTERM)
                    initdb.wait()
            staging.rename(self._pgdata)
        finally:
            shutil.rmtree(staging, ignore_errors=True)

    def _clear_stale_pid_file(self) -> None:
        stale = PidFile.read(self._pgdata)
        if stale and not stale.is_ours:
            return  # A server that was started by hand holds no lock of ours: PostgreSQL must judge if it lives.
        if stale:
            remove_socket_folder(stale.socket_folder)
        (self._pgdata / "postmaster.pid").unlink(missing_ok=True)

    def _shut_down(self, mode: signal.Signals) -> None:
        if self._child or self._adopted_pid:
            for attempt in (mode, _IMMEDIATE_SHUTDOWN):
                self._signal(attempt)
                if _wait_until(self._server_is_gone, _STOP_SECONDS):
                    break
            else:
                raise ClusterError(f"PostgreSQL does not stop. See {self._log}.")
        if self._child:
            self._child.wait()
        self._child = self._adopted_pid = None
        if self._socket_folder:
            remove_socket_folder(self._socket_folder)

    def _signal(self, number: signal.Signals) -> None:
        if self._child:
            self._child.send_signal(number)
        elif self._adopted_pid and not self._server_is_gone():
            with suppress(ProcessLookupError):
                os.kill(self._adopted_pid, number)

    def _failure(self, what: str, log_start: int) -> ClusterError:
        said = self._log.read_bytes()[log_start:].decode(errors="replace").strip().splitlines()
        return ClusterError("\n  ".join([f"{what}. From {self._log}:", *said[-8:]]))


@contextmanager
def _opened(path: Path) -> Iterator[int]:
    descriptor = os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _try_lock(descriptor: int) -> bool:
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _wait_until(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True
