"""Finds the machine's PostgreSQL server programs."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

OVERRIDE = "OKEY101_POSTGRES_BIN"
OLDEST_VERSION = 14

_PROGRAMS = ("initdb", "pg_ctl", "postgres")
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
    """The private cluster cannot run; the message says what to do about it."""


def find_programs(version: int | None = None) -> Path:
    """The folder with initdb, pg_ctl and postgres, of the given major version if there is one to match."""
    override = os.environ.get(OVERRIDE)
    passed_over: list[str] = []
    for folder in [Path(override).expanduser().absolute()] if override else _candidates():
        found = _major_version(folder)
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


def _candidates() -> Iterator[Path]:
    for entry in filter(None, os.get_exec_path()):
        # Often only some of the programs are linked into PATH: the rest are beside the link's target.
        yield Path(os.path.realpath(Path(entry, "initdb"))).parent
    if (pg_config := shutil.which("pg_config")) and (folder := _output(pg_config, "--bindir")):
        yield Path(folder)
    for pattern in _USUAL_FOLDERS:
        yield from sorted(Path("/").glob(pattern), key=_numbers, reverse=True)
    yield _CHECKOUT / ".tools" / "postgres" / "bin"


def _numbers(folder: Path) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", str(folder))]


def _major_version(folder: Path) -> int | None:
    if not all(os.access(folder / program, os.X_OK) for program in _PROGRAMS):
        return None
    match = re.search(r"\(PostgreSQL\) (\d+)", _output(str(folder / "postgres"), "--version"))
    return int(match[1]) if match else None


def _output(*command: str) -> str:
    """What a program prints, or nothing if it does not work."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=30, check=True)
    except (OSError, subprocess.SubprocessError):
        return ""
    return done.stdout.strip()
