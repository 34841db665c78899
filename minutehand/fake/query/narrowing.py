"""Ruling most items out of a search by their words alone, which costs far less than testing each."""

import re
from collections.abc import Collection, Iterable

from minutehand.fake.query.fields import folded, stemmed
from minutehand.fake.query.tree import And, Node, Or, Term
from minutehand.model.state import Doc

_WORD = re.compile(r"\w+")


def vocabulary(texts: Iterable[str]) -> str:
    """Each word once, to be stored when an item is written."""
    return " ".join(dict.fromkeys(_WORD.findall(folded(" ".join(texts)))))


def needed_words(node: Node, fields: Collection[str]) -> list[str]:
    """What every match has in its vocabulary, if that covers these fields and they are `folded` or `stemmed`."""
    match node:
        case And(parts):
            return [word for part in parts for word in needed_words(part, fields)]
        case Or([first, *rest]):
            others = [needed_words(part, fields) for part in rest]
            return [
                word for word in needed_words(first, fields) if all(word in some for some in others)
            ]
        case Term(field, "=" | "contains" | "starts" | "ends" | "words" | "phrase", value) if (
            field in fields
        ):
            return _WORD.findall(stemmed(value))
        case _:
            return []


def holding(docs: Iterable[Doc], name: str, words: Iterable[str]) -> Iterable[Doc]:
    """Those whose vocabulary, which is under `name`, has each of these, if only as part of a word."""
    for word in dict.fromkeys(words):
        docs = [doc for doc in docs if word in doc[name]]
    return docs
