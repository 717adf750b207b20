"""The lines of a case file, however it was saved, with never more than one line's limit in memory."""

import codecs
import io
from collections.abc import Iterator
from typing import NamedTuple

from okey101_cli.cases.models import CaseError

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = {
    "UTF-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "UTF-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}

# Bad bytes become a lone surrogate, which no good text holds, so that only their own line is lost.
_BAD_BYTES = "\udfff"
_MARK_BAD_BYTES = "okey101.mark"
codecs.register_error(_MARK_BAD_BYTES, lambda error: (_BAD_BYTES, getattr(error, "end", 0)))


class Line(NamedTuple):
    number: int
    content: str
    fault: str | None

    def text(self) -> str:
        if self.fault:
            raise CaseError(self.fault)
        return self.content


def read_lines(source: io.BufferedReader, max_bytes: int) -> Iterator[Line]:
    """Every line that is not blank, as soon as it has arrived. Its size is counted in UTF-8, without its ending."""
    start = source.peek(4)
    encoding = next((name for name, marks in _MARKS.items() if start.startswith(marks)), "UTF-8")
    stream = io.TextIOWrapper(source, encoding, _MARK_BAD_BYTES)
    too_long = f"the line is longer than {max_bytes} bytes (OKEY101_MAX_CASE_LINE_BYTES)"
    room = max_bytes + 2  # for a byte order mark and the ending
    number = 0
    while piece := stream.readline(room):
        number += 1
        # Files that were joined end to end have a mark at the start of later lines too.
        text = piece.removesuffix("\n").removeprefix("\ufeff")
        if len(text.encode(errors="replace")) > max_bytes:
            yield Line(number, "", too_long)
            while piece and not piece.endswith("\n"):
                piece = stream.readline(room)
        elif _BAD_BYTES in text:
            yield Line(number, "", f"bytes that are not {encoding} at column {text.index(_BAD_BYTES) + 1}")
        elif "\0" in text:
            yield Line(number, "", "a NUL byte: save the file as UTF-8 text")
        elif text.strip():
            yield Line(number, text, None)
