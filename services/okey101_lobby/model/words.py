"""The operator's blocked words, which are masked in chat and refused in names."""

import functools
import unicodedata

import regex

from okey101_lobby.model.texts import visible

# In Turkish, I is the capital of ı, and İ that of i. Words that differ only in the dot can mean very different things.
_TURKISH_LOWER = str.maketrans({"I": "ı", "İ": "i"})
_CHARACTER = regex.compile(r"\X")
_WORD_IN_CAMEL_CASE = regex.compile(r"(?<=\p{Ll})(?=\p{Lu})")


class BlockedWords:
    """Finds whole words or phrases, in any case. A `*` at an end of an entry stands for any letters there."""

    def __init__(self, entries: tuple[str, ...]) -> None:
        either = "|".join(_pattern(entry) for entry in sorted(entries, key=len, reverse=True))
        self._pattern = regex.compile(rf"(?<!\p{{L}})(?:{either or '(?!)'})(?!\p{{L}})")

    def mask(self, text: str) -> str:
        """Returns the text with a `*` for each character of a blocked word."""
        characters = _CHARACTER.findall(text)
        folded = [_fold(character) for character in characters]
        origins = [index for index, letters in enumerate(folded) for _ in letters]
        for found in self._pattern.finditer("".join(folded)):
            for index in origins[found.start() : found.end()]:
                characters[index] = "*"
        return "".join(characters)

    def are_in_name(self, name: str) -> bool:
        """Whether the name holds a blocked word, also where only a capital letter begins it."""
        return any(self.mask(it) != it for it in (name, _WORD_IN_CAMEL_CASE.sub(" ", name)))


blocked_words = functools.cache(BlockedWords)


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", visible(text)).translate(_TURKISH_LOWER).lower().replace("i\u0307", "i")


def _pattern(entry: str) -> str:
    words = r"\s+".join(map(regex.escape, _fold(entry).strip("*").split()))
    return r"\p{L}*" * entry.startswith("*") + words + r"\p{L}*" * entry.endswith("*")
