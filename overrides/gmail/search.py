"""The search box's language."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from minutehand.fake import Call, Doc, NotModelled, query
from minutehand.fake.accounts import AGENT_EMAIL
from minutehand.fake.query import (
    ALL,
    And,
    Field,
    Malformed,
    Node,
    Not,
    Or,
    Term,
    Tokens,
    exact,
    index,
    number,
)
from minutehand.overrides.gmail.mailbox import HEADERS, SYSTEM_LABELS, mail

_PATTERN = r'(?P<string>"[^"]*+")|(?P<sign>[(){}-])|(?P<operator>[A-Za-z]\w*+:(?!//|\s|$))|(?P<word>[^\s(){}"]+)'
_FIELDS = {
    name: Field(f"_{name}") for name in ("from", "cc", "bcc", "subject", "message-id", "files")
} | {
    "to": Field(lambda row: [row["_to"], row["_cc"], row["_bcc"]]),
    "text": Field(
        lambda row: [row["_subject"], row["_text"], row["_from"], row["_to"], *row["_files"]]
    ),
    "label": Field("labelIds", exact),
    "at": Field(lambda row: int(row["internalDate"]) / 1000, number),
}
_DAYS = {"h": 1 / 24, "d": 1, "m": 30, "y": 365}
_PLACES = {"DRAFTS": "DRAFT", "CATEGORY_PRIMARY": "CATEGORY_PERSONAL"}


def found(call: Call, labels: Sequence[str]) -> Iterator[Doc]:
    """Newest first."""
    text = call.params.get("q", "")
    wanted = [parse(call, text), *(Term("label", "=", label) for label in labels)]
    asks_for_bins = {"TRASH", "SPAM"} & {*labels} or re.search(
        r"(?i)(?<!-)\b(in|label):(trash|spam|anywhere)", text
    )
    if not (call.params.get("includeSpamTrash") or asks_for_bins):
        wanted.append(Not(Term("label", "in", ["TRASH", "SPAM"])))
    mail(call)
    likely = index.candidates(
        call, "mail", query.needed_words(And(wanted), ("text", "files", *HEADERS))
    )
    return filter(query.matcher(And(wanted), _FIELDS), reversed(likely))


def parse(call: Call, text: str) -> Node:
    """Gmail refuses no query, so what cannot be read here is not modelled."""
    try:
        tokens = Tokens(text, _PATTERN, lambda quoted: quoted[1:-1])
        if tokens.ended:
            tree = ALL
        else:
            tree = _all(call, tokens, None)
        tokens.finish()
    except Malformed as error:
        raise NotModelled(f"This Gmail query is not modelled. {error.detail}") from None
    return tree


def _all(call: Call, tokens: Tokens, operator: str | None) -> Node:
    """OR binds more tightly than terms side by side, and counts only in capitals."""
    groups: list[list[Node]] = []
    while not groups or not (tokens.ended or tokens.sees(")", "}")):
        if groups and tokens.sees("or", "and") and tokens.peek().text.isupper():
            joint = tokens.take().text
        else:
            joint = None
        groups += [] if joint == "OR" else [[]]
        groups[-1].append(_one(call, tokens, operator))
    return And([Or(group) for group in groups])


def _one(call: Call, tokens: Tokens, operator: str | None) -> Node:
    with tokens.nested():
        if tokens.accept("-"):
            return Not(_one(call, tokens, operator))
        bracket = tokens.accept("(", "{")
        if bracket:
            inner = _all(call, tokens, operator)
            tokens.expect(")" if bracket == "(" else "}")
            if bracket == "{" and isinstance(inner, And):
                return Or(inner.parts)
            return inner
        token = tokens.take("operator", "word", "string")
        if token.kind == "operator":
            return _one(call, tokens, token.text[:-1].lower())
        if (token.kind, token.text) == ("word", "AROUND"):
            raise Malformed("It holds AROUND.")
        return _term(call, operator, token.text)


def _term(call: Call, operator: str | None, value: str) -> Node:
    match operator, value.lower():
        case None | "subject", _:
            return Term(operator or "text", "phrase", value)
        case "from", "me":
            return Term("label", "=", "SENT")
        case "from" | "to" | "cc" | "bcc", name:
            return Term(operator, "contains", AGENT_EMAIL if name == "me" else name)
        case "in", "anywhere":
            return ALL
        case "is", "read":
            return Not(Term("label", "=", "UNREAD"))
        case "has", "attachment":
            return Not(Term("files", "empty"))
        case "filename" | "rfc822msgid", _:
            return Term("files" if operator == "filename" else "message-id", "contains", value)
        case "is" | "in" | "label" | "category", name:
            if operator == "category":
                label = f"category_{name}".upper()
            else:
                label = name.upper()
            own = [
                one["id"] for one in call["mail_labels"] if _dashed(one["name"]) == _dashed(name)
            ]
            label = _PLACES.get(label, label)
            if label in SYSTEM_LABELS or own or operator == "label":
                return Term("label", "in", own or [label])
        case "after" | "newer" | "before" | "older", _:
            return Term("at", ">=" if operator in ("after", "newer") else "<", _moment(value))
        case "newer_than" | "older_than", span if length := re.fullmatch(
            r"([0-9]{1,6})([hdmy])", span
        ):
            since = call.now.timestamp() - int(length[1]) * _DAYS[length[2]] * 86400
            return Term("at", ">" if operator == "newer_than" else "<", since)
    raise Malformed(f"It holds {operator}:{value[:40]}.")


def _dashed(label: str) -> str:
    return re.sub(r"[ /]", "-", label.lower())


def _moment(value: str) -> float:
    """Seconds since 1970, or a day, which the API starts at midnight in California."""
    if re.fullmatch(r"[0-9]{1,13}", value):
        return int(value)
    try:
        day = datetime.strptime(
            value.replace("-", "/"), "%Y/%m/%d" if value[:4].isdigit() else "%m/%d/%Y"
        )
    except ValueError:
        raise Malformed(f"It holds the date {value[:40]}.") from None
    return day.replace(tzinfo=ZoneInfo("America/Los_Angeles")).timestamp()
