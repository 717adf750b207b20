"""Generates the Python code for protos/ into shared/. With --check, only says whether it is stale."""

import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROTOS = ROOT / "protos"
TARGET = ROOT / "shared"
PACKAGES = ("okey101/v1", "okey101/internal", "okey101/internal/v1")


def generate() -> dict[Path, bytes]:
    """The generated files, by their path under shared/."""
    plugins = Path(sys.executable).parent
    sources = sorted(PROTOS.rglob("*.proto"))
    with_services = [source for source in sources if "\nservice " in source.read_text(encoding="utf-8")]
    with tempfile.TemporaryDirectory() as folder:
        protoc = [sys.executable, "-m", "grpc_tools.protoc", f"-I{PROTOS}"]
        messages = [f"--plugin={plugins / 'protoc-gen-mypy'}", f"--python_out={folder}", f"--mypy_out=quiet:{folder}"]
        stubs = [
            f"--plugin={plugins / 'protoc-gen-mypy_grpc'}",
            f"--grpc_python_out={folder}",
            f"--mypy_grpc_out=quiet:{folder}",
        ]
        subprocess.run([*protoc, *messages, *map(str, sources)], check=True)
        subprocess.run([*protoc, *stubs, *map(str, with_services)], check=True)
        files = {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*.py*")}
    return files | {Path(package, "__init__.py"): b"" for package in PACKAGES}


def main() -> None:
    wanted = generate()
    present = {
        path.relative_to(TARGET): path.read_bytes()
        for package in PACKAGES
        for pattern in ("*.py", "*.pyi")
        for path in (TARGET / package).glob(pattern)
    }
    stale = sorted(path for path in wanted.keys() | present.keys() if wanted.get(path) != present.get(path))
    if stale and "--check" in sys.argv:
        sys.exit(f"Generated code is stale; run `make protos`: {', '.join(map(str, stale))}")
    for path in stale:
        if path in wanted:
            (TARGET / path).parent.mkdir(parents=True, exist_ok=True)
            (TARGET / path).write_bytes(wanted[path])
        else:
            (TARGET / path).unlink()


if __name__ == "__main__":
    main()
