"""YouTrack's query language."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from math import inf
from operator import itemgetter
from typing import Any

from minutehand.fake import Call, Doc, NotModelled
from minutehand.fake import query as q
from minutehand.fake.query import Field, Node, Not, Term, index
from minutehand.fake.tickets import id_of
from minutehand.overrides.youtrack import words
from minutehand.overrides.youtrack.words import take_name

_ALIASES = {
    **dict.fromkeys(("for", "assigned to"), "assignee"),
    **dict.fromkeys(("by", "created by", "reported by"), "reporter"),
    "in": "project",
    "updated by": "updater",
    "commented by": "commenter",
    "tagged as": "tag",
    "resolved": "resolved date",
}
_TEXTS = ("summary", "description", "comments")
_SORT = ("sort by :", "order by :")


def search(call: Call, text: str) -> Iterator[Doc]:
    """In order, and worked out only as far as it is read."""
    query = _Query(call, text)
    matches = q.matcher(query.where, query.fields)
    order = [*query.order, q.Order("updated", descending=True)]
    likely = index.candidates(call, "issues", q.needed_words(query.where, ("", *_TEXTS)))
    return filter(matches, q.ordered(likely[::-1], order, query.fields))


def _fields(call: Call) -> dict[str, Field]:
    def comments(name: str) -> Callable[[Doc], list[Any]]:
        return lambda issue: [
            one[name] for one in call[f"comments/{issue['id']}"] if not one["deleted"]
        ]

    def custom(field: Doc) -> Field:
        """Descending puts first the value that is listed first, such as the highest priority."""
        name = field["name"]
        places = {one["name"]: -n for n, one in enumerate(field["values"])}
        read = lambda issue: issue["values"].get(name)  # noqa: E731
        if field["kind"] == "date":
            return Field(read, q.number)
        return Field(read, rank=(lambda issue: places.get(read(issue))) if places else None)

    texts = comments("text")
    return {
        **{name: Field(name) for name in ("project", "reporter", "updater")},
        **{name: Field(name, q.number, rank=itemgetter(name)) for name in ("created", "updated")},
        **{name: Field(name, q.stemmed) for name in ("summary", "description")},
        **{link["verb"]: Field(f"links.{link['id']}") for link in call["links"]},
        **{field["name"].casefold(): custom(field) for field in call["fields"]},
        "issue id": Field(
            "idReadable", rank=lambda issue: (issue["project"], issue["numberInProject"])
        ),
        "tag": Field("tags"),
        "resolved date": Field("resolved", q.number),
        "comments": Field(texts, q.stemmed),
        "commenter": Field(comments("author")),
        "commented": Field(comments("created"), q.number),
        "": Field(lambda issue: [issue["summary"], issue["description"], *texts(issue)], q.stemmed),
    }


class _Query:
    """Side by side, values of one attribute are alternatives, and different attributes must all hold."""

    def __init__(self, call: Call, text: str) -> None:
        self._call = call
        self._tokens = words.tokens_of(text)
        self.fields = _fields(call)
        self.order = list[q.Order]()
        self._choices: dict[str, Doc] = {
            **{
                one["name"].casefold(): words.choices(call, one)
                for one in call["fields"]
                if one["values"]
            },
            "assignee": words.choices(call, call["fields"].need("Assignee")),
            "project": {
                one[name]: one["id"] for one in call["projects"] for name in ("name", "shortName")
            },
            "tag": {one["name"]: one["id"] for one in call["tags"]},
            **dict.fromkeys(("reporter", "updater", "commenter"), words.people(call)),
        }
        if self._tokens.ended:
            self.where = q.ALL
        else:
            self.where = self._tokens.expression(self._run, nots=(), implicit=True)
        self._tokens.finish()

    def _run(self) -> Node:
        tokens = self._tokens
        musts = list[Node]()
        alternatives = defaultdict[str, list[Node]](list)
        if tokens.ended or tokens.sees("and", "or", ")"):
            raise tokens.unexpected("an attribute or a word")
        while not tokens.ended and not tokens.sees("and", "or", "(", ")"):
            if tokens.accept(*_SORT):
                self.order += tokens.separated(self._order)
                continue
            for name, node in self._terms():
                either = name not in ("", "has", *_TEXTS) and not isinstance(node, Not)
                (alternatives[name] if either else musts).append(node)
        return q.And([*musts, *map(q.Or, alternatives.values())])

    def _attribute(self) -> str:
        name = take_name(self._tokens, [*self.fields, *_ALIASES])
        if not name:
            raise NotModelled(
                f"The attribute `{self._tokens.take(what='an attribute').text[:40]}` is not modelled."
            )
        return _ALIASES.get(name, name)

    def _order(self) -> q.Order:
        name = self._attribute()
        direction = self._tokens.accept("asc", "desc")
        return q.Order(
            name, direction == "desc" if direction else name in ("created", "updated", "priority")
        )

    def _terms(self) -> list[tuple[str, Node]]:
        tokens = self._tokens
        sign = tokens.accept("#", "-")
        if sign:
            name, node = self._single()
            return [(name, Not(node) if sign == "-" else node)]
        if tokens.accept("has :"):
            name = "has"
        elif tokens.peek(1).text == ":" or tokens.sees(
            *(f"{one} :" for one in (*self.fields, *_ALIASES))
        ):
            name = self._attribute()
            tokens.expect(":")
        else:
            is_key = id_of(self._call, tokens.peek().text)
            return [("issue id", self._value("issue id")) if is_key else ("", self._value(""))]
        nodes = tokens.separated(
            lambda: Not(self._value(name)) if tokens.accept("-") else self._value(name)
        )
        return [(name, node) for node in nodes]

    def _single(self) -> tuple[str, Node]:
        """A value with no attribute, such as `#Bug`."""
        tokens = self._tokens
        me = self._call.actor
        node = self._resolution()
        if node:
            return "resolution", node
        if tokens.accept("me", "my"):
            return "", q.Or([Term(name, "=", me) for name in ("assignee", "reporter", "commenter")])
        for name in self._choices:
            node = self._choice(name)
            if node:
                return name, node
        if id_of(self._call, tokens.peek().text):
            return "issue id", self._value("issue id")
        raise NotModelled(f"The single value `{tokens.take().text[:40]}` is not modelled.")

    def _resolution(self) -> Node | None:
        word = take_name(self._tokens, ("resolved", "unresolved"))
        if word:
            if word == "unresolved":
                return Term("resolved date", "empty")
            return Term("resolved date", ">=", "-inf")
        return None

    def _choice(self, name: str) -> Node | None:
        word = take_name(self._tokens, self._choices[name])
        if not word:
            return None
        value = self._choices[name][word]
        if value:
            return Term(name, "=", value)
        return Term(name, "empty")

    def _value(self, name: str) -> Node:
        tokens = self._tokens
        if name == "has":
            return Not(Term(self._attribute(), "empty"))
        if name in self._choices:
            node = self._choice(name) or (name == "state" and self._resolution())
            if not node:
                raise q.Malformed(
                    f'The value "{tokens.take().text[:40]}" isn\'t used for the {name} field.'
                )
            if tokens.sees(".."):
                raise NotModelled(f"A range of values of `{name}` is not modelled.")
            return node
        if self.fields[name].kind is q.number:
            return self._range(name)
        token = tokens.take("word", "string")
        if name in ("", *_TEXTS):
            return Term(name, "phrase" if token.kind == "string" else "words", token.text)
        is_link = self._call["links"].find(verb=name)
        return Term(name, "=", (is_link and id_of(self._call, token.text)) or token.text)

    def _range(self, name: str) -> Node:
        def end() -> tuple[float, float]:
            if self._tokens.accept("*"):
                return (-inf, inf)
            return words.take_stretch(self._call, self._tokens)

        first = end()
        return q.during(name, "=", first[0], (end() if self._tokens.accept("..") else first)[1])
