import fcntl
import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from okey101_cli.local.postgres import Cluster
from okey101_cli.local.postgres_programs import ClusterError, find_programs
from tests.support.databases import query
from tests.support.programs import missing

STARTED_AT = "SELECT pg_postmaster_start_time()"
OWNER = """
import signal, sys
from pathlib import Path
from okey101_cli.local.postgres import Cluster

signal.signal(signal.SIGINT, lambda *_: None)
with Cluster(Path(sys.argv[1]), durable=False) as cluster:
    print(cluster.url, flush=True)
    sys.stdin.read()
"""


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    try:
        find_programs()
    except ClusterError:
        missing("postgres")
    folder = tmp_path_factory.mktemp("template")
    with quick(folder) as cluster:
        query(cluster.url, "CREATE TABLE tiles AS SELECT 'R7' AS name")
    return folder


@pytest.fixture
def folder(template, tmp_path):
    """A stopped cluster that holds one tile. Copying is quicker than initdb."""
    yield shutil.copytree(template, tmp_path / "data")
    shutil.rmtree(tmp_path / "data", ignore_errors=True)


def quick(folder):
    return Cluster(folder, durable=False)


def tile(cluster):
    return query(cluster.url, "SELECT name FROM tiles")


def socket_folder(url):
    return Path(unquote(urlsplit(url).netloc.partition("@")[2].rpartition(":")[0]))


def server_pid(folder):
    return int((folder / "pgdata/postmaster.pid").read_text().split()[0])


@contextmanager
def owner_process(folder):
    command = [sys.executable, "-c", OWNER, folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True) as owner:
        yield owner, owner.stdout.readline().decode().strip()


def orphan(folder):
    """Leaves a server running, as a killed run does, and returns its URL."""
    with owner_process(folder) as (owner, url):
        owner.kill()
    return url


@pytest.mark.usefixtures("template")
def test_a_new_cluster_works_deep_in_a_closed_folder_with_an_awkward_name(tmp_path):
    home = tmp_path / "home"
    home.mkdir(mode=0o700)
    with Cluster(home.joinpath("""Ayşe's "okey", $HOME""", *["long name " * 20] * 3)) as cluster:
        names = ("server_encoding", "max_connections", "fsync", "listen_addresses")
        assert [query(cluster.url, f"SHOW {name}") for name in names] == ["UTF8", "300", "on", ""]
        assert socket_folder(cluster.url).stat().st_mode & 0o777 == 0o700
    assert (home.stat().st_mode & 0o777, home.stat().st_uid) == (0o700, os.geteuid())
    assert not socket_folder(cluster.url).exists()
    assert not list(home.rglob("postmaster.pid"))


@pytest.mark.parametrize("immediate", [False, True])
def test_a_restart_keeps_the_url_and_the_data(folder, immediate):
    with quick(folder) as cluster:
        url, started = cluster.url, query(cluster.url, STARTED_AT)
        query(url, "UPDATE tiles SET name = 'K1'")
        cluster.restart(immediate)
        assert (cluster.url, tile(cluster)) == (url, "K1")
        assert query(url, STARTED_AT) > started
    assert ("automatic recovery" in (folder / "postgres.log").read_text()) == immediate


def test_a_stopped_cluster_starts_again_at_the_same_url(folder):
    with quick(folder) as cluster:
        url = cluster.url
        cluster.stop()
        with pytest.raises(OSError):
            tile(cluster)
        cluster.start()
        assert (cluster.url, tile(cluster)) == (url, "R7")


def test_a_killed_runs_server_is_stopped_cleanly_and_replaced(folder):
    url = orphan(folder)
    query(url, "UPDATE tiles SET name = 'K1'")
    with quick(folder) as cluster:
        assert tile(cluster) == "K1"
        with pytest.raises(OSError):
            query(url, "SELECT 1")
    assert not socket_folder(url).exists()
    assert "automatic recovery" not in (folder / "postgres.log").read_text()


def test_a_server_left_without_fsync_is_not_taken_for_a_durable_one(folder):
    orphan(folder)
    with Cluster(folder) as cluster:
        assert query(cluster.url, "SHOW fsync") == "on"


