"""Commands, such as `State Fixed for sam tag urgent`."""

from typing import Any

from minutehand.fake import Call, Doc, NotModelled
from minutehand.fake.query import Malformed, Tokens
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack import changes, store, views, words
from minutehand.overrides.youtrack.issues import stored
from minutehand.overrides.youtrack.store import need_issue, unconfirmed
from minutehand.overrides.youtrack.words import take_name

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
)
_UNMODELLED += ("move to", "watcher", "action")


@api.apply_command
def apply(call: Call, req: Any) -> Doc:
    issues = {issue["id"]: issue for issue in (need_issue(call, one) for one in req["issues"])}
    if not issues:
        raise unconfirmed("A command needs at least one issue.")
    for key in issues:
        try:
            _run(call, key, words.tokens_of(req.get("query") or ""))
        except Malformed as fault:
            raise unconfirmed(fault.detail) from None
        if req.get("comment") and key in call["issues"]:
            changes.comment(call, need_issue(call, key), req["comment"])
    left = [views.issue(call, issue) for issue in map(call["issues"].get, issues) if issue]
    sent = {name: req.get(name) for name in ("query", "comment")}
    return views.answer(call, sent | {"$type": "CommandList", "issues": left})


def _run(call: Call, key: str, tokens: Tokens) -> None:
    """The fields change together, as one act."""
    values = dict[str, Any]()
    verbs = {link["verb"]: link["id"] for link in call["links"]}
    while not tokens.ended:
        issue = need_issue(call, key)
        if tokens.accept("delete"):
            tokens.finish()
            changes.delete(call, issue)
            return
        verb = tokens.accept("tag", "add tag", "untag", "remove tag")
        if verb:
            name = (
                take_name(tokens, [tag["name"] for tag in call["tags"]])
                or tokens.take("word", "string").text
            )
            present = verb in ("tag", "add tag")
            if present or store.named(call["tags"], {"name": name}):
                changes.tag(call, issue, store.tag_named(call, name)["id"], present)
        elif verb := tokens.accept(*verbs, *(f"remove {one}" for one in verbs)):
            tokens.accept(":")
            other = need_issue(call, tokens.take(what="an issue").text)
            changes.link(
                call, issue, verbs[verb.removeprefix("remove ")], other, present=verb in verbs
            )
        else:
            values |= _setting(call, tokens)
    changes.save(call, need_issue(call, key), {"values": values})


def _setting(call: Call, tokens: Tokens) -> Doc:
    """A field and its value, or a value by itself."""
    name = take_name(tokens, call["fields"].keys()) or (
        tokens.accept("for", "assigned to") and "Assignee"
    )
    tokens.accept(":")
    for field in [call["fields"].need(name)] if name else call["fields"]:
        known = words.choices(call, field)
        word = take_name(tokens, known)
        if word:
            value = known[word] and {"login" if field["kind"] == "user[1]" else "name": known[word]}
        elif name and field["kind"] == "date":
            value = int(words.take_stretch(call, tokens)[0])
        elif name and field["kind"] == "string":
            value = tokens.take("word", "string").text
        else:
            continue
        return {field["name"]: stored(call, field, value)}
    if not name and (word := tokens.sees(*_UNMODELLED)):
        raise NotModelled(f"The command `{word}` is not modelled.")
    raise Malformed(
        f"{f'{name} expected' if name else 'Unknown command'}: {tokens.peek().text[:40]}"
    )
