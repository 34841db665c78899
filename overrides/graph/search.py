"""`$search` over mail and users. `$filter` and `$orderby` are in `filters`."""

import re

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.query import Field, Node, Term, Tokens, needed_words, select
from minutehand.overrides.graph.filters import scope_of
from minutehand.overrides.graph.store import Mail, all_recipients
from minutehand.overrides.microsoft.views import DirectoryUser

_MAIL_TOKENS = r'(?P<string>"[^"]*")|(?P<sign>[():])|(?P<word>[^\s"():]+)'
_IN_QUOTES = re.compile(r'\s*"((?:[^"\\]|\\.)*)"\s*')


def _names_and_addresses(recipients: list[Doc]) -> list[str]:
    texts = []
    for recipient in recipients:
        parts = recipient.get("emailAddress", {}).values()
        texts.append(" ".join(map(str, parts)))
    return texts


def _searched_by_default(mail: Mail) -> list[str]:
    return [mail["subject"], mail.get("_text", ""), *mail["from"]["emailAddress"].values()]


MAIL_FIELDS = {
    "": Field(_searched_by_default),
    "subject": Field("subject"),
    "body": Field("_text"),
    "from": Field(lambda mail: _names_and_addresses([mail["from"]])),
    "to": Field(lambda mail: _names_and_addresses(mail["toRecipients"])),
    "cc": Field(lambda mail: _names_and_addresses(mail["ccRecipients"])),
    "recipients": Field(lambda mail: _names_and_addresses(all_recipients(mail))),
    "participants": Field(lambda mail: _names_and_addresses([mail["from"], *all_recipients(mail)])),
    "hasattachments": Field("hasAttachments"),
}
_INDEXED_FIELDS = MAIL_FIELDS.keys() - {"hasattachments"}


def parse_mail_search(text: str) -> Node:
    """Read a search for mail. The whole query is usually in quotes of its own."""
    quoted = _IN_QUOTES.fullmatch(text)
    if quoted:
        text = quoted[1].replace('\\"', '"')
    tokens = Tokens(text, _MAIL_TOKENS)
    tree = tokens.expression(lambda: _mail_term(tokens), implicit=True)
    tokens.finish()
    return tree


def indexed_words(tree: Node) -> list[str]:
    """The words that every mail must hold to match, by which the index rules others out."""
    return list(needed_words(tree, _INDEXED_FIELDS))


def search_users(call: Call, users: list[DirectoryUser], text: str) -> list[DirectoryUser]:
    """Keep the users that match clauses such as `"displayName:sam"`, in which each word is a prefix."""
    if call.request.headers.get("consistencylevel", "").lower() != "eventual":
        detail = "$search works only with the header 'ConsistencyLevel:eventual'."
        raise Refusal("Request_UnsupportedQuery", detail)
    tokens = Tokens(text)
    scope = scope_of(call, "user")
    fields: dict[str, Field] = {}

    def read_clause() -> Term:
        clause = tokens.take("string", what="a clause in quotes").text
        path, colon, words = clause.partition(":")
        if not colon:
            raise NotModelled('Only a search such as "displayName:sam" is modelled.')
        name, _ = scope.follow(path)
        fields[path] = Field(name)
        return Term(path, "words", re.sub(r"\w+", r"\g<0>*", words))

    tree = tokens.expression(read_clause)
    found = select(users, tree, fields)
    tokens.finish()
    return found


def _mail_term(tokens: Tokens) -> Node:
    """Read `field:value`, or a value alone. A word without quotes is a prefix."""
    token = tokens.take("word", "string")
    if token.kind == "word" and re.search("[<>=]", token.text):
        raise NotModelled("A comparison in `$search` is not modelled.")
    field = ""
    if tokens.accept(":"):
        field = token.text.lower()
        token = tokens.take("word", "string")
    phrase = token.text
    if token.kind == "word" and not phrase.endswith("*"):
        phrase += "*"
    return Term(field, "phrase", phrase)
