"""Resources as the API shows them: whole, compact, or with the fields that `opt_fields` names."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NotRequired, TypedDict

from minutehand.fake import Call, Doc, Refusal, parse_selection
from minutehand.overrides.asana import store

type Stored = Mapping[str, Any]

_LINKS = {
    "workspace",
    "workspaces",
    "project",
    "projects",
    "section",
    "memberships",
    "parent",
    "subtasks",
    "target",
    "resource",
    "tags",
    "assignee",
    "followers",
    "members",
    "owner",
    "user",
    "created_by",
    "completed_by",
}
"""The fields that are stored as gids, and shown as the resources that those name."""
_COMPACT = {
    "task": ("name", "resource_subtype"),
    "story": ("created_at", "created_by", "resource_subtype", "text", "type"),
    "webhook": ("active", "resource", "target"),
}
_ON_REQUEST = ("html_notes", "html_text", "num_subtasks", "subtasks", "created_by")
_WORDS_AND_STATE = {"name", "notes", "html_notes", "completed", "text", "html_text"}
"""Whoever is shown one of these fields has seen the task or story."""
_MOST_UNPAGED = 1000


class NextPage(TypedDict):
    """The way to the rest of a list."""

    offset: str
    uri: str
    path: str


class Listing(TypedDict):
    """A page of resources. Asana's document leaves `next_page` out."""

    data: list[Doc]
    next_page: NotRequired[NextPage | None]


def show_whole(call: Call, resource: Stored) -> Doc:
    """Show all of one resource or, with `opt_fields`, those fields and `gid` alone."""
    return _show(call, resource, _selection(call), is_whole=True)


def show_compact(call: Call, resources: Iterable[Stored]) -> list[Doc]:
    """Show each resource in its compact form or, with `opt_fields`, those and `gid` alone."""
    selection = _selection(call)
    return [_show(call, resource, selection) for resource in resources]


def show_page(call: Call, resources: Iterable[Stored]) -> Listing:
    """Show the page that was asked for. Without a `limit`, that is the whole list."""
    # The list of a workspace's users declares no `limit`, so there it comes as text.
    if re.fullmatch(r"0|-\d+", str(call.params.get("limit"))):
        raise Refusal("invalid", "limit: Value must be >= 1")
    page = call.page(resources)
    if len(page.items) > _MOST_UNPAGED:
        raise Refusal("unpaged")
    listing: Listing = {"data": show_compact(call, page.items)}
    if page.size:
        listing["next_page"] = _next_page(call, page.next)
    return listing


def _next_page(call: Call, offset: Any) -> NextPage | None:
    if not offset:
        return None
    uri = call.url_with("offset", offset)
    return {"offset": offset, "uri": uri, "path": uri.partition("/api/1.0")[2]}


def _selection(call: Call) -> Doc | None:
    """The fields that were asked for, in the query or in the body's `options`."""
    fields = call.params.get("opt_fields")
    if not fields and isinstance(call.body, dict):
        options = call.body.get("options")
        if isinstance(options, dict):
            fields = options.get("fields")
    if not fields:
        return None
    if isinstance(fields, list):
        fields = ",".join(map(str, fields))
    text = str(fields).replace("this.", "").replace("|", ",")
    selection = parse_selection(text)
    if "custom_fields" in selection:
        call.gap("Custom fields are not modelled, so there are none.")
    return selection or None


def _show(call: Call, resource: Stored, selection: Doc | None, is_whole: bool = False) -> Doc:
    kind = resource.get("resource_type")
    names = _field_names(resource, selection, is_whole)
    if kind in ("task", "story") and _WORDS_AND_STATE.intersection(names):
        call.saw(resource["gid"])
    shown: Doc = {}
    for name in ("gid", *names):
        if name not in resource or name.startswith("_"):
            continue
        value = resource[name]
        is_address = kind == "webhook" and name == "target"
        if name in _LINKS and not is_address:
            inner_selection = selection.get(name) if selection else None
            value = _show_linked(call, value, inner_selection)
        shown[name] = value
    return shown


def _field_names(resource: Stored, selection: Doc | None, is_whole: bool) -> list[str]:
    """The fields to show. An empty selection is that of a link whose own fields were not named."""
    if selection is not None:
        return list(selection) or ["resource_type"]
    kind = resource.get("resource_type")
    if kind and not is_whole:
        return ["resource_type", *_COMPACT.get(kind, ["name"])]
    hidden = set(_ON_REQUEST)
    if kind == "story":
        hidden.remove("created_by")
    return [name for name in resource if name not in hidden]


def _show_linked(call: Call, link: Any, selection: Doc | None) -> Doc | list[Any] | None:
    """Show what a gid, a membership or a list of them stands for, less what has been deleted."""
    if isinstance(link, list):
        members = [_show_linked(call, member, selection) for member in link]
        return [member for member in members if member is not None]
    if isinstance(link, dict):
        return _show(call, link, selection or None)
    resource = store.find(call, link)
    if not resource:
        return None
    return _show(call, resource, selection)
