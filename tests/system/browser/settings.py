"""Three screen sizes in both languages, for the tests that must pass in all six."""

from typing import NamedTuple

import pytest

from tests.system.browser.test_layout import ILLEGIBLE
from tests.system.browser.visitors import DESKTOP, PHONE, SMALL_UPRIGHT


class Setting(NamedTuple):
    screen: dict
    locale: str

    def __call__(self, english, turkish):
        return turkish if self.locale == "tr-TR" else english


SCREENS = {"desktop": DESKTOP, "sideways": PHONE, "upright": SMALL_UPRIGHT}
in_all_settings = pytest.mark.parametrize(
    "words",
    [
        pytest.param(Setting(screen, locale), id=f"{name}-{locale[:2]}")
        for name, screen in SCREENS.items()
        for locale in ("en-GB", "tr-TR")
    ],
)


async def assert_legible(visitor):
    assert await visitor.page.evaluate(ILLEGIBLE) == []
