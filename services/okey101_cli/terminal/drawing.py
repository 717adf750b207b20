"""A round as its player sees it. Names go in as Text, so they are never markup."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from okey101.rules import SEATS, Add, Colour, Discard, Kind, Lay, Meld, Move, Phase, Style, Swap, Tile, View
from okey101.rules.public import Fate, partner_of
from okey101.solver import best_melds, best_pairs
from okey101.solver.assistance import discard_fines
from okey101.v1.game_pb2 import GameView
from okey101_cli.sanitize import sanitize

# Each has a background of its own, so that black shows on a dark terminal and yellow on a light one.
_INKS = {
    Colour.RED: "color(160)",
    Colour.BLUE: "color(20)",
    Colour.YELLOW: "color(136)",
    Colour.BLACK: "color(16)",
    None: "color(28)",
}
_FACE = "color(231)"
_WIDEST = 100


def tile_text(tile: Tile, okey: Tile) -> Text:
    """Draws a tile in its colour, and an okey with a star."""
    if tile == okey:
        return Text(f"{tile}*", f"bold {_FACE} on color(90)")
    return Text(str(tile), f"bold {_INKS[tile.colour]} on {_FACE}")


def tiles_text(tiles: Iterable[Tile], okey: Tile) -> Text:
    """Draws tiles in a row."""
    return Text(" ").join(tile_text(tile, okey) for tile in tiles)


def melds_text(melds: Iterable[Meld], okey: Tile) -> Text:
    """Draws melds, each with its kind."""
    return Text(", ").join(Text.assemble(f"{meld.kind} ", tiles_text(meld.tiles, okey)) for meld in melds)


def move_text(move: Move, okey: Tile) -> Text:
    """Draws a move in the game's notation."""
    match move:
        case Lay():
            return Text.assemble("lay ", melds_text(move.melds, okey))
        case Add() | Swap() | Discard():
            before, _, after = str(move).partition(str(move.tile))
            return Text.assemble(before, tile_text(move.tile, okey), after)
    return Text(str(move))


def hand_text(view: View, by_number: bool) -> Text:
    """Draws the hand in clusters of one colour, or of one number. The okeys come last."""
    okey = view.public.okey
    clusters: dict[int, list[Tile]] = {}
    for tile in sorted(view.hand, key=lambda tile: tile.face(okey)):
        face = tile.face(okey)
        clusters.setdefault(99 if tile == okey else face.number if by_number else face.colour or 0, []).append(tile)
    return Text("   ").join(tiles_text(clusters[key], okey) for key in sorted(clusters))


def table_panel(game: GameView, view: View, names: Sequence[str], by_number: bool) -> Panel:
    """Draws the whole table."""
    public, okey, seat = view.public, view.public.okey, view.seat
    heading = Text.assemble(
        "Indicator ",
        tile_text(public.indicator, okey),
        "   Okey ",
        tile_text(okey, okey),
        f"   Stock {public.stock_size}",
        f"   Open with {public.threshold(Style.MELDS, seat)} points or {public.threshold(Style.PAIRS, seat)} pairs",
    )
    title = f"Round {game.round_number} of {game.rules.rounds}"
    parts = Group(heading, _seats(game, view, names), own_rows(game, view, by_number, with_board=True))
    return Panel(parts, title=title, title_align="left", border_style="green", width=_WIDEST)


def own_rows(game: GameView, view: View, by_number: bool, *, with_board: bool) -> Table:
    """Draws the board, what is staged, the hand, and what the player may do."""
    public, okey = view.public, view.public.okey
    rows: list[tuple[str, RenderableType]] = []
    if with_board and public.board:
        melds = [Text.assemble((f"{at:2} ", "dim"), melds_text([it.meld], okey)) for at, it in enumerate(public.board)]
        rows += [("Board", Columns(melds, padding=(0, 3))), ("", "")]
    if staged := public.turn.staged:
        points = sum(meld.points(okey) for meld in staged)
        invalid = "; not all are valid" if not all(meld.is_valid(okey) for meld in staged) else ""
        worth = f"{len(staged)} in all" if staged[0].kind is Kind.PAIR else f"{points} points"
        rows.append(("Staged", Text.assemble(melds_text(staged, okey), f"  ({worth}{invalid})")))
    rows.append(("Hand", hand_text(view, by_number)))
    if game.rules.assisted and view.hand:
        rows.append(("", _assistance(view)))
    if view.in_turn:
        rows.append(("Your turn", _choices(view)))
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", min_width=9, no_wrap=True)
    for row in rows:
        grid.add_row(*row)
    return grid


def _seats(game: GameView, view: View, names: Sequence[str]) -> Table:
    public = view.public
    seats = Table(box=box.SIMPLE_HEAD, pad_edge=False, header_style="dim")
    seats.add_column("  Player", overflow="fold")
    for heading in ("Tiles", "Opened", "Fines", "Penalty"):
        seats.add_column(heading, justify="right", no_wrap=True)
    seats.add_column("Last discards", no_wrap=True)
    for seat in range(SEATS):
        opening = public.opening_of(seat)
        pile = [it.tile for it in public.discards if it.seat == seat and it.fate is not Fate.TAKEN]
        mark = "▶ " if seat == public.turn.seat and not public.is_over else "  "
        seats.add_row(
            Text.assemble(mark, sanitize(names[seat]), (_notes(game, seat), "dim")),
            str(public.hand_sizes[seat]),
            "" if opening is None else f"{opening.size}{' pairs' if opening.style is Style.PAIRS else ''}",
            str(public.fine_totals()[seat] or ""),
            str(game.seats[seat].penalty),
            tiles_text(pile[-4:], public.okey),
        )
    return seats


def _notes(game: GameView, seat: int) -> str:
    holder = game.seats[seat]
    notes = {
        "you": seat == game.seat,
        "partner": game.rules.partners and seat == partner_of(game.seat),
        "away": holder.away,
        "cut off": holder.cut_off,
        "offline": holder.player_id and seat != game.seat and not (holder.connected or holder.cut_off),
    }
    return "".join(f" ({note})" for note, holds in notes.items() if holds)


def _assistance(view: View) -> Text:
    okey = view.public.okey
    pairs = len(best_pairs(view.hand, okey))
    text = Text(
        f"{best_melds(view.hand, okey)[0]} points in runs and groups, or {pairs} pair{'s' * (pairs != 1)}", "dim"
    )
    if playable := [fine.tile for fine in discard_fines(view) if fine.points and fine.tile != okey]:
        return Text.assemble(text, ("; playable, so fined if discarded: ", "dim"), tiles_text(playable, okey))
    return text


def _choices(view: View) -> Text:
    public, turn = view.public, view.public.turn
    if public.on_offer is not None:
        return Text.assemble("draw, or take ", tile_text(public.on_offer, public.okey))
    if turn.staged:
        return Text("lay more to complete the opening, or collect")
    if turn.owed is not None:
        return Text.assemble("put the taken ", tile_text(turn.owed, public.okey), " on the board, or return it")
    if turn.phase is Phase.PLAY:
        return Text("lay, add or swap, then discard" if public.opening_of(turn.seat) else "lay to open, or discard")
    return Text("draw" if turn.phase is Phase.MUST_DRAW else "discard")
