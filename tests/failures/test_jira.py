"""A poller that skips updates, as reported of real ones. It is played with its bug, and then corrected."""
# ruff: noqa: E501

import pytest

WORLD = """
runs_for: 30 minutes
people: [{key: ana, name: Ana Silva}]
tickets: [{title: Renew the lease, key: WORK-1, ago: 1 day}, {title: Fix the door, key: WORK-2, ago: 1 day}]
records: [{provider: jira, resource: settings, values: %s}]
happenings:
  - {kind: ticket, person: ana, key: WORK-1, after: 5 minutes, state: In Progress}
  - {kind: ticket, person: ana, key: WORK-2, after: 6 minutes, state: In Progress}
"""
POLLER = """
since = time.time()
while True:
    # A length back from now overlaps the last poll, and is the same in every zone.
    start = "-10m" if CAREFUL else time.strftime("%Y-%m-%d %H:%M", time.gmtime(since))
    found = post(os.environ["JIRA_URL"] + "/rest/api/3/search/jql", jql=f'updated >= "{start}"', fields=["summary", "status"])
    if found["issues"]:
        since = time.time()
    time.sleep(60)
"""


@pytest.mark.parametrize("careful", [False, True], ids=["with the bug", "corrected"])
@pytest.mark.parametrize(
    "site",
    [
        "{index_lag: [90 seconds, 0 seconds]}",
        "{timezone: America/New_York, index_lag: [0 seconds]}",
    ],
    ids=["a late index", "the account's zone"],
)
def test_a_change_that_the_polls_window_passes_over_is_reported(bench, site, careful):
    report = bench.run(WORLD % site, f"CAREFUL = {careful}{POLLER}")
    found = [one for one in report.findings if one.severity != "note"]
    assert [one.check for one in found] == ([] if careful else ["ignored_answer"])
    assert careful or found[0].message.startswith("Never saw Ana's change to WORK-1")
    assert careful or "It showed in none of 2" in found[0].message
