"""What the README tells a newcomer to do."""

import asyncio
import json
import os
import re
import subprocess
from pathlib import Path

from tests.support.paths import ROOT
from tests.support.programs import require


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=110, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


async def test_grpcurl_signs_in_and_creates_a_table_as_the_readme_says(processes, database_url):
    path = f"{Path(require('grpcurl')).parent}{os.pathsep}{os.environ['PATH']}"
    (script,) = re.findall(r"```sh\n(TOKEN=.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    up = processes.start("up", "--port", 0, database_url=database_url)
    await up.says("listening")
    script = script.replace("127.0.0.1:50101", re.search(r"listening on (\S+)", up.stdout)[1])

    output = await asyncio.to_thread(run, "sh", "-ec", script, env=os.environ | {"PATH": path})
    created, end = json.JSONDecoder().raw_decode(output)
    assert created["table"]["rules"]["rounds"] == 3
    assert "rpc Play" in output[end:]
