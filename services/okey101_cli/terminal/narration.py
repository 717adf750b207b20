"""What happened, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich import box
from rich.table import Table
from rich.text import Text

from okey101.client import Update
from okey101.rules import Style, Tile, View
from okey101.rules.public import FINE, Offence, partner_of
from okey101.v1 import game_pb2, round_pb2
from okey101.v1.game_pb2 import GameEvent, GameView
from okey101.v1.round_pb2 import RoundResult, SeatScore
from okey101.wire.enums import OFFENCES
from okey101.wire.moves import move_from_wire, tile_from_wire
from okey101_cli.sanitize import sanitize
from okey101_cli.terminal.drawing import move_text, tile_text

_SEAT_NEWS = {
    game_pb2.SEAT_CHANGE_DISCONNECTED: "{} has lost the connection.",
    game_pb2.SEAT_CHANGE_AWAY: "{} is away, and a bot plays for them.",
    game_pb2.SEAT_CHANGE_BACK: "{} is back.",
    game_pb2.SEAT_CHANGE_LEFT: "{} has left, and a bot takes the seat.",
    game_pb2.SEAT_CHANGE_SUBSTITUTED: "{} takes over from a bot.",
}
_OFFENCES = {
    Offence.COLLECT: "collecting",
    Offence.PLAYABLE_DISCARD: "discarding a playable tile",
    Offence.OKEY_DISCARD: "discarding an okey",
    Offence.SWAPPABLE_DISCARD: "discarding a tile that frees an okey",
    Offence.FED_OPENING: "feeding an opening",
    Offence.OKEY_SWAPPED: "an okey that was swapped",
}
_STANDINGS = {
    round_pb2.STANDING_FINISHER: "finished",
    round_pb2.STANDING_PARTNER: "the finisher's partner",
    round_pb2.STANDING_NOT_OPENED: "did not open",
    round_pb2.STANDING_OPENED_MELDS: "left in hand",
    round_pb2.STANDING_OPENED_PAIRS: "left in hand, with pairs",
    round_pb2.STANDING_VOID: "void",
}
_ABORTS = {
    game_pb2.ABORT_CAUSE_CALLED_OFF: "A player left as the game began, so it was called off at no cost.",
    game_pb2.ABORT_CAUSE_SERVER_FAULT: "An outage or a fault of the server ended the game, at no cost to anyone.",
    game_pb2.ABORT_CAUSE_ABANDONED: "The game was closed with no result, because its players had gone.",
}


def move_lines(update: Update, okey: Tile, names: Sequence[str]) -> Iterator[Text]:
    """Yields a line for each seat's moves in the update."""
    played = [event.move_played for event in update.events if event.HasField("move_played")]
    for (seat, actor), moves in groupby(played, lambda move: (move.seat, move.actor)):
        forced = " (played by the server)" if actor == game_pb2.ACTOR_SERVER else ""
        told = Text("; ").join(_move(move, okey) for move in moves)
        yield Text.assemble((sanitize(names[seat]), "cyan"), (forced, "yellow"), ": ", told)


def _move(played: GameEvent.MovePlayed, okey: Tile) -> Text:
    text = move_text(move_from_wire(played.move), okey)
    return (
        Text.assemble(text, " → ", tile_text(tile_from_wire(played.drawn), okey)) if played.HasField("drawn") else text
    )


def round_news(before: View, after: View, names: Sequence[str]) -> Iterator[str]:
    """Yields a sentence for each new opening and fine."""
    for opening in after.public.openings[len(before.public.openings) :]:
        unit = "pairs" if opening.style is Style.PAIRS else "points"
        yield f"{names[opening.seat]} opens with {opening.size} {unit}."
    for fine in after.public.fines[len(before.public.fines) :]:
        yield f"{names[fine.seat]} is fined {fine.points} for {_OFFENCES[fine.offence]}."


def seat_news(update: Update, players: dict[str, str]) -> Iterator[str]:
    """Yields a sentence for each change of another seat."""
    for change in (event.seat_changed for event in update.events if event.HasField("seat_changed")):
        if change.change in _SEAT_NEWS and change.seat != update.state.seat:
            yield _SEAT_NEWS[change.change].format(players.get(change.player_id, "A player"))


def wait_news(before: Update | None, update: Update, names: Sequence[str]) -> Iterator[str]:
    """Yields a sentence for each player who is newly cut off, and for the start or the end of a wait."""
    for number, seat in enumerate(update.state.seats):
        if seat.cut_off and not (before and before.state.seats[number].cut_off):
            yield f"{names[number]} is cut off by an outage."
    if update.waiting_for == (before.waiting_for if before else None):
        return
    if update.waiting_for is not None:
        yield f"The game waits for {names[update.waiting_for]}, for {time_to_wait(update)} at most."
    elif not update.game_over:
        yield "The game goes on."


def time_to_wait(update: Update) -> str:
    """Returns the longest that the game will still wait, in minutes and seconds."""
    minutes, seconds = divmod(round(update.wait_seconds_left or 0), 60)
    return f"{minutes}:{seconds:02}"


def result_heading(result: RoundResult, names: Sequence[str]) -> str:
    """Says how a round ended."""
    if result.scores[0].standing == round_pb2.STANDING_VOID:
        return f"Round {result.round_number} is void: all four opened with pairs."
    if not result.HasField("finish"):
        return f"Round {result.round_number} is over: the stock ran out."
    finish = result.finish
    ways = {" from the hand": finish.from_hand, " with pairs": finish.with_pairs, " on an okey": finish.okey_out}
    how = "".join(way for way, holds in ways.items() if holds)
    return f"Round {result.round_number} is over: {names[finish.seat]} finished{how}."


def result_table(result: RoundResult, names: Sequence[str]) -> Table:
    """Lays each seat's score out, with its sum."""
    table = Table(box=box.SIMPLE, show_header=False)
    table.add_column(style="cyan", overflow="fold")
    table.add_column(justify="right", style="bold")
    for seat, (name, score) in enumerate(zip(names, result.scores, strict=True)):
        table.add_row(
            Text(sanitize(name)), str(score.total), _sum(score, [it for it in result.fines if it.seat == seat])
        )
    return table


def _sum(score: SeatScore, fines: Sequence[round_pb2.Fine]) -> str:
    terms = [
        f"{_STANDINGS.get(score.standing, 'base')}: {score.base}" + f" × {score.factor}" * (score.factor > 1),
        *[f"{FINE} for an okey in hand"] * score.okeys_held,
    ]
    causes = [f"{it.points} for {_OFFENCES[OFFENCES.from_wire(it.offence, 'offence')]}" for it in fines]
    if causes and not score.fines:
        return f"{' + '.join(terms)} (erased: {', '.join(causes)})"
    return " + ".join(terms + causes)


def verdict(game: GameView, names: Sequence[str]) -> str:
    """Says who won the game, or why it has no result."""
    if game.status != game_pb2.GAME_STATUS_FINISHED:
        return _ABORTS.get(game.abort_cause, "The game was ended with no result.")
    winners = [number for number, seat in enumerate(game.seats) if seat.place == 1]
    side = [winners[0], partner_of(winners[0])] if game.rules.partners else winners[:1]
    outcome, penalty = "won" if winners == side else "tied", sum(game.seats[seat].penalty for seat in side)
    return f"The game is over: {' and '.join(names[seat] for seat in winners)} {outcome}, with a penalty of {penalty}."
