import shutil

from tests.support.paths import ROOT


async def test_the_example_passes_as_a_copy_with_none_of_our_configuration(processes):
    shutil.copy(ROOT / "examples/test_situations.py", processes.folder)
    run = processes.start(program=("-m", "pytest"), test_image="")
    assert await run.wait(timeout=180) == 0, run.stdout
    assert " passed" in run.stdout and "skipped" not in run.stdout and "warning" not in run.stdout


OVERRIDE = """
import pytest

@pytest.fixture(scope="session")
def okey101_server():
    pytest.exit("the override was used", returncode=42)
"""


async def test_a_conftest_overrides_the_server(processes):
    shutil.copy(ROOT / "examples/test_situations.py", processes.folder)
    (processes.folder / "conftest.py").write_text(OVERRIDE)
    assert await processes.start(program=("-m", "pytest")).wait() == 42
