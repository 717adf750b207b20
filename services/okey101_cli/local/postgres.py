"""A private PostgreSQL server in a data folder, for those who name no database. `pg_ctl` starts and stops it."""

import contextlib
import fcntl
import os
import pwd
import secrets
import shlex
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, Self
from urllib.parse import quote

import psutil

from okey101_cli.local.postgres_programs import ClusterError, find_programs

_SUPERUSER = "okey101"
_SOCKET_FOLDER_PREFIX = "okey101-postgres-"
_STAGING_PREFIX = "pgdata.new-"
_WAIT_SECONDS = 300  # Recovery after a crash counts too.
_STOP_SECONDS = 60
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

    Two file locks tell who is alive, which a process id cannot once it has been reused: this object holds
    `postgres.lock`, and every process of the server inherits `postgres.running`. Methods raise ClusterError.
    """

    def __init__(self, data_dir: Path, *, durable: bool = True) -> None:
        self._folder = data_dir.absolute()
        self._pgdata = self._folder / "pgdata"
        self._pid_file = self._pgdata / "postmaster.pid"
        self._log = self._folder / "postgres.log"
        self._durable = durable
        self._lock: BinaryIO | None = None
        self._running: BinaryIO | None = None
        # A socket's path holds about 100 bytes, and TMPDIR may be longer than that or closed to the server's account.
        parent = "/tmp" if os.access("/tmp", os.W_OK) else tempfile.gettempdir()
        self._socket_folder = Path(parent, _SOCKET_FOLDER_PREFIX + secrets.token_hex(8))
        self.url = _url(str(self._socket_folder))

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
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

    @contextlib.contextmanager
    def borrowed(self) -> Iterator[str]:
        """Yields the URL of the server that another process runs in this folder, or else runs one for the block."""
        served_at = None
        with contextlib.suppress(OSError, IndexError), (self._folder / "postgres.lock").open("rb") as lock:
            served_at = None if _try_lock(lock) else self._pid_file.read_text().splitlines()[4]
        if served_at:
            yield _url(served_at)
        else:
            with self:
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
            self._shut_down("immediate" if immediate else "fast")
            self._launch()
        except BaseException as error:
            self.stop()
            if isinstance(error, OSError):
                raise ClusterError(f"Cannot keep a database in {self._folder}: {error}") from error
            raise

    def stop(self) -> None:
        """Shuts the server down cleanly, and unlocks the data folder."""
        if self._lock and self._running:
            try:
                with self._lock, self._running:
                    self._shut_down("fast")
            finally:
                self._lock = self._running = None
            shutil.rmtree(self._socket_folder, ignore_errors=True)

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
        # No server of ours is alive, so its file is stale. Of one started by hand, PostgreSQL must be the judge.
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
        with (self._folder / "postgres.running").open("ab") as running:
            fcntl.flock(running, fcntl.LOCK_EX)
            self._pg_ctl("start", self._pgdata, f"--options={shlex.join(options)}", inherited=[running.fileno()])

    def _shut_down(self, mode: str) -> None:
        deadline = time.monotonic() + _WAIT_SECONDS
        while self.is_running:
            if time.monotonic() > deadline:
                raise ClusterError(f"PostgreSQL does not stop. See {self._log}.")
            # If the main process was killed, its id may be a stranger's by now. The others end by themselves.
            with contextlib.suppress(OSError, ValueError, IndexError, psutil.Error, ClusterError):
                socket_folder = self._pid_file.read_text().splitlines()[4]
                if f"--unix_socket_directories={socket_folder}" in psutil.Process(self.pid).cmdline():
                    stop_mode, mode = mode, "immediate"
                    self._pg_ctl("stop", self._pgdata, f"--mode={stop_mode}", f"--timeout={_STOP_SECONDS}")
                    Path(socket_folder).rmdir()
            time.sleep(0.01)

    def _initialise(self) -> None:
        """Builds the data aside and then renames it, so that `pgdata` is never half made."""
        for abandoned in self._folder.glob(f"{_STAGING_PREFIX}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        staging = Path(tempfile.mkdtemp(prefix=_STAGING_PREFIX, dir=self._folder))
        self._give_to_server(staging)
        options = [*_INITDB_OPTIONS, *([] if self._durable else ["--no-sync"])]
        self._pg_ctl("initdb", staging, f"--options={shlex.join(options)}")
        staging.rename(self._pgdata)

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

    def _pg_ctl(self, action: str, pgdata: Path, *options: str, inherited: Sequence[int] = ()) -> None:
        program, account = find_programs(self._data_version()) / "pg_ctl", self._account()
        log_start, folder = self._log.stat().st_size, os.open(pgdata, os.O_RDONLY | os.O_DIRECTORY)
        environment = {name: os.environ[name] for name in _INHERITED_VARIABLES if name in os.environ}
        # Through an inherited descriptor, the account reaches the folder even if it may not enter those above it.
        environment["PGDATA"] = str(_OPEN_FILES / str(folder) if _OPEN_FILES.is_dir() else pgdata)
        try:
            with self._log.open("ab") as log:
                status = subprocess.call(
                    [program, action, "--silent", f"--timeout={_WAIT_SECONDS}", *options],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    cwd="/",
                    env=environment | {"LC_ALL": "C"},
                    pass_fds=[folder, *inherited],
                    start_new_session=True,  # The terminal's Ctrl-C must not reach it.
                    user=account and account.pw_uid,
                    group=account and account.pw_gid,
                    extra_groups=account and [],
                )
        except PermissionError:
            raise ClusterError(f"The server's account cannot run {program}. Install it where every user can.") from None
        finally:
            os.close(folder)
        if status:
            said = self._log.read_bytes()[log_start:].decode(errors="replace").strip().splitlines()
            raise ClusterError("\n  ".join([f"PostgreSQL did not start. From {self._log}:", *said[-8:]]))


def _url(socket_folder: str) -> str:
    return f"postgresql://{_SUPERUSER}@{quote(socket_folder, safe='')}:5432/postgres"


def _try_lock(file: BinaryIO) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
