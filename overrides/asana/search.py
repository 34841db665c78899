"""The search for tasks, which runs behind the truth, and the typeahead."""

from collections.abc import Mapping
from itertools import islice
from operator import itemgetter
from typing import Any

from minutehand.fake import Call, NotModelled, Refusal, query
from minutehand.fake.query import index
from minutehand.generated import asana as api
from minutehand.overrides.asana import store, views
from minutehand.overrides.asana.store import Task

_USER_FIELDS = ("assignee", "followers", "created_by")
_TIME_FIELDS = ("due_on", "start_on", "due_at", "created_at", "completed_at", "modified_at")
_OPTIONS = ("workspace_gid", "opt_fields", "opt_pretty", "limit", "sort_by", "sort_ascending")
_SET_TESTS = ("any", "not", "all")
_SIGNS = {"": "=", "before": "<", "after": ">"}
_USUAL_RESULTS = 20
_MOST_RESULTS = 100


def _day_of(field: str) -> query.Field:
    return query.Field(lambda task: (task[field] or "")[:10], query.moment)


_FIELDS = {
    "text": query.Field(lambda task: f"{task['name']}\n{task['notes']}", query.stemmed),
    "sections": query.Field("memberships.section", query.exact),
    "projects": query.Field("projects", query.exact),
    "tags": query.Field("tags", query.exact),
    "resource_subtype": query.Field("resource_subtype"),
    "completed": query.Field("completed", query.boolean),
    "is_subtask": query.Field(lambda task: bool(task["parent"]), query.boolean),
    "has_attachment": query.Field(lambda task: False, query.boolean),
    "created_on": _day_of("created_at"),
    "completed_on": _day_of("completed_at"),
    "modified_on": _day_of("modified_at"),
    **{name: query.Field(name, query.exact) for name in _USER_FIELDS},
    **{name: query.Field(name, query.moment, rank=itemgetter(name)) for name in _TIME_FIELDS},
}


def learn(call: Call, old: Task | None, task: Task) -> None:
    """Index a changed task. For a while, searches still match it as it was."""

    def draw_lag() -> float:
        shortest = call.manifest.stale["quick_search"].nominal.total_seconds()
        longest = call.manifest.stale["slow_search"].nominal.total_seconds()
        return call.chance("lag", call.count("lags")).uniform(shortest, longest)

    index.learn(call, task["gid"], task["name"], task["notes"])
    index.hold_back(call, task["gid"], dict(old) if old else None, draw_lag)


@api.search_tasks_for_workspace
def search_tasks(
    call: Call, req: api.SearchTasksForWorkspaceRequest
) -> api.SearchTasksForWorkspaceResponse:
    store.need(call, "workspace", req["workspace_gid"])
    if call.has_profile("free"):
        raise Refusal("unpaid")
    tree = _read_conditions(call, req)
    sort_by = req.get("sort_by", "modified_at").replace("due_date", "due_on")
    order = query.Order(sort_by, descending=not req.get("sort_ascending"))
    candidates = index.candidates(call, "task", query.needed_words(tree, ["text"]))
    matches = filter(query.matcher(tree, _FIELDS), query.ordered(candidates, [order], _FIELDS))
    limit = _read_limit(req.get("limit", _USUAL_RESULTS))
    # A task is matched as the index has it, and shown as it is.
    tasks = [store.tasks(call).need(task["gid"]) for task in islice(matches, limit)]
    return {"data": views.show_compact(call, tasks)}


@api.typeahead_for_workspace
def typeahead(
    call: Call, req: api.TypeaheadForWorkspaceRequest
) -> api.TypeaheadForWorkspaceResponse:
    store.need(call, "workspace", req["workspace_gid"])
    kind = req["resource_type"]
    if kind not in ("user", "project", "task", "tag"):
        raise NotModelled(f"The typeahead for a {kind} is not modelled.")
    wanted = req.get("query", "").lower()
    count = min(max(req.get("count", _USUAL_RESULTS), 1), _MOST_RESULTS)
    matches = []
    for resource in call[kind]:
        label = f"{resource['name']} {resource.get('email', '')}"
        if wanted in label.lower():
            matches.append(resource)
        if len(matches) == count:
            break
    return {"data": views.show_compact(call, matches)}


def _read_limit(limit: Any) -> int:
    """Check the search's `limit`. The document leaves it out, so it may come as text."""
    if isinstance(limit, str) and limit.isdecimal() and len(limit) <= len(str(_MOST_RESULTS)):
        limit = int(limit)
    if not isinstance(limit, int) or not 1 <= limit <= _MOST_RESULTS:
        raise Refusal("invalid", f"limit: Value must be between 1 and {_MOST_RESULTS}")
    return limit


def _read_conditions(call: Call, req: Mapping[str, Any]) -> query.Node:
    conditions = []
    for parameter, value in req.items():
        if parameter not in _OPTIONS and value != "":
            conditions.append(_condition(call, parameter, value))
    return query.And(conditions)


def _condition(call: Call, parameter: str, value: Any) -> query.Node:
    """Read one parameter, such as `due_on.before` or `assignee.any`."""
    field, _, test = parameter.partition(".")
    if field not in _FIELDS or test not in (*_SIGNS, *_SET_TESTS):
        raise NotModelled(f"The search by `{parameter[:60]}` is not modelled.")
    if test in _SET_TESTS:
        terms = [_member(call, field, gid, parameter) for gid in str(value).split(",")]
        if test == "all":
            return query.And(terms)
        if test == "any":
            return query.Or(terms)
        return query.Not(query.Or(terms))
    if field == "text":
        return query.Term(field, "words", value)
    if value in (None, "null"):
        return query.Term(field, "empty")
    return query.compare(field, _SIGNS[test], value)


def _member(call: Call, field: str, gid: str, parameter: str) -> query.Node:
    """The condition that a field holds this gid or, for `null`, nothing."""
    if gid == "null":
        return query.Term(field, "empty")
    if field in _USER_FIELDS:
        gid = store.need(call, "user", gid, parameter)["gid"]
    return query.Term(field, "=", gid)
