"""The search by title, and the `filter` and `sorts` of a data source's query."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from operator import itemgetter
from typing import Any, NamedTuple

from dateutil.relativedelta import relativedelta

from minutehand.fake import Call, Doc, NotModelled, Refusal, query
from minutehand.fake.query import Malformed, Node, Not, Term, index
from minutehand.generated import notion as api
from minutehand.model.acts import AGENT
from minutehand.overrides.notion import store, views
from minutehand.overrides.notion.columns import TEXT_TYPES, find_column, options_of
from minutehand.overrides.notion.properties import read_date, value_of
from minutehand.overrides.notion.store import Column, Columns, Fields, Page, has_sources
from minutehand.overrides.notion.text import plain, title_of

type Found = views.PageView | views.DatabaseView | views.DataSourceView


class _Family(NamedTuple):
    """How a filter treats some types of column."""

    conditions: dict[str, str]
    """Notion's name for each, and the sign that `fake.query` has for it."""
    compare_as: Callable[[Any], Any]
    value_type: type | tuple[type, ...]
    key: str = "name"
    """The field that is compared, where a value is an object."""


_MOST_LEVELS = 2
_MOST_PARTS = 100
_DAY = timedelta(days=1)
_SPANS = {
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}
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
_FAMILIES = {
    "text": _Family(_EQUAL | _TEXT, query.folded, str),
    "number": _Family(_EQUAL | _AMOUNT, query.number, (int, float), "number"),
    "checkbox": _Family(_EQUAL, query.boolean, bool),
    "date": _Family(_DATE, query.moment, str, "start"),
    "files": _Family({}, query.exact, str),
    "select": _Family(_EQUAL, query.exact, str),
    "status": _Family(_EQUAL, query.exact, str),
    "multi_select": _Family(_MEMBER, query.exact, str),
    "people": _Family(_MEMBER, query.exact, str, "id"),
    "relation": _Family(_MEMBER, query.exact, str, "id"),
}
_FAMILY_NAMES = {
    "title": "text",
    "rich_text": "text",
    "url": "text",
    "email": "text",
    "phone_number": "text",
    "created_time": "date",
    "last_edited_time": "date",
    "created_by": "people",
    "last_edited_by": "people",
    "unique_id": "number",
}
"""For the types of column whose family has another name than they do."""


@api.post_search
def search(call: Call, req: api.PostSearchRequest) -> views.Listing[Found]:
    """Find pages, and databases or data sources, by the words in their titles alone."""
    table_kind = "data_source" if has_sources(call) else "database"
    words = req.get("query", "").casefold().split()
    kind = req.get("filter", {}).get("value")
    if kind not in (None, "page", table_kind):
        expected = f'`"page"` or `"{table_kind}"`'
        raise Refusal("invalid", f'body.filter.value should be {expected}, instead was `"{kind}"`.')
    entries: list[Fields] = []
    if kind != table_kind:
        entries += index.candidates(call, "pages", query.vocabulary(words).split())
    if kind != "page":
        entries += _tables(call)
    is_ascending = req.get("sort", {}).get("direction") == "ascending"
    entries.sort(key=itemgetter("_edit"), reverse=not is_ascending)
    matches = (entry for entry in entries if _is_found(entry, words))
    return views.show_list(call, f"page_or_{table_kind}", matches, _show_found)


def query_rows(call: Call, source: store.DataSource, request: Fields) -> Iterable[Page]:
    """The rows that pass a request's `filter`, by its `sorts` or else newest first."""
    parser = _Parser(call, source["properties"])
    tree = query.ALL
    if request.get("filter"):
        tree = parser.read_filter(request["filter"], level=0)
    order = [parser.read_sort(sort) for sort in request.get("sorts", [])]
    passes = query.matcher(tree, parser.fields)
    in_trash = bool(store.read_trash(request))

    def is_wanted(page: Page) -> bool:
        return page["_source"] == source["id"] and page["in_trash"] == in_trash and passes(page)

    rows = filter(is_wanted, reversed(list(store.pages(call))))
    if order:
        return query.ordered(rows, order, parser.fields)
    return rows


def _tables(call: Call) -> list[Fields]:
    """The data sources or, in the older shape, the databases that it can show."""
    if has_sources(call):
        return list(store.sources(call))
    return [database for database in store.databases(call) if len(database["_sources"]) == 1]


def _is_found(entry: Fields, words: list[str]) -> bool:
    if entry["in_trash"]:
        return False
    title = title_of(entry).casefold()
    return all(word in title for word in words)


def _show_found(call: Call, entry: Fields) -> Found:
    if entry["object"] == "page":
        return views.show_page(call, store.pages(call).need(entry["id"]))
    if entry["object"] == "data_source":
        return views.show_source(store.sources(call).need(entry["id"]))
    return views.show_database(call, store.databases(call).need(entry["id"]))


