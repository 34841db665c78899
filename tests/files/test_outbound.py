import pytest

from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.load import parse_file
from minutehand.model.errors import BadFiles
from minutehand.model.wire import Request


def agent_file(text):
    return parse_file(AgentFile, "agent.yaml", text, ())[0]


def test_the_most_exact_entry_wins_whatever_the_order():
    hosts = ["*", "*.a.test", "API.a.test.", "api.a.test/v2/*", "api.a.test:8443"]
    agent = agent_file(
        "outbound:\n" + "".join(f"- {{host: '{host}', kind: acknowledge}}\n" for host in hosts)
    )
    asked = [
        ("b.test", "/", 443),
        ("x.a.test", "/", 443),
        ("api.a.test", "/", 443),
        ("api.a.test", "/v2/x", 443),
    ]
    asked.append(("api.a.test", "/", 8443))
    assert [
        agent.outbound_for(Request("GET", host, path, port=port)).host for host, path, port in asked
    ] == hosts


def test_a_port_may_be_written_as_the_agent_knows_it():
    agent = agent_file(
        "reach: [5432, ':6379', 'DB.internal:3306', 'redis://u:p@127.0.0.1:7000/0', {port: 80}]"
    )
    assert [(entry.host, entry.port) for entry in agent.reach] == [
        *[
            ("localhost", 5432),
            ("localhost", 6379),
            ("db.internal", 3306),
            ("127.0.0.1", 7000),
            ("localhost", 80),
        ]
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("outbound: {host: a.test, kind: replay}", "needs `source`"),
        (
            "outbound: {host: a.test, kind: pass_through, answer: ok}",
            "belongs to `kind: acknowledge`",
        ),
        ("outbound: {host: a test, kind: acknowledge}", "is not a host"),
        (
            "outbound: {host: a.test, kind: forward, emulator: 'localhost:99999'}",
            "is not an address",
        ),
        (
            'outbound: {host: a.test, kind: acknowledge, answer: {headers: {a: "b\\r\\nc: d"}}}',
            "is not a header",
        ),
        ("reach: postgres", "names no port"),
        ("reach: 10.0.0.5:5432", "no route to 10.0.0.5"),
        ("reach: ['a.internal:5432', 'b.internal:5432']", "both use port 5432"),
    ],
)
def test_an_entry_that_cannot_work_is_refused_with_its_line(text, message):
    with pytest.raises(BadFiles, match=f"(?s)agent.yaml:2: .*{message}"):
        agent_file(f"name: a\n{text}")
