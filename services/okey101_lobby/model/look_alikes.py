"""Which names look alike, by the confusable characters of Unicode's UTS #39."""

import unicodedata

from confusable_homoglyphs.confusables import confusables_data

from okey101_lobby.model.texts import visible


def _prototypes() -> dict[int, str]:
    """By code point, the text that stands for all that look like it.

    The library lists each of Unicode's mappings in both directions, and wraps right-to-left text in marks. A
    prototype is the side that more characters map to; of two that have only each other, the longer or the lower.
    """
    alike = {
        text.strip("\u200e"): [it["c"].strip("\u200e") for it in found] for text, found in confusables_data.items()
    }

    def rank(text: str) -> tuple[int, int, str]:
        return -len(alike[text]), -len(text), text

    return {ord(text): min([text, *others], key=rank) for text, others in alike.items() if len(text) == 1}


_PROTOTYPES = _prototypes()
_CAPITAL_I_AS_I = {point: "i" for point, prototype in _PROTOTYPES.items() if prototype == "l" and chr(point).isupper()}


def skeletons(name: str) -> list[str]:
    """Two names look alike, in some case, if they share one. They are stored, so changing this needs a migration.

    A capital I looks like an l, and is an i in another case. Those two must stay apart, so it is read both ways.
    """
    decomposed = unicodedata.normalize("NFD", visible(name))
    return sorted({_skeleton(decomposed), _skeleton(decomposed.translate(_CAPITAL_I_AS_I))})


def _skeleton(text: str) -> str:
    # Twice, because folding the case gives letters that have look-alikes of their own: M is m, which looks like rn.
    for _ in range(2):
        text = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text.translate(_PROTOTYPES)).casefold())
    return " ".join(text.replace("i\u0307", "i").split())  # Turkish İ folds to an i with a second dot.
