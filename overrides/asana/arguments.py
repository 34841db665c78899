"""Reading a request: its `data`, and the resources that it names."""

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.overrides.asana import store


def read_data(call: Call, *known: str) -> Doc:
    """Return the known fields of the body's `data`. The others are reported as gaps."""
    if not isinstance(call.body, dict) or "data" not in call.body:
        if "form" in call.request.headers.get("content-type", ""):
            raise NotModelled("Asana's form bodies are not modelled. Send JSON.")
        raise Refusal("invalid", "The request's fields must be inside `data`.")
    data = {}
    for name, value in call.body["data"].items():
        if name in known:
            data[name] = value
        elif value:
            call.gap(f"{call.operation.id} ignores `{name[:60]}`.")
    return data


def need_gid(call: Call, kind: str, reference: object, field: str) -> str:
    """The gid of the resource that a field names, by a string or by an object with a `gid`."""
    if isinstance(reference, dict):
        reference = reference.get("gid")
    return store.need(call, kind, reference, field)["gid"]


def check_workspace(call: Call, gid: object) -> None:
    """Refuse a `workspace` argument that is empty or names no workspace."""
    if not gid:
        raise Refusal("missing", "workspace: Missing input")
    store.need(call, "workspace", gid, "workspace")
