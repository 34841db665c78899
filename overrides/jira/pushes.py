"""The events that are sent to an app's webhooks, an administrator's, and the agent file's `inbound`."""

from typing import Literal

from minutehand.fake import Attempt, Call, Doc, Push, on_attempt
from minutehand.overrides.jira import jql, store, views
from minutehand.overrides.jira.store import StoredComment, StoredIssue

type Flow = Literal["Primary", "Secondary"]
"""An event is secondary if it follows from another, as the deletion of a subtask may."""

_FIELDS_WITH_A_COMMENT = ("summary", "issuetype", "project", "assignee", "priority", "status")


def announce(
    call: Call,
    event: str,
    issue: StoredIssue,
    comment: StoredComment | None = None,
    details: Doc | None = None,
    flow: Flow = "Primary",
) -> None:
    """Send an event to the hooks that want it. `details` are further fields of its body."""
    details = details or {}
    for hook in _hooks(call):
        if not _wants(call, hook, event, issue, details):
            continue
        body = None
        items = ()
        if not hook.get("excludeBody"):
            body, items = _body(call, event, issue, comment)
            body.update(details)
            if "expirationDate" in hook:  # Only an app's hooks have one.
                body["matchedWebhookIds"] = [hook["id"]]
        data = {"hook": hook.get("id"), "flow": flow}
        push_id = call.new_id()
        call.push(Push(name=event, id=push_id, body=body, items=items, url=hook["url"], data=data))


@on_attempt
def sign(call: Call, attempt: Attempt) -> Attempt:
    """Add Jira's headers to an attempt, and a signature if its hook has a secret."""
    push = attempt.push
    headers = {
        "X-Atlassian-Webhook-Identifier": push.id,
        "X-Atlassian-Webhook-Flow": push.data["flow"],
    }
    if push.attempt > 1:
        headers["X-Atlassian-Webhook-Retry"] = str(push.attempt - 1)
    attempt = attempt.with_headers(headers)
    secret = _secret_for(call, attempt)
    if not secret:
        return attempt
    call.effects.secrets.append(secret)
    return call.sign(attempt, secret)


def _hooks(call: Call) -> list[Doc]:
    hooks = [*call["admin_webhooks"], *store.live_app_webhooks(call)]
    inbound = call.inbound
    if inbound:
        hooks.insert(0, {**inbound, "url": None})
    return hooks


def _wants(call: Call, hook: Doc, event: str, issue: StoredIssue, details: Doc) -> bool:
    """Whether an event passes a hook's filters: of events, of changed fields, and of issues."""
    if hook["events"] is not None and event not in hook["events"]:
        return False
    wanted_fields = hook.get("fieldIdsFilter")
    if wanted_fields and "changelog" in details:
        changed_fields = {item.get("fieldId") for item in details["changelog"]["items"]}
        if changed_fields and changed_fields.isdisjoint(wanted_fields):
            return False
    if hook.get("jqlFilter"):
        matches = jql.matcher_for(call, hook["jqlFilter"])
        return matches(issue)
    return True


def _body(
    call: Call, event: str, issue: StoredIssue, comment: StoredComment | None
) -> tuple[Doc, tuple[str, ...]]:
    """Return an event's body, and the items that it shows."""
    # A call with no request gets the forms of v2, and what it is shown is not seen by the caller.
    viewer = Call(call.provider, call.state, call.seed, call.now)
    body: Doc = {"timestamp": int(store.now(call) * 1000), "webhookEvent": event}
    if comment:
        fields = _FIELDS_WITH_A_COMMENT
        body["comment"] = views.show_comment(viewer, issue, comment)
    else:
        fields = views.chosen_fields(viewer, None, default="*navigable")
        body["user"] = views.show_account(viewer, store.me(call))
    body["issue"] = views.show_issue(viewer, issue, fields)
    return body, tuple(viewer.seen)


def _secret_for(call: Call, attempt: Attempt) -> str | None:
    if not attempt.push.url:
        return attempt.secret
    hook = call["admin_webhooks"].get(attempt.push.data["hook"])
    return hook.get("secret") if hook else None
