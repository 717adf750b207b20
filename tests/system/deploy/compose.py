"""What the real docker-compose makes of deploy/compose.yaml."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.paths import ROOT
from tests.support.programs import require


def compose_config(dot_env, shell=None):
    """Runs `docker-compose config` with those variables in .env, and those in the shell."""
    with tempfile.TemporaryDirectory() as folder:
        for path in (ROOT / "deploy").glob("compose*"):
            shutil.copy(path, folder)
        if dot_env is not None:
            Path(folder, ".env").write_text("".join(f"{name}={value}\n" for name, value in dot_env.items()))
        command = [require("docker-compose"), "config", "--format", "json"]
        environment = {"PATH": os.environ["PATH"]} | (shell or {})
        return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def variables_of(service):
    """The variables that a service's program starts with. Its entry point runs with a stand-in that prints them."""
    if not service.get("entrypoint"):
        return service["environment"]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "okey101").write_text(f"#!/bin/sh\nexec {shutil.which('env')} -u PATH -u PWD -u SHLVL -u _\n")
        Path(folder, "okey101").chmod(0o755)
        command = [word.replace("$$", "$") for word in service["entrypoint"]]  # `config` keeps the escapes.
        printed = subprocess.check_output(command, env=service["environment"] | {"PATH": folder}, text=True)
    return dict(line.split("=", 1) for line in printed.splitlines())
