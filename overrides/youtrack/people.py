"""What a new site has, and what people and the scenario do in it."""

from minutehand.fake import Call, Doc, on_move, on_start, tickets
from minutehand.fake.declared import Records, names_with_ids
from minutehand.model.acts import AGENT
from minutehand.model.fields import Many, Section, Text, spelling
from minutehand.model.moves import ChangeTicket, Delete, Edit, Enrol, OpenTicket, Provide, Say
from minutehand.overrides.youtrack import changes, store
from minutehand.overrides.youtrack.store import define_field, need_issue

records = Records()


class Project(Section):
    """A scenario's record of a project."""

    name: Text
    key: Text | None = None


class CustomField(Section):
    """A scenario's record of a custom field. One with no `values` holds text."""

    name: Text
    values: Many[Text] = ()
    resolved: Many[Text] = ()
    required: bool = False


@on_start
def start(call: Call) -> None:
    """Store the manifest's `seed`, and make the agent's user."""
    for collection, rows in call.manifest.seed.items():
        for row in rows:
            if collection == "fields":
                define_field(call, **row)
            else:
                call[collection].put(row["id"], row)
    enrol(call, Enrol(key=AGENT, name="Agent", email="agent@example.com"))


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    user: store.User = {
        "id": store.new_id(call, "person", move.key),
        "login": move.key,
        "name": move.name,
        "email": move.email,
        "banned": move.account == "deactivated",
    }
    store.users(call).put(move.key, user)


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    """Make sure that a thing to which the scenario gives an id exists."""
    if move.kind == "project":
        _ensure_project(call, move.name, None)
    elif move.kind == "tag":
        store.ensure_tag(call, move.name)
    elif move.kind in ("field", "value"):
        name = move.name.partition("/")[0]
        values = _values_with_ids(call, name)
        kind = "enum[1]" if values else "string"
        define_field(call, name, kind, values)


@on_move(OpenTicket)
def open_ticket(call: Call, move: OpenTicket) -> None:
    project_key, _ = tickets.split_key(move.key)
    project = _ensure_project(call, move.project, project_key)
    changes.create(call, project, _edits(call, move), move.key)


@on_move(ChangeTicket)
def change_ticket(call: Call, move: ChangeTicket) -> None:
    issue = need_issue(call, move.item)
    if move.delete:
        changes.delete(call, issue)
    else:
        changes.save(call, issue, _edits(call, move))


@on_move(Say)
def say(call: Call, move: Say) -> None:
    issue = need_issue(call, tickets.ticket_of(call, move))
    changes.add_comment(call, issue, move.text)


@on_move(Edit)
def edit(call: Call, move: Edit) -> None:
    changes.edit_comment(call, _need_comment(call, move.item), move.text)


@on_move(Delete)
def delete(call: Call, move: Delete) -> None:
    if "/" in move.item:
        changes.edit_comment(call, _need_comment(call, move.item), deleted=True)
    else:
        changes.delete(call, need_issue(call, move.item))


@records.of("projects", Project)
def add_project(call: Call, record: Project) -> None:
    _ensure_project(call, record.name, record.key)


@records.of("fields", CustomField)
def add_field(call: Call, record: CustomField) -> None:
    kind = "enum[1]" if record.values else "string"
    define_field(call, record.name, kind, record.values, record.resolved, required=record.required)


def _need_comment(call: Call, item: str) -> store.Comment:
    issue_name, _, comment_id = item.partition("/")
    return store.need_comment(call, issue_name, comment_id)


def _values_with_ids(call: Call, field_name: str) -> list[str]:
    """The values of a field to which the scenario gives ids, by names such as `Team/IT`."""
    values = []
    for path in names_with_ids(call, "value"):
        field, _, value = path.partition("/")
        if value and field.casefold() == field_name.casefold():
            values.append(value)
    return values


def _ensure_project(call: Call, name: str, key: str | None) -> store.Project:
    """The project that a scenario means, which is made if it is not there."""

    def make(call: Call, free_key: str, name: str) -> Doc:
        return dict(store.add_project(call, free_key, name, leader=call.actor))

    project = tickets.project_for(call, name, key, "shortName", make)
    return store.projects(call).need(project["id"])


def _ensure_state(call: Call, state: str) -> str:
    """The name of the state that a scenario means. The field gains one that it lacks."""
    names = {"done": "Fixed"}
    for choice in store.fields(call).need("State")["values"]:
        names[spelling(choice["name"])] = choice["name"]
    known_name = names.get(spelling(state))
    if known_name:
        return known_name
    name = state.title() if state.islower() else state
    if tickets.stage_of(state) == "done":
        define_field(call, "State", "state[1]", resolved=[name])
    else:
        define_field(call, "State", "state[1]", values=[name])
    return name


def _edits(call: Call, move: OpenTicket | ChangeTicket) -> changes.IssueEdits:
    values: dict[str, store.FieldValue] = {}
    if move.state:
        values["State"] = _ensure_state(call, move.state)
    if move.assignee:
        values["Assignee"] = store.need_user(call, move.assignee)["login"]
    edits: changes.IssueEdits = {"values": values}
    if move.title is not None:
        edits["summary"] = move.title
    if move.body is not None:
        edits["description"] = move.body
    if move.labels is not None:
        tag_ids = [store.ensure_tag(call, name)["id"] for name in move.labels]
        edits["tags"] = list(dict.fromkeys(tag_ids))
    return edits
