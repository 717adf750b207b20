import json
import subprocess
import sys

from tests.support.paths import ROOT

SAMPLE = ROOT / "tests/unit/records/version-1.json"


def test_the_command_exits_with_0_1_or_2():
    game = json.loads(SAMPLE.read_text())

    def run(file, data=b""):
        command = [sys.executable, "-m", "okey101_cli", "verify", file]
        done = subprocess.run(command, input=data, capture_output=True)
        return done.returncode, (done.stdout + done.stderr).decode()

    status, said = run("-", SAMPLE.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert (status, said.startswith("Verified")) == (0, True)
    game["penalties"][2] += 1
    status, said = run("-", json.dumps(game).encode())
    assert (status, "penalty of seat 2" in said) == (1, True)
    assert run("absent.json") == (2, "okey101: absent.json: No such file or directory\n")
