import configparser
import hashlib
import hmac
import random

import pytest

from okey101.rules import FALSE_OKEY, NotationError, deals, format_tiles
from okey101.rules.deals import deal_key, earlier_secret, shuffled_deal
from okey101.rules.games import deal_round, penalties
from tests.support.paths import ROOT

PAGE = ROOT / "docs" / "deals.md"


def deal_by_the_page(secret, game_id, number, entropy, first_seat):
    """docs/deals.md step by step, with none of the product's code."""

    def u32(n):
        return n.to_bytes(4, "big")

    name = game_id.encode("utf-8")
    message = u32(len(name)) + name + u32(number) + b"".join(u32(len(part)) + part for part in entropy)
    key = hmac.new(secret, message, hashlib.sha256).digest()
    stream = b"".join(hashlib.sha256(key + u32(block)).digest() for block in range(20))
    words = [int.from_bytes(stream[at : at + 4], "big") for at in range(0, len(stream), 4)]
    found = {"secret": secret.hex(), "key": key.hex(), "first w": str(words[0])}

    def below(n):
        w = words.pop(0)
        return below(n) if w >= 2**32 - 2**32 % n else w % n

    tiles = [f"{colour}{n}" for colour in "RBYK" for n in range(1, 14) for _ in range(2)] + ["F", "F"]
    found["indicator"] = tiles.pop(below(104))
    for i in range(104, 0, -1):
        j = below(i + 1)
        tiles[i], tiles[j] = tiles[j], tiles[i]
    first_seat = below(4) if number == 1 else (first_seat + 1) % 4
    for step, size in enumerate([22, 21, 21, 21]):
        found[f"seat {(first_seat + step) % 4}"], tiles = " ".join(tiles[:size]), tiles[size:]
    return found | {"first seat": str(first_seat), "stock": " ".join(tiles)}


def as_on_the_page(deal):
    return {
        "indicator": str(deal.indicator),
        "first seat": str(deal.first_seat),
        "stock": format_tiles(deal.stock),
        **{f"seat {seat}": format_tiles(hand) for seat, hand in enumerate(deal.hands)},
    }


def test_the_documented_vector_is_what_the_page_specifies_and_what_is_dealt():
    vector = configparser.ConfigParser()
    vector.read_string(PAGE.read_text(encoding="utf-8").split("```ini")[1].split("```")[0])
    game = vector["game"]
    entropy = [bytes.fromhex(game[f"entropy {seat}"]) for seat in range(4)]
    revealed, first_seat = game["commitment"], None
    for number in (1, 2):
        printed = dict(vector[f"round {number}"])
        secret = bytes.fromhex(printed["secret"])
        assert hashlib.sha256(secret).hexdigest() == revealed
        assert earlier_secret(secret, number).hex() == game["commitment"]
        assert deal_by_the_page(secret, game["id"], number, entropy, first_seat) == printed
        deal = deal_round(secret, game["id"], number, entropy, first_seat)
        assert as_on_the_page(deal).items() <= printed.items()
        revealed, first_seat = printed["secret"], deal.first_seat


def test_the_page_and_the_code_agree_on_whole_games():
    rng = random.Random(1)
    for game in range(20):
        game_id, first_seat = f"masa-ığ-{game}", None
        entropy = [rng.randbytes(rng.choice([0, 1, 32])) for _ in range(4)]
        for number in range(1, 22):
            secret = rng.randbytes(32)
            deal = deal_round(secret, game_id, number, entropy, first_seat)
            deal.check()
            assert (
                as_on_the_page(deal).items() <= deal_by_the_page(secret, game_id, number, entropy, first_seat).items()
            )
            first_seat = deal.first_seat


def test_a_word_that_would_bias_the_draw_is_skipped():
    limit = 2**32 - 2**32 % 104
    assert deals._below(104, iter([limit, 2**32 - 1, limit - 1])) == 103


def test_moving_bytes_between_seats_changes_the_key():
    splits = [[b"ab", b"", b"", b""], [b"a", b"b", b"", b""], [b"", b"ab", b"", b""]]
    assert len({deal_key(bytes(32), "game", 1, entropy) for entropy in splits}) == len(splits)


def test_a_deal_is_the_whole_set_in_the_right_shares():
    deal = shuffled_deal(b"key", first_seat=0)
    first, second, *others = deal.hands
    for wrong, cause in [
        (deal._replace(stock=deal.stock[1:]), "stock has 20 tiles, not 19"),
        (deal._replace(stock=(first[0], *deal.stock)), "third copy"),
        (deal._replace(hands=((*first, second[0]), second[1:], *others)), "one hand of 22"),
        (deal._replace(indicator=FALSE_OKEY), "numbered tile"),
    ]:
        with pytest.raises(NotationError, match=cause):
            wrong.check()


def test_a_penalty_is_the_sum_of_a_seats_scores():
    assert penalties([]) == (0, 0, 0, 0)
    assert penalties([(202, -101, 7, 0), (-202, 404, 30, 1)]) == (0, 303, 37, 1)
