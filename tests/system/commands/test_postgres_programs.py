import pytest

from okey101_cli.local import postgres_programs
from okey101_cli.local.postgres_programs import ClusterError, find_programs


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Hides the machine's PostgreSQL, and makes folders of programs that only know their version."""
    monkeypatch.setenv("PATH", str(tmp_path / "path"))
    monkeypatch.delenv("OKEY101_POSTGRES_BIN", raising=False)
    monkeypatch.setattr(postgres_programs, "_CHECKOUT", tmp_path)
    monkeypatch.setattr(postgres_programs, "_USUAL_FOLDERS", [f"{tmp_path.relative_to('/')}/usual/*"])

    def install(name, version=17, programs=("initdb", "pg_ctl", "postgres"), says=None):
        folder = tmp_path / name
        folder.mkdir(parents=True)
        for program in programs:
            (folder / program).write_text(f"#!/bin/sh\necho '{says or f'postgres (PostgreSQL) {version}.2'}'\n")
            (folder / program).chmod(0o755)
        return folder

    return install


def test_without_programs_the_error_says_how_to_install_them(install):
    with pytest.raises(ClusterError, match=r"(?s)apt-get install.*brew install.*conda-forge.*OKEY101_DATABASE_URL"):
        find_programs()


def test_a_folder_with_only_some_programs_does_not_count(install):
    install("path", programs=["initdb", "pg_ctl"])
    whole = install(".tools/postgres/bin")
    assert find_programs() == whole


def test_a_link_on_the_path_leads_to_the_other_programs(install):
    real = install("elsewhere")
    (install("path", programs=[]) / "initdb").symlink_to(real / "initdb")
    assert find_programs() == real


def test_pg_config_names_the_folder(install):
    real = install("elsewhere")
    install("path", programs=["pg_config"], says=real)
    assert find_programs() == real


def test_the_newest_version_is_chosen_unless_the_data_needs_another(install):
    folders = {version: install(f"usual/{version}", version) for version in (9, 15, 17)}
    assert (find_programs(), find_programs(15)) == (folders[17], folders[15])
    with pytest.raises(ClusterError, match=r"PostgreSQL 16.*only version 17"):
        find_programs(16)


def test_a_version_that_is_too_old_is_named(install):
    install("path", 12)
    with pytest.raises(ClusterError, match="only version 12"):
        find_programs()


def test_the_override_wins_and_is_never_passed_over_in_silence(install, monkeypatch):
    install("path")
    chosen = install("chosen")
    monkeypatch.setenv("OKEY101_POSTGRES_BIN", str(chosen))
    assert find_programs() == chosen
    (chosen / "postgres").unlink()
    with pytest.raises(ClusterError, match="OKEY101_POSTGRES_BIN is"):
        find_programs()
