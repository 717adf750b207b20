"""Stubs in other languages, generated with no mapping flags, and the Go client."""

import importlib
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from tests.support.databases import fetch_value
from tests.support.paths import ROOT
from tests.support.processes import EXEC
from tests.support.programs import missing

PUBLIC = sorted((ROOT / "protos/okey101/v1").glob("*.proto"))
GO_LIBRARIES = Path("/usr/share/gocode")
JARS = ["protobuf", "guava", "grpc-api", "grpc-stub", "grpc-protobuf", "geronimo-annotation-1.3-spec"]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=240, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("proto", PUBLIC, ids=lambda path: path.name)
def test_a_public_proto_has_the_options_that_generated_code_depends_on(proto):
    options = importlib.import_module(f"okey101.v1.{proto.stem}_pb2").DESCRIPTOR.GetOptions()
    assert {field.name: value for field, value in options.ListFields()} == {
        "csharp_namespace": "Okey101.V1",
        "go_package": "okey101/v1;okey101v1",
        "java_multiple_files": True,
        "java_outer_classname": f"{proto.stem.title()}Proto",
        "java_package": "okey101.v1",
        "objc_class_prefix": "OKY",
        "swift_prefix": "Okey101_V1_",
    }


def test_java_stubs_compile_and_kotlin_csharp_and_objective_c_are_generated(tmp_path):
    plugin = shutil.which("grpc_java_plugin") or missing("java-grpc")
    outputs = [f"--{language}_out={tmp_path}" for language in ("java", "grpc-java", "kotlin", "csharp", "objc")]
    run("protoc", f"-I{ROOT / 'protos'}", f"--plugin=protoc-gen-grpc-java={plugin}", *outputs, *PUBLIC)
    class_path = ":".join(f"/usr/share/java/{jar}.jar" for jar in JARS)
    run("javac", "-classpath", class_path, "-d", tmp_path / "classes", *tmp_path.rglob("*.java"))
    for made in ("classes/okey101/v1/EngineServiceGrpc.class", "okey101/v1/GameViewKt.kt", "Game.cs"):
        assert (tmp_path / made).exists()
    assert "OKYGameView" in (tmp_path / "okey101/v1/Game.pbobjc.h").read_text()


@pytest.fixture
def go_client(tmp_path):
    """Built on the system's Go libraries, which are found by GOPATH and not as modules."""
    if not (shutil.which("protoc-gen-go-grpc") and (GO_LIBRARIES / "src/google.golang.org/grpc").is_dir()):
        missing("go-grpc")
    source = tmp_path / "src/example.com/okey101-client"
    shutil.copytree(ROOT / "examples/go", source, ignore=shutil.ignore_patterns("okey101"))
    shutil.copytree(ROOT / "protos", tmp_path / "src/protos")
    variables = {"GO111MODULE": "off", "GOPATH": f"{tmp_path}:{GO_LIBRARIES}", "GOCACHE": str(tmp_path / "cache")}
    in_source = {"cwd": source, "env": os.environ | variables}
    assert run("gofmt", "-l", ".", **in_source) == ""
    run("go", "generate", **in_source)
    run("go", "build", "-o", tmp_path / "client", **in_source)
    return tmp_path / "client"


async def test_the_go_client_plays_a_game_through_a_killed_server_and_an_expired_token(
    go_client, processes, database_url
):
    port = processes.port()

    def up(**settings):
        return processes.start("up", "--port", port, database_url=database_url, web_port=0, **settings)

    # With these the game cannot end before the kill, and the token does not outlive the restart.
    server = up(bot_pause_seconds=0.3, access_token_seconds=3)
    await server.says("listening")
    client = processes.start(go_client, f"-server=127.0.0.1:{port}", "-rounds=3", program=EXEC)
    await client.says("moved")
    await server.stop(signal.SIGKILL)
    assert client.running
    up(bot_pause_seconds=0)

    assert await client.wait() == 0, client.stderr
    assert "trying again after Unavailable" in client.stderr
    assert len(re.findall(r"^Place [1-4]: (?:a bot|Guest \w+), with -?\d+$", client.stdout, re.MULTILINE)) == 4
    assert await fetch_value(database_url, "SELECT sum(rounds) FROM engine.games WHERE stage = 'ended'") == 3
