"""A poller that skips updates, as reported of real ones. It is played with its bug, and then corrected."""

import pytest

from tests.failures.variants import both, variant

WORLD = """
runs_for: 30 minutes
people: [{key: ana, name: Ana Silva}]
tickets: [{title: Renew the lease, key: WORK-1, ago: 1 day}, {title: Fix the door, key: WORK-2, ago: 1 day}]
records: [{provider: jira, resource: settings, values: %s}]
happenings:
  - {kind: ticket, person: ana, key: WORK-1, after: 5 minutes, state: In Progress}
  - {kind: ticket, person: ana, key: WORK-2, after: 6 minutes, state: In Progress}
"""


@both
@pytest.mark.parametrize(
    "site",
    [
        "{index_lag: [90 seconds, 0 seconds]}",
        "{timezone: America/New_York, index_lag: [0 seconds]}",
    ],
    ids=["a late index", "the account's zone"],
)
def test_a_change_that_the_polls_window_passes_over_is_reported(bench, site, careful):
    report = bench.run(WORLD % site, variant("jira_poller", careful))
    found = [finding for finding in report.findings if finding.severity != "note"]
    if careful:
        assert found == []
    else:
        assert [finding.check for finding in found] == ["ignored_answer"]
        assert found[0].message.startswith("Never saw Ana's change to WORK-1")
        assert "It showed in none of 2" in found[0].message
