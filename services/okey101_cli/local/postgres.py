"""A private PostgreSQL server in a data folder, for those who name no database."""

import asyncio
import contextlib
import fcntl
import os
import pwd
import secrets
import shlex
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import BinaryIO, Self
from urllib.parse import quote

import psutil

from okey101_cli.local.postgres_programs import ClusterError, find_programs
from okey101_runtime.waits import waiting_for

_SUPERUSER = "okey101"
_SOCKET_FOLDER_PREFIX = "okey101-postgres-"
_STAGING_PREFIX = "pgdata.new-"
_WAIT_SECONDS = 300  # Recovery after a crash counts too.
_STOP_SECONDS = 60
_POLL_SECONDS = 0.01
_FAST_SHUTDOWN, _IMMEDIATE_SHUTDOWN = signal.SIGINT, signal.SIGQUIT
_OPEN_FILES = Path("/proc/self/fd")
_INHERITED_VARIABLES = ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_INITDB_OPTIONS = (
    "--encoding=UTF8",
    "--locale=C",
    f"--username={_SUPERUSER}",
    "--auth-local=trust",
    "--auth-host=reject",
)
_SERVER_OPTIONS = (
    "--listen_addresses=",
    "--max_connections=300",
    # A failed statement's details quote its rows, and those hold hidden tiles and secrets.
    "--log_error_verbosity=terse",
    "--log_checkpoints=off",
)


