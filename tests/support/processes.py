"""The `okey101` command in processes of its own, which a test may kill, freeze and start again."""

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc

from okey101.client import Client
from okey101.wire.channels import open_channel
from okey101_runtime.settings import ENV_PREFIX, variable_name
from tests.support.stacks import SERVICE_TOKEN, SERVICES, TOKEN_SECRET, eventually, reserve_port

OKEY101 = ("-m", "okey101_cli")
# As `program`, it hands the process over to the first argument, which need not be this Python's.
EXEC = ("-c", "import os, sys; os.execv(sys.argv[1], sys.argv[1:])")
SECRETS = {"token_keys": f"test:{TOKEN_SECRET}", "service_token": SERVICE_TOKEN}


class Process:
    """Its output goes to files, so it never blocks on a pipe. It inherits no OKEY101_* variable."""

    def __init__(self, folder, arguments, settings, *, python=sys.executable, program=OKEY101, environment=None):
        self._output = Path(tempfile.mkdtemp(prefix="output-", dir=folder))
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ENV_PREFIX)}
        own = {variable_name(name): str(value) for name, value in settings.items()}
        with (self._output / "stdout").open("wb") as stdout, (self._output / "stderr").open("wb") as stderr:
            self._child = subprocess.Popen(
                [python, *program, *map(str, arguments)],
                stdin=subprocess.PIPE,
                stdout=stdout,
                stderr=stderr,
                cwd=folder,
                env=inherited | own | (environment or {}),
            )
        self.pid = self._child.pid

    @property
    def stdout(self):
        return (self._output / "stdout").read_text(errors="replace")

    @property
    def stderr(self):
        return (self._output / "stderr").read_text(errors="replace")

    @property
    def running(self):
        return self._child.poll() is None

    def type(self, *lines):
        self._child.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self._child.stdin.flush()

    def end_input(self):
        self._child.stdin.close()

    def send(self, number):
        self._child.send_signal(number)

    async def until(self, check, timeout=60):
        """Polls the async `check`, and fails with the process's output if it ends first or time runs out."""

        async def checked():
            running = self.running
            found = await check()
            assert found or running, f"it ended with {self._child.returncode}:\n{self.stdout}\n{self.stderr}"
            return found

        try:
            return await eventually(checked, timeout)
        except TimeoutError:
            raise AssertionError(f"still waiting after {timeout} s:\n{self.stdout}\n{self.stderr}") from None

    async def says(self, text, times=1, timeout=60):
        async def said():
            return self.stdout.count(text) >= times

        await self.until(said, timeout)

    async def wait(self, timeout=90):
        """Its exit status."""

        async def ended():
            return not self.running

        await self.until(ended, timeout)
        return self._child.returncode

    async def stop(self, number=signal.SIGTERM):
        self.send(number)
        self.send(signal.SIGCONT)
        return await self.wait(timeout=30)

    async def kill(self):
        await self.stop(signal.SIGKILL)

    async def close(self):
        try:
            await self.stop()
        finally:
            self._child.kill()
            self._child.wait()
            with contextlib.suppress(BrokenPipeError):
                self.end_input()


class Processes:
    """Starts processes in `folder`, and ends those that are left at the end of `async with`."""

    def __init__(self, folder):
        self.folder = folder
        self._started = []
        self._ports = contextlib.ExitStack()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *exception):
        with self._ports:
            await asyncio.gather(*(process.close() for process in self._started))

    def port(self):
        return self._ports.enter_context(reserve_port()).getsockname()[1]

    def start(self, *arguments, python=sys.executable, program=OKEY101, environment=None, **settings):
        """`start("serve", "bot", log_level="error")`. `program` is Python's arguments, for a patched copy."""
        self._started.append(
            Process(self.folder, arguments, settings, python=python, program=program, environment=environment)
        )
        return self._started[-1]


class Deployment:
    """Each replica is an `okey101 serve` process, on ports that it keeps across restarts."""

    def __init__(self, processes, database_url, replicas=None, **settings):
        self._processes = processes
        self.replicas = {}
        self._gateway_ports = processes.port(), processes.port(), processes.port()
        self.admin_address = f"127.0.0.1:{self._gateway_ports[2]}"
        self.ports = {
            name: [(processes.port(), processes.port()) for _ in range((replicas or {}).get(name, 1))]
            for name in SERVICES
        }
        addresses = {f"{name}_address": self.address(name, internal=True) for name in SERVICES}
        self.settings = SECRETS | addresses | {"database_url": database_url} | settings

    def address(self, name, replica=None, internal=False):
        """One replica's address, or all of them with commas."""
        ports = self.ports[name] if replica is None else [self.ports[name][replica]]
        return ",".join(f"127.0.0.1:{pair[internal]}" for pair in ports)

    def client(self, **options):
        return Client(self.address("lobby"), engine=self.address("engine"), rating=self.address("rating"), **options)

    def flags(self):
        """What points `okey101 demo` here."""
        flags = {"--server": "lobby", "--engine-server": "engine", "--rating-server": "rating"}
        return [f"{flag}={self.address(name)}" for flag, name in flags.items()]

    def settings_of(self, name, index):
        port, internal_port = self.ports[name][index]
        return self.settings | {"port": port, "internal_port": internal_port}

    async def start(self, *names, replica=None, **options):
        """Starts the named services (all four if none), and returns once each is healthy."""
        chosen = [
            (name, index)
            for name in names or SERVICES
            for index in (range(len(self.ports[name])) if replica is None else [replica])
        ]
        for name, index in chosen:
            self.replicas[name, index] = self._processes.start("serve", name, **self.settings_of(name, index) | options)
        for name, index in chosen:
            await until_healthy(self.replicas[name, index], self.address(name, index))
        return self

    async def start_gateway(self):
        """Starts a gateway, each time on the same ports, and returns its web address."""
        port, web_port, admin_port = self._gateway_ports
        addresses = {f"{name}_public_address": self.address(name) for name in ("lobby", "engine", "rating")}
        ports = {"port": port, "internal_port": 0, "web_port": web_port, "admin_port": admin_port}
        process = self._processes.start("serve", "gateway", **ports, **addresses)
        self.replicas["gateway", 0] = process
        await until_healthy(process, f"127.0.0.1:{port}")
        return f"127.0.0.1:{web_port}"


async def until_healthy(process, address):
    async with open_channel(address) as channel:

        async def healthy():
            with contextlib.suppress(grpc.aio.AioRpcError):
                answer = await health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(), timeout=2)
                return answer.status == health_pb2.HealthCheckResponse.SERVING
            return False

        await process.until(healthy)


@pytest.fixture
async def processes(tmp_path):
    async with Processes(tmp_path) as started:
        yield started
