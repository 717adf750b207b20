"""Builds the PostgreSQL regular expression that finds a name in free text."""

import unicodedata

# Written out, because `[[:alnum:]]` depends on the database's locale. It covers Latin, Greek, Cyrillic and Arabic.
_LETTER = r"[[:alnum:]\u00c0-\u024f\u0370-\u052f\u0620-\u0669]"
_FORMS_OF_I = "iIıİ"


def mention_pattern(name: str) -> str:
    """Returns a pattern that matches the name as a whole word, in any case, with or without its accents.

    The pattern for `Şule` matches `SULE` and the start of `şule'nin`, but not `şuleler`.
    """
    words = unicodedata.normalize("NFC", name).split()
    pattern = r"\s+".join("".join(map(_letter_class, word)) for word in words)
    before = f"(?<!{_LETTER})" if words[0][0].isalnum() else ""
    after = f"(?!{_LETTER})" if words[-1][-1].isalnum() else ""
    return before + pattern + after


def _letter_class(letter: str) -> str:
    plain = unicodedata.normalize("NFD", letter)[0]
    forms = {letter, letter.lower(), letter.upper(), plain, plain.lower(), plain.upper()}
    if plain in _FORMS_OF_I:
        forms.update(_FORMS_OF_I)
    # Every character is escaped, so a name cannot change the pattern.
    return "[" + "".join(rf"\U{ord(form):08x}" for form in sorted(forms) if len(form) == 1) + "]"
