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
        ("Idiot IDIOT ırk Irk", "***** ***** *** ***"),
        ("\u0430ptal p\u0332is", "***** ***"),
        ("a.b axb 👍🏽", "*** axb 👍🏽"),
    ],
)
def test_whole_words_are_masked_by_turkish_letter_case(said, shown):
    assert WORDS.mask(said) == shown


TYPED = BlockedWords(
    (
        "şapşal",
        "sik",
        "sikici",
        "piç",
        "gerizekalı",
        "surtuk",
        "sat",
        "lol",
        "yarrak",
        "salak*",
        "31",
        "ibne",
        "bok",
        "kaşar",
        "!kasar",
    )
)


@pytest.mark.parametrize(
    "word",
    [
        *(
            "sapsal",
            "SAPSAL",
            "şapsal",
            "ŞAPŞAL",
            "ş4pş4l",
            "54p5a1",
            "$@p$@l",
            "s.a.p.s.a.l",
            "Ş-A-P-Ş-A-L",
            "şap.şal",
        ),
        *("s a p s a l", "s. a. p. s. a. l", "s.a_p-s*a.l", "şaapşal", "şaaaaaaapşaaaaaal", "sapsalllll", "sssssapsal"),
        *(
            "s.4.a.a.p.s.a.l",
            "sik",
            "SİK",
            "Sik",
            "s1k",
            "S1K",
            "s!k",
            "s.i.k",
            "siiiiik",
            "SIKICI",
            "pic",
            "PIC",
            "p1ç",
        ),
        *("gerizekali", "GERIZEKALI", "g3r1z3k4l1", "sürtük", "yarrrrrak", "s.a.l.a.k.s.ı.n", "saaalaksın", "31"),
        *("IBNE", "sápsál", "bokk", "b0k", "KAŞAR"),
    ],
)
def test_a_word_is_masked_however_it_is_typed(word):
    assert TYPED.mask(f"sen, {word}! tamam") == f"sen, {'*' * len(word)}! tamam"
    assert TYPED.are_in_name(word) and TYPED.are_in_name(f"Kara_{word}_1907")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "sık",
            "SIK",
            "Sık sık",
            "şık",
            "sıııık",
            "s.ı.k",
            "sıkıcı",
            "saat",
            "klasik",
            "kl4sik",
            "k.l.a.s.i.k",
            "sikke",
        ),
        *("k l a s i k", "şapşallık", "picasso", "101", "1 0 1", "547", "eksik", "si k", "sa, t", "sa't", "kasa tam"),
        *("NE İŞ, ÇOK SIKICI", "80k puan", "telefon kasar", "KASAR"),
    ],
)
def test_an_innocent_word_is_left_alone(text):
    assert TYPED.mask(text) == text


@pytest.mark.parametrize(
    ("name", "is_blocked"), [("PisAli", True), ("PİSAli", True), ("Ali7Pis", True), ("Pis4Ever", True), ("Pist", False)]
)
def test_a_capital_letter_begins_a_word_in_a_name(name, is_blocked):
    assert WORDS.are_in_name(name) == is_blocked


def test_with_no_words_nothing_is_masked():
    assert BlockedWords(()).mask("pis , .") == "pis , ."
