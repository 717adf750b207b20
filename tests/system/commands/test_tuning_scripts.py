import os
import subprocess
import sys

import numpy as np

from okey101.bots.hard.models import Models, fitted_models
from okey101.review import luck
from tests.support.paths import ROOT

SCRIPTS = ROOT / "scripts"


def test_the_tuning_scripts_run(tmp_path):
    def run(script, *arguments):
        command = [sys.executable, SCRIPTS / script, *map(str, arguments)]
        environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
        return subprocess.run(command, check=True, capture_output=True, text=True, env=environment).stdout

    run("tune_hard.py", "--rounds", 1, "--processes", 1, "--weights", tmp_path / "weights.npz")
    with np.load(tmp_path / "weights.npz") as weights:
        assert [model.first.shape for model in Models.of(weights)] == [model.first.shape for model in fitted_models()]
    run("tune_luck.py", "--rounds", 3, "--processes", 1, "--weights", tmp_path / "luck.npz")
    with np.load(tmp_path / "luck.npz") as fitted, np.load(luck.WEIGHTS) as shipped:
        assert {kind: fitted[kind].shape for kind in fitted} == {kind: shipped[kind].shape for kind in shipped}
    assert run("tune_greedy.py", "--deals", 2, "--processes", 1, "number=1") == " +0.00 ± 0.00  number=1\n"
