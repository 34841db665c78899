"""Looking for a request that succeeds, since a service often needs more than its document requires."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, islice, zip_longest
from typing import Any

from minutehand.compiler.infer.words import squashed
from minutehand.contract.drafts import Draft
from minutehand.contract.links import Links
from minutehand.fake import Provider
from minutehand.fake.spec.completion import Completion
from minutehand.fake.spec.templates import merged, text
from minutehand.model.state import Doc

TRIES = 40
_WORDED = {"name", "displayName", "title", "text", "summary", "subject", "body", "content"}
type Place = tuple[str | int, ...]
"""One of a draft's parts, then the way to a value inside it."""


class Search:
    def __init__(self, provider: Provider, links: Links, completion: Completion) -> None:
        self._manifest = provider.manifest
        self._schemas = provider.schemas
        self._links = links
        self._completion = completion

    def working(self, plainest: Draft, refusal_of: Callable[[Draft], str | None]) -> Draft | None:
        """A change that draws a new refusal may have mended one fault of several, so the search goes on from it."""
        heard: set[str] = set()
        waiting = [self._starts(plainest)]
        drafts = (draft for more in waiting for draft in more)
        for draft in islice(drafts, TRIES):
            refusal = refusal_of(draft)
            if refusal is None:
                return draft
            quoted = "|".join(re.escape(text(value)) for _, value in _values(draft))
            gist = re.sub(rf"(?<!\w)({quoted})(?!\w)", "", refusal)
            if gist not in heard:
                heard.add(gist)
                waiting.append(chain(self._completed(draft, refusal), self._varied(draft, refusal)))
        return None

    def _starts(self, draft: Draft) -> Iterator[Draft]:
        """With some words, then with all that can be linked too, and each time with the manifest's sample."""
        operation = draft.operation
        in_query = _in_query(draft)
        selecting = operation.rules(self._manifest.fields)
        sample = {
            rule.argument: "*" for rule in selecting if rule.argument in in_query
        } | self._sample(draft)
        for naming in (False, True):
            query = self._filled(draft.query, in_query, naming)
            body = self._filled(draft.body, operation.body_fields, naming)
            yield _with(self._links.linked(replace(draft, query=query, body=body)), sample)

    def _filled(self, given: Any, fields: Doc, naming: bool) -> Any:
        if not isinstance(given, dict):
            if given == "":
                return "sample"
            return given
        free = (name for name, part in fields.items() if "enum" not in self._schemas.resolve(part))
        texts = (name for name in free if "string" in self._schemas.types(fields[name]))
        wanted = {
            name: ""
            for name in texts
            if name in _WORDED or (naming and self._links.named("", name))
        }
        return {
            name: self._filled(value, self._schemas.properties(fields.get(name, {})), naming)
            for name, value in (wanted | given).items()
        }

    def _completed(self, draft: Draft, refusal: str) -> Iterator[Draft]:
        """With the fields that the refusal speaks of."""
        spoken = set(map(squashed, re.findall(r"\w+", refusal)))

        def completed(given: Any, fields: Doc) -> Any:
            if not isinstance(given, dict):
                return given
            inner = {
                name: completed(one, self._schemas.properties(fields.get(name, {})))
                for name, one in given.items()
            }
            return inner | {
                name: self._some(name, part)
                for name, part in fields.items()
                if name not in given and squashed(name) in spoken and not part.get("readOnly")
            }

        query = completed(draft.query, _in_query(draft))
        body = completed(draft.body, draft.operation.body_fields)
        if (query, body) != (draft.query, draft.body):
            yield replace(draft, query=query, body=body)

    def _some(self, name: str, schema: Doc) -> Any:
        types = self._schemas.types(schema)
        resolved = self._schemas.resolve(schema)
        if "array" in types:
            return [self._some(name, resolved.get("items", {}))]
        fields = self._schemas.properties(schema)
        if fields:
            blank = self._completion.of({}, schema)
        else:
            blank = self._completion.blank(schema)
        return self._links.named(self._filled("" if blank is None else blank, fields, False), name)

    def _varied(self, draft: Draft, refusal: str) -> Iterator[Draft]:
        """With one value changed for another that was seen: one that the refusal quotes, if it quotes any."""
        fixed = {*self._sample(draft), *_WORDED, *(rule.argument for rule in self._manifest.fields)}
        in_path = self._links.doubtful(draft.operation.path) - self._sample(draft).keys()
        free = [
            (place, value)
            for place, value in _values(draft)
            if (place[1] in in_path if place[0] == "in_path" else not fixed & {*place[1:]})
        ]
        quoted = [
            one for one in free if re.search(rf"(?<!\w){re.escape(text(one[1]))}(?!\w)", refusal)
        ]
        turns = zip_longest(
            *(self._others(draft, place, value) for place, value in reversed(quoted or free))
        )
        return filter(None, chain.from_iterable(turns))

    def _others(self, draft: Draft, place: Place, value: Any) -> Iterator[Draft]:
        part, *steps = place
        about = " ".join(map(str, steps))
        path = draft.operation.path
        numeric = isinstance(value, int)
        if part == "in_path":
            about += " " + path.partition(f"/{{{steps[0]}}}")[0].rpartition("/")[2]
            declared = next(
                one["schema"] for one in draft.operation.parameters if one["name"] == steps[0]
            )
            numeric = self._schemas.types(declared) == {"integer"}
        others = (one for one in self._links.like(about, path) if text(one) != text(value))
        for other in islice((one for one in others if isinstance(one, int) or not numeric), 12):
            other = other if isinstance(value, int) else text(other)
            yield replace(draft, **{str(part): _put(getattr(draft, str(part)), steps, other)})

    def _sample(self, draft: Draft) -> Doc:
        return self._manifest.samples.get(draft.operation.id, {})


def _in_query(draft: Draft) -> Doc:
    return {
        one["name"]: one["schema"] for one in draft.operation.parameters if one["in"] == "query"
    }


def _with(draft: Draft, arguments: Doc) -> Draft:
    places = {one["name"]: one["in"] for one in draft.operation.parameters}
    if draft.operation.body_schema is None:
        others = "query"
    else:
        others = "body"
    in_path, query, headers, body = (
        {name: value for name, value in arguments.items() if places.get(name, others) == place}
        for place in ("path", "query", "header", "body")
    )
    if isinstance(draft.body, dict):
        whole = merged(draft.body, body)
    else:
        whole = body or draft.body
    return Draft(
        draft.operation,
        draft.in_path | in_path,
        draft.query | query,
        draft.headers | headers,
        whole,
    )


def _values(draft: Draft) -> list[tuple[Place, Any]]:
    """Those that could name something."""
    found: list[tuple[Place, Any]] = [
        ((part,), getattr(draft, part)) for part in ("query", "body", "in_path")
    ]
    for place, value in found:
        if isinstance(value, dict):
            members = value.items()
        elif isinstance(value, list):
            members = enumerate(value)
        else:
            members = ()
        found += [((*place, step), member) for step, member in members]
    return [(place, value) for place, value in found if type(value) in (str, int)]


def _put(holder: Any, steps: list[Any], value: Any) -> Any:
    if not steps:
        return value
    copy = holder.copy()
    copy[steps[0]] = _put(holder[steps[0]], steps[1:], value)
    return copy
