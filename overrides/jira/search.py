"""Searching. The index decides which issues match and in what order; their fields are read afresh."""

from itertools import islice
from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.query import ALL, Order, index, matcher, needed_words, ordered
from minutehand.generated import jira as api
from minutehand.overrides.jira import views
from minutehand.overrides.jira.jql import Jql
from minutehand.overrides.jira.jql_fields import TEXTS, fields_of


@api.search_and_reconsile_issues_using_jql
@api.search_and_reconsile_issues_using_jql_post
def search(call: Call, req: Any) -> Doc:
    """A page's token stands for its last issue, so that the next page keeps its place while issues come and go."""
    (query, issues), fields, mark = _indexed(call, req), fields_of(call), None
    matches = matcher(query.where, fields)
    token = req.get("nextPageToken")
    if token:
        call.check_lease("page", token)
        issues.append(mark := dict(call["pages"].need(token, "bad_cursor")))
    issues = ordered(issues, [*query.order, Order("rank", descending=True)], fields)
    if mark:
        start = next(n + 1 for n, issue in enumerate(issues) if issue is mark)
    else:
        start = 0
    wanted = views.chosen(call, req.get("fields"), "id")
    size = min(max(int(req.get("maxResults") or 50), 1), 100 if wanted else 5000)
    found = list(islice(filter(matches, issues[start:]), size + 1))
    fresh = [call["issues"].need(issue["id"]) for issue in found[:size]]
    if wanted or req.get("expand") or "key" in (req.get("fields") or ()):
        answer: Doc = {"issues": views.show_issues(call, fresh, wanted, req.get("expand"))}
    else:
        answer = {"issues": [{"id": issue["id"]} for issue in fresh]}
    if size < len(found):
        token = answer["nextPageToken"] = call.new_id("page", 24)
        call["pages"].put(token, found[size - 1])
        call.lease("page", token)
    return answer | {"isLast": size >= len(found)}


@api.count_issues
def count(call: Call, req: api.CountIssuesRequest) -> Doc:
    query, issues = _indexed(call, req)
    return {"count": sum(map(matcher(query.where, fields_of(call)), issues))}


def _indexed(call: Call, req: Any) -> tuple[Jql, list[Doc]]:
    query = Jql(call, req.get("jql") or "")
    if query.where is ALL:
        raise Refusal("unbounded")
    reconciled = {str(one) for one in req.get("reconcileIssues") or ()}
    return query, index.candidates(call, "issues", needed_words(query.where, TEXTS), reconciled)
