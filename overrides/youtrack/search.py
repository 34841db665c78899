"""YouTrack's query language, and the plain `query` of the lists of users, projects and tags."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from math import inf
from operator import itemgetter
from typing import Any, NamedTuple

from minutehand.fake import Call, Doc, NotModelled, query
from minutehand.fake.query import Field, Node, Not, Term, index
from minutehand.fake.tickets import id_of
from minutehand.overrides.youtrack import grammar, store
from minutehand.overrides.youtrack.grammar import Choices, Period, take_name

_ALIASES = {
    "for": "assignee",
    "assigned to": "assignee",
    "by": "reporter",
    "created by": "reporter",
    "reported by": "reporter",
    "in": "project",
    "updated by": "updater",
    "commented by": "commenter",
    "tagged as": "tag",
    "resolved": "resolved date",
}
_ANY_TEXT = ""
"""The attribute of a word that stands by itself."""
_TEXTS = (_ANY_TEXT, "summary", "description", "comments")
_DESCENDING_UNLESS_TOLD = ("created", "updated", "priority")


class _Condition(NamedTuple):
    attribute: str
    node: Node


def search(call: Call, text: str) -> Iterator[store.Issue]:
    """Yield the issues that a query finds, in order, working out only as many as are read."""
    attributes = _attributes(call)
    parser = _Parser(call, text, attributes)
    tree = parser.parse()
    matches = query.matcher(tree, attributes)
    order = [*parser.order, query.Order("updated", descending=True)]
    candidates = index.candidates(call, "issues", query.needed_words(tree, _TEXTS))
    ordered = query.ordered(candidates[::-1], order, attributes)
    issues = store.issues(call)
    return (issues.need(issue["id"]) for issue in ordered if matches(issue))


def with_name_part[T: Mapping[str, Any]](entities: Iterable[T], part: str) -> list[T]:
    """The users, projects or tags that have this text in one of their names, in any case."""
    part = part.casefold()
    matches = []
    for entity in entities:
        names = [entity.get(field, "") for field in store.NAME_FIELDS]
        if any(part in name.casefold() for name in names):
            matches.append(entity)
    return matches


def _attributes(call: Call) -> dict[str, Field]:
    """What a query can ask of an issue, by name. A custom field cannot hide the later ones."""

    def of_comments(name: str) -> Callable[[Doc], list[Any]]:
        def read(issue: Doc) -> list[Any]:
            return [comment[name] for comment in store.standing_comments(call, issue["id"])]

        return read

    comment_texts = of_comments("text")

    def all_texts(issue: Doc) -> list[str | None]:
        return [issue["summary"], issue["description"], *comment_texts(issue)]

    attributes = {
        "project": Field("project"),
        "reporter": Field("reporter"),
        "updater": Field("updater"),
        "created": Field("created", query.number, rank=itemgetter("created")),
        "updated": Field("updated", query.number, rank=itemgetter("updated")),
        "summary": Field("summary", query.stemmed),
        "description": Field("description", query.stemmed),
    }
    for link in store.links(call):
        attributes[link["verb"]] = Field(f"links.{link['id']}")
    for field in store.fields(call):
        attributes[field["name"].casefold()] = _custom_attribute(field)
    return attributes | {
        "issue id": Field("idReadable", rank=itemgetter("project", "numberInProject")),
        "tag": Field("tags"),
        "resolved date": Field("resolved", query.number),
        "comments": Field(comment_texts, query.stemmed),
        "commenter": Field(of_comments("author")),
        "commented": Field(of_comments("created"), query.number),
        _ANY_TEXT: Field(all_texts, query.stemmed),
    }


def _custom_attribute(field: store.Field) -> Field:
    def read(issue: Doc) -> Any:
        return issue["values"].get(field["name"])

    if field["kind"] == "date":
        return Field(read, query.number)
    if not field["values"]:
        return Field(read)
    # Descending puts first the value that is listed first, such as the highest priority.
    ranks = {choice["name"]: -place for place, choice in enumerate(field["values"])}
    return Field(read, rank=lambda issue: ranks.get(read(issue)))


def _choices(call: Call) -> dict[str, Choices]:
    """The values of each attribute that has a fixed set of them."""
    choices = {}
    for field in store.fields(call):
        if field["values"]:
            choices[field["name"].casefold()] = grammar.choices(call, field)
    choices["assignee"] = grammar.choices(call, store.fields(call).need("Assignee"))
    projects: Choices = {}
    for project in store.projects(call):
        projects[project["name"]] = project["id"]
        projects[project["shortName"]] = project["id"]
    choices["project"] = projects
    choices["tag"] = {tag["name"]: tag["id"] for tag in store.tags(call)}
    people = grammar.people(call)
    for attribute in ("reporter", "updater", "commenter"):
        choices[attribute] = people
    return choices


class _Parser:
    """Reads one query into a tree of conditions, and an `order`."""

    def __init__(self, call: Call, text: str, attributes: dict[str, Field]) -> None:
        self._call = call
        self._tokens = grammar.tokens_of(text)
        self._attributes = attributes
        self._names = [*attributes, *_ALIASES]
        self._choices = _choices(call)
        self.order: list[query.Order] = []

    def parse(self) -> Node:
        if self._tokens.ended:
            return query.ALL
        tree = self._tokens.expression(self._sequence, nots=(), implicit=True)
        self._tokens.finish()
        return tree

    def _sequence(self) -> Node:
        """Read conditions that stand side by side, up to an operator or a parenthesis.

        Values of one attribute are alternatives, and different attributes must all hold.
        """
        tokens = self._tokens
        if tokens.ended or tokens.sees("and", "or", ")"):
            raise tokens.unexpected("an attribute or a word")
        required: list[Node] = []
        alternatives: dict[str, list[Node]] = defaultdict(list)
        while not tokens.ended and not tokens.sees("and", "or", "(", ")"):
            if tokens.accept("sort by :", "order by :"):
                self.order += tokens.separated(self._sort_key)
                continue
            for attribute, node in self._conditions():
                if attribute in ("has", *_TEXTS) or isinstance(node, Not):
                    required.append(node)
                else:
                    alternatives[attribute].append(node)
        for nodes in alternatives.values():
            required.append(query.Or(nodes))
        return query.And(required)

    def _attribute(self) -> str:
        name = take_name(self._tokens, self._names)
        if not name:
            unknown = self._tokens.take(what="an attribute").text
            raise NotModelled(f"The attribute `{unknown[:40]}` is not modelled.")
        return _ALIASES.get(name, name)

    def _sort_key(self) -> query.Order:
        attribute = self._attribute()
        direction = self._tokens.accept("asc", "desc")
        if direction:
            return query.Order(attribute, descending=direction == "desc")
        return query.Order(attribute, descending=attribute in _DESCENDING_UNLESS_TOLD)

    def _conditions(self) -> list[_Condition]:
        """Read a single value, an attribute with its values, or a word."""
        tokens = self._tokens
        sign = tokens.accept("#", "-")
        if sign:
            attribute, node = self._single_value()
            if sign == "-":
                node = Not(node)
            return [_Condition(attribute, node)]
        if tokens.accept("has :"):
            return self._values("has")
        if self._sees_attribute():
            attribute = self._attribute()
            tokens.expect(":")
            return self._values(attribute)
        attribute = "issue id" if self._sees_issue() else _ANY_TEXT
        return [_Condition(attribute, self._value(attribute))]

    def _sees_attribute(self) -> bool:
        if self._tokens.peek(1).text == ":":
            return True
        labels = [f"{name} :" for name in self._names]
        return bool(self._tokens.sees(*labels))

    def _sees_issue(self) -> bool:
        return bool(id_of(self._call, self._tokens.peek().text))

    def _values(self, attribute: str) -> list[_Condition]:
        """Read an attribute's values, which commas part and a minus sign excludes."""

        def signed_value() -> Node:
            if self._tokens.accept("-"):
                return Not(self._value(attribute))
            return self._value(attribute)

        return [_Condition(attribute, node) for node in self._tokens.separated(signed_value)]

    def _single_value(self) -> _Condition:
        """Read a value with no attribute, such as `#Bug`."""
        node = self._resolution()
        if node:
            return _Condition("resolution", node)
        if self._tokens.accept("me", "my"):
            roles = ("assignee", "reporter", "commenter")
            terms = [Term(role, "=", self._call.actor) for role in roles]
            return _Condition(_ANY_TEXT, query.Or(terms))
        for attribute in self._choices:
            node = self._choice(attribute)
            if node:
                return _Condition(attribute, node)
        if self._sees_issue():
            return _Condition("issue id", self._value("issue id"))
        raise NotModelled(f"The single value `{self._tokens.take().text[:40]}` is not modelled.")

    def _resolution(self) -> Node | None:
        word = take_name(self._tokens, ("resolved", "unresolved"))
        if word == "resolved":
            return Term("resolved date", ">=", "-inf")
        if word == "unresolved":
            return Term("resolved date", "empty")
        return None

    def _choice(self, attribute: str) -> Node | None:
        choices = self._choices[attribute]
        word = take_name(self._tokens, choices)
        if not word:
            return None
        if choices[word]:
            return Term(attribute, "=", choices[word])
        return Term(attribute, "empty")

    def _value(self, attribute: str) -> Node:
        if attribute == "has":
            return Not(Term(self._attribute(), "empty"))
        if attribute in self._choices:
            return self._need_choice(attribute)
        if self._attributes[attribute].kind is query.number:
            return self._range(attribute)
        token = self._tokens.take("word", "string")
        if attribute in _TEXTS:
            test = "phrase" if token.kind == "string" else "words"
            return Term(attribute, test, token.text)
        value = token.text
        if store.links(self._call).find(verb=attribute):
            value = id_of(self._call, value) or value
        return Term(attribute, "=", value)

    def _need_choice(self, attribute: str) -> Node:
        node = self._choice(attribute)
        if not node and attribute == "state":
            node = self._resolution()
        if not node:
            value = self._tokens.take().text[:40]
            raise query.Malformed(f'The value "{value}" isn\'t used for the {attribute} field.')
        if self._tokens.sees(".."):
            raise NotModelled(f"A range of values of `{attribute}` is not modelled.")
        return node

    def _range(self, attribute: str) -> Node:
        """Read one period, or two with `..` between them."""
        first = self._period()
        last = self._period() if self._tokens.accept("..") else first
        return query.during(attribute, "=", first.start, last.end)

    def _period(self) -> Period:
        if self._tokens.accept("*"):
            return Period(-inf, inf)
        return grammar.take_period(self._call, self._tokens)
