"""What a new site has, and what people and the scenario do in it. People are not held to an API's rules."""

from zoneinfo import ZoneInfo

from pydantic import Field

from minutehand.fake import Call, Doc, NotModelled, Refusal, on_move, on_start, tickets
from minutehand.fake.declared import Records, identify, names_with_ids
from minutehand.model.acts import AGENT
from minutehand.model.fields import Length, Many, Section, Text, Zone, spelling
from minutehand.model.moves import ChangeTicket, Delete, Edit, Enrol, OpenTicket, Provide, Say
from minutehand.overrides.jira import changes, fields, store
from minutehand.overrides.jira.comments import need_comment
from minutehand.overrides.jira.text import typed

records = Records()


class Settings(Section):
    timezone: Zone = ZoneInfo("UTC")
    index_lag: Many[Length] = ()


class Project(Section):
    name: Text
    key: str | None = Field(None, pattern=r"^[A-Z][A-Z0-9]{1,9}$")
    workflow: dict[str, Many[Text]] | None = None
    screens: Many[Text] = ()
    fields: Many[Text] = ()
    required: Many[Text] = ()


class Moved(Section):
    key: Text
    formerly: Many[Text]


@on_start
def start(call: Call) -> None:
    """The site also has whatever choices `ids` names."""
    for kind, rows in call.manifest.seed.items():
        for row in rows:
            store.choice(call, kind, **row) if kind in ("issuetype", "priority") else call[
                kind
            ].put(row["id"], row)
    for kind, usual in (("issuetype", {"subtask": False, "hierarchyLevel": 0}), ("priority", {})):
        for name in names_with_ids(call, kind):
            store.choice(call, kind, name, **usual)
    for name in names_with_ids(call, "field"):
        _field(call, name)
    for name in (*store.STAGES.values(), *names_with_ids(call, "status", "transition")):
        store.status_named(call, name)
    call["site"].put(
        "settings", {"timezone": "UTC", "index_lag": [], "statuses": call["status"].keys()}
    )
    enrol(call, Enrol(key=AGENT, name="Agent", email=call.manifest.environment["JIRA_EMAIL"]))


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    user = {
        "accountId": store.account_of(call, move.key),
        "actor": move.key,
        "displayName": move.name,
    }
    user |= {
        "emailAddress": move.email,
        "timeZone": move.timezone,
        "active": move.account != "deactivated",
    }
    call["users"].put(
        user["accountId"], user | {"accountType": "app" if move.account == "bot" else "atlassian"}
    )


@on_move(OpenTicket)
def open_ticket(call: Call, move: OpenTicket) -> None:
    project = _project(call, move.project, tickets.split_key(move.key)[0])
    changes.create(call, {"project": project["id"]} | _values(call, project, move), move.key)


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    if move.kind == "project":
        _project(call, move.name, None)


@on_move(ChangeTicket)
def change_ticket(call: Call, move: ChangeTicket) -> None:
    issue = changes.need_issue(call, move.item)
    if move.delete:
        changes.delete(call, issue)
    else:
        changes.save(call, issue, _values(call, call["projects"].need(issue["project"]), move))


@on_move(Say)
def say(call: Call, move: Say) -> None:
    changes.comment(
        call, changes.need_issue(call, tickets.ticket_of(call, move)), typed(call, move.text)
    )


@on_move(Edit)
def edit(call: Call, move: Edit) -> None:
    changes.edit_comment(
        call, *need_comment(call, *move.item.partition("/")[::2]), typed(call, move.text)
    )


@on_move(Delete)
def delete(call: Call, move: Delete) -> None:
    if "/" in move.item:
        changes.delete_comment(call, *need_comment(call, *move.item.partition("/")[::2]))
    else:
        changes.delete(call, changes.need_issue(call, move.item))


@records.of("settings", Settings)
def set_up(call: Call, given: Settings) -> None:
    lags = [lag.nominal.total_seconds() for lag in given.index_lag]
    call["site"].update("settings", timezone=str(given.timezone), index_lag=lags)
    call["users"].update(store.me(call), timeZone=str(given.timezone))


@records.of("issues", Moved)
def remember_keys(call: Call, given: Moved) -> None:
    tickets.register(call, changes.need_issue(call, given.key)["id"], *given.formerly)


@records.of("projects", Project)
def configure(call: Call, given: Project) -> None:
    project = _project(call, given.name, given.key)
    if given.key not in (None, project["key"]):
        hint = f"Give its first ticket a key such as {given.key}-1."
        raise NotModelled(f"The project {given.name} already has the key {project['key']}. {hint}")
    workflow = given.workflow and {
        _status(call, project, name): [_status(call, project, other) for other in onward]
        for name, onward in given.workflow.items()
    }
    keys = {name: _field(call, name) for name in (*given.fields, *given.required)}
    screens = [_status(call, project, name) for name in given.screens]
    required = [keys[name] for name in given.required]
    call["projects"].update(project["id"], workflow=workflow, screens=screens, required=required)


def _field(call: Call, name: str) -> str:
    for key in fields.settable(call):
        if spelling(name) in (key, spelling(call["field"].need(key)["name"])):
            return key
    key = identify(call, "field", lambda: f"customfield_{10000 + call.count('field')}", name)
    key = name if fields.is_custom(name) else key
    return call["field"].put(key, {"id": key, "name": name, "type": "string"})["id"]


def _project(call: Call, name: str, key: str | None) -> Doc:
    return tickets.project_for(call, name, key, "key", store.new_project)


def _status(call: Call, project: Doc, state: str) -> str:
    """The project gains a status that it lacks."""
    usual = {
        spelling(word): one
        for stage, one in store.STAGES.items()
        for word in (stage, one, one.replace(" ", ""))
    }
    name = usual.get(spelling(state)) or (state.title() if state.islower() else state)
    status = store.status_named(call, name)
    statuses = call["projects"].need(project["id"])["statuses"]
    if status not in statuses:
        call["projects"].update(project["id"], statuses=[*statuses, status])
    return status


def _values(call: Call, project: Doc, move: OpenTicket | ChangeTicket) -> Doc:
    for actor in filter(None, (move.by, move.assignee)):
        if store.account_of(call, actor) not in call["users"]:
            raise Refusal("not_found", f"{actor} has no account")
    values = {
        "summary": move.title,
        "description": move.body and typed(call, move.body),
        "assignee": move.assignee and store.account_of(call, move.assignee),
        "status": move.state and _status(call, project, move.state),
        "labels": move.labels
        if move.labels is None
        else sorted({one.replace(" ", "-") for one in move.labels}),
    }
    return {name: value for name, value in values.items() if value is not None}
