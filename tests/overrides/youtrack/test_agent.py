from pathlib import Path

WORLD = """
runs_for: 3 days
people:
  - {key: sam, name: Sam Okafor, email: sam@example.com, reply_within: {min: 1 hour, max: 2 hours}}
tickets:
  - {provider: youtrack, project: Operations, title: Order laptops, by: sam, labels: it}
ids:
  - {provider: youtrack, kind: project, name: Operations, id: 0-17}
  - {provider: youtrack, kind: project, name: Facilities, id: 0-1}
  - {provider: youtrack, kind: person, name: sam, id: 1-40}
  - {provider: youtrack, kind: tag, name: agent, id: 6-9}
  - {provider: youtrack, kind: field, name: Team, id: 92-30}
  - {provider: youtrack, kind: value, name: Team/IT, id: 67-80}
expect:
  - {kind: ticket_created, at_least: 2}
  - {kind: ticket_in_state, state: done}
"""
AGENT = Path(__file__).parent / "agents" / "assigns_an_issue.py"


def test_a_real_agent_meets_its_own_ids_and_a_person_finishes_the_issue_that_it_assigns(play):
    run = play(WORLD, AGENT.read_text())
    assert (run.verdict, run.findings, run.output) == (
        "passed",
        [],
        ["FACILITIES-1 OPS-2", "['sam']"],
    )
