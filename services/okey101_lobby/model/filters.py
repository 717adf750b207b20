"""What a list of tables is narrowed by. `table_store.page` has the same conditions in SQL."""

from typing import NamedTuple

from okey101.v1.rules_pb2 import TableRules
from okey101_lobby.model.tables import Status, Table


class Filter(NamedTuple):
    """An empty value leaves the list open."""

    salon_id: str
    status: Status | None
    rules: tuple[tuple[str, int], ...]  # the names and values of the TableRules fields that are set
    free_seat: bool
    bot_seat: bool
    excluded_salon_ids: tuple[str, ...] = ()

    def table_rules(self) -> TableRules:
        """Returns the rules that a table must have."""
        return TableRules(**dict(self.rules))  # type: ignore[arg-type]

    def fits(self, table: Table) -> bool:
        """Whether the table belongs in the list."""
        return (
            table.listed
            and self.salon_id in ("", table.salon_id)
            and table.salon_id not in self.excluded_salon_ids
            and self.status in (None, table.status)
            and all(getattr(table.rules, name) == value for name, value in self.rules)
            and (not self.free_seat or bool(table.free_seats))
            and (not self.bot_seat or bool(table.bot_seats))
        )
