"""The Dockerfile's steps, run in a clean folder. The base image is stood in for by this machine's Python."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.paths import ROOT

_PREFIX = "/opt/okey101"
# These would change this machine, whose own PostgreSQL and user stand in for them.
_SYSTEM_STEPS = ("apt-get ", "useradd ")


class Image:
    """The stage that `target` names, or the last one. Its files are those that `build` installs in `folder`."""

    def __init__(self, folder, target=""):
        self.prefix = folder / "okey101"
        self.variables = {}
        self._work = folder / "work"
        for instruction, rest in self._stage(target):
            match instruction, rest.split():
                case "COPY", words:
                    assert words == ["--from=build", str(self.prefix), str(self.prefix)]
                case "RUN", _:
                    assert rest.startswith(_SYSTEM_STEPS), f"cannot run {rest}"
                case "ENV", pairs:
                    self.variables |= dict(os.path.expandvars(pair).split("=", 1) for pair in pairs)
                case "USER", [user]:
                    self.user = user
                case "ENTRYPOINT", _:
                    self.entry_point = json.loads(rest)
                case "HEALTHCHECK", _:
                    self.health_check = json.loads(rest.partition(" CMD ")[2])
                case _:
                    assert instruction in ("WORKDIR", "EXPOSE", "CMD"), f"cannot run {instruction} {rest}"

    def build(self):
        for instruction, rest in self._stage("build"):
            if (instruction, rest) == ("COPY", ". ."):
                _copy_context(self._work)
            elif instruction != "WORKDIR":
                assert instruction == "RUN", f"cannot run {instruction} {rest}"
                self._run(rest)
        shutil.rmtree(self._work)  # Nothing else outlives the first stage.
        return self

    def _stage(self, name):
        stages = {}
        for line in (ROOT / "deploy" / "Dockerfile").read_text().replace(_PREFIX, str(self.prefix)).splitlines():
            if line.startswith("FROM "):
                steps = stages[line.partition(" AS ")[2]] = []
            elif line and not line.startswith("#"):
                steps.append(line.split(" ", 1))
        return stages[name] if name else steps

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
