"""`okey101 backup`: the database and the keys of `okey101 up`, in one file."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from okey101_cli.local.backups import back_up
from okey101_cli.running import run


def command(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="The file to write, or to replace.")],
    data: Annotated[Path, typer.Option(help="The data folder of `okey101 up`.")] = Path(".okey101"),
) -> None:
    """Save the database and the keys in one file, also while the server runs."""
    run(asyncio.to_thread(back_up, data, file))
    typer.echo(f"Wrote {file}. It holds the keys and all players' data: keep it secret, and on another machine.")