def test_a_server_whose_socket_was_swept_away_is_restarted(folder):
    shutil.rmtree(socket_folder(orphan(folder)))
    with quick(folder) as cluster:
        assert tile(cluster) == "R7"


def test_a_killed_server_recovers_what_it_committed(folder):
    url = orphan(folder)
    query(url, "UPDATE tiles SET name = 'K1'")
    os.kill(server_pid(folder), signal.SIGKILL)
    with quick(folder) as cluster:
        assert tile(cluster) == "K1"


@pytest.mark.parametrize("content", ["", "\0\0\0", "{pid}\n/data\n1\n5432\n/gone/okey101-postgres-x\n\n1 1\nready\n"])
@pytest.mark.parametrize("children_linger", [False, True])
def test_a_stale_pid_file_is_cleared_and_whoever_has_that_id_now_is_left_alone(
    template, folder, content, children_linger
):
    account = (template / "pgdata").stat().st_uid  # Only a process of the server's account could be signalled.
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, user=account) as bystander:
        (folder / "pgdata/postmaster.pid").write_text(content.format(pid=bystander.pid))
        for path in [folder / "pgdata", *(folder / "pgdata").rglob("*")]:
            os.chown(path, account, -1)
        with (folder / "postgres.running").open("ab") as running:
            fcntl.flock(running, fcntl.LOCK_EX)
            child = subprocess.Popen(["sleep", "0.5" if children_linger else "0"], pass_fds=[running.fileno()])
        with child, quick(folder) as cluster:
            assert tile(cluster) == "R7"
        assert bystander.poll() is None


def test_a_server_is_stopped_though_its_lock_file_was_deleted(folder):
    with quick(folder):
        (folder / "postgres.running").unlink()
    assert not (folder / "pgdata/postmaster.pid").exists()


def test_a_copy_of_a_running_cluster_does_not_disturb_the_original(folder, tmp_path):
    with quick(folder) as original:
        with quick(shutil.copytree(folder, tmp_path / "copy")) as copy:
            query(copy.url, "UPDATE tiles SET name = 'K1'")
        assert tile(original) == "R7"


@pytest.mark.usefixtures("template")
def test_a_half_finished_initdb_is_done_again(tmp_path):
    abandoned = tmp_path / "pgdata.new-killed"
    abandoned.mkdir()
    (abandoned / "PG_VERSION").write_text("15\n")
    with quick(tmp_path) as cluster:
        assert query(cluster.url, "SELECT 101") == 101
    assert not abandoned.exists()


def test_ctrl_c_in_the_terminal_does_not_reach_the_server(folder):
    with owner_process(folder) as (owner, url):
        os.killpg(owner.pid, signal.SIGINT)
        assert os.getsid(server_pid(folder)) != owner.pid
        assert query(url, "SELECT 101") == 101
    assert owner.returncode == 0


def test_a_folder_in_use_is_refused_and_its_server_runs_on(folder):
    with owner_process(folder) as (_, url):
        second = quick(folder)
        with pytest.raises(ClusterError, match="Another okey101 process"):
            second.start()
        second.stop()
        assert query(url, "SELECT 101") == 101


def test_a_failed_start_quotes_the_log_and_frees_the_folder(folder):
    settings = folder / "pgdata/postgresql.auto.conf"
    settings.write_text("shared_buffers = plenty\n")
    with pytest.raises(ClusterError, match="plenty"):
        quick(folder).start()
    settings.write_text("")
    with quick(folder) as cluster:
        assert tile(cluster) == "R7"


def test_data_of_another_major_version_is_refused(folder):
    (folder / "pgdata/PG_VERSION").write_text("99\n")
    with pytest.raises(ClusterError, match="made by PostgreSQL 99"):
        quick(folder).start()


def test_a_damaged_cluster_is_refused_and_kept(folder):
    (folder / "pgdata/PG_VERSION").unlink()
    with pytest.raises(ClusterError, match="damaged"):
        quick(folder).start()
    assert (folder / "pgdata/base").is_dir()


def test_a_file_is_refused_as_a_data_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ClusterError, match="Cannot keep a database"):
        quick(tmp_path / "file").start()
