import pytest

from tests.corpus.figures import PARTS

CASES = [case for corpora in PARTS.values() for corpus in corpora for case in corpus]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_a_correct_behaviour_never_fails_and_a_planted_bug_is_reported(case):
    days = case.play()
    assert case.is_judged_rightly(days), days.context.journal.findings
