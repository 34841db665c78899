from pathlib import Path

WORLD = """
runs_for: 2 days
people: [{key: sam, name: Sam Okafor, email: sam@example.com, reply_within: {min: 1 hour, max: 2 hours}}]
documents: [{provider: notion, title: Onboarding, text: Order a laptop}]
tickets:
  - {provider: notion, project: Operations, title: Welcome Priya, comments: [{by: sam, text: She starts in May.}]}
expect:
  - {kind: ticket_created, provider: notion, project: Operations, assignee: sam}
  - {kind: ticket_in_state, state: done}
"""
AGENT = Path(__file__).parent / "agents" / "assigns_a_task.py"


def test_a_real_agent_assigns_a_task_and_is_woken_when_a_person_finishes_it(play):
    run = play(
        WORLD,
        AGENT.read_text(),
        agent="inbound: [{provider: notion, url: 'http://localhost:3000/'}]",
    )
    assert run.output == ["She starts in May.", "Order a laptop 1"]
    assert (run.verdict, run.findings) == ("passed", [])
