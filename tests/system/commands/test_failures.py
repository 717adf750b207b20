"""What goes wrong is said in a line or two."""

import socket

import pytest

from tests.support.processes import Deployment


async def assert_fails(process, status, *words):
    assert await process.wait() == status, process.stderr
    assert process.stdout == ""
    assert "Traceback" not in process.stderr
    said = " ".join(process.stderr.replace("│", " ").split())
    assert all(word in said for word in words), said


@pytest.mark.parametrize(
    ("arguments", "settings", "status", "words"),
    [
        (["serve", "bot"], {}, 1, ["OKEY101_TOKEN_KEYS: must be set", "OKEY101_SERVICE_TOKEN: must be set"]),
        (["serve", "bar"], {}, 2, ["'bar' is not one of"]),
        (["migrate"], {}, 1, ["OKEY101_DATABASE_URL: must be set"]),
        (["up", "--port", 0], {"log_level": "loud"}, 1, ["OKEY101_LOG_LEVEL"]),
        (["demo"], {"database_url": "mysql://x"}, 1, ["not a postgresql:// URL"]),
        (["demo", "--server", "localhost"], {}, 2, ["HOST:PORT"]),
        (["play", "--friends", 1], {}, 2, ["need a --server"]),
    ],
)
async def test_bad_flags_and_settings_are_named(processes, arguments, settings, status, words):
    await assert_fails(processes.start(*arguments, **settings), status, *words)


async def test_what_cannot_be_reached_or_used_is_named(processes, database_url):
    nobody = f"127.0.0.1:{processes.port()}"
    (processes.folder / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        expected = {
            processes.start("demo", "--server", nobody): f"no answer from {nobody}",
            processes.start("up", "--port", port, database_url=database_url): "is the port in use?",
            processes.start("up", "--port", 0, database_url=f"postgresql://me:hunter2@{nobody}/db"): "cannot reach",
            processes.start("up", "--port", 0, "--data", "file"): "cannot use file as the data folder",
        }
        for process, words in expected.items():
            await assert_fails(process, 1, words)
            assert "hunter2" not in process.stderr


async def test_migrate_prepares_what_serve_would_not(processes, database_url):
    deployment = Deployment(processes, database_url, migrate_on_start=False)
    early = processes.start("serve", "rating", port=0, internal_port=0, **deployment.settings)
    await assert_fails(early, 1, "run `okey101 migrate`")

    first = processes.start("migrate", "rating", database_url=database_url)
    assert await first.wait() == 0
    assert first.stdout.startswith("rating: applied 0001")
    await deployment.start("rating")

    rest = processes.start("migrate", database_url=database_url)
    assert await rest.wait() == 0
    assert [line.split()[:2] for line in rest.stdout.splitlines()] == [
        ["lobby:", "applied"],
        ["engine:", "applied"],
        ["rating:", "up"],
    ]
