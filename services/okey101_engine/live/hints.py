"""The hints of a game's seats. Each is computed from its seat's view alone, and again only when it would differ."""

import contextlib

from okey101.rules import SEATS, View
from okey101.solver.assistance import hints_for
from okey101.solver.packing import SearchTooLong, search_limit
from okey101.v1.assistance_pb2 import Hints
from okey101.wire.assistance import hints_to_wire
from okey101_engine.model.state import GameState
from okey101_runtime.telemetry.logs import log

# The longest search that may run on the event loop. It takes about 3 ms.
SEARCH_STEPS = 1000


class HintCache:
    """Keeps each seat's latest hints, encoded."""

    def __init__(self) -> None:
        self._latest: list[tuple[object, bytes | None]] = [(None, None)] * SEATS

    def at_once(self, state: GameState, seat: int | None) -> bytes | None:
        """Returns a seat's encoded Hints. Returns None if it may have none, or if they need a long search."""
        if seat is None or state.round is None or state.is_over or not state.setup.rules.assisted:
            return None
        view = state.view(seat)
        if (inputs := _inputs(view)) != self._latest[seat][0]:
            self._latest[seat] = inputs, None
            try:
                with contextlib.suppress(SearchTooLong), search_limit(SEARCH_STEPS):
                    self._latest[seat] = inputs, hints_to_wire(hints_for(view)).SerializeToString()
            except Exception:  # The move is committed, and must be shown even so.
                log.exception("hints could not be computed")
        return self._latest[seat][1]

    def remember(self, view: View, hints: Hints) -> bytes:
        """Keeps the result of a long search unless the seat's view has changed since, and returns it encoded."""
        assert view.seat is not None
        encoded, inputs = hints.SerializeToString(), _inputs(view)
        if self._latest[view.seat][0] == inputs:
            self._latest[view.seat] = inputs, encoded
        return encoded


def _inputs(view: View) -> object:
    """Returns all that the hints depend on. Out of turn, other seats' draws and discards are no part of that."""
    public = view.public
    if view.in_turn:
        return view.hand, public
    return view.hand, public.okey, public.board, public.openings, public.stock_size > 0
