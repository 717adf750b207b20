import re

from tests.support.paths import ROOT


def test_the_guide_runs_as_it_is_written():
    blocks, names = re.findall(r"```python\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.DOTALL), {}
    exec("\n".join(blocks), names)
    assert len(names["scores"]) == 4
