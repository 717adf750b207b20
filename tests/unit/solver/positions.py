"""Hands and positions for tests: written out, or random and crowded enough to be hard."""

from contextlib import suppress

from okey101.rules import (
    FALSE_OKEY,
    Colour,
    End,
    IllegalMove,
    Kind,
    Lay,
    Meld,
    Options,
    Phase,
    Public,
    Style,
    Take,
    Tile,
    View,
    okey_for,
    parse_move,
    parse_tiles,
)
from okey101.rules.public import BoardMeld, Discarded, Opening, Turn
from okey101.rules.tiles import FULL_SET
from okey101_cli.arena.rounds import all_option_sets
from tests.unit.solver.brute_force import all_melds


def played(view, moves):
    for move in moves:
        view = view.after(move)
    return view


def position(hand, board="", opened=None, others=(), offer=None, moves=(), stock=12, indicator="K1", **options):
    """Seat 0's turn, with K2 as the okey by default. `others` holds a style and a size for each other opening."""
    indicator, hand = Tile.parse(indicator), tuple(sorted(parse_tiles(hand)))
    openings = [Opening(seat, Style(style), size) for seat, (style, size) in enumerate(others, 1)]
    if opened:
        openings.append(Opening(0, Style(opened), 101 if opened == "melds" else 5))
    public = Public(
        Options.parse(options),
        indicator,
        okey_for(indicator),
        (len(hand), 9, 9, 9),
        stock,
        Turn(0, 5, Phase.GET if offer else Phase.PLAY),
        board=tuple(BoardMeld(Meld.parse(meld), 1) for meld in board.split(",") if meld),
        discards=(Discarded(3, Tile.parse(offer)),) if offer else (),
        openings=tuple(openings),
    )
    return played(View(public, 0, hand), map(parse_move, moves))


def crowded_tiles(random, at_least):
    """An indicator, and shuffled real tiles from a few colours and neighbouring numbers."""
    while True:
        indicator = random.choice(FULL_SET[:-2])
        okey, width = okey_for(indicator), random.choice([3, 4, 4, 5, 6, 8, 13, 13])
        colours = random.sample(list(Colour), random.choice([1, 2, 3, 4, 4]))
        low = random.choice([1, 14 - width, random.randint(1, 14 - width)])
        tiles = [tile for tile in FULL_SET if tile != okey]
        tiles.remove(indicator)
        tiles = [t for t in tiles if t.face(okey).colour in colours and low <= t.face(okey).number < low + width]
        if len(tiles) >= at_least:
            random.shuffle(tiles)
            return indicator, tiles


def random_hand(random, size):
    """A hand, its okey, and half of the time a tile to use."""
    okeys = min(size, random.randint(0, 2))
    indicator, tiles = crowded_tiles(random, size - okeys)
    okey = okey_for(indicator)
    hand = (*tiles[: size - okeys], *[okey] * okeys)
    return hand, okey, random.choice([*hand, okey, FALSE_OKEY]) if random.random() < 0.5 else None


def random_position(random, size, melds=3, **options):
    """A turn in any state, with `size` tiles in hand and up to `melds` melds on the board."""
    indicator, tiles = crowded_tiles(random, size + 2 * melds)
    okey = okey_for(indicator)
    okeys = [okey] * min(size, random.randint(0, 2))
    hand, tiles = [*okeys, *tiles[: size - len(okeys)]], tiles[size - len(okeys) :] + [okey] * (2 - len(okeys))
    board = []
    for _ in range(random.randint(0, melds)):
        nearby = {*sorted(tiles)[random.randrange(len(tiles) + 1) :][:3], *random.sample(tiles, min(4, len(tiles)))}
        some = (*(nearby - {okey}), *[okey] * random.randint(0, tiles.count(okey)))
        if choices := all_melds(tuple(sorted(some)), okey):
            board.append(random.choice(choices).as_laid(okey))
            for tile in board[-1].tiles:
                tiles.remove(tile)
    random.shuffle(hand)
    offer = hand.pop() if size > 1 and random.random() < 0.5 else None
    opened = random.choice([None, None, None, "melds", "melds", "pairs"])
    others = random.sample([("melds", random.randint(101, 130)), ("pairs", 5)], random.randint(bool(board), 2))
    if opened != "pairs" and random.random() < 0.15:
        others = [("pairs", 5)] * 3
    view = position(
        " ".join(map(str, hand)),
        ",".join(map(str, board)),
        opened=opened,
        others=others,
        offer=None if offer is None else str(offer),
        stock=random.choice([1, 12]),
        indicator=str(indicator),
        **random.choice(all_option_sets())._asdict() | options,
    )
    if view.public.options.lay_off_limit and opened and offer is None:
        ends = [(number, end) for number, meld in enumerate(board) if meld.kind is Kind.RUN for end in End] * 2
        laid_off = tuple(sorted(random.sample(ends, random.randint(0, len(ends)))))
        view = view._replace(public=view.public._replace(turn=view.public.turn._replace(laid_off=laid_off)))
    if offer is not None:
        if random.random() < 0.3:
            return view
        view = view.after(Take())
    if view.public.opening_of(0) is None and random.random() < 0.4:
        some = tuple(sorted(random.sample(view.hand, min(7, size))))
        with suppress(IllegalMove):
            return view.after(Lay((random.choice([*all_melds(some, okey), Meld(Kind.RUN, some[:3])]),)))
    return view
