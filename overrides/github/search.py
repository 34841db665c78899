"""The search for issues and pull requests."""

import re
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal, Rows, query
from minutehand.fake.query import index
from minutehand.fake.tickets import MENTION
from minutehand.generated import github as api

_TOKENS = r'(?P<sign>[()]|-(?=\S))|(?P<string>"[^"]*")|(?P<word>(?:[^\s()"]|"[^"]*")+)'
_NAMES = {"org": "user", "owner": "user", "type": "is", "state": "is", "reviewed-by": "reviewers"}
_TEXTS = ("title", "body", "comments")
_TIMES = ("created", "updated", "closed", "merged")
_MOST_RESULTS = 1000
_MOST_LETTERS = 256
_MOST_OPERATORS = 5


def parse(text: str, me: str) -> query.Node:
    tokens = query.Tokens(text, _TOKENS, lambda quoted: quoted[1:-1])
    scopes = [one for found in re.findall(r"\bin:([\w,]+)", text) for one in found.split(",")]
    words: list[str] = []

    def term() -> query.Node:
        token = tokens.take("word", "string", what="a word")
        if token.kind == "word" and (
            found := re.fullmatch(r"([a-z-]+):(?!//)(.+)", token.text, re.S)
        ):
            return _qualifier(found[1], found[2], me)
        words.append(token.text)
        return query.Or(
            [
                query.Term(f"in:{place}", "phrase", token.text.replace('"', ""))
                for place in scopes or _TEXTS
            ]
        )

    tree = tokens.expression(term, nots=("not", "-"), implicit=True)
    tokens.finish()
    if len(" ".join(words)) > _MOST_LETTERS:
        raise query.Malformed(f"The search is longer than {_MOST_LETTERS} characters.")
    if len(re.findall(r"\b(?:AND|OR|NOT)\b", text)) > _MOST_OPERATORS:
        raise query.Malformed("More than five AND / OR / NOT operators were used.")
    return tree


def _qualifier(name: str, value: str, me: str) -> query.Node:
    if name == "in":
        return query.ALL
    if name == "no":
        return query.Term(value, "empty")
    if name in (*_TIMES, "comments"):
        if ".." in value:
            ends = zip((">=", "<="), value.partition("..")[::2], strict=True)
            return query.And([_bound(name, sign, end) for sign, end in ends if end != "*"])
        sign = re.sub(r"(?s)(^[<>]=?)?.*", r"\1", value, count=1)
        return _bound(name, sign or "=", value.removeprefix(sign))
    values = [
        me if one == "@me" else one.strip('"') for one in re.findall(r'"[^"]*"|[^,"]+', value)
    ]
    known = {"issue", "pr", "pull-request", "open", "closed", "merged", "unmerged", "draft"}
    if _NAMES.get(name, name) == "is" and not {one.lower() for one in values} <= known:
        raise NotModelled(f"The search for `{name}:{value[:40]}` is not modelled.")
    return query.Term(_NAMES.get(name, name), "in", values)


def _bound(name: str, sign: str, value: str) -> query.Node:
    try:
        if name == "comments":
            start = query.number(value)
        else:
            start = query.moment(value)
    except ValueError:
        raise query.Malformed(f'"{value[:40]}" is not a recognized format for {name}.') from None
    is_day = name in _TIMES and "T" not in value
    if is_day:
        return query.during(name, sign, start, start + 86_400)
    return query.compare(name, sign, start)


