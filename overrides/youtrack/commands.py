"""Commands, such as `State Fixed for sam tag urgent`."""

from minutehand.fake import Call, NotModelled
from minutehand.fake.query import Malformed, Tokens
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack import changes, grammar, store
from minutehand.overrides.youtrack.answers import answer
from minutehand.overrides.youtrack.fields import read_value
from minutehand.overrides.youtrack.grammar import take_name
from minutehand.overrides.youtrack.store import Field, FieldValue, Issue, need_issue, unconfirmed
from minutehand.overrides.youtrack.views import IssueView, View, show_issue

_TAGGING = ("tag", "add tag")
_UNTAGGING = ("untag", "remove tag")
_UNMODELLED = (
    "add",
    "remove",
    "work",
    "star",
    "unstar",
    "vote",
    "unvote",
    "board",
    "clone",
    "visible",
    "project",
    "move to",
    "watcher",
    "action",
)


class CommandView(View):
    """A command that was applied, with those of its issues that it did not delete."""

    query: str | None
    comment: str | None
    issues: list[IssueView]


@api.apply_command
def apply_command(call: Call, req: api.ApplyCommandRequest) -> api.ApplyCommandResponse:
    named_ids = [need_issue(call, reference)["id"] for reference in req["issues"]]
    issue_ids = list(dict.fromkeys(named_ids))
    if not issue_ids:
        raise unconfirmed("A command needs at least one issue.")
    query = req.get("query")
    comment = req.get("comment")
    issues = store.issues(call)
    for issue_id in issue_ids:
        try:
            _run(call, issue_id, grammar.tokens_of(query or ""))
        except Malformed as fault:
            raise unconfirmed(fault.detail) from None
        if comment and issue_id in issues:
            changes.add_comment(call, issues.need(issue_id), comment)
    remaining = [issues.need(issue_id) for issue_id in issue_ids if issue_id in issues]
    view: CommandView = {
        "$type": "CommandList",
        "query": query,
        "comment": comment,
        "issues": [show_issue(call, issue) for issue in remaining],
    }
    return answer(call, view)


def _run(call: Call, issue_id: str, tokens: Tokens) -> None:
    """Apply a command to one issue. Its fields change together, as one act."""
    values: dict[str, FieldValue] = {}
    while not tokens.ended:
        issue = need_issue(call, issue_id)
        if tokens.accept("delete"):
            tokens.finish()
            changes.delete(call, issue)
            return
        if _take_tag(call, issue, tokens) or _take_link(call, issue, tokens):
            continue
        field, value = _take_setting(call, tokens)
        values[field["name"]] = read_value(call, field, value)
    changes.save(call, need_issue(call, issue_id), {"values": values})


def _take_tag(call: Call, issue: Issue, tokens: Tokens) -> bool:
    """Apply the next part of a command if it is about a tag, and say whether it was."""
    verb = tokens.accept(*_TAGGING, *_UNTAGGING)
    if not verb:
        return False
    name = take_name(tokens, [tag["name"] for tag in store.tags(call)])
    if not name:
        name = tokens.take("word", "string").text
    present = verb in _TAGGING
    if present or store.find(store.tags(call), {"name": name}):
        tag = store.ensure_tag(call, name)
        changes.set_tag(call, issue, tag["id"], present)
    return True


def _take_link(call: Call, issue: Issue, tokens: Tokens) -> bool:
    """Apply the next part of a command if it is about a link, and say whether it was."""
    link_ids = {link["verb"]: link["id"] for link in store.links(call)}
    removals = [f"remove {verb}" for verb in link_ids]
    verb = tokens.accept(*link_ids, *removals)
    if not verb:
        return False
    tokens.accept(":")
    other = need_issue(call, tokens.take(what="an issue").text)
    link_id = link_ids[verb.removeprefix("remove ")]
    changes.set_link(call, issue, link_id, other, present=verb in link_ids)
    return True


def _take_setting(call: Call, tokens: Tokens) -> tuple[Field, object]:
    """Read a field and its value, or a value by itself. The value is as a request gives it."""
    name = take_name(tokens, store.fields(call).keys())
    if not name and tokens.accept("for", "assigned to"):
        name = "Assignee"
    tokens.accept(":")
    if name:
        field = store.fields(call).need(name)
        return field, _take_value(call, field, tokens)

    for field in store.fields(call):
        choices = grammar.choices(call, field)
        word = take_name(tokens, choices)
        if word:
            return field, _reference(field, choices[word])
    unmodelled = tokens.sees(*_UNMODELLED)
    if unmodelled:
        raise NotModelled(f"The command `{unmodelled}` is not modelled.")
    raise Malformed(f"Unknown command: {tokens.peek().text[:40]}")


def _take_value(call: Call, field: Field, tokens: Tokens) -> object:
    choices = grammar.choices(call, field)
    word = take_name(tokens, choices)
    if word:
        return _reference(field, choices[word])
    if field["kind"] == "date":
        return int(grammar.take_period(call, tokens).start)
    if field["kind"] == "string":
        return tokens.take("word", "string").text
    raise Malformed(f"{field['name']} expected: {tokens.peek().text[:40]}")


def _reference(field: Field, choice: str | None) -> dict[str, str] | None:
    if not choice:
        return None
    if field["kind"] == "user[1]":
        return {"login": choice}
    return {"name": choice}
