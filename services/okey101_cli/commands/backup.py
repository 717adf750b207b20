"""`okey101 backup`: the database and the keys of `okey101 up`, in one file."""

from pathlib import Path
from typing import Annotated

import typer

from okey101_cli.backups import back_up
from okey101_cli.local.stacks import log_as_text
from okey101_cli.running import run
from okey101_runtime.settings import is_set


def command(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="The file to write, or to replace.")],
    data: Annotated[Path, typer.Option(help="The data folder of `okey101 up`.")] = Path(".okey101"),
) -> None:
    """Save the database and the keys in one file, also while the server runs."""
    run(_back_up(data, file))


async def _back_up(data: Path, file: Path) -> None:
    log_as_text()
    keys = ", ".join(await back_up(data, file)) or f"no keys, since {data} has none"
    database = "OKEY101_DATABASE_URL" if is_set("database_url") else data
    typer.echo(f"Wrote {file}: the database in {database}, and {keys}. Keep it secret, and on another machine.")
