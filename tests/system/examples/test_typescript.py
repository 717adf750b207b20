import asyncio
import re
import shutil

from okey101_cli.services import ServiceName, load_services
from okey101_runtime.host import serving
from tests.support.paths import ROOT
from tests.support.programs import require
from tests.support.stacks import SETTINGS


async def npm(folder, *arguments):
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    process = await asyncio.create_subprocess_exec(require("npm"), *arguments, cwd=folder, **pipes)
    output = (await process.communicate())[0].decode()
    assert process.returncode == 0, output
    return output


async def test_the_typescript_example_is_generated_and_plays_a_round_through_the_gateway(tmp_path, database_url):
    example = tmp_path / "examples/typescript"
    shutil.copytree(ROOT / "examples/typescript", example, ignore=shutil.ignore_patterns("node_modules", "gen"))
    shutil.copytree(ROOT / "protos", tmp_path / "protos")
    await npm(example, "ci", "--no-audit", "--no-fund")
    await npm(example, "run", "generate")
    await npm(example, "run", "check")

    settings = SETTINGS | {"database_url": database_url, "port": 0, "internal_port": 0}
    async with serving(load_services(ServiceName), settings) as host:
        output = await npm(example, "run", "play", "--", f"http://{host.web_address}")
    assert re.search(r"^Scores:( -?\d+){4}$", output, re.MULTILINE)
