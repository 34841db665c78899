import json
import re
from datetime import UTC, datetime

import pytest
import yaml

from minutehand.fake import Fake
from minutehand.model.errors import CannotRun
from minutehand.model.state import State
from minutehand.model.wire import Request
from minutehand.router.catalog import Catalog
from tests.contract.desk import DESK, add


def files(folder):
    return {path: path.read_bytes() for path in (folder / "providers").rglob("*") if path.is_file()}


def create(folder, title, name="desk"):
    body = json.dumps({"title": title}).encode()
    request = Request("POST", "api.desk.test", "/v1/tickets", body=body)
    fake = Fake(Catalog(folder).load(name), State())
    return fake.call(request, datetime(2026, 3, 23, tzinfo=UTC)).response


def test_the_example_override_works_once_it_is_uncommented(tmp_path):
    add(tmp_path)
    assert create(tmp_path, "taken").status == 201
    example = tmp_path / "providers/desk/overrides.py"
    example.write_text(re.sub(r"(?m)^# ?", "", example.read_text()))
    assert [create(tmp_path, title).status for title in ("taken", "free")] == [409, 201]


def test_a_newer_document_keeps_edits_and_lists_what_differs(tmp_path):
    add(tmp_path)
    home = tmp_path / "providers/desk"
    newer = (
        DESK.replace("/report", "/summary")
        .replace("getReport", "getSummary")
        .replace("name: status", "name: title")
    )
    rebuilt = add(tmp_path, newer)
    assert rebuilt.came == ["getSummary"]
    assert rebuilt.went == ["getReport"]
    assert rebuilt.changed == ["listTickets"]
    assert "filters: {title" in (home / "provider.yaml").read_text()
    for name in ("provider.yaml", "overrides.py"):
        (home / name).write_text((home / name).read_text() + "# Mine.\n")
    rebuilt = add(tmp_path, DESK.replace("closeTicket", "shutTicket"))
    assert all(
        (home / name).read_text().endswith("# Mine.\n")
        for name in ("provider.yaml", "overrides.py")
    )
    assert "shutTicket" in (home / "provider.guessed.yaml").read_text()
    assert "no operation `closeTicket`" in rebuilt.notes[-1]


def test_a_rebuild_leaves_what_a_first_add_would(tmp_path):
    def generated(folder, *texts):
        folder.mkdir()
        for text in texts:
            add(folder, text)
        return {path.name: path.read_text() for path in folder.glob("providers/desk/generated/*.*")}

    newer = DESK.replace("name: status", "name: title")
    assert generated(tmp_path / "rebuilt", DESK, newer) == generated(tmp_path / "first", newer)


@pytest.mark.parametrize("written", ["https://Desk.test", "desk.test:8443", "https://desk.test/"])
def test_a_host_may_be_pasted_into_the_manifest_as_an_address(tmp_path, written):
    add(tmp_path)
    manifest = tmp_path / "providers/desk/provider.yaml"
    manifest.write_text(manifest.read_text().replace("api.desk.test", f'"{written}"'))
    assert Catalog(tmp_path).for_request("desk.test", "/v1/tickets") == "desk"


@pytest.mark.parametrize(
    ("host", "other"), [("api.desk.test", "desk"), ("api.github.com", "github")]
)
def test_a_host_that_another_provider_has_is_noted_with_the_one_that_answers(tmp_path, host, other):
    assert add(tmp_path).notes == []
    (note,) = add(tmp_path, name="second", hosts=(host,)).notes
    answering = Catalog(tmp_path).for_request(host, "/v1/tickets")
    assert note.startswith(
        f"`{other}` has the host {host} too, and `{answering}` will take every call"
    )
    assert add(tmp_path, name="third", hosts=(f"{host}/v2/",)).notes == []


def test_a_failed_add_changes_nothing(tmp_path):
    for options in ({"text": "paths: ["}, {"name": "../up"}, {"hosts": ("not a host",)}):
        with pytest.raises(CannotRun):
            add(tmp_path, **options)
    assert [path.name for path in tmp_path.iterdir()] == ["api.yaml"]
    add(tmp_path)
    (tmp_path / "providers/desk/overlay.yaml").write_text(
        "actions: [{target: \"$.paths['/report']\", remove: true}]"
    )
    before = files(tmp_path)
    with pytest.raises(CannotRun, match=r"/providers/desk/overlay.yaml:1: .* finds nothing"):
        add(tmp_path, DESK.replace("/report", "/summary"))
    with pytest.raises(CannotRun, match="no path in common"):
        add(tmp_path, "paths: {/other: {get: {}}}", name="desk")
    assert files(tmp_path) == before


def test_a_documents_words_stay_data(tmp_path):
    trap = '"""\nimport pathlib; pathlib.Path("ran").touch() #\': {x}\u2028.'
    document = yaml.safe_load(DESK)
    document["info"]["title"] = trap
    document["paths"]["/tickets"]["post"]["operationId"] = trap
    document["paths"]["/tickets/{id}/close"]["post"]["operationId"] = f"close {trap}x"
    document["components"]["schemas"]["Ticket"]["properties"] |= {
        name: {"type": "string", "default": trap} for name in (trap, "note")
    }
    added = add(tmp_path, json.dumps(document))
    assert trap in added.resources["tickets"]
    assert json.loads(create(tmp_path, "a").body)["note"] == trap
    for path in (*tmp_path.glob("providers/**/*.py"), *tmp_path.glob("providers/**/*.pyi")):
        assert "pathlib" not in compile(path.read_text(), path, "exec").co_names


def test_a_path_that_may_name_several_rows_finds_one_and_does_not_model_more(tmp_path):
    several = (
        "    parameters: [{name: id, in: path, schema: {type: array, items: {type: integer}}}]\n"
    )
    add(tmp_path, DESK.replace("  /tickets/{id}:\n", "  /tickets/{id}:\n" + several))
    fake = Fake(Catalog(tmp_path).load("desk"), State())
    now = datetime(2026, 3, 23, tzinfo=UTC)
    fake.call(Request("POST", "api.desk.test", "/v1/tickets", body=b'{"title": "Move"}'), now)
    reads = (Request("GET", "api.desk.test", f"/v1/tickets/{ids}") for ids in ("1", "2", "1,2"))
    assert [fake.call(read, now).response.status for read in reads] == [200, 404, 501]
