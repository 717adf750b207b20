"""A game's review, as JSON and as text."""

from collections.abc import Iterable, Iterator

from okey101.judgements import Fact, FactKind, Review, TurnReview
from okey101.records import Record
from okey101.rules import Move, format_tiles
from okey101_cli.sanitize import sanitize

_FACTS = {
    FactKind.COULD_FINISH: "You could have finished{taking}, with a multiplier of {size}: {melds}{then}.",
    FactKind.COULD_OPEN_WITH_MELDS: "You could have opened with {size}{taking}: {melds}.",
    FactKind.COULD_OPEN_WITH_PAIRS: "You could have opened with {size} pairs{taking}: {melds}.",
    FactKind.COULD_WIN_OKEY: "You could have won an okey with {tiles}.",
    FactKind.COULD_PLAY_MORE: "You could also have played {melds}{then}.",
    FactKind.OFFER_WAS_USABLE: "The {tiles} on offer was of use to you.",
    FactKind.DISCARD_WAS_USEFUL: "The {tiles} that you discarded was of use to you: {melds}.",
    FactKind.FINED: "You were fined {size} for {offence}.",
}


def report_json(record: Record, review: Review) -> dict[str, object]:
    """Returns the review with tiles and moves in the game's notation."""
    return {
        "game_id": record.game_id,
        "seats": [
            seat._asdict() | {"luck": seat.luck, "costliest_turns": [turn._asdict() for turn in seat.costliest_turns]}
            for seat in review.seats
        ],
        "turns": [
            turn._asdict()
            | {
                "hand": format_tiles(turn.hand),
                "drawn": None if turn.drawn is None else str(turn.drawn),
                "played": [str(move) for move in turn.played],
                "best": [str(move) for move in turn.best],
                "facts": [_fact_json(fact) for fact in turn.facts],
            }
            for turn in review.turns
        ],
    }


def _fact_json(fact: Fact) -> dict[str, object]:
    return fact._asdict() | {
        "melds": [str(meld) for meld in fact.melds],
        "tiles": format_tiles(fact.tiles),
        "taken": None if fact.taken is None else str(fact.taken),
    }


def report_lines(record: Record, review: Review, all_turns: bool) -> Iterator[str]:
    """Yields the seats' sums, and then the mistakes or all turns."""
    yield f"Review of {sanitize(record.game_id)}. Luck is in points against the opponents, and more is luckier.\n"
    yield "seat  penalty  points lost  mistakes    luck  okeys (expected)  costliest turns (round/turn)"
    for number, seat in enumerate(review.seats):
        turns = ", ".join(f"{it.round_number}/{it.turn_number}: {it.loss:.0f}" for it in seat.costliest_turns)
        okeys = f"{seat.okeys} ({seat.expected_okeys:.1f})"
        sums = f"{record.penalties[number]:7}  {seat.points_lost:11.0f}  {seat.mistakes:8}  {seat.luck:+6.0f}"
        yield f"{number:4}  {sums}  {okeys:>16}  {turns}".rstrip()
    for turn in review.turns:
        if all_turns or turn.is_mistake:
            yield from _turn_lines(turn)


def _turn_lines(turn: TurnReview) -> Iterator[str]:
    verdict = "a mistake" if turn.is_mistake else "no mistake" if turn.counts else "played by the clock or a bot"
    where = f"Round {turn.round_number}, turn {turn.turn_number}, seat {turn.seat}"
    yield f"\n{where}: {verdict}, {turn.loss:.0f} points lost"
    yield f"  hand    {format_tiles(turn.hand)}" + ("" if turn.drawn is None else f", and drew {turn.drawn}")
    yield f"  played  {_moves(turn.played)}"
    if turn.best != turn.played:
        yield f"  best    {_moves(turn.best)}"
    yield from (f"  {_sentence(fact)}" for fact in turn.facts)


def _moves(moves: Iterable[Move]) -> str:
    return "; ".join(map(str, moves))


def _sentence(fact: Fact) -> str:
    tiles, melds = format_tiles(fact.tiles), ", ".join(map(str, fact.melds))
    return _FACTS[fact.kind].format(
        size=fact.size,
        melds=melds,
        tiles=tiles,
        then=f", {tiles}" if melds and tiles else tiles,
        taking="" if fact.taken is None else f" by taking the {fact.taken}",
        offence=f"{fact.offence or ''} {tiles}".replace("_", " ").strip(),
    )
