"""What a new workspace has, and what people and the scenario do in it."""

from typing import Annotated, Literal

from minutehand.fake import Call, Doc, NotModelled, on_move, on_start
from minutehand.fake.declared import Records, names_with_ids
from minutehand.fake.tickets import named, stage_of, ticket_of
from minutehand.model.acts import AGENT
from minutehand.model.fields import Choice, Many, Section, Text, spelling
from minutehand.model.moves import ChangeTicket, Delete, Edit, Enrol, OpenTicket, Provide, Say
from minutehand.overrides.asana import changes, projects, store, stories, text

records = Records()


class Workspace(Section):
    """A scenario's record of the workspace."""

    plan: Annotated[Literal["free", "paid"], Choice]


class Project(Section):
    """A scenario's record of a project."""

    name: Text
    sections: Many[Text] = ()


@on_start
def start(call: Call) -> None:
    """Make the workspace, and the agent's user."""
    names = names_with_ids(call, "workspace")
    name = names[0] if names else "Example"
    gid = call.real_id("workspace", name) or store.usual_workspace(call)
    workspace = {"name": name, "is_organization": False, "email_domains": []}
    store.add(call, "workspace", workspace, gid=gid)
    enrol(call, Enrol(key=AGENT, name="Agent", email="agent@example.com"))


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    fields = {
        "name": move.name,
        "email": move.email.lower(),
        "photo": None,
        "workspaces": [store.workspace(call)],
        "_actor": move.key,
    }
    user = store.add(call, "user", fields, move.key)
    call["accounts"].put(move.key, {"gid": user["gid"]})


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    """Make sure that a thing to which the scenario gives an id exists."""
    if move.kind == "project":
        _ensure_project(call, move.name)
    elif move.kind == "tag":
        _ensure_tag(call, move.name)
    elif move.kind == "section":
        project_name, _, name = move.name.partition("/")
        if not name:
            raise NotModelled(
                f"Name a section with its project, as in `Operations/{project_name}`."
            )
        project = _ensure_project(call, project_name.strip())
        _ensure_section(call, project, name.strip())
    elif move.kind == "workspace" and call.real_id("workspace", move.name) != store.workspace(call):
        raise NotModelled("Asana is modelled with one workspace, so only one can have an id.")


@on_move(OpenTicket)
def open_ticket(call: Call, move: OpenTicket) -> None:
    project = _ensure_project(call, move.project)
    first_section = store.sections_of(call, project)[0]
    memberships = changes.with_section(call, [], first_section)
    gid = move.key if move.key and move.key.isdecimal() else None
    changes.create(call, _task_values(call, move, memberships), gid)


@on_move(ChangeTicket)
def change_ticket(call: Call, move: ChangeTicket) -> None:
    task = store.need_task(call, move.item)
    if move.delete:
        changes.delete(call, task)
    else:
        changes.save(call, task, _task_values(call, move, task["memberships"]))


@on_move(Say)
def say(call: Call, move: Say) -> None:
    task = store.need_task(call, ticket_of(call, move))
    stories.add_comment(call, task, {"html_text": text.from_person(call, move.text)})


@on_move(Edit)
def edit(call: Call, move: Edit) -> None:
    story = store.need_story(call, move.item)
    stories.edit_comment(call, story, {"html_text": text.from_person(call, move.text)})


@on_move(Delete)
def delete(call: Call, move: Delete) -> None:
    task = store.tasks(call).get(move.item)
    if task:
        changes.delete(call, task)
    else:
        stories.delete_comment(call, store.need_story(call, move.item))


@records.of("projects", Project)
def add_project(call: Call, record: Project) -> None:
    project = _ensure_project(call, record.name)
    for name in record.sections:
        _ensure_section(call, project, name)


@records.of("workspaces", Workspace)
def choose_plan(call: Call, record: Workspace) -> None:
    call.add_profile(record.plan)


def _ensure_project(call: Call, name: str) -> str:
    """The gid of the project with this name, which is made if it is not there."""
    project = named(call["project"], name, ["name"])
    if not project:
        project = projects.add_project(call, {"name": name})
    return project["gid"]


def _ensure_tag(call: Call, name: str) -> str:
    """The gid of the tag with this name, which is made if it is not there."""
    tag = named(call["tag"], name, ["name"])
    if not tag:
        tag = projects.add_tag(call, {"name": name})
    return tag["gid"]


def _ensure_section(call: Call, project: str, name: str) -> store.Section:
    """The project's section with this name, which is made if it is not there."""
    known: list[Doc] = [section for section in call["section"] if section["project"] == project]
    section = named(known, name, ["name"])
    if not section:
        section = projects.add_section(call, call["project"].need(project), name)
    return store.sections(call).need(section["gid"])


def _task_values(
    call: Call, move: OpenTicket | ChangeTicket, memberships: list[store.Membership]
) -> changes.TaskValues:
    """What a move sets on a task. A state that is neither open nor done is a section's name."""
    values: changes.TaskValues = {}
    if move.body is not None:
        notes = text.from_plain(move.body)
        values["notes"] = notes.plain
        values["html_notes"] = notes.html
    values["memberships"] = memberships
    if move.title:
        values["name"] = move.title
    if move.assignee:
        values["assignee"] = call["accounts"].need(move.assignee)["gid"]
    if move.labels is not None:
        values["tags"] = [_ensure_tag(call, name) for name in move.labels]
    if move.state:
        is_done = stage_of(move.state) == "done"
        is_open = spelling(move.state) in ("open", "reopened")
        values["completed"] = is_done
        if memberships and not is_done and not is_open:
            section = _ensure_section(call, memberships[0]["project"], move.state)
            values["memberships"] = changes.with_section(call, memberships, section)
    return values
