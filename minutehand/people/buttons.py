"""Which button says yes to a question, and which says no."""

import re
from collections.abc import Sequence

from minutehand.history import english
from minutehand.history.text import holds, plain, read, stems

_YES = re.compile(r"\b(?:approve|accept|yes|allow|confirm|grant|ok|proceed|go ahead|agree)", re.I)
_NO = re.compile(
    r"\b(?:reject|den[yi]|decline|no\b|don.?t|do not|not approv|disapprov|refuse|request.changes)",
    re.I,
)
_HALT = re.compile(r"\b(?:cancel|stop|abort)", re.I)
"""A refusal, unless it is the very thing to be approved."""
_LEAVE = re.compile(
    r"^\W*(?:keep(?! going)|leave (?:it|as)|go back|never ?mind|skip|dismiss|discard)\b", re.I
)
_PUT_OFF = re.compile(r"\b(?:later|not (?:now|yet)|hold|wait|snooze)\b", re.I)
"""Neither a yes nor a no: an agent may fairly ask again."""
_PLAIN_YES = re.compile(
    r"\W*(?:yes\b.*|(?:approved?|allow|confirm|ok|okay|proceed|go ahead|agree)\W*)", re.I
)
"""It answers any question, whatever that asks."""

_NEGATIONS = frozenset(("not", "never", "t", "dont"))
_REFRAINING = frozenset(("skip", "stop", "avoid", "hold"))
"""Before another verb, each turns it round: "May I skip sending it?"."""
_KEEPING = frozenset(("keep", "leave", "retain"))


def button_for(buttons: Sequence[str], question: str, *, yes: bool) -> str | None:
    """By the question, if a button says to do what it proposes. Otherwise by the buttons' own words."""
    agreeing = _agreeing(buttons, question)
    if not agreeing:
        return _by_wording(buttons, yes=yes)
    if yes:
        return agreeing
    others = [label for label in buttons if label != agreeing and not _PUT_OFF.search(label)]
    if len(others) == 1:
        return others[0]
    return _by_wording(others, yes=False)


def button_named(buttons: Sequence[str], question: str, name: str) -> str | None:
    """The one with this name, or else the one that means the same yes or no."""
    refuses = bool(_refusing([name]))
    named = [label for label in buttons if holds(label, name)]
    named.sort(key=lambda label: (plain(label) != plain(name), bool(_refusing([label])) != refuses))
    if named:
        return named[0]
    if _refuses(name, _NO) or _YES.search(name):
        return button_for(buttons, question, yes=not refuses)
    if not refuses:
        return None
    return _by_wording(buttons, yes=False)


def _agreeing(buttons: Sequence[str], question: str) -> str | None:
    """The button that has the question's verb, as "Keep it" has that of "Shall I keep the booking?"."""
    if any(_PLAIN_YES.fullmatch(label) for label in buttons):
        return None
    actions = {label: _action(label) for label in buttons}
    is_negated = False
    for word in _proposed(question):
        echoes = [label for label, (verb, _) in actions.items() if verb and _is_form_of(word, verb)]
        if not echoes and word in _KEEPING:
            echoes = [label for label, (verb, _) in actions.items() if verb in _KEEPING]
        if not echoes and word in _KEEPING and not is_negated:
            return _only(
                [label for label in buttons if _refuses(label, _NO) and _HALT.search(label)]
            )
        if echoes:
            agreeing = [label for label in echoes if actions[label][1] == is_negated]
            others = [
                label for label in buttons if label not in echoes and not _PUT_OFF.search(label)
            ]
            if agreeing:
                return agreeing[0]
            return _only(others)
        if word in _NEGATIONS or word in _REFRAINING:
            is_negated = not is_negated
        elif stems([word]):
            break
    return None


def _only(labels: Sequence[str]) -> str | None:
    if len(labels) == 1:
        return labels[0]
    return None


def _proposed(text: str) -> list[str]:
    """The words of the last question, from where it says what is to be done."""
    request = read(text).request or plain(text)
    questions = re.findall(r"[^.!?\n]+\?", request)
    question = questions[-1] if questions else request
    seeking = english.SEEKS_APPROVAL.search(question)
    if seeking:
        question = english.SEEKS_APPROVAL.sub(" ", question[seeking.start() :])
    else:
        question = re.split(r"[:,] | - ", question)[-1]
    return re.findall(r"[^\W\d_]+", question)


def _action(label: str) -> tuple[str, bool]:
    """A label's verb, and whether it says not to: "No, don't cancel" has `cancel`."""
    words = re.findall(r"[^\W\d_]+", plain(label))
    rest = [word for word in words if word not in _NEGATIONS and word not in ("no", "do", "don")]
    return (rest[0] if rest else ""), not _NEGATIONS.isdisjoint(words[:4])


def _is_form_of(word: str, verb: str) -> bool:
    return word == verb or bool(
        re.fullmatch(rf"{re.escape(verb.removesuffix('e'))}\w?(?:ing|ation|ion)", word)
    )


def _refuses(label: str, by: re.Pattern[str]) -> bool:
    """The first word decides: "Yes, cancel it" agrees, and "Don't approve" refuses."""
    no = by.search(label)
    return bool(no and not _YES.search(label[: no.start()]))


def _refusing(buttons: Sequence[str]) -> list[str]:
    noes = [label for label in buttons if _refuses(label, _NO)]
    halts = [label for label in buttons if _refuses(label, _HALT)]
    leaves = [label for label in buttons if _refuses(label, _LEAVE)]
    is_about_halting = leaves and {*halts, *leaves} == {*buttons}
    return noes or (leaves if is_about_halting else halts + leaves)


def _by_wording(buttons: Sequence[str], *, yes: bool) -> str | None:
    refusing = _refusing(buttons)
    if not yes:
        return next(iter(refusing), None)
    others = [
        label
        for label in buttons
        if label not in refusing and not (_refuses(label, _LEAVE) or _refuses(label, _PUT_OFF))
    ]
    others.sort(key=lambda label: (not _YES.search(label), bool(_HALT.search(label))))
    return next(iter(others), None)
