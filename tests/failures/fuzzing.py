"""Seeded mutations of good input, and the parsers to give them to. Each answers with a value or a clear refusal."""
# ruff: noqa: E501

import copy
import json
import re
import tempfile
from datetime import timedelta
from functools import cache
from pathlib import Path
from urllib.parse import quote

import yaml

from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.load import parse_changes, parse_file
from minutehand.files.manifest.manifest import Manifest
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting
from minutehand.model.durations import parse_duration
from minutehand.model.errors import CannotRun
from minutehand.model.moments import parse_moment, parse_time, parse_zone, stamp
from minutehand.model.moves import AddEvent, Enrol, OpenTicket, Say, WriteDocument
from minutehand.model.wire import Request
from minutehand.record.writer import Writer
from minutehand.router.catalog import Catalog
from minutehand.world.agenda_entries import KillAgent
from minutehand.world.world import World as Played
from tests.support.fakes import START, World

HERE = Path(__file__).parent
SAMPLES = yaml.safe_load((HERE / "samples.yaml").read_text())
SAMPLES["manifest"] = [yaml.safe_load((HERE.parent / "shop" / "provider.yaml").read_text())]
ODD = [
    *("", " ", "\n", "\0", "\\", "'", '"', "(", ")", "[", "]", "{", "}", "{{", "}}", "*", "?", "-", ",", ":", "..", "/", "%", "$"),
    *("0", "-1", "0.5", "1e999", "nan", "inf", "9" * 20, "9" * 5000, "²", "٣", "İ", "ß", "😀", "null", "true", "x" * 300),
    *("0001-01-01", "9999-12-31", "2026-02-30", "0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00", "10 years"),
]  # fmt: skip
_PIECE = re.compile(r"\d+|[^\W\d]+|\s+|.", re.DOTALL)


def mutated_text(chance, samples):
    pieces = _PIECE.findall(chance.choice(samples))
    for _ in range(chance.choice((1, 1, 1, 2, 4))):
        at = chance.randint(0, len(pieces))
        other = _PIECE.findall(chance.choice(samples))
        start = chance.randrange(len(other))
        graft = other[start : start + chance.choice((1, 1, 3, 9))]
        odd = [[chance.choice(ODD)], [chance.choice(ODD)]]
        new = chance.choice(([], *odd, graft, graft, graft, graft * 300))
        pieces[at : at + chance.choice((0, 1, 1, 3))] = new
    return "".join(pieces)


def mutated_tree(chance, samples):
    tree = copy.deepcopy(chance.choice(samples))
    for _ in range(chance.choice((1, 1, 2))):
        holder, key = chance.choice(list(_places(tree)))
        others, other = chance.choice(list(_places(chance.choice(samples))))
        graft = copy.deepcopy(others[other])
        old = holder[key]
        if isinstance(holder, dict) and isinstance(other, str) and chance.random() < 0.2:
            holder[other] = graft
        else:
            reworded = mutated_text(chance, [old]) if old and isinstance(old, str) else graft
            odd = chance.choice(
                (chance.choice(ODD), chance.choice((None, [], {}, 0, -1, 1e308, True)))
            )
            holder[key] = chance.choice(
                (odd, odd, graft, reworded, reworded, [old, old], {"kind": old})
            )
    return tree


def _places(tree):
    """Every place in a tree that holds a value, as its holder and its key."""
    if isinstance(tree, dict):
        keys = list(tree)
    elif isinstance(tree, list):
        keys = range(len(tree))
    else:
        return
    for key in keys:
        yield tree, key
        yield from _places(tree[key])


def mutated_file(chance, samples):
    text = yaml.dump(
        mutated_tree(chance, samples), Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False
    )
    return mutated_text(chance, [text]) if chance.random() < 0.1 else text


@cache
def _catalog():
    return Catalog(HERE)


def _value(parse):
    def read(text):
        try:
            parse(text)
        except ValueError as error:
            assert str(error).startswith("`"), f"not our own words: {error}"
            return False
        return True

    return read


def _file(parse):
    def read(text):
        try:
            parse(text)
        except CannotRun as error:
            assert "given.yaml" in str(error), f"no file is named: {error}"
            return False
        return True

    return read


def _section(section):
    return lambda text: parse_file(section, "given.yaml", text, _catalog().names())


def _play(text):
    """With no agent, but for its whole length."""
    setting = Setting(*_section(Scenario)(text))
    with tempfile.TemporaryDirectory() as folder:
        record = Writer(Path(folder, "run.sqlite"))
        try:
            world = Played(setting, _catalog(), record)
            world.context.agenda.on(KillAgent, lambda _: None)
            world.begin()
            world.advance(setting.scenario.ends_at)
            world.end()
        finally:
            record.close()


def _changes(text):
    scenario = Scenario.model_validate({"people": [{"key": "sam"}, {"key": "owen"}]})
    parse_changes("given.yaml", text, scenario, _catalog().names())


