import json

import pytest

from okey101_cli.cases.models import RoundCase
from tests.support.paths import CASES


@pytest.mark.parametrize("name", ["scenarios", "rounds", "house-rules"])
def test_every_round_is_judged_and_scored_as_its_case_expects(name):
    for line in (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
        case = RoundCase.parse(line)
        state, refused = case.replay()
        scores = state.scores()
        found = {
            "refused": refused,
            "fines": list(state.public.fine_totals()),
            "scores": scores and [it.total for it in scores],
        }
        assert found == json.loads(line)["expect"], case.id
