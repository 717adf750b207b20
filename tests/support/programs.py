"""Outside programs that some tests need."""

import os
import shutil
from typing import NoReturn

import pytest

from tests.support.paths import ROOT

TOOLS = ROOT / ".tools" / "bin"


def require(name: str) -> str:
    """The program's path. Without it the test is skipped, or fails when CI=true."""
    return shutil.which(name, path=os.pathsep.join([str(TOOLS), *os.get_exec_path(), "/usr/sbin"])) or missing(name)


def missing(name: str) -> NoReturn:
    reason = f"{name} is not installed: run scripts/install_tools.sh {name}"
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)
