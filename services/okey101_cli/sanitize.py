"""Other people's text, made harmless for a terminal."""

import unicodedata

# Joiners and tags are format characters too, but emoji and Persian need them, and they move nothing.
_HARMLESS_FORMATS = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}


def sanitize(text: str) -> str:
    """Returns `text` with every control character, line break and change of direction replaced by a visible mark."""
    return "".join(
        "\ufffd" if unicodedata.category(it) in ("Cc", "Cf", "Cs", "Zl", "Zp") and it not in _HARMLESS_FORMATS else it
        for it in text
    )


def valid_unicode(text: str) -> str:
    """Replaces the lone surrogates that stand for bytes which were not UTF-8, because they cannot be sent."""
    return text.encode(errors="replace").decode()
