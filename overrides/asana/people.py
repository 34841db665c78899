"""What a new workspace has, and what people and the scenario do in it."""

from typing import Annotated, Literal

from minutehand.fake import Call, Doc, NotModelled, on_move, on_start
from minutehand.fake.declared import Records, names_with_ids
from minutehand.fake.tickets import named, stage_of, ticket_of
from minutehand.model.acts import AGENT
from minutehand.model.fields import Choice, Many, Section, Text, spelling
from minutehand.model.moves import ChangeTicket, Delete, Edit, Enrol, OpenTicket, Provide, Say
from minutehand.overrides.asana import changes, store
from minutehand.overrides.asana.directory import make
from minutehand.overrides.asana.text import both, typed

records = Records()


class Workspace(Section):
    plan: Annotated[Literal["free", "paid"], Choice]


class Project(Section):
    name: Text
    sections: Many[Text] = ()


@on_start
def start(call: Call) -> None:
    name = next(iter(names_with_ids(call, "workspace")), "Example")
    gid = call.real_id("workspace", name) or store.usual_workspace(call)
    store.add(
        call, "workspace", {"name": name, "is_organization": False, "email_domains": []}, gid=gid
    )
    enrol(call, Enrol(key=AGENT, name="Agent", email="agent@example.com"))


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    user = {
        "name": move.name,
        "email": move.email.lower(),
        "photo": None,
        "workspaces": [store.workspace(call)],
    }
    call["accounts"].put(
        move.key, {"gid": store.add(call, "user", user | {"_actor": move.key}, move.key)["gid"]}
    )


def _named(call: Call, kind: str, name: str, **within: str) -> Doc:
    """It comes into being if it is not there."""
    known = (one for one in call[kind] if within.items() <= one.items())
    return named(known, name, ["name"]) or make(call, kind, {"name": name, **within})


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    if move.kind in ("project", "tag"):
        _named(call, move.kind, move.name)
    elif move.kind == "workspace" and call.real_id("workspace", move.name) != store.workspace(call):
        raise NotModelled("Asana is modelled with one workspace, so only one can have an id.")
    elif move.kind == "section":
        project, _, name = move.name.partition("/")
        if not name:
            raise NotModelled(f"Name a section with its project, as in `Operations/{project}`.")
        _named(
            call, "section", name.strip(), project=_named(call, "project", project.strip())["gid"]
        )


def _values(call: Call, move: OpenTicket | ChangeTicket, memberships: list[Doc]) -> Doc:
    values: Doc = both(call, {"notes": move.body}, "notes") | {"memberships": memberships}
    values |= {"name": move.title} if move.title else {}
    values |= {"assignee": call["accounts"].need(move.assignee)["gid"]} if move.assignee else {}
    if move.labels is not None:
        values["tags"] = [_named(call, "tag", name)["gid"] for name in move.labels]
    if move.state:
        values["completed"] = stage_of(move.state) == "done"
        if (
            not values["completed"]
            and spelling(move.state) not in ("open", "reopened")
            and memberships
        ):
            section = _named(call, "section", move.state, project=memberships[0]["project"])
            values["memberships"] = changes.placed(call, memberships, section)
    return values


@on_move(OpenTicket)
def open_ticket(call: Call, move: OpenTicket) -> None:
    first = changes.sections_of(call, _named(call, "project", move.project)["gid"])[0]
    if move.key and move.key.isdecimal():
        gid = move.key
    else:
        gid = None
    changes.create(call, _values(call, move, changes.placed(call, [], first)), gid)


@on_move(ChangeTicket)
def change_ticket(call: Call, move: ChangeTicket) -> None:
    task = store.need(call, "task", move.item)
    if move.delete:
        changes.delete(call, task)
    else:
        changes.save(call, task, _values(call, move, task["memberships"]))


@on_move(Say)
def say(call: Call, move: Say) -> None:
    changes.comment(
        call, store.need(call, "task", ticket_of(call, move)), {"html_text": typed(call, move.text)}
    )


@on_move(Edit)
def edit(call: Call, move: Edit) -> None:
    changes.change_comment(
        call, store.need(call, "story", move.item), {"html_text": typed(call, move.text)}
    )


@on_move(Delete)
def delete(call: Call, move: Delete) -> None:
    task = call["task"].get(move.item)
    if task:
        changes.delete(call, task)
    else:
        changes.change_comment(call, store.need(call, "story", move.item), None)


@records.of("projects", Project)
def add_project(call: Call, given: Project) -> None:
    gid = _named(call, "project", given.name)["gid"]
    for name in given.sections:
        _named(call, "section", name, project=gid)


@records.of("workspaces", Workspace)
def choose_plan(call: Call, given: Workspace) -> None:
    call.add_profile(given.plan)
