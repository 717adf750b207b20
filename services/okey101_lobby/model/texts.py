"""What players type: names, chat and invitation codes. Text is checked, and then kept exactly as it came."""

import secrets
import unicodedata

import regex

from okey101.v1 import errors_pb2 as reasons
from okey101.wire.errors import WireError
from okey101_runtime.errors import ApiError

# These would reorder whatever a client shows after the text. Joiners and direction marks are fine: scripts need them.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode's list of what draws nothing lacks the blank note head, and blank braille, which draws a space.
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}\U0001d159]")
_BRAILLE_BLANK = "\u2800"
_MAX_STACKED_MARKS = 4  # as UTS #39 advises
_TALL_STACK = regex.compile(rf"[\p{{Mn}}\p{{Me}}]{{{_MAX_STACKED_MARKS + 1}}}")
# What the stored keys of names leave out. Players sign in by those keys, so this list may not change.
_BLANKS = frozenset("\u034f\u115f\u1160\u2800\u3164\uffa0") | {
    chr(point) for point in (*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
}
_CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # without look-alikes
_CODE_LENGTH = 10
MAX_LABEL_LENGTH = 128  # of the studio's own ids, references and names


def check_length(field: str, text: str, shortest: int, longest: int) -> None:
    """Raises ApiError unless the text's length is in range, and it holds no NUL."""
    if "\0" in text:
        raise ApiError(reasons.ERROR_REASON_MALFORMED_REQUEST, f"{field} may not hold the NUL character", field=field)
    if not shortest <= len(text) <= longest:
        message = f"{field} must have {shortest} to {longest} characters, not {len(text)}"
        limit = shortest if len(text) < shortest else longest
        raise ApiError(reasons.ERROR_REASON_INVALID_FIELD, message, field=field, limit=limit, have=len(text))


def check_line(field: str, text: str, shortest: int, longest: int) -> None:
    """Checks the length, and that the text is one line, not blank and without control characters."""
    check_length(field, text, shortest, longest)
    for character in text:
        if unicodedata.category(character) in ("Cc", "Zl", "Zp") or character in _DIRECTION_CONTROLS:
            raise WireError(field, f"may not hold the control character U+{ord(character):04X}")
    if not _without_blanks(text).strip():
        raise WireError(field, "may not be blank")


def check_shown_line(field: str, text: str, shortest: int, longest: int) -> None:
    """Checks a line that other players see. What draws nothing does not count, and marks may not cover other lines."""
    check_line(field, text, shortest, longest)
    shown = visible(text).strip()
    if not shown:
        raise WireError(field, "may not be blank")
    check_length(field, shown, shortest, longest)
    if _TALL_STACK.search(unicodedata.normalize("NFD", shown)):
        raise WireError(field, f"may not stack more than {_MAX_STACKED_MARKS} marks on one letter")


def visible(text: str) -> str:
    """Returns the text without the characters that draw nothing."""
    return _INVISIBLE.sub("", text).replace(_BRAILLE_BLANK, " ")


def name_key(name: str) -> str:
    """What a player signs in by. Equal for names that differ only in case, spacing or invisible characters.

    I is the capital of both i and, in Turkish, ı, so I, İ, ı and i all count as one letter.
    """
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", _without_blanks(name)).casefold())
    return " ".join(folded.replace("ı", "i").replace("i\u0307", "i").split())


def new_code(length: int = _CODE_LENGTH) -> str:
    """Returns a random code that is easy to read out. The default length is an invitation code's."""
    return "".join(secrets.choice(_CODE_ALPHABET) for _ in range(length))


def read_invitation_code(typed: str) -> str:
    """Returns a typed code as it is stored."""
    check_length("invitation_code", typed, 0, 64)
    return typed.strip().upper()


def _without_blanks(text: str) -> str:
    return "".join(it for it in text if unicodedata.category(it) != "Cf" and it not in _BLANKS)
