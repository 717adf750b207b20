"""`okey101 migrate`: brings the services' schemas up to date."""

from typing import Annotated

import typer

from okey101_cli.local.stacks import log_as_text
from okey101_cli.running import run
from okey101_cli.services import GRPC_SERVICES, ServiceName, load_services
from okey101_runtime.db.migrations import migrate
from okey101_runtime.settings import database_settings
from okey101_runtime.waits import interruptible


def command(
    names: Annotated[
        list[ServiceName] | None, typer.Argument(metavar="[NAME]...", help="lobby, engine or rating; all if none.")
    ] = None,
) -> None:
    """Prepare the services' schemas in the database that OKEY101_DATABASE_URL names."""
    run(interruptible(_migrate(names or list(GRPC_SERVICES))))


async def _migrate(names: list[ServiceName]) -> None:
    log_as_text()
    for service in load_services(names):
        if service.schema is not None:
            applied = await migrate(service.schema, database_settings(service.name, {}))
            typer.echo(f"{service.name}: " + (f"applied {', '.join(applied)}" if applied else "up to date"))
