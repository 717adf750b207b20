import unicodedata

import pytest

from okey101_lobby.model.words import BlockedWords

WORDS = BlockedWords(("pis", "ILIK", "kötü söz", "aptal*", "*kafa", "a.b", "idiot", "Irk"))


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("pis Pis PİS", "*** *** ***"),
        ("pıs PIS ilik İLİK", "pıs PIS ilik İLİK"),
        ("ılık Ilık ILIK", "**** **** ****"),
        ("hapis pist pis'ten pis1", "hapis pist ***'ten ***1"),
        ("KÖTÜ  SÖZ, kötü gün", "*********, kötü gün"),
        ("Aptalsın mankafa kafadar", "******** ******* kafadar"),
        ("p\u200bis ｐｉｓ", "*\u200b** ***"),
        (unicodedata.normalize("NFD", "PİS kötü söz"), "*** ********"),
        ("Idiot IDIOT ırk Irk", "***** IDIOT *** ***"),
        ("\u0430ptal p\u0332is", "***** ***"),
        ("a.b axb 👍🏽", "*** axb 👍🏽"),
    ],
)
def test_whole_words_are_masked_by_turkish_letter_case(said, shown):
    assert WORDS.mask(said) == shown


@pytest.mark.parametrize(("name", "is_blocked"), [("PisAli", True), ("PİSAli", True), ("Pist", False)])
def test_a_capital_letter_begins_a_word_in_a_name(name, is_blocked):
    assert WORDS.are_in_name(name) == is_blocked


def test_with_no_words_nothing_is_masked():
    assert BlockedWords(()).mask("pis , .") == "pis , ."
