"""Finds the machine's PostgreSQL programs."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

OVERRIDE = "OKEY101_POSTGRES_BIN"
OLDEST_VERSION = 14

_SERVER_PROGRAMS = ("initdb", "pg_ctl", "postgres")
_CLIENT_PROGRAMS = ("pg_dump", "pg_restore", "psql")
_CHECKOUT = Path(__file__).resolve().parents[3]
# Debian, Red Hat, Homebrew (Apple silicon, Intel, Linux), Postgres.app, and where `make` installs for root.
_USUAL_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "home/linuxbrew/.linuxbrew/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
    "opt/okey101/postgres/bin",
)
_HOW_TO_INSTALL = f"""Install PostgreSQL with one of:
  sudo apt-get install postgresql           (Debian, Ubuntu)
  brew install postgresql@17                (macOS)
  conda install -c conda-forge postgresql   (needs no root)
Or set {OVERRIDE} to the folder that holds initdb, or OKEY101_DATABASE_URL to a running server."""


class ClusterError(Exception):
    """The private cluster cannot run, or a PostgreSQL program is missing. The message says what to do about it."""


def find_programs(version: int | None = None) -> Path:
    """The folder with initdb, pg_ctl and postgres, of the given major version if there is one to match."""
    override = os.environ.get(OVERRIDE)
    passed_over: list[str] = []
    for folder in [Path(override).expanduser().absolute()] if override else [*_on_path("initdb"), *_off_path()]:
        found = _major_version(folder, _SERVER_PROGRAMS)
        if found is None:
            continue
        if found == version or (version is None and found >= OLDEST_VERSION):
            return folder
        passed_over.append(f"version {found} in {folder}")

    if override and not passed_over:
        raise ClusterError(
            f"{OVERRIDE} is {override}, which does not hold working initdb, pg_ctl and postgres programs. "
            "Correct it or unset it."
        )
    others = f" (only {', '.join(dict.fromkeys(passed_over))})" if passed_over else ""
    if version is None:
        raise ClusterError(
            f"Found no PostgreSQL server of version {OLDEST_VERSION} or later{others}. {_HOW_TO_INSTALL}"
        )
    raise ClusterError(
        f"The data folder was made by PostgreSQL {version}, and no other major version can open it, but its programs "
        f"were not found{others}. Install PostgreSQL {version} (apt: postgresql-{version}, Homebrew: "
        f"postgresql@{version}, conda-forge: postgresql={version}), set {OVERRIDE} to the folder that holds them, "
        "or use a new data folder."
    )


def find_client_programs(server_version: int | None = None) -> Path:
    """Returns a folder with pg_dump, pg_restore and psql. Raises ClusterError.

    Given a server's version, it chooses the oldest programs that can dump that server, because a dump can be read only
    by programs as new as those that wrote it. Otherwise it chooses the newest, which can read the most dumps.
    """
    override, on_path = os.environ.get(OVERRIDE), list(_on_path("pg_dump"))
    by_version: dict[int, Path] = {}
    for folder in dict.fromkeys(
        [Path(override).expanduser().absolute(), *on_path] if override else [*on_path, *_off_path()]
    ):
        if version := _major_version(folder, _CLIENT_PROGRAMS):
            by_version.setdefault(version, folder)
    needed = server_version or OLDEST_VERSION
    if fitting := [version for version in by_version if version >= needed]:
        return by_version[min(fitting) if server_version else max(fitting)]
    others = ", ".join(f"version {version} in {folder}" for version, folder in by_version.items())
    raise ClusterError(
        f"Found no pg_dump, pg_restore and psql of version {needed} or later{others and f' (only {others})'}. "
        f"Install them (apt: postgresql-client-{server_version or 'N'}, Homebrew or conda-forge: postgresql), "
        f"or set {OVERRIDE} to the folder that holds them."
    )


def _on_path(program: str) -> Iterator[Path]:
    # Often only some of the programs are linked into PATH: the rest are beside the link's target. This also skips
    # Debian's pg_wrapper, which has no programs beside it, and which chooses a version by its arguments.
    for entry in filter(None, os.get_exec_path()):
        yield Path(os.path.realpath(Path(entry, program))).parent


def _off_path() -> Iterator[Path]:
    if (pg_config := shutil.which("pg_config")) and (folder := _output(pg_config, "--bindir")):
        yield Path(folder)
    for pattern in _USUAL_FOLDERS:
        yield from sorted(Path("/").glob(pattern), key=_numbers, reverse=True)
    yield _CHECKOUT / ".tools" / "postgres" / "bin"


def _numbers(folder: Path) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", str(folder))]


def _major_version(folder: Path, programs: Sequence[str]) -> int | None:
    if not all(os.access(folder / program, os.X_OK) for program in programs):
        return None
    match = re.search(r"\(PostgreSQL\) (\d+)", _output(str(folder / programs[-1]), "--version"))
    return int(match[1]) if match else None


def _output(*command: str) -> str:
    """What a program prints, or nothing if it does not work."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=30, check=True)
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.strip()
