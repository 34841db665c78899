"""Opens the sources that an agent file's `replay` hosts are answered from."""

import json
from pathlib import Path

from minutehand.engine.routes.har import read_har
from minutehand.engine.routes.recording import Exchange, Recording
from minutehand.files.setting import Setting
from minutehand.model.errors import BadFiles, CannotRun, Problem
from minutehand.model.wire import Request, Response
from minutehand.proxy.flows import is_flow_file, read_flows
from minutehand.record.folder import RunFolder
from minutehand.record.reader import Reader
from minutehand.record.redact import Redactor
from minutehand.record.writer import Writer

_ANSWERED_CALLS = """
    SELECT method, host, path, query, request_headers, CAST(request_body AS BLOB),
        status, response_headers, CAST(response_body AS BLOB)
    FROM calls JOIN (SELECT seq, data FROM event) USING (seq)
    WHERE status AND fidelity != 'refused' AND json_extract(data, '$.error') IS NULL ORDER BY seq"""
_FIX = (
    "The fault lies with the agent file, not the agent: "
    "`source` is a HAR file, a flow file of mitmproxy's, or an earlier run's id."
)


def open_recordings(setting: Setting, own_record: Writer) -> dict[int, Recording]:
    """The recordings, by their place in `outbound`. Raises `BadFiles` for those that cannot be read."""
    agent_source = setting.agent_source
    folder = Path(agent_source.file).parent
    recordings = {}
    problems = []
    for place, rule in enumerate(setting.agent.outbound):
        if not rule.source:
            continue
        try:
            exchanges = _read(rule.source, folder, own_record)
            recordings[place] = Recording(exchanges, rule, own_record.redactor)
        except CannotRun as error:
            line = agent_source.line("outbound", place, "source")
            problems.append(Problem(agent_source.file, line, str(error), _FIX))
    if problems:
        raise BadFiles(problems)
    return recordings


def _read(source: str, folder: Path, own_record: Writer) -> list[Exchange]:
    path = folder / Path(source).expanduser()
    if source.isalnum() and not path.is_file():
        path = _path_of_run(source, RunFolder(own_record.path.parents[1]))
    if path.suffix == ".sqlite" and path.is_file():
        return _read_run(path, own_record.redactor)
    if is_flow_file(path):
        return read_flows(path)
    return read_har(path)


def _path_of_run(run: str, run_folder: RunFolder) -> Path:
    """`last` is the latest run that has ended, and so not the one in hand."""
    if run.lower() != "last":
        return run_folder.path(run_folder.find(run))
    for run_id in run_folder.newest_first():
        if not run_folder.is_running(run_id):
            return run_folder.path(run_id)
    raise CannotRun(f"There is no earlier run in {run_folder.folder}.")


def _read_run(path: Path, redactor: Redactor) -> list[Exchange]:
    with Reader(path) as record:
        blanks = record.blanks(redactor)
    with Reader(path, blanks) as record:
        calls = record.query(_ANSWERED_CALLS).rows
    exchanges = []
    for method, host, url_path, query, headers, body, status, response_headers, answer in calls:
        request = Request(method, host, url_path, query, json.loads(headers), body)
        response = Response(status, json.loads(response_headers), answer)
        exchanges.append((request, response))
    return exchanges
