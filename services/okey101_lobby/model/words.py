"""The operator's blocked words, which are masked in chat and refused in names."""

import functools
import itertools
import unicodedata

import regex

from okey101_lobby.model.look_alikes import skeletons
from okey101_lobby.model.texts import visible

# In Turkish, I is the capital of ı, and İ that of i. Words that differ only in the dot can mean very different things.
_TURKISH_LOWER = str.maketrans({"I": "ı", "İ": "i"})
_CHARACTER = regex.compile(r"\X")
_WORD_IN_CAMEL_CASE = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})")
_MARK = regex.compile(r"\p{Mn}")
_NOT_LATIN = regex.compile(r"[^\p{Latin}\P{L}]")
# A folded I is one that begins a word in small letters, as in "Idiot" and "Ilık". It may be either letter.
_DOTTED_OR_NOT = str.maketrans({"i": "[iI]", "ı": "[ıI]", "I": "[iıI]"})


class BlockedWords:
    """Finds whole words or phrases, in any case. A `*` at an end of an entry stands for any letters there."""

    def __init__(self, entries: tuple[str, ...]) -> None:
        either = "|".join(_pattern(entry) for entry in sorted(entries, key=len, reverse=True))
        self._pattern = regex.compile(rf"(?<!\p{{L}})(?:{either or '(?!)'})(?!\p{{L}})")

    def mask(self, text: str) -> str:
        """Returns the text with a `*` for each character of a blocked word."""
        characters = _CHARACTER.findall(text)
        folded = _fold(characters)
        origins = [index for index, letters in enumerate(folded) for _ in letters]
        for found in self._pattern.finditer("".join(folded)):
            for index in origins[found.start() : found.end()]:
                characters[index] = "*"
        return "".join(characters)

    def are_in_name(self, name: str) -> bool:
        """Whether the name holds a blocked word, also where only a capital letter begins it."""
        return any(self.mask(it) != it for it in (name, _WORD_IN_CAMEL_CASE.sub(" ", name)))


blocked_words = functools.cache(BlockedWords)


def _fold(characters: list[str]) -> list[str]:
    return [
        "I" if character == "I" and following.islower() else _fold_character(character)
        for character, following in itertools.pairwise([*characters, ""])
    ]


def _fold_character(character: str) -> str:
    small = unicodedata.normalize("NFKC", visible(character)).translate(_TURKISH_LOWER).lower()
    return _MARK.sub("", _NOT_LATIN.sub(lambda found: skeletons(found[0])[0], small))


def _pattern(entry: str) -> str:
    folded = "".join(_fold(_CHARACTER.findall(entry.strip("*"))))
    words = r"\s+".join(regex.escape(word).translate(_DOTTED_OR_NOT) for word in folded.split())
    return r"\p{L}*" * entry.startswith("*") + words + r"\p{L}*" * entry.endswith("*")
