"""A query's `filter` and `sorts`."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

from minutehand.fake import Call, Doc, NotModelled
from minutehand.fake import query as q
from minutehand.fake.query import (
    Malformed,
    Node,
    Not,
    Term,
    boolean,
    compare,
    during,
    exact,
    folded,
    moment,
    number,
)
from minutehand.model.acts import AGENT
from minutehand.overrides.notion.properties import check_date, column, value_of
from minutehand.overrides.notion.store import dashed, user_id
from minutehand.overrides.notion.text import plain

_MOST_LEVELS = 2
_MOST_PARTS = 100
_EQUAL = {"equals": "=", "does_not_equal": "!="}
_MEMBER = {"contains": "=", "does_not_contain": "!="}
_AMOUNT = {
    "greater_than": ">",
    "less_than": "<",
    "greater_than_or_equal_to": ">=",
    "less_than_or_equal_to": "<=",
}
_TEXT = {
    "contains": "contains",
    "does_not_contain": "contains",
    "starts_with": "starts",
    "ends_with": "ends",
}
_DATE = {"equals": "=", "before": "<", "after": ">", "on_or_before": "<=", "on_or_after": ">="}
_SPANS = {
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
_FAMILIES = {
    **dict.fromkeys(("title", "rich_text", "url", "email", "phone_number"), "text"),
    **dict.fromkeys(("date", "created_time", "last_edited_time"), "date"),
    **dict.fromkeys(("people", "created_by", "last_edited_by"), "people"),
    "unique_id": "number",
}
_TESTS: dict[str, tuple[dict[str, str], Callable[[Any], Any], type | tuple[type, ...]]] = {
    # The conditions, how values compare, and what a condition's value must be.
    "text": (_EQUAL | _TEXT, folded, str),
    "number": (_EQUAL | _AMOUNT, number, (int, float)),
    "checkbox": (_EQUAL, boolean, bool),
    "date": (_DATE, moment, str),
    "files": ({}, exact, str),
    **dict.fromkeys(("select", "status"), (_EQUAL, exact, str)),
    **dict.fromkeys(("multi_select", "people", "relation"), (_MEMBER, exact, str)),
}


def chosen(
    call: Call, rows: Iterable[Doc], columns: Doc, given: Doc | None, sorts: list[Doc]
) -> Iterable[Doc]:
    query = _Query(call, columns)
    if given:
        tree = query.node(given, 0)
    else:
        tree = q.ALL
    orders = [
        q.Order(query.field(query.column(one)), one["direction"] == "descending") for one in sorts
    ]
    found = filter(q.matcher(tree, query.fields), rows)
    if orders:
        return q.ordered(found, orders, query.fields)
    return found


class _Query:
    def __init__(self, call: Call, columns: Doc) -> None:
        self._call = call
        self._columns = columns
        self.fields = dict[str, q.Field]()

    def node(self, given: Any, level: int) -> Node:
        if not isinstance(given, dict):
            raise _invalid("a filter should be an object.")
        for word, join in (("and", q.And), ("or", q.Or)):
            if word in given:
                parts = given[word]
                if not isinstance(parts, list) or len(parts) > _MOST_PARTS or level >= _MOST_LEVELS:
                    raise _invalid(f"`{word}` should list at most 100 filters, two levels deep.")
                if parts:
                    return join([self.node(part, level + 1) for part in parts])
                return q.ALL
        one = self.column(given)
        kind = next((key for key in given if key not in ("property", "timestamp", "type")), "")
        if _family(kind) != _family(one["type"]):
            raise Malformed(f"database property {one['type']} does not match filter {kind[:40]}")
        conditions = given[kind]
        if not isinstance(conditions, dict) or not conditions:
            raise _invalid(f"body.filter.{kind} should define a condition.")
        if len(conditions) > 1:
            raise NotModelled(
                "Two conditions in one filter are not modelled. Join two filters with `and`."
            )
        return self._term(one, *next(iter(conditions.items())))

    def column(self, given: Doc) -> Doc:
        name = given.get("timestamp")
        if name in ("created_time", "last_edited_time"):
            return {"id": name, "type": name}
        found = column(self._columns, name := str(given.get("property")))
        if not found:
            raise Malformed(f"Could not find property with name or id: {name[:80]}")
        return found

    def field(self, one: Doc, kind: Callable[[Any], Any] | None = None) -> str:
        family = _family(one["type"])
        kind = kind or _TESTS[family][1]

        def read(page: Doc) -> Any:
            value = value_of(self._call, page, one)
            if one["type"] in ("title", "rich_text"):
                return plain(value)
            key = {"date": "start", "number": "number", "people": "id", "relation": "id"}.get(
                family, "name"
            )
            if isinstance(value, list):
                parts = value
            else:
                parts = [value]
            return [part.get(key, "-") if isinstance(part, dict) else part for part in parts]

        def place(page: Doc) -> int | None:
            value = value_of(self._call, page, one)
            if not value:
                return None
            return one[family]["options"].index(value)

        name = f"{one['id']} {kind.__name__}"
        self.fields[name] = q.Field(
            read, kind, rank=place if family in ("select", "status") else None
        )
        return name

    def _term(self, one: Doc, condition: str, value: Any) -> Node:
        family = _family(one["type"])
        name = self.field(one)
        tests, _, wanted = _TESTS[family]
        if condition in ("is_empty", "is_not_empty") and value is True and family != "checkbox":
            if condition == "is_empty":
                return Term(name, "empty")
            return Not(Term(name, "empty"))
        if family == "date" and condition not in tests:
            return self._lately(name, condition)
        if condition in tests and isinstance(value, list):
            raise NotModelled("A list of values in one condition is not modelled.")
        if condition not in tests or not isinstance(value, wanted):
            raise _invalid(f"`{condition[:40]}` with this value is no condition of {one['type']}.")
        if family == "date":
            if str(value)[:1].isalpha():
                raise NotModelled(f"The relative date `{str(value)[:40]}` is not modelled.")
            at = check_date(value)
            sign = tests[condition]
            if "T" in str(value):
                return compare(name, sign, at)
            return during(name, sign, at, at + timedelta(days=1))
        if family in ("people", "relation"):
            if value == "me":
                value = user_id(self._call, AGENT)
            else:
                value = dashed(self._call, str(value))
        if family == "text" and condition in _EQUAL:
            name = self.field(one, exact)
        term = compare(name, tests[condition], value)
        if family == "text" and condition == "does_not_contain":
            return Not(term)
        return term

    def _lately(self, name: str, condition: str) -> Node:
        """In whole days of UTC, today among them."""
        (side, _, unit), day = condition.partition("_"), timedelta(days=1)
        today = self._call.now.replace(hour=0, minute=0, second=0, microsecond=0)
        if condition == "this_week":
            return during(
                name, "=", start := today - day * (today.isoweekday() % 7), start + 7 * day
            )
        if side not in ("past", "next") or unit not in _SPANS:
            raise _invalid(f"`{condition[:40]}` is no condition of a date.")
        if side == "past":
            start = today - _SPANS[unit]
            last = today
        else:
            start = today
            last = today + _SPANS[unit]
        return during(name, "=", start, last + day)


def _family(kind: str) -> str:
    return _FAMILIES.get(kind, kind)


def _invalid(detail: str) -> Malformed:
    return Malformed(f"body failed validation: {detail}")
