"""What a new site has, and what people and the scenario do in it."""

from minutehand.fake import Call, Doc, on_move, on_start, tickets
from minutehand.fake.declared import Records, names_with_ids
from minutehand.model.acts import AGENT
from minutehand.model.fields import Many, Section, Text, spelling
from minutehand.model.moves import ChangeTicket, Delete, Edit, Enrol, OpenTicket, Provide, Say
from minutehand.overrides.youtrack import changes, store
from minutehand.overrides.youtrack.store import define, need_issue

records = Records()


class Project(Section):
    name: Text
    key: Text | None = None


class CustomField(Section):
    name: Text
    values: Many[Text] = ()
    resolved: Many[Text] = ()
    required: bool = False


@on_start
def start(call: Call) -> None:
    for kind, rows in call.manifest.seed.items():
        for row in rows:
            define(call, **row) if kind == "fields" else call[kind].put(row["id"], row)
    enrol(call, Enrol(key=AGENT, name="Agent", email="agent@example.com"))


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    user = {
        "id": store.new_id(call, "person", move.key),
        "login": move.key,
        "name": move.name,
        "email": move.email,
    }
    call["users"].put(move.key, user | {"banned": move.account == "deactivated"})


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    if move.kind == "project":
        _project(call, move.name, None)
    elif move.kind == "tag":
        store.tag_named(call, move.name)
    elif move.kind in ("field", "value"):
        name = move.name.partition("/")[0]
        paths = (one.partition("/") for one in names_with_ids(call, "value"))
        values = [
            value for field, _, value in paths if value and field.casefold() == name.casefold()
        ]
        define(call, name, "enum[1]" if values else "string", values)


@on_move(OpenTicket)
def open_ticket(call: Call, move: OpenTicket) -> None:
    changes.create(
        call,
        _project(call, move.project, tickets.split_key(move.key)[0]),
        _given(call, move),
        move.key,
    )


@on_move(ChangeTicket)
def change_ticket(call: Call, move: ChangeTicket) -> None:
    if move.delete:
        changes.delete(call, need_issue(call, move.item))
    else:
        changes.save(call, need_issue(call, move.item), _given(call, move))


@on_move(Say)
def say(call: Call, move: Say) -> None:
    changes.comment(call, need_issue(call, tickets.ticket_of(call, move)), move.text)


@on_move(Edit)
def edit(call: Call, move: Edit) -> None:
    changes.edit_comment(
        call, changes.need_comment(call, *move.item.partition("/")[::2]), text=move.text
    )


@on_move(Delete)
def delete(call: Call, move: Delete) -> None:
    if "/" in move.item:
        changes.edit_comment(
            call, changes.need_comment(call, *move.item.partition("/")[::2]), deleted=True
        )
    else:
        changes.delete(call, need_issue(call, move.item))


@records.of("projects", Project)
def add_project(call: Call, given: Project) -> None:
    _project(call, given.name, given.key)


@records.of("fields", CustomField)
def add_field(call: Call, given: CustomField) -> None:
    kind = "enum[1]" if given.values else "string"
    define(call, given.name, kind, given.values, given.resolved, required=given.required)


def _project(call: Call, name: str, key: str | None) -> Doc:
    return tickets.project_for(call, name, key, "shortName", store.new_project)


def _state(call: Call, given: str) -> str:
    """The field gains a state that it lacks."""
    known = {spelling(one["name"]): one["name"] for one in call["fields"].need("State")["values"]}
    name = ({"done": "Fixed"} | known).get(spelling(given))
    if name:
        return name
    if given.islower():
        name = given.title()
    else:
        name = given
    done = tickets.stage_of(given) == "done"
    define(call, "State", "state[1]", [name] * (not done), [name] * done)
    return name


def _given(call: Call, move: OpenTicket | ChangeTicket) -> Doc:
    values = {"State": move.state and _state(call, move.state)}
    values["Assignee"] = move.assignee and store.need_user(call, move.assignee)["login"]
    tags = move.labels and list(
        dict.fromkeys(store.tag_named(call, name)["id"] for name in move.labels)
    )
    given = {
        "summary": move.title,
        "description": move.body,
        "tags": None if tags is None else list(tags),
    }
    given["values"] = {name: value for name, value in values.items() if value}
    return {name: value for name, value in given.items() if value is not None}