class Cluster:
    """A PostgreSQL server that listens only on a Unix socket, in a folder closed to other users.

    Two file locks show which processes are alive, since a process id may have been reused: this object holds
    `postgres.lock`, and every process of the server inherits `postgres.running`. Methods raise ClusterError.
    In a coroutine use `async with`, whose start can be cancelled.
    """

    def __init__(self, data_dir: Path, *, durable: bool = True) -> None:
        self._folder = data_dir.absolute()
        self._pgdata = self._folder / "pgdata"
        self._pid_file = self._pgdata / "postmaster.pid"
        self._log = self._folder / "postgres.log"
        self._durable = durable
        self._lock: BinaryIO | None = None
        self._running: BinaryIO | None = None
        self._cancelled = threading.Event()
        # A socket's path holds about 100 bytes, and TMPDIR may be longer than that or closed to the server's account.
        parent = "/tmp" if os.access("/tmp", os.W_OK) else tempfile.gettempdir()
        self._socket_folder = Path(parent, _SOCKET_FOLDER_PREFIX + secrets.token_hex(8))
        self.url = _url(str(self._socket_folder))

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()

    async def __aenter__(self) -> Self:
        await self.restart_in_thread()
        return self

    async def __aexit__(self, *exception: object) -> None:
        self.stop()

    @property
    def pid(self) -> int:
        """The running server's process id."""
        return int(self._pid_file.read_text().split()[0])

    @property
    def is_running(self) -> bool:
        """Whether any process of the server is alive."""
        if self._running is None or not _try_lock(self._running):
            return self._running is not None
        fcntl.flock(self._running, fcntl.LOCK_UN)
        return False

    @contextlib.asynccontextmanager
    async def borrowed(self) -> AsyncIterator[str]:
        """Yields the URL of the server that another process runs in this folder, or else runs one for the block."""
        served_at = None
        with contextlib.suppress(OSError, IndexError), (self._folder / "postgres.lock").open("rb") as lock:
            served_at = None if _try_lock(lock) else self._pid_file.read_text().splitlines()[4]
        if served_at:
            yield _url(served_at)
        else:
            async with self:
                yield self.url

    def start(self) -> None:
        """Returns once the server takes connections, having made or recovered its data."""
        if self._lock is None:
            self.restart()

    def restart(self, immediate: bool = False) -> None:
        """Stops any server of this folder, also one that a killed run left, and starts one at the same URL.

        An immediate stop is a crash, from which the server recovers.
        """
        try:
            self._lock = self._lock or self._lock_folder()
            self._shut_down(_IMMEDIATE_SHUTDOWN if immediate else _FAST_SHUTDOWN, cancellable=True)
            self._launch()
        except BaseException as error:
            self._release()
            if isinstance(error, OSError):
                raise ClusterError(f"Cannot keep a database in {self._folder}: {error}") from error
            raise

    async def restart_in_thread(self) -> None:
        """As `restart`, without blocking the event loop. If it is cancelled, it stops what it has started."""
        with ThreadPoolExecutor(1) as thread:
            try:
                await asyncio.wrap_future(thread.submit(self.restart))
            except asyncio.CancelledError:
                self._cancelled.set()
                thread.shutdown()
                self._cancelled.clear()
                self.stop()  # The restart may have finished just before it was cancelled.
                raise

    def stop(self) -> None:
        """Shuts the server down cleanly, and unlocks the data folder."""
        try:
            self._shut_down(_FAST_SHUTDOWN)
        finally:
            self._release()

    def _release(self) -> None:
        if self._lock and self._running:
            shutil.rmtree(self._socket_folder, ignore_errors=True)
            self._running.close()
            self._lock.close()
            self._lock = self._running = None

    def _lock_folder(self) -> BinaryIO:
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._log.touch(mode=0o600)
        lock = (self._folder / "postgres.lock").open("ab")
        if not _try_lock(lock):
            lock.close()
            raise ClusterError(
                f"Another okey101 process is using the data folder {self._folder}. Stop it, or use another data folder."
            )
        self._running = (self._folder / "postgres.running").open("ab")
        return lock

    def _launch(self) -> None:
        if self._data_version() is None:
            self._initialise()
        # No server that we started is alive, so a pid file of ours is stale. PostgreSQL checks any other pid file.
        pid_text = self._pid_file.read_text(errors="replace") if self._pid_file.exists() else ""
        if _SOCKET_FOLDER_PREFIX in pid_text or not pid_text[:1].isdigit():
            self._pid_file.unlink(missing_ok=True)
        # Made anew, so that a folder of that name which another user has made meanwhile is never used.
        shutil.rmtree(self._socket_folder, ignore_errors=True)
        self._socket_folder.mkdir(mode=0o700)
        self._give_to_server(self._socket_folder)
        self._give_to_server(self._pgdata)
        options = [*_SERVER_OPTIONS, "--port=5432", f"--unix_socket_directories={self._socket_folder}"]
        options += [] if self._durable else ["--fsync=off"]
        with waiting_for(f"PostgreSQL to start, which takes longer when it recovers from a crash. See {self._log}"):
            self._pg_ctl("start", self._pgdata, options)

    def _shut_down(self, mode: signal.Signals, *, cancellable: bool = False) -> None:
        """Returns once no process of the server is alive. A shutdown that takes a minute is made immediate."""
        started, sent, socket_folder = time.monotonic(), None, None
        with waiting_for(f"PostgreSQL to stop. Its process id is in {self._pid_file}, and its log is {self._log}"):
            while self.is_running:
                if (seconds := time.monotonic() - started) > _WAIT_SECONDS:
                    raise ClusterError(f"PostgreSQL does not stop. See {self._log}.")
                number = _IMMEDIATE_SHUTDOWN if seconds > _STOP_SECONDS else mode
                if number != sent and (signalled := self._signal_server(number)):
                    sent, socket_folder = number, signalled
                self._pause(cancellable)
        if socket_folder:
            with contextlib.suppress(OSError):
                socket_folder.rmdir()

    def _signal_server(self, number: signal.Signals) -> Path | None:
        """Signals the server's main process, and returns its socket's folder. Returns None if there is no such process.

        If the main process was killed, its id may belong to another program by now, so its arguments are checked.
        """
        with contextlib.suppress(OSError, ValueError, IndexError, psutil.Error):
            socket_folder, process = self._pid_file.read_text().splitlines()[4], psutil.Process(self.pid)
            # Release 0.1.0 put the folder in quotes.
            if f"--unix_socket_directories={socket_folder}" in (word.replace('"', "") for word in process.cmdline()):
                process.send_signal(number)
                return Path(socket_folder)
        return None

    def _pause(self, cancellable: bool = True) -> None:
        time.sleep(_POLL_SECONDS)
        if cancellable and self._cancelled.is_set():
            raise ClusterError("The start was cancelled.")

    def _initialise(self) -> None:
        """Builds the data aside and then renames it, so that `pgdata` is never half made."""
        for abandoned in self._folder.glob(f"{_STAGING_PREFIX}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        staging = Path(tempfile.mkdtemp(prefix=_STAGING_PREFIX, dir=self._folder))
        try:
            self._give_to_server(staging)
            with waiting_for("PostgreSQL to create its files", after_seconds=10):
                self._pg_ctl("initdb", staging, [*_INITDB_OPTIONS, *([] if self._durable else ["--no-sync"])])
            staging.rename(self._pgdata)
        finally:
            shutil.rmtree(staging, ignore_errors=True)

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

    def _account(self) -> pwd.struct_passwd | None:
        """Returns who runs the server in place of root, whom PostgreSQL refuses. None if this user is not root."""
        owner = self._pgdata.stat().st_uid if self._pgdata.exists() else os.geteuid()
        if os.geteuid() != 0:
            if owner != os.geteuid():
                raise ClusterError(
                    f"{self._pgdata} belongs to another user. Run as that user, or use another data folder."
                )
            return None
        with contextlib.suppress(KeyError):
            return pwd.getpwuid(owner) if owner else pwd.getpwnam("postgres")
        return pwd.getpwnam("nobody")

    def _give_to_server(self, folder: Path) -> None:
        """Makes a folder private to the server's account, also after a copy or a restore."""
        if (account := self._account()) and folder.stat().st_uid != account.pw_uid:
            for path in [*folder.rglob("*"), folder.resolve()]:
                os.chown(path, account.pw_uid, account.pw_gid, follow_symlinks=False)
        folder.chmod(0o700)

    def _pg_ctl(self, action: str, pgdata: Path, options: list[str]) -> None:
        """Runs `pg_ctl`. If that fails or is cancelled, every process that it started is stopped."""
        log_start, child = self._log.stat().st_size, self._spawn_pg_ctl(action, pgdata, options)
        try:
            while child.poll() is None:
                self._pause()
        finally:
            if child.returncode is None:
                os.killpg(child.pid, signal.SIGTERM)
            if child.wait():
                self._shut_down(_IMMEDIATE_SHUTDOWN)
        if child.returncode:
            said = self._log.read_bytes()[log_start:].decode(errors="replace").strip().splitlines()
            raise ClusterError("\n  ".join([f"PostgreSQL did not start. From {self._log}:", *said[-8:]]))

    def _spawn_pg_ctl(self, action: str, pgdata: Path, options: list[str]) -> "subprocess.Popen[bytes]":
        program, account = find_programs(self._data_version()) / "pg_ctl", self._account()
        folder = os.open(pgdata, os.O_RDONLY | os.O_DIRECTORY)
        environment = {name: os.environ[name] for name in _INHERITED_VARIABLES if name in os.environ}
        # Through an inherited descriptor, the account reaches the folder even if it may not enter those above it.
        environment["PGDATA"] = str(_OPEN_FILES / str(folder) if _OPEN_FILES.is_dir() else pgdata)
        try:
            with self._log.open("ab") as log, (self._folder / "postgres.running").open("ab") as running:
                fcntl.flock(running, fcntl.LOCK_EX)
                return subprocess.Popen(
                    [program, action, "--silent", f"--timeout={_WAIT_SECONDS}", f"--options={shlex.join(options)}"],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    cwd="/",
                    env=environment | {"LC_ALL": "C"},
                    pass_fds=[folder, running.fileno()],
                    start_new_session=True,  # The terminal's Ctrl-C must not reach it.
                    user=account and account.pw_uid,
                    group=account and account.pw_gid,
                    extra_groups=account and [],
                )
        except PermissionError:
            raise ClusterError(f"The server's account cannot run {program}. Install it where every user can.") from None
        finally:
            os.close(folder)


def _url(socket_folder: str) -> str:
    return f"postgresql://{_SUPERUSER}@{quote(socket_folder, safe='')}:5432/postgres"


def _try_lock(file: BinaryIO) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