class _Parser:
    """Reads filters and sorts, and gathers in `fields` how to read each column that they name."""

    def __init__(self, call: Call, columns: Columns) -> None:
        self._call = call
        self._columns = columns
        self.fields: dict[str, query.Field] = {}

    def read_sort(self, sort: Doc) -> query.Order:
        field = self._add_field(self._column(sort))
        return query.Order(field, descending=sort["direction"] == "descending")

    def read_filter(self, spec: object, level: int) -> Node:
        if not isinstance(spec, dict):
            raise _invalid("a filter should be an object.")
        if "and" in spec:
            return self._compound("and", spec["and"], level)
        if "or" in spec:
            return self._compound("or", spec["or"], level)
        column = self._column(spec)
        kinds = [key for key in spec if key not in ("property", "timestamp", "type")]
        kind = kinds[0] if kinds else ""
        if _family_name(kind) != _family_name(column["type"]):
            raise Malformed(f"database property {column['type']} does not match filter {kind[:40]}")
        conditions = spec[kind]
        if not isinstance(conditions, dict) or not conditions:
            raise _invalid(f"body.filter.{kind} should define a condition.")
        if len(conditions) > 1:
            raise NotModelled(
                "Two conditions in one filter are not modelled. Join two filters with `and`."
            )
        [(condition, value)] = conditions.items()
        return self._term(column, condition, value)

    def _compound(self, word: str, parts: object, level: int) -> Node:
        if not isinstance(parts, list) or len(parts) > _MOST_PARTS or level >= _MOST_LEVELS:
            raise _invalid(f"`{word}` should list at most 100 filters, two levels deep.")
        if not parts:
            return query.ALL
        nodes = [self.read_filter(part, level + 1) for part in parts]
        return query.And(nodes) if word == "and" else query.Or(nodes)

    def _column(self, spec: Doc) -> Column:
        """The column that a filter or a sort names. A `timestamp` acts as one."""
        timestamp = spec.get("timestamp")
        if timestamp in ("created_time", "last_edited_time"):
            return {"id": timestamp, "name": timestamp, "type": timestamp}
        name = str(spec.get("property"))
        column = find_column(self._columns, name)
        if not column:
            raise Malformed(f"Could not find property with name or id: {name[:80]}")
        return column

    def _add_field(self, column: Column, compare_as: Callable[[Any], Any] | None = None) -> str:
        """Make a column known to the query, and return its name there."""
        family = _FAMILIES[_family_name(column["type"])]
        compare_as = compare_as or family.compare_as

        def read(page: Page) -> Any:
            value = value_of(self._call, page, column)
            if column["type"] in TEXT_TYPES:
                return plain(value)
            parts = value if isinstance(value, list) else [value]
            return [part.get(family.key, "-") if isinstance(part, dict) else part for part in parts]

        def place_of_option(page: Page) -> int | None:
            option = value_of(self._call, page, column)
            if not option:
                return None
            return options_of(column).index(option)

        rank = place_of_option if column["type"] in ("select", "status") else None
        name = f"{column['id']} {compare_as.__name__}"
        self.fields[name] = query.Field(read, compare_as, rank=rank)
        return name

    def _term(self, column: Column, condition: str, value: Any) -> Node:
        family_name = _family_name(column["type"])
        family = _FAMILIES[family_name]
        field = self._add_field(column)
        if value is True and family_name != "checkbox":
            if condition == "is_empty":
                return Term(field, "empty")
            if condition == "is_not_empty":
                return Not(Term(field, "empty"))
        sign = family.conditions.get(condition)
        if not sign and family_name == "date":
            return self._relative_date(field, condition)
        if sign and isinstance(value, list):
            raise NotModelled("A list of values in one condition is not modelled.")
        if not sign or not isinstance(value, family.value_type):
            kind = column["type"]
            raise _invalid(f"`{condition[:40]}` with this value is no condition of {kind}.")

        if family_name == "date":
            return _date_term(field, sign, str(value))
        if family_name in ("people", "relation"):
            return query.compare(field, sign, self._read_id(str(value)))
        if family_name == "text" and condition in _EQUAL:
            return query.compare(self._add_field(column, query.exact), sign, value)
        if family_name == "text" and condition == "does_not_contain":
            return Not(query.compare(field, sign, value))
        return query.compare(field, sign, value)

    def _read_id(self, text: str) -> str:
        if text == "me":
            return store.user_id(self._call, AGENT)
        return store.read_id(self._call, text)

    def _relative_date(self, field: str, condition: str) -> Node:
        """Read a condition such as `past_week`, in whole days of UTC with today among them."""
        today = self._call.now.replace(hour=0, minute=0, second=0, microsecond=0)
        if condition == "this_week":
            sunday = today - timedelta(days=today.isoweekday() % 7)
            return query.during(field, "=", sunday, sunday + timedelta(weeks=1))
        side, _, unit = condition.partition("_")
        if side == "past" and unit in _SPANS:
            return query.during(field, "=", today - _SPANS[unit], today + _DAY)
        if side == "next" and unit in _SPANS:
            return query.during(field, "=", today, today + _SPANS[unit] + _DAY)
        raise _invalid(f"`{condition[:40]}` is no condition of a date.")


def _date_term(field: str, sign: str, text: str) -> Node:
    """Compare with a moment or, if the text has no time, with a whole day."""
    if text[:1].isalpha():
        raise NotModelled(f"The relative date `{text[:40]}` is not modelled.")
    moment = read_date(text)
    if "T" in text:
        return query.compare(field, sign, moment)
    return query.during(field, sign, moment, moment + _DAY)


def _family_name(kind: str) -> str:
    return _FAMILY_NAMES.get(kind, kind)


def _invalid(detail: str) -> Malformed:
    return Malformed(f"body failed validation: {detail}")
