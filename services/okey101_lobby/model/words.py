"""The operator's blocked words, which are masked in chat and refused in names."""

import functools
import itertools
import unicodedata

import regex

from okey101_lobby.model.look_alikes import skeletons
from okey101_lobby.model.texts import name_key, visible

# Folded text is in lower case, with two capitals that stand for an uncertain letter. `I` is a capital I, which is ı in
# Turkish and i on other keyboards. `İ` is a capital I that begins a word, as in "Idiot" and "Ilık": it can be either.
_TURKISH_LOWER = str.maketrans({"I": "ı", "İ": "i"})
_WITHOUT_MARKS = str.maketrans("çğıöşü", "cgiosu")
_WITH_MARKS = {"c": "ç", "g": "ğ", "i": "I", "o": "ö", "s": "ş", "u": "ü"}
_SIGNS = {"a": "4@", "b": "8", "e": "3€", "g": "69", "i": "1!", "l": "1", "o": "0", "s": "5$", "t": "7"}
# Up to this length, a word that differs by its dots or by a doubled letter is often an innocent one: sık, saat.
_SHORT_WORD_LETTERS = 4

_SEPARATOR = r"[^\p{L}\d\s'’@€!$]"
_NUMBER = regex.compile(r"\P{L}+|\d{2,}\p{L}")  # such as 101 and 80k, which are not disguised words
_CHARACTER = regex.compile(r"\X")
_MARK = regex.compile(r"\p{Mn}")
_NOT_LATIN = regex.compile(r"[^\p{Latin}\P{L}]")
_WORD_IN_CAMEL_CASE = regex.compile(r"(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})")
# The group `drop` matches what is removed before the search: the gaps in "s.a.l.a.k", and repeats beyond three.
_SPELLED_OUT = regex.compile(r"(?<![\p{L}\d])\w(?P<drop>(?P<gap>\W{1,3}|_))\w(?:(?P<drop>\g<gap>)\w)+(?![\p{L}\d])")
_LONG_REPEAT = regex.compile(r"(.)\1(?P<drop>\1+)\1")
_TO_OUTLINE = str.maketrans(
    {form: letter.replace("l", "i") for letter, forms in (*_WITH_MARKS.items(), *_SIGNS.items()) for form in forms}
    | dict.fromkeys("ıİl", "i")
)


class BlockedWords:
    """Finds whole words or phrases, as people really type them.

    A `*` at an end of an entry stands for any letters. An entry that begins with `!` is a word that is never masked.
    """

    def __init__(self, entries: tuple[str, ...]) -> None:
        self._outlines = {entry: outline(entry) for entry in entries if not entry.startswith("!")}
        self._allowed = {name_key(entry[1:]) for entry in entries if entry.startswith("!")}

    def mask(self, text: str) -> str:
        """Returns the text with a `*` for each character of a blocked word."""
        characters = _CHARACTER.findall(text)
        folded, origins = _fold(characters)
        rough = _outline(folded)
        for entry in (entry for entry, wanted in self._outlines.items() if wanted in rough):
            for found in _pattern(entry).finditer(folded):
                if name_key(found[0]) not in self._allowed and (found[0] in entry or not _NUMBER.fullmatch(found[0])):
                    for index in range(origins[found.start()], origins[found.end() - 1] + 1):
                        characters[index] = "*" if _fold_character(characters[index]) else characters[index]
        return "".join(characters)

    def are_in_name(self, name: str) -> bool:
        """Whether the name holds a blocked word. In a name, a capital letter also begins a word."""
        return any(self.mask(form) != form for form in (name, _WORD_IN_CAMEL_CASE.sub(" ", name)))


blocked_words = functools.cache(BlockedWords)


def outline(text: str) -> str:
    """Returns a rough form that all spellings of a text share, whatever its case, dots, signs, gaps and repeats."""
    return _outline(_fold(_CHARACTER.findall(text))[0])


def _fold(characters: list[str]) -> tuple[str, list[int]]:
    """Returns the text to search, and for each of its letters the index of the character that it came from."""
    has_turkish_capitals = "İ" in characters
    letters: list[tuple[str, int]] = []
    for index, (previous, character, following) in enumerate(
        zip(["", *characters], characters, [*characters[1:], ""], strict=False)
    ):
        folded = _fold_character(character)
        if character == "I" and (following.islower() or not has_turkish_capitals):
            folded = "İ" if following.islower() or not previous.isalpha() else "I"
        letters += [(letter, index) for letter in folded]
    for padding in (_SPELLED_OUT, _LONG_REPEAT):
        matches = padding.finditer("".join(letter for letter, _ in letters))
        dropped = {position for found in matches for span in found.spans("drop") for position in range(*span)}
        letters = [pair for position, pair in enumerate(letters) if position not in dropped]
    return "".join(letter for letter, _ in letters), [index for _, index in letters]


def _fold_character(character: str) -> str:
    small = unicodedata.normalize("NFKC", visible(character)).translate(_TURKISH_LOWER).lower()
    latin = _NOT_LATIN.sub(lambda found: skeletons(found[0])[0], small)
    return latin if latin in "çğöşü" else _MARK.sub("", unicodedata.normalize("NFD", latin))


def _outline(folded: str) -> str:
    return "".join(letter for letter, _ in itertools.groupby(filter(str.isalnum, folded.translate(_TO_OUTLINE))))


@functools.cache
def _pattern(entry: str) -> "regex.Pattern[str]":
    word = _fold(_CHARACTER.findall(entry.strip("*")))[0].replace("I", "ı")
    is_short = sum(map(str.isalnum, word)) <= _SHORT_WORD_LETTERS
    spellings = [_spelling(word, is_short)]
    if is_short and regex.search("[çğş]", word):  # Typed on a keyboard with no Turkish letters, "piç" is "pic".
        spellings.append(_spelling(word.translate(_WITHOUT_MARKS).replace("i", "İ"), is_short))
    # One digit between two letters is a letter, so it does not end a word.
    before = r"(?<!\p{L})\p{L}*" if entry.startswith("*") else r"(?<!\p{L}\d?)"
    after = r"\p{L}*" if entry.endswith("*") else r"(?!\d?\p{L})"
    return regex.compile(f"{before}(?:{'|'.join(spellings)}){after}")


def _spelling(word: str, is_short: bool) -> str:
    """Returns the pattern of a word whose letters may be repeated, replaced by signs, or separated by punctuation."""
    parts = []
    for position, letter in enumerate(word := " ".join(word.split()), 1):
        forms = _forms(letter, is_short)
        repeats = f"(?:{forms}{{2}})??" if is_short and position < len(word) else f"{forms}{{0,2}}?"
        parts.append(rf"(?:\s|{_SEPARATOR}){{0,20}}" if letter == " " else forms + repeats)
    return f"{_SEPARATOR}{{0,3}}".join(parts)


def _forms(letter: str, is_short: bool) -> str:
    """Returns the class of the characters that can stand for a listed letter. A typed ı never stands for an i."""
    plain = letter.replace("İ", "i").translate(_WITHOUT_MARKS)
    forms = letter + _SIGNS.get(plain, "") + {"i": "İ", "ı": "Iİ", "İ": "iıI"}.get(letter, "")
    if not is_short:
        forms += plain + _WITH_MARKS.get(plain, "")
    return f"[{regex.escape(forms)}]"