@cache
def _world(provider):
    world = World(provider)
    moves = [
        Enrol(key="sam", name="Sam", email="sam@example.com"),
        OpenTicket(
            by="sam",
            project="OPS",
            title="Order laptops",
            body="For the new starters",
            assignee="sam",
        ),
        OpenTicket(by="sam", project="OPS", title="Book the movers"),
        WriteDocument(
            by="sam", title="Plan", text="Order laptops", shared_with=(("agent", "writer"),)
        ),
        AddEvent(
            by="sam", title="Order laptops", starts_at=START, ends_at=START + timedelta(hours=1)
        ),
    ]
    if provider in ("gmail", "graph"):
        moves.append(Say(by="sam", text="Order laptops"))
    for move in moves:
        if world.fake.can(type(move)):
            world.perform(move)
    return world


def _calls(provider, *requests):
    """Each is a method, a target and perhaps a body, in which `$IT` stands for the input. The world stays as it was."""

    def read(value):
        world = _world(provider)
        statuses = []
        host = world.fake.provider.manifest.hosts[0].partition("/")[0].replace("*", "x")
        with world.fake.state.transaction(keep=False):
            for template in requests:
                request = _request(host, value, *template)
                statuses.append(world.fake.call(request, START).response.status)
        assert all(status < 500 or status == 501 for status in statuses), statuses
        return max(statuses) < 300

    return read


def _request(host, value, method, target, body=""):
    path, _, query = target.replace("$IT", quote(str(value), safe="")).partition("?")
    content = body.replace("$IT", json.dumps(value)).encode()
    return Request(method, host, path, query, _HEADERS, content)


_HEADERS = {
    "authorization": "Bearer x",
    "content-type": "application/json",
    "notion-version": "2025-09-03",
    "user-agent": "fuzzing",
}
_GRAPH = "/v1.0/users/sam@example.com"
_CALENDAR = "/calendar/v3/calendars/primary/events"
_TIMES = {
    side: {"dateTime": f"2026-03-24T{hour}:00:00", "timeZone": "UTC"}
    for side, hour in (("start", 10), ("end", 11))
}
_MEETING = json.dumps(_TIMES)[:-1]
_UNTIL = stamp(START + timedelta(days=90))
_TARGET = '{"Arn": "arn:aws:sqs:us-east-1:123456789012:jobs", "RoleArn": "arn:aws:iam::123456789012:role/it"}'

# fmt: off
PARSERS = {
    "duration": (mutated_text, _value(lambda text: parse_duration(text).nominal)),
    "moment": (mutated_text, _value(parse_moment)),
    "time": (mutated_text, _value(parse_time)),
    "zone": (mutated_text, _value(parse_zone)),
    "scenario": (mutated_file, _file(_play)),
    "agent": (mutated_file, _file(_section(AgentFile))),
    "changes": (mutated_file, _file(_changes)),
    "manifest": (mutated_file, _file(_section(Manifest))),
    "crontab": (mutated_text, _file(lambda text: _section(AgentFile)(f"cron: {json.dumps(text)}"))),
    "aws_cron": (mutated_text, _calls("scheduler", ("POST", "/schedules/it", f'{{"ScheduleExpression": $IT, "FlexibleTimeWindow": {{"Mode": "OFF"}}, "Target": {_TARGET}}}'))),
    "rrule": (mutated_text, _calls("calendar", ("POST", _CALENDAR, f'{_MEETING}, "recurrence": [$IT]}}'), ("GET", f"{_CALENDAR}?singleEvents=true&timeMax={_UNTIL}"))),
    "graph_recurrence": (mutated_tree, _calls("graph", ("POST", f"{_GRAPH}/events", f'{_MEETING}, "recurrence": $IT}}'), ("GET", f"{_GRAPH}/calendarView?startDateTime=2026-03-01&endDateTime={_UNTIL}"))),
    "jql": (mutated_text, _calls("jira", ("GET", "/rest/api/3/search/jql?jql=$IT"))),
    "youtrack": (mutated_text, _calls("youtrack", ("GET", "/api/issues?query=$IT"))),
    "youtrack_command": (mutated_text, _calls("youtrack", ("POST", "/api/commands", '{"query": $IT, "issues": [{"idReadable": "OPS-1"}]}'))),
    "drive": (mutated_text, _calls("drive", ("GET", "/drive/v3/files?q=$IT"))),
    "drive_fields": (mutated_text, _calls("drive", ("GET", "/drive/v3/files?fields=$IT"))),
    "gmail": (mutated_text, _calls("gmail", ("GET", "/gmail/v1/users/me/messages?q=$IT"))),
    "odata": (mutated_text, _calls("graph", ("GET", "/v1.0/me/messages?$filter=$IT"))),
    "odata_events": (mutated_text, _calls("graph", ("GET", f"{_GRAPH}/events?$filter=$IT"))),
    "graph_search": (mutated_text, _calls("graph", ("GET", "/v1.0/me/messages?$search=$IT"))),
    "github": (mutated_text, _calls("github", ("GET", "/search/issues?q=$IT"))),
    "notion": (mutated_tree, _calls("notion", ("POST", "/v1/data_sources/1c0e5a7b000080008000000000000003/query", "$IT"))),
}
# fmt: on
"""For each: what makes an input from its samples, and what reads one and says whether it was accepted."""