def _fields(call: Call) -> query.Fields:
    grouped: dict[str, dict[str, list[Doc]]] = {}

    def under(name: str, issue: Doc, parameter: str = "issue_number") -> list[Doc]:
        if name not in grouped:
            grouped[name] = {}
            for row in call[name]:
                grouped[name].setdefault(
                    f"{_repo(row)}#{Rows.path_values(row)[parameter]}", []
                ).append(row)
        return grouped[name].get(f"{_repo(issue)}#{issue['number']}", [])

    def pull(issue: Doc) -> Doc:
        return ("pull_request" in issue and call["pulls"].get(Rows.storage_key(issue))) or {}

    def kinds(issue: Doc) -> list[str]:
        own = pull(issue)
        if not own:
            return ["issue", issue["state"]]
        return [
            "pr",
            "pull-request",
            issue["state"],
            "merged" if own["merged"] else "unmerged",
            "draft" * own["draft"],
        ]

    def commenters(issue: Doc) -> list[str]:
        return [one["user"] for one in under("comments", issue)]

    def said(issue: Doc) -> list[str]:
        return [one["body"] for one in under("comments", issue)]

    def mentions(issue: Doc) -> list[str]:
        return MENTION.findall(" ".join([issue["body"] or "", *said(issue)]))

    def milestone(issue: Doc) -> str | None:
        return (
            Rows(call, "milestones", Rows.path_values(issue)).get(issue["milestone"]) or {}
        ).get("title")

    return {
        "in:title": query.Field("title", query.stemmed),
        "in:body": query.Field("body", query.stemmed),
        "in:comments": query.Field(said, query.stemmed),
        "is": query.Field(kinds),
        "repo": query.Field(_repo),
        "user": query.Field(lambda issue: Rows.path_values(issue)["owner"]),
        "author": query.Field("user"),
        "assignee": query.Field("assignees"),
        "label": query.Field("labels"),
        "milestone": query.Field(milestone),
        "commenter": query.Field(commenters),
        "mentions": query.Field(mentions),
        "involves": query.Field(
            lambda issue: [issue["user"], *issue["assignees"], *commenters(issue), *mentions(issue)]
        ),
        "comments": query.Field("comments", query.number),
        "archived": query.Field(lambda issue: False, query.boolean),
        "draft": query.Field(lambda issue: pull(issue).get("draft"), query.boolean),
        "review-requested": query.Field(lambda issue: pull(issue).get("requested_reviewers")),
        "reviewers": query.Field(
            lambda issue: [one["user"] for one in under("reviews", issue, "pull_number")]
        ),
        **{
            end: query.Field(lambda issue, end=end: pull(issue).get(end, {}).get("ref"))
            for end in ("head", "base")
        },
        **{
            time: query.Field(
                "pull_request.merged_at" if time == "merged" else f"{time}_at", query.moment
            )
            for time in _TIMES
        },
    }


def _repo(row: Doc) -> str:
    return "{owner}/{repo}".format_map(Rows.path_values(row))


@api.search_issues_and_pull_requests
def issues(call: Call, req: Any) -> Doc:
    visible = {repo["full_name"].lower() for repo in call["repos"] if not repo.get("hidden")}
    for name in re.findall(r"(?<![\w-])repo:([\w./-]+)", req["q"]):
        if name.lower() not in visible:
            raise query.Malformed(
                "The listed users and repositories cannot be searched, as they do not exist."
            )
    order = [
        query.Order(req.get("sort", "created"), req.get("order") != "asc" or "sort" not in req)
    ]
    tree = parse(req["q"], call.actor)
    # Several repositories are alternatives, although other terms must all hold.
    if isinstance(tree, query.And) and (
        repos := [one for one in tree.parts if getattr(one, "field", "") == "repo"]
    ):
        tree = query.And([query.Or(repos), *(one for one in tree.parts if one not in repos)])
    likely = index.candidates(
        call, "issues", query.needed_words(tree, [f"in:{place}" for place in _TEXTS])
    )
    found = query.select(
        (one for one in reversed(likely) if _repo(one).lower() in visible),
        tree,
        _fields(call),
        order,
    )
    page = call.page(found[:_MOST_RESULTS])
    if page.start >= _MOST_RESULTS:
        raise Refusal(
            "unprocessable", f"Only the first {_MOST_RESULTS} search results are available"
        )
    rows = Rows(call, "issues", {})
    rows.saw(*page.items)
    shown = [rows.show(issue) | {"score": 1.0} for issue in page.items]
    return {"total_count": len(found), "incomplete_results": False, "items": shown}
