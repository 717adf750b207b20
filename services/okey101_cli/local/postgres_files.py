"""A private cluster's files, and the account that runs PostgreSQL's programs on them."""

import os
import pwd
import shutil
import socket
import struct
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from okey101_cli.local.postgres_programs import ClusterError

SUPERUSER = "okey101"
PORT = 5432  # Only names the socket file: the server opens no TCP port.

_SOCKET = f".s.PGSQL.{PORT}"
_SOCKET_FOLDER_PREFIX = "okey101-postgres-"
_SSL_REQUEST = struct.pack("!II", 8, 80877103)  # The shortest message that gets a reply.
_OPEN_FILES = Path("/proc/self/fd")
_LONG_PATH = 512  # PostgreSQL cuts paths at 1,024 bytes, its own file names included.
_INHERITED_VARIABLES = ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


@dataclass(frozen=True)
class Account:
    """Who runs the server: this user or, since PostgreSQL refuses root, an unprivileged one."""

    other: pwd.struct_passwd | None

    @classmethod
    def for_data(cls, pgdata: Path) -> Self:
        me = os.geteuid()
        owner = pgdata.stat().st_uid if pgdata.exists() else me
        if me != 0:
            if owner != me:
                raise ClusterError(f"{pgdata} belongs to another user. Run as that user, or use another data folder.")
            return cls(None)
        if owner != 0:
            with suppress(KeyError):
                return cls(pwd.getpwuid(owner))
        for name in ("postgres", "nobody"):
            with suppress(KeyError):
                return cls(pwd.getpwnam(name))
        raise ClusterError("PostgreSQL refuses root, and there is no postgres or nobody account. Run as another user.")

    def take(self, folder: Path) -> None:
        """Makes one of the cluster's own folders private to this account, also after a copy or a restore."""
        if self.other and folder.stat().st_uid != self.other.pw_uid:
            for path in [*folder.rglob("*"), folder.resolve()]:
                os.chown(path, self.other.pw_uid, self.other.pw_gid, follow_symlinks=False)
        folder.chmod(0o700)

    def spawn(
        self, program: Path, pgdata: Path, arguments: Sequence[str], *, output: int, keep: Sequence[int] = ()
    ) -> subprocess.Popen[bytes]:
        """Runs a program on `pgdata` in a session of its own, where the terminal's Ctrl-C does not reach."""
        folder = os.open(pgdata, os.O_RDONLY | os.O_DIRECTORY)
        # Named by an inherited descriptor, the folder is reached without leave to enter the folders above it.
        indirect = (self.other or len(bytes(pgdata)) > _LONG_PATH) and _OPEN_FILES.is_dir()
        try:
            return subprocess.Popen(
                [program, "-D", _OPEN_FILES / str(folder) if indirect else pgdata, *arguments],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                cwd="/",
                env={name: os.environ[name] for name in _INHERITED_VARIABLES if name in os.environ} | {"LC_ALL": "C"},
                pass_fds=[folder, *keep],
                start_new_session=True,
                user=self.other.pw_uid if self.other else None,
                group=self.other.pw_gid if self.other else None,
                extra_groups=[] if self.other else None,
            )
        except PermissionError as error:
            if self.other is None:
                raise
            raise ClusterError(
                f"PostgreSQL refuses root, and the account {self.other.pw_name} cannot run {program}. "
                "Install PostgreSQL where every user can read it, or run as another user."
            ) from error
        finally:
            os.close(folder)


@dataclass(frozen=True)
class PidFile:
    """What a server says of itself in postmaster.pid."""

    pid: int
    socket_folder: Path
    ready: bool

    @classmethod
    def read(cls, pgdata: Path) -> Self | None:
        try:
            lines = (pgdata / "postmaster.pid").read_text(errors="replace").splitlines()
            pid, socket_folder, status = int(lines[0]), Path(lines[4]), lines[7].strip()
        except (FileNotFoundError, IndexError, ValueError):
            return None
        return cls(pid, socket_folder, status == "ready") if pid > 0 else None

    @property
    def is_ours(self) -> bool:
        return self.socket_folder.name.startswith(_SOCKET_FOLDER_PREFIX)


def make_socket_folder(previous: Path | None) -> Path:
    """A private folder for the socket; the previous one again if it can be, so that the URL stays the same."""
    if previous:
        with suppress(OSError):
            previous.mkdir(mode=0o700)
            return previous
    # A socket's path holds about 100 bytes, and TMPDIR may be longer than that or closed to the server's account.
    parent = "/tmp" if os.access("/tmp", os.W_OK) else None
    return Path(tempfile.mkdtemp(prefix=_SOCKET_FOLDER_PREFIX, dir=parent))


def remove_socket_folder(folder: Path) -> None:
    # The pid file in a copy of a running cluster names the original's socket.
    if not answers(folder):
        shutil.rmtree(folder, ignore_errors=True)


def answers(socket_folder: Path) -> bool:
    """Whether a server replies there. A connection alone proves nothing: a dying server's socket still takes one."""
    with socket.socket(socket.AF_UNIX) as probe:
        probe.settimeout(5)
        try:
            probe.connect(str(socket_folder / _SOCKET))
            probe.sendall(_SSL_REQUEST)
            return bool(probe.recv(1))
        except OSError:
            return False
