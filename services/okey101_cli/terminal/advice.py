"""The server's help with a hand, in words."""

from collections.abc import Iterable, Iterator

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from okey101.rules import Move, Style, Tile, View
from okey101.solver.assistance import Arrangement, Hints
from okey101_cli.terminal.drawing import melds_text, move_text, tile_text

_Row = tuple[str, Text]


def hints_table(hints: Hints, view: View) -> RenderableType:
    """Lays the server's hints out."""
    return _grid(_hint_rows(hints, view))


def points_table(found: dict[Style, Arrangement], view: View) -> RenderableType:
    """Lays out what a rack is worth in each style."""
    return _grid((style.capitalize(), _worth(it, style, view)) for style, it in found.items())


def _hint_rows(hints: Hints, view: View) -> Iterator[_Row]:
    okey, offer = view.public.okey, view.public.on_offer
    yield "Best melds", _worth(hints.by_melds, Style.MELDS, view)
    yield "Best pairs", _worth(hints.by_pairs, Style.PAIRS, view)
    if view.in_turn and offer is not None:
        verdict = "you can use it: take" if hints.offer_is_usable else "you cannot use it: draw"
        yield "On offer", Text.assemble(tile_text(offer, okey), f"; {verdict}")
    lists: dict[str, tuple[Move, ...]] = {
        "Playable": hints.playable,
        "Swaps": hints.swaps,
        "layoff plays": hints.lay_off,
        "finish plays": hints.finish,
    }
    yield from ((label, _moves(moves, okey)) for label, moves in lists.items() if moves)
    if fined := [fine for fine in hints.discards if fine.points]:
        yield "Fined discards", Text("; ").join(tile_text(it.tile, okey) + f" {it.points}" for it in fined)
    if feeds := [fine for fine in hints.discards if fine.points_if_fed_to_melds]:
        fed = [tile_text(it.tile, okey) + f" {it.points_if_fed_to_melds}/{it.points_if_fed_to_pairs}" for it in feeds]
        yield "If taken to open", Text("fined, for melds/pairs: ") + Text("; ").join(fed)


def _worth(found: Arrangement, style: Style, view: View) -> Text:
    if not found.melds:
        return Text("none")
    opened = view.seat is not None and view.public.opening_of(view.seat)
    size = f"{found.size} point" if style is Style.MELDS else f"{found.size} pair"
    needed = "" if opened else f"; {view.public.threshold(style, view.seat)} to open"
    return Text.assemble(melds_text(found.melds, view.public.okey), f"  ({size}{'s' * (found.size != 1)}{needed})")


def _moves(moves: Iterable[Move], okey: Tile) -> Text:
    return Text("; ").join(move_text(move, okey) for move in moves)


def _grid(rows: Iterable[_Row]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", no_wrap=True)
    for row in rows:
        grid.add_row(*row)
    return grid
