"""`okey101 restore`: brings back what `okey101 backup` saved."""

from pathlib import Path
from typing import Annotated

import typer

from okey101_cli.backups import restore
from okey101_cli.local.stacks import log_as_text
from okey101_cli.running import run


def command(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="A file that `okey101 backup` wrote.")],
    data: Annotated[Path, typer.Option(help="The data folder to make.")] = Path(".okey101"),
) -> None:
    """Restore a backup into a new data folder, or into the empty database that OKEY101_DATABASE_URL names."""
    run(_restore(data, file))


async def _restore(data: Path, file: Path) -> None:
    log_as_text()
    for name in await restore(data, file):
        typer.echo(f"Kept {data / name}, which differs from the backup's.")
    typer.echo(f"Restored {file}. Start the server with: okey101 up --data {data}")
