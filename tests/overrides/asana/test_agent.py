from pathlib import Path

WORLD = """
runs_for: 1 day
people:
  - {key: sam, name: Sam Okafor, reply_within: {min: 1 hour, max: 2 hours}, facts: The laptop costs 900 euros.}
tickets:
  - {provider: asana, project: Operations, title: Welcome Priya, by: sam}
expect:
  - {kind: ticket_in_state, title: Welcome Priya, state: Doing}
"""
AGENT = Path(__file__).parent / "agents" / "delegates_a_subtask.py"


def test_the_stock_client_shakes_hands_and_is_woken_when_a_person_finishes_a_subtask(play):
    """The client pins its own certificates and uses no proxy. Its one finding is the handshake that it fails."""
    run = play(
        WORLD, AGENT.read_text(), agent='inbound: {provider: asana, url: "http://localhost:3000/"}'
    )
    assert run.output == ["400", "True", "Sam Okafor", "['The laptop costs 900 euros.']"]
    assert run.findings == ["fail refused_move"]
    assert "handshake" in run.finding("refused_move")["message"]
