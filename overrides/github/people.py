"""What people do. An item is `acme/app#7`, or something under it, as `acme/app#7/comments/3` is."""

import re

from minutehand.fake import Call, Doc, NotModelled, on_move
from minutehand.fake.tickets import stage_of
from minutehand.generated import github as api
from minutehand.model.acts import Changed, Decided
from minutehand.model.fields import spelling
from minutehand.model.moves import (
    ChangeTicket,
    Choose,
    Delete,
    Edit,
    OpenTicket,
    Provide,
    React,
    Say,
)
from minutehand.overrides.github import changes, issues
from minutehand.overrides.github.records import named
from minutehand.overrides.github.repo import Repo
from minutehand.overrides.github.reviews import BUTTONS

_EMOJI = {"thumbsup": "+1", "thumbsdown": "-1", "tada": "hooray", "smile": "laugh"}
_REACTIONS = ("+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes")


def _find(call: Call, item: str | None) -> tuple[Repo, Doc, int | None]:
    """Also the id of a comment."""
    found = re.fullmatch(r"([^#]+)#(\d+)(?:/comments/(\d+)|/.+)?", item or "")
    if not found:
        raise NotModelled("In GitHub, people speak only on an issue or a pull request.")
    repo = Repo(call, found[1])
    return repo, repo.rows("issues").need(found[2]), int(found[3]) if found[3] else None


def _values(repo: Repo, move: OpenTicket | ChangeTicket) -> Doc:
    given = {
        "title": move.title,
        "body": move.body,
        "assignee": move.assignee,
        "labels": move.labels,
    }
    return issues.values_of(
        repo, {name: value for name, value in given.items() if value is not None}
    )


def _state(state: str | None) -> Doc:
    if state and spelling(state) == "not_planned":
        return {"state": "closed", "state_reason": "not_planned"}
    if state:
        return {"state": "closed" if stage_of(state) == "done" else "open"}
    return {}


@on_move(OpenTicket)
def open_ticket(call: Call, move: OpenTicket) -> None:
    repo = named(call, move.project)
    found = re.search(r"#([1-9]\d{0,8})$", move.key or "")
    issue = changes.open_issue(repo, _values(repo, move), found and int(found[1]))
    changes.save(repo, issue, _state(move.state))


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    named(call, move.name)


@on_move(ChangeTicket)
def change_ticket(call: Call, move: ChangeTicket) -> None:
    repo, issue, _ = _find(call, move.item)
    is_pull = "pull_request" in issue
    state = spelling(move.state)
    if move.delete:
        if is_pull:
            raise NotModelled("A pull request cannot be deleted. Close it.")
        changes.emit(repo, issue, "deleted", {})
        changes.tell(repo, issue, "deleted")
        changes.count(repo, issue, -1)
        call["deleted_issues"].put(f"{repo.row['id']}#{issue['number']}", {})
        return repo.rows("issues").delete(issue, emit=False)
    # Somebody who is done with a pull request has neither merged nor closed it.
    if is_pull and state in ("done", "merged"):
        wanted = None
    else:
        wanted = move.state
    changes.save(repo, issue, _values(repo, move) | _state(wanted))
    if is_pull and state == "merged":
        repo.do(api.pulls_merge, pull_number=issue["number"])
    return None


@on_move(Say)
def say(call: Call, move: Say) -> None:
    repo, issue, _ = _find(call, move.where or move.thread)
    first = re.search(r"/review_comments/(\d+)$", move.answers or "")
    if first:
        where = {"pull_number": issue["number"], "comment_id": int(first[1])}
        repo.do(api.pulls_create_reply_for_review_comment, **where, body=move.text)
    else:
        repo.do(api.issues_create_comment, issue_number=issue["number"], body=move.text)


@on_move(Choose)
def choose(call: Call, move: Choose) -> None:
    repo, issue, _ = _find(call, move.item)
    repo.do(
        api.pulls_create_review,
        pull_number=issue["number"],
        event=BUTTONS[move.choice],
        body=move.text,
    )
    review = next(
        act for act in call.effects.acts if isinstance(act, Changed) and act.kind == "review"
    )
    call.effects.acts.remove(review)
    call.emit(Decided(by=move.by, item=move.item, choice=move.choice, shown_as=review.item))


@on_move(Edit)
def edit(call: Call, move: Edit) -> None:
    repo, _, comment = _find(call, move.item)
    repo.do(api.issues_update_comment, comment_id=comment or 0, body=move.text)


@on_move(Delete)
def delete(call: Call, move: Delete) -> None:
    repo, _, comment = _find(call, move.item)
    repo.do(api.issues_delete_comment, comment_id=comment or 0)


@on_move(React)
def react(call: Call, move: React) -> None:
    repo, _, comment = _find(call, move.item)
    content = _EMOJI.get(move.emoji, move.emoji)
    if content not in _REACTIONS:
        raise NotModelled(f"GitHub has no reaction `{move.emoji}`. It has {', '.join(_REACTIONS)}.")
    repo.do(api.reactions_create_for_issue_comment, comment_id=comment or 0, content=content)
