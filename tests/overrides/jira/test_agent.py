from pathlib import Path

AGENTS = Path(__file__).parent / "agents"
WORLD = """
runs_for: 3 days
people:
  - {key: sam, name: Sam Okafor, email: sam@example.com, reply_within: {min: 1 hour, max: 2 hours}}
tickets:
  - {project: Operations, title: Welcome Priya, by: sam, comments: [{by: sam, text: She starts in May.}]}
records:
  - {provider: jira, resource: settings, values: {timezone: America/New_York, index_lag: [90 seconds, 0 seconds]}}
expect:
  - {kind: ticket_in_state, state: done}
"""


def test_a_real_agent_assigns_an_issue_and_is_woken_when_a_person_finishes_it(play):
    run = play(WORLD, (AGENTS / "assigns_and_waits.py").read_text())
    assert run.output == ["She starts in May. America/New_York", "0", "Done ['Sam Okafor']"]
    assert (run.verdict, run.findings) == ("passed", [])
