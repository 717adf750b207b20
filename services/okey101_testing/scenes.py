"""The ready-made situations in scenes.toml."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from okey101.rules import parse_move
from okey101.rules.errors import quoted
from okey101.v1.rules_pb2 import TableRules
from okey101.v1.testing_pb2 import Scene, SetNextDealRequest
from okey101.wire.errors import WireError
from okey101.wire.moves import move_to_wire

_FIELDS_BESIDE_A_SCENE = ("request_id", "table_id", "scene", "seed")


class StoredScene(NamedTuple):
    """A scene as it is listed, and its deal."""

    listed: Scene
    deal: SetNextDealRequest


def _read(
    name: str, description: str, moves: list[str], rules: dict[str, Any] | None = None, **deal: Any
) -> StoredScene:
    wire_moves = [move_to_wire(parse_move(text)) for text in moves]
    listed = Scene(name=name, description=description, rules=TableRules(**rules or {}), moves=wire_moves)
    return StoredScene(listed, SetNextDealRequest(**deal))


SCENES = {
    name: _read(name, **fields)
    for name, fields in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items()
}


def scene_deal(request: SetNextDealRequest, table_rules: TableRules) -> SetNextDealRequest:
    """Returns the deal of the request's scene, with the request's seed. Raises WireError."""
    if request.scene not in SCENES:
        raise WireError("scene", f"must be one of {', '.join(SCENES)}, not {quoted(request.scene)}")
    for field, _ in request.ListFields():
        if field.name not in _FIELDS_BESIDE_A_SCENE:
            raise WireError(field.name, "may not be set with a scene")
    listed, deal = SCENES[request.scene]
    for field, needed in listed.rules.ListFields():
        if getattr(table_rules, field.name) != needed:
            raise WireError("scene", f"needs a table whose {field.name} is {str(needed).lower()}")
    seeded = SetNextDealRequest(seed=request.seed)
    seeded.MergeFrom(deal)
    return seeded
