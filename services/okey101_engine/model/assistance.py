"""Help for a player: opening from the rack at every table, and the rest at assisted ones."""

from okey101.rules import Lay, Style, View
from okey101.solver.assistance import Arrangement, arranged
from okey101.solver.racks import Rack, keeping_a_tile, melds_on_rack
from okey101.v1 import errors_pb2 as reasons
from okey101.v1.game_pb2 import ACTOR_PLAYER
from okey101_engine.model import turns
from okey101_engine.model.state import GameState
from okey101_engine.model.steps import RequestKey, Step
from okey101_engine.settings import EngineSettings
from okey101_runtime.errors import ApiError


def assisted_view(state: GameState, player_id: str) -> View:
    """Returns a seated player's view. Raises NOT_ASSISTED unless the table allows help."""
    seat = turns.seat_of(state, player_id)
    if not state.setup.rules.assisted:
        raise ApiError(reasons.ERROR_REASON_NOT_ASSISTED, "this table allows no assistance")
    return state.view(seat)


def read_rack(view: View, rack: Rack, style: Style) -> Arrangement:
    """Returns the melds or pairs between a rack's gaps, less what must stay for the discard.

    Raises TILE_NOT_IN_HAND.
    """
    hand = list(view.hand)
    for tile in rack:
        if tile in hand:
            hand.remove(tile)
        elif tile is not None:
            problem = f"{tile} is on the rack but not in your hand"
            raise ApiError(reasons.ERROR_REASON_TILE_NOT_IN_HAND, problem, tile=tile)
    okey, turn = view.public.okey, view.public.turn
    melds = melds_on_rack(rack, okey, style)
    if Lay in view.allowed and sum(len(meld.tiles) for meld in melds) == len(view.hand):
        melds = keeping_a_tile(melds, okey, None if any(turn.owed in it.tiles for it in turn.staged) else turn.owed)
    return arranged(view, melds, style)


def open_from_rack(
    state: GameState, seat: int, rack: Rack, style: Style, request_key: RequestKey, now: float, settings: EngineSettings
) -> Step:
    """Returns the step that lays a rack's melds. An assisted table refuses those that make no opening."""
    view = state.view(seat)
    # If the melds use the whole hand and none of them can stay back, the rules give the right refusal.
    melds = read_rack(view, rack, style).melds or melds_on_rack(rack, view.public.okey, style)
    if not melds:
        raise ApiError(reasons.ERROR_REASON_NOTHING_TO_LAY, f"the rack holds no {style} between gaps", style=style)
    step = turns.play(state, [Lay(melds)], ACTOR_PLAYER, request_key, now, settings)
    after = step.after.view(seat)
    if state.setup.rules.assisted and after.public.turn.staged:
        raise _what_is_missing(after, style)
    return step


def _what_is_missing(view: View, style: Style) -> ApiError:
    """Why the staged melds are no opening."""
    public, turn = view.public, view.public.turn
    for meld in turn.staged:
        if not meld.is_valid(public.okey):
            return ApiError(reasons.ERROR_REASON_INVALID_MELD, f"the staged {meld} is not valid", meld=meld)
    needed, have = public.threshold(style), arranged(view, turn.staged, style).size
    if have < needed and len(view.hand) > 1:
        message = f"an opening needs {needed} {'pairs' if style is Style.PAIRS else 'points'}, and you have {have}"
        return ApiError(reasons.ERROR_REASON_OPENING_TOO_SMALL, message, needed=needed, have=have, style=style)
    message = f"the taken {turn.owed} must be part of the opening"
    return ApiError(reasons.ERROR_REASON_OWED_TILE_UNUSED, message, tile=turn.owed)
