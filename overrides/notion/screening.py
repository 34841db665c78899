"""What every request must pass before its handler runs: its version, and limits of size."""

from minutehand.fake import Call, NotModelled, Refusal, on_call
from minutehand.overrides.notion.store import has_sources

_MOST_MEMBERS = 100
_MOST_BLOCKS = 1000
_MOST_BYTES = 500_000
_DEEPEST_CHILDREN = 2
_LONGEST = {"content": 2000, "url": 2000, "expression": 1000, "email": 200, "phone_number": 200}
_LIMITED_LISTS = (
    "children",
    "content",
    "rich_text",
    "title",
    "caption",
    "multi_select",
    "relation",
    "people",
)


@on_call
def screen(call: Call, operation: str | None) -> None:
    """Refuse a request that has no version, uses a route of another version, or is too large."""
    if not operation:
        return
    if not call.request.headers.get("notion-version"):
        raise Refusal("missing_version")
    absent_routes = "query-a-database" if has_sources(call) else "data-source"
    if operation.endswith(absent_routes):
        raise Refusal("invalid_request_url")
    if "markdown" in call.arguments:
        raise NotModelled("Content in Markdown is not modelled.")
    blocks = _check_sizes(call.body, "body") if call.operation.write else 0
    if blocks > _MOST_BLOCKS or len(call.request.body) > _MOST_BYTES:
        raise Refusal("validation_error", f"A request may hold {_MOST_BLOCKS} blocks and 500 KB.")


def _check_sizes(value: object, path: str, name: str = "", depth: int = 0) -> int:
    """Refuse a text or list that is too long, at any depth, and return the number of blocks.

    `name` is the field that holds the value, and `depth` the number of blocks around it.
    """
    blocks = 0
    if isinstance(value, str):
        # Text is counted as JavaScript counts it.
        length = len(value.encode("utf-16-le")) // 2
        _check_length(path, length, _LONGEST.get(name))
    elif isinstance(value, dict):
        for field, inner in value.items():
            blocks += _check_sizes(inner, f"{path}.{field}", field, depth)
    elif isinstance(value, list):
        if name in _LIMITED_LISTS:
            _check_length(path, len(value), _MOST_MEMBERS)
        if name == "children":
            if value and depth > _DEEPEST_CHILDREN:
                raise Refusal("invalid", f"{path} should be not present.")
            blocks += len(value)
            depth += 1
        for place, member in enumerate(value):
            blocks += _check_sizes(member, f"{path}[{place}]", "", depth)
    return blocks


def _check_length(path: str, length: int, limit: int | None) -> None:
    if limit and length > limit:
        message = f"{path}.length should be ≤ `{limit}`, instead was `{length}`."
        raise Refusal("invalid", message, why="rule")
