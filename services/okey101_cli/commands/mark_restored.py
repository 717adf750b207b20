"""`okey101 mark-restored`: tells the services of a restore that looks like a crash to them."""

import contextlib
from pathlib import Path
from typing import Annotated

import typer

from okey101_cli.local.postgres import Cluster
from okey101_cli.local.stacks import log_as_text
from okey101_cli.running import CommandError, run
from okey101_cli.services import load_services
from okey101_runtime.db.migrations import migrate
from okey101_runtime.db.pool import Database
from okey101_runtime.db.restores import mark_restored
from okey101_runtime.settings import database_settings, is_set
from okey101_runtime.waits import interruptible


def command(
    data: Annotated[Path, typer.Option(help="The data folder of `okey101 up`, unless a URL is set.")] = Path(
        ".okey101"
    ),
) -> None:
    """Run this after restoring a disk snapshot or a point in time, before you start the services."""
    run(interruptible(_mark_restored(data)))


async def _mark_restored(data: Path) -> None:
    log_as_text()
    schemas = [service.schema for service in load_services() if service.schema]
    async with contextlib.AsyncExitStack() as cleanup:
        overrides = {}
        if not is_set("database_url") and not all(is_set(f"{schema.name}_database_url") for schema in schemas):
            if not (data / "pgdata").is_dir():
                raise CommandError(f"{data} holds no database: pass --data, or set OKEY101_DATABASE_URL")
            overrides["database_url"] = await cleanup.enter_async_context(Cluster(data).borrowed())
        for schema in schemas:
            settings = database_settings(schema.name, overrides)
            await migrate(schema, settings)  # An earlier release's schema has no place for the mark.
            database = Database(schema.name, settings)
            await database.open()
            cleanup.callback(database.close)
            async with database.transaction() as connection:
                await mark_restored(connection)
    typer.echo("Marked as restored. The services will abort the running games and release the open admissions.")
