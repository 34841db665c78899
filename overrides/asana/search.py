"""The search for tasks, which runs behind the truth, and the typeahead."""

from itertools import islice
from operator import itemgetter
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal, query
from minutehand.fake.query import index
from minutehand.generated import asana as api
from minutehand.overrides.asana import store

_SETS = ("assignee", "projects", "tags", "followers", "created_by")
_TIMES = ("due_on", "start_on", "due_at", "created_at", "completed_at", "modified_at")
_FIELDS = {
    "text": query.Field(lambda task: f"{task['name']}\n{task['notes']}", query.stemmed),
    "sections": query.Field("memberships.section", query.exact),
    "resource_subtype": query.Field("resource_subtype"),
    "completed": query.Field("completed", query.boolean),
    "is_subtask": query.Field(lambda task: bool(task["parent"]), query.boolean),
    "has_attachment": query.Field(lambda task: False, query.boolean),
    **{name: query.Field(name, query.exact) for name in _SETS},
    **{name: query.Field(name, query.moment, rank=itemgetter(name)) for name in _TIMES},
    **{
        f"{name}_on": query.Field(
            lambda task, name=name: (task[f"{name}_at"] or "")[:10], query.moment
        )
        for name in ("created", "completed", "modified")
    },
}
_OPTIONS = ("workspace_gid", "opt_fields", "opt_pretty", "limit", "sort_by", "sort_ascending")


def learn(call: Call, old: Doc | None, task: Doc) -> None:
    lags = (
        call.manifest.stale[f"{speed}_search"].nominal.total_seconds()
        for speed in ("quick", "slow")
    )
    index.learn(call, task["gid"], task["name"], task["notes"])
    index.hold_back(
        call, task["gid"], old, lambda: call.chance("lag", call.count("lags")).uniform(*lags)
    )


def _term(call: Call, parameter: str, value: Any) -> query.Node:
    field, _, test = parameter.partition(".")
    if field not in _FIELDS or test not in ("", "any", "not", "all", "before", "after"):
        raise NotModelled(f"The search by `{parameter[:60]}` is not modelled.")
    if test in ("any", "not", "all"):
        is_user = field in ("assignee", "followers", "created_by")
        gids = [
            store.need(call, "user", one, parameter)["gid"] if is_user and one != "null" else one
            for one in str(value).split(",")
        ]
        terms = [
            query.Term(field, "empty") if gid == "null" else query.Term(field, "=", gid)
            for gid in gids
        ]
        if test == "all":
            return query.And(terms)
        if test == "any":
            return query.Or(terms)
        return query.Not(query.Or(terms))
    if field == "text":
        return query.Term(field, "words", value)
    sign = {"before": "<", "after": ">"}.get(test, "=")
    if value in (None, "null"):
        return query.Term(field, "empty")
    return query.compare(field, sign, value)


@api.search_tasks_for_workspace
def tasks(call: Call, req: Any) -> Doc:
    store.in_path(call)
    if call.has_profile("free"):
        raise Refusal("unpaid")
    tree = query.And(
        [
            _term(call, name, value)
            for name, value in req.items()
            if name not in _OPTIONS and value != ""
        ]
    )
    order = query.Order(
        req.get("sort_by", "modified_at").replace("due_date", "due_on"),
        not req.get("sort_ascending"),
    )
    likely = index.candidates(call, "task", query.needed_words(tree, ["text"]))
    found = filter(query.matcher(tree, _FIELDS), query.ordered(likely, [order], _FIELDS))
    limit = req.get("limit", 20)
    if not isinstance(limit, int):
        if limit.isdecimal() and len(limit) < 4:
            limit = int(limit)
        else:
            limit = 0
    if not 1 <= limit <= 100:
        raise Refusal("invalid", "limit: Value must be between 1 and 100")
    return {
        "data": store.shown(call, [call["task"].need(task["gid"]) for task in islice(found, limit)])
    }


@api.typeahead_for_workspace
def typeahead(call: Call, req: Any) -> Doc:
    store.in_path(call)
    kind = req["resource_type"]
    if kind not in ("user", "project", "task", "tag"):
        raise NotModelled(f"The typeahead for a {kind} is not modelled.")
    part = req.get("query", "").lower()
    most = min(max(req.get("count", 20), 1), 100)
    found = (one for one in call[kind] if part in f"{one['name']} {one.get('email', '')}".lower())
    return {"data": store.shown(call, list(islice(found, most)))}
