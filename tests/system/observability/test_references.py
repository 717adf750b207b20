"""The generated references and the protos' baseline. `make lint` checks that the committed pages are fresh."""

import importlib
import pkgutil
import re
import shutil
import subprocess

import pytest
from pydantic_settings import BaseSettings

import okey101.v1
from okey101.v1.errors_pb2 import ErrorReason
from okey101_runtime.settings import variable_name
from scripts import api_reference, generate_docs, settings_reference
from scripts.generate_docs import ROOT
from tests.support.programs import require


@pytest.fixture(scope="module")
def settings():
    return settings_reference.page()


@pytest.fixture(scope="module")
def api():
    return api_reference.page(ROOT / "protos")


def test_the_settings_page_lists_exactly_the_variables_that_the_code_reads_each_once(settings):
    sources = [path for top in ("shared", "services") for path in (ROOT / top).rglob("*.py")]
    code = "".join(path.read_text() for path in [*sources, *ROOT.glob("scripts/*.sh"), ROOT / "Makefile"])
    read = set(re.findall(r"OKEY101_[A-Z][A-Z_0-9]*", code))
    read |= {variable_name(name) for name in re.findall(r"variable_name\([\"'](\w+)[\"']\)", code)}
    read |= {variable_name(name) for it in settings_reference.sections(BaseSettings) for name in it.model_fields}
    read |= {variable_name(f"{name}_address") for name in ("lobby", "engine", "rating", "bot")}
    read |= {variable_name(f"{name}_database_url") for name in ("lobby", "engine", "rating")}
    assert sorted(re.findall(r"^\| `(OKEY101_\w+)`", settings, re.MULTILINE)) == sorted(read)


@pytest.mark.parametrize(
    "row",
    [
        "`OKEY101_PORT` | `50101` | The public gRPC port. From 0 to 65535. |",
        "`OKEY101_TOKEN_KEYS` | required |",
        "`OKEY101_METRICS_PORT` | unset |",
        "`OKEY101_MIGRATE_ON_START` | `true` |",
        '`OKEY101_SALONS` | `[{"id": "main", "name": "Main", "substitutes": true}]` |',
        "One of `json`, `text`. |",
    ],
)
def test_a_default_is_shown_as_an_operator_would_type_it(settings, row):
    assert row in settings


def test_every_public_call_field_and_reason_is_in_the_api_page_and_nothing_internal(api):
    names = [it.name for it in pkgutil.iter_modules(okey101.v1.__path__) if it.name.endswith("_pb2")]
    for file in (importlib.import_module(f"okey101.v1.{name}").DESCRIPTOR for name in names):
        for service in file.services_by_name.values():
            for method in service.methods:
                part = api.split(f"### {service.name}/{method.name}\n")[1].split("\n#")[0]
                for field in [*method.input_type.fields, *method.output_type.fields]:
                    assert re.search(rf"- `{field.name}` .+: \S", part), field.full_name
    for name in ErrorReason.keys()[1:]:
        assert f"| `{name.removeprefix('ERROR_REASON_')}` |" in api
    assert "| `NOT_YOUR_TURN` | 901 | FAILED_PRECONDITION | It is another seat's turn." in api
    assert "EngineControlService" not in api


def test_every_link_in_the_api_page_leads_to_one_heading(api):
    anchors = [re.sub(r"[./]", "", it).lower() for it in re.findall(r"^#+ (.+)", api, re.MULTILINE)]
    assert {anchors.count(target) for target in re.findall(r"\]\(#(\w+)\)", api)} == {1}


def test_the_check_names_a_stale_page_and_leaves_it_alone(tmp_path):
    generate_docs.main(tmp_path, check=False)
    generate_docs.main(tmp_path, check=True)
    (tmp_path / "api.md").write_text("edited")
    with pytest.raises(SystemExit, match=r"`make docs`: api\.md$"):
        generate_docs.main(tmp_path, check=True)
    assert (tmp_path / "api.md").read_text() == "edited"


def test_the_baseline_catches_a_renumbered_field(tmp_path):
    shutil.copytree(ROOT / "protos", tmp_path / "protos")
    shutil.copy(ROOT / "buf.yaml", tmp_path)
    tiles = tmp_path / "protos/okey101/v1/tiles.proto"
    tiles.write_text(tiles.read_text().replace("bool false_okey = 3;", "bool false_okey = 99;"))
    command = [require("buf"), "breaking", "--against", "protos/baseline.binpb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert run.returncode != 0
    assert '"false_okey" on message "Tile" was deleted' in run.stdout
