"""Checks a record from its commitment down to its penalties."""

import contextlib
import itertools
from collections.abc import Iterator, Sequence

from okey101.records.format import Record, RecordedPlay, RecordedRound, move_checks
from okey101.rules import Deal, IllegalMove, Move, NotationError, Options, Round, Tile, parse_move, parse_tiles
from okey101.rules.deals import SECRET_BYTES, earlier_secret
from okey101.rules.games import MAX_ROUNDS, MIN_ROUNDS, deal_round, penalties


class Mismatch(Exception):
    """The first thing in a record that is not as it must be."""

    def __init__(self, where: str, problem: str) -> None:
        super().__init__(f"{where}: {problem}")
        self.where = where


def verify(record: Record) -> None:
    """Checks the commitment, every deal, every move and every score. Raises Mismatch at the first that is wrong."""
    if record.chosen_deals:
        raise Mismatch("chosen_deals", "a deal was chosen in test mode, and not shuffled, so the game is not fair")
    _check_length(record)
    earlier = _bytes("commitment", record.commitment, SECRET_BYTES)
    entropy = [_bytes(f"entropy of seat {seat}", text) for seat, text in enumerate(record.entropy)]
    first_seat = None
    for where, recorded in _numbered_rounds(record):
        number = recorded.number
        secret = _bytes(f"{where}, secret", recorded.secret, SECRET_BYTES)
        if earlier_secret(secret) != earlier:
            link = "the commitment" if number == 1 else f"the secret of round {number - 1}"
            raise Mismatch(f"{where}, secret", f"its SHA-256 is not {link}")
        deal = deal_round(secret, record.game_id, number, entropy, first_seat)
        _check_deal(where, recorded, deal)
        _replay(where, recorded, deal, record.options, secret)
        earlier, first_seat = secret, deal.first_seat
    for seat, total in enumerate(penalties(recorded.scores for recorded in record.rounds)):
        if record.penalties[seat] != total:
            raise Mismatch(
                f"penalty of seat {seat}", f"the record has {record.penalties[seat]}; its scores sum to {total}"
            )


def legal_rounds(record: Record) -> list[tuple[RecordedPlay, Deal, list[Move]]]:
    """Returns each round with its deal and moves. Raises Mismatch if a deal, a move or a score breaks the rules.

    Unlike `verify`, it does not ask where the deals came from.
    """
    _check_length(record)
    rounds = []
    for where, recorded in _numbered_rounds(record):
        with _reading(f"{where}, deal"):
            hands = tuple(map(parse_tiles, recorded.hands))
            deal = Deal(Tile.parse(recorded.indicator), hands, parse_tiles(recorded.stock))
            deal.check()
        rounds.append((recorded, deal, _replay(where, recorded, deal, record.options, secret=None)))
    return rounds


def _numbered_rounds(record: Record) -> Iterator[tuple[str, RecordedPlay]]:
    for number, recorded in enumerate(filter(None, [*record.rounds, record.unfinished_round]), 1):
        if recorded.number != number:
            raise Mismatch(f"round {number}", f"it is numbered {recorded.number}")
        yield f"round {number}", recorded


def _check_length(record: Record) -> None:
    planned, held = record.round_count, len(record.rounds)
    if not MIN_ROUNDS <= planned <= MAX_ROUNDS:
        raise Mismatch("round_count", f"a game has {MIN_ROUNDS} to {MAX_ROUNDS} rounds, not {planned}")
    if held > planned or (held == planned) != (record.status == "finished"):
        raise Mismatch("rounds", f"the game is marked {record.status} with {held} of {planned} rounds")
    if record.unfinished_round and record.status == "finished":
        raise Mismatch("unfinished_round", "a finished game has none")


def _check_deal(where: str, recorded: RecordedPlay, deal: Deal) -> None:
    source = "the shuffle of this secret, game id and entropy gives"
    _check_tiles(f"{where}, indicator", recorded.indicator, [deal.indicator], source)
    for seat, hand in enumerate(deal.hands):
        _check_tiles(f"{where}, hand of seat {seat}", recorded.hands[seat], hand, source)
    _check_tiles(f"{where}, stock", recorded.stock, deal.stock, source)


def _replay(where: str, recorded: RecordedPlay, deal: Deal, options: Options, secret: bytes | None) -> list[Move]:
    """Plays the round to its recorded end, and returns its moves. With a secret, it also compares their checks."""
    played, moves, seats = Round.start(deal, options), [], []
    for index, text in enumerate(recorded.moves, 1):
        with _reading(f"{where}, move {index}"):
            moves.append(parse_move(text))
    due_checks, given_checks = (move_checks(secret, options, moves), recorded.move_checks) if secret else ((), ())
    checks = itertools.zip_longest(moves, due_checks, given_checks)
    for index, (move, due, given) in enumerate(checks, 1):
        if move is None:
            raise Mismatch(f"{where}, move {index}", "it is missing")
        seats.append(played.public.turn.seat)
        try:
            played = played.play(move)
        except IllegalMove as error:
            raise Mismatch(f"{where}, move {index}", f"`{move}` is illegal: {error}") from None
        if secret and (given is None or given.lower() != due):
            also = ", or the options have changed" if index == 1 else ""
            raise Mismatch(f"{where}, move {index}", f"`{move}` is not the move that its check was made from{also}")
    if recorded.move_origins is not None and [origin.seat for origin in recorded.move_origins] != seats:
        raise Mismatch(f"{where}, move_origins", "they must give, for each move, the seat that was in turn")
    if isinstance(recorded, RecordedRound):
        _check_ending(where, recorded, played)
    elif played.public.is_over:
        raise Mismatch(where, "it is marked unfinished, but its moves end it")
    return moves


def _check_ending(where: str, recorded: RecordedRound, played: Round) -> None:
    scores = played.scores()
    if scores is None:
        raise Mismatch(f"{where}, moves", "they stop before the round is over")
    for seat, (hand, score) in enumerate(zip(played.hands, scores, strict=True)):
        _check_tiles(f"{where}, final hand of seat {seat}", recorded.final_hands[seat], hand, "the moves leave")
        if recorded.scores[seat] != score.total:
            problem = f"the record has {recorded.scores[seat]}; the rules give {score.total}"
            raise Mismatch(f"{where}, score of seat {seat}", problem)


def _check_tiles(where: str, text: str, due: Sequence[Tile], source: str) -> None:
    with _reading(where):
        tiles = parse_tiles(text)
    for place, (tile, due_tile) in enumerate(itertools.zip_longest(tiles, due), 1):
        if tile != due_tile:
            raise Mismatch(where, f"tile {place} is {tile or 'missing'}; {source} {due_tile or 'none'}")


def _bytes(where: str, text: str, length: int | None = None) -> bytes:
    try:
        value = bytes.fromhex(text)
    except ValueError:
        raise Mismatch(where, "it is not hexadecimal") from None
    if length not in (None, len(value)):
        raise Mismatch(where, f"it has {len(value)} bytes, not {length}")
    return value


@contextlib.contextmanager
def _reading(where: str) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise Mismatch(where, str(error)) from None
