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
