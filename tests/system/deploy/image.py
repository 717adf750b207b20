"""The Dockerfile's steps, run in a clean folder. The base image is stood in for by this machine's Python."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.paths import ROOT

_PREFIX = "/opt/okey101"


class Image:
    def __init__(self, folder):
        self.prefix = folder / "okey101"
        self.variables = {}
        self._work = folder / "work"

    def build(self):
        lines = (ROOT / "deploy" / "Dockerfile").read_text().replace(_PREFIX, str(self.prefix)).splitlines()
        for instruction, rest in (line.split(" ", 1) for line in lines if line and not line.startswith("#")):
            match instruction, rest.split():
                case "COPY", [".", "."]:
                    _copy_context(self._work)
                case "RUN", _:
                    self._run(rest)
                case "COPY", ["--from=build", source, target] if source == target == str(self.prefix):
                    shutil.rmtree(self._work)  # Nothing else outlives the first stage.
                case "ENV", pairs:
                    self.variables |= dict(os.path.expandvars(pair).split("=", 1) for pair in pairs)
                case "USER", [user]:
                    self.user = user
                case "ENTRYPOINT", _:
                    self.entry_point = json.loads(rest)
                case _:
                    assert instruction in ("FROM", "WORKDIR", "EXPOSE", "CMD"), f"cannot run {instruction} {rest}"
        return self

    def which(self, program):
        found = shutil.which(program, path=self.variables["PATH"])
        assert Path(found).is_relative_to(self.prefix)
        return found

    def _run(self, command):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        done = subprocess.run(
            command, shell=True, cwd=self._work, env=os.environ | {"PATH": path}, capture_output=True, text=True
        )
        assert done.returncode == 0, f"{command}\n{done.stdout}\n{done.stderr}"


def _copy_context(target):
    everything, *rules = (it for it in (ROOT / ".dockerignore").read_text().splitlines() if not it.startswith("#"))
    assert everything == "*"
    ignore = shutil.ignore_patterns(*(rule.removeprefix("**/") for rule in rules if not rule.startswith("!")))
    target.mkdir()
    for path in (path for rule in rules if rule.startswith("!") for path in ROOT.glob(rule[1:])):
        if path.is_dir():
            shutil.copytree(path, target / path.name, ignore=ignore)
        else:
            shutil.copy(path, target)
