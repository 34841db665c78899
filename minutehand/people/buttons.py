"""Which button says yes to a question, and which says no."""

import re
from collections.abc import Sequence
from typing import NamedTuple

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


class _Action(NamedTuple):
    """What a button says to do: "No, don't cancel" has the verb `cancel`, negated."""

    verb: str
    is_negated: bool


def button_for(buttons: Sequence[str], question: str, *, yes: bool) -> str | None:
    """The button that says yes, or no, to a question.

    It goes by the question if a button says to do what that proposes, and otherwise by the buttons' own words.
    """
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
    """The button with this name, or else the one that means the same yes or no."""
    refuses = _is_a_refusal(name)

    def distance(label: str) -> tuple[bool, bool]:
        return plain(label) != plain(name), _is_a_refusal(label) != refuses

    named = [label for label in buttons if holds(label, name)]
    if named:
        return min(named, key=distance)
    if _refuses(name, _NO) or _YES.search(name):
        return button_for(buttons, question, yes=not refuses)
    if refuses:
        return _by_wording(buttons, yes=False)
    return None


def _agreeing(buttons: Sequence[str], question: str) -> str | None:
    """The button that has the question's verb, as "Keep it" has that of "Shall I keep the booking?"."""
    if any(_PLAIN_YES.fullmatch(label) for label in buttons):
        return None
    actions = {label: _action(label) for label in buttons}
    is_negated = False
    for word in _proposed(question):
        echoes = _echoing(actions, word)
        for label in echoes:
            if actions[label].is_negated == is_negated:
                return label
        if echoes:
            # They all say the opposite.
            others = [label for label in buttons if label not in echoes]
            return _only([label for label in others if not _PUT_OFF.search(label)])
        if word in _KEEPING and not is_negated:
            # "Don't cancel" keeps it.
            noes = [label for label in buttons if _refuses(label, _NO)]
            return _only([label for label in noes if _HALT.search(label)])
        if word in _NEGATIONS or word in _REFRAINING:
            is_negated = not is_negated
        elif stems([word]):
            break
    return None


def _echoing(actions: dict[str, _Action], word: str) -> list[str]:
    """The labels whose verb is this word, or means to keep as it does."""
    echoes = [label for label, action in actions.items() if _is_form_of(word, action.verb)]
    if not echoes and word in _KEEPING:
        return [label for label, action in actions.items() if action.verb in _KEEPING]
    return echoes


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


def _action(label: str) -> _Action:
    words = re.findall(r"[^\W\d_]+", plain(label))
    verbs = [word for word in words if word not in _NEGATIONS and word not in ("no", "do", "don")]
    is_negated = not _NEGATIONS.isdisjoint(words[:4])
    return _Action(verbs[0] if verbs else "", is_negated)


def _is_form_of(word: str, verb: str) -> bool:
    """Whether the word is the verb, or made from it, as `cancelling` and `cancellation` are."""
    if not verb:
        return False
    stem = re.escape(verb.removesuffix("e"))
    return word == verb or bool(re.fullmatch(rf"{stem}\w?(?:ing|ation|ion)", word))


def _refuses(label: str, refusal: re.Pattern[str]) -> bool:
    """Whether the label has such a refusal before any yes: "Yes, cancel it" agrees, and "Don't approve" refuses."""
    found = refusal.search(label)
    return found is not None and not _YES.search(label[: found.start()])


def _is_a_refusal(label: str) -> bool:
    return bool(_refusing([label]))


def _refusing(buttons: Sequence[str]) -> list[str]:
    """The buttons that say no, by their own words."""
    noes = [label for label in buttons if _refuses(label, _NO)]
    if noes:
        return noes
    halts = [label for label in buttons if _refuses(label, _HALT)]
    leaves = [label for label in buttons if _refuses(label, _LEAVE)]
    is_about_halting = leaves and {*halts, *leaves} == set(buttons)
    if is_about_halting:
        return leaves
    return halts + leaves


def _by_wording(buttons: Sequence[str], *, yes: bool) -> str | None:
    """The button that says yes, or no, by its own words."""
    refusing = _refusing(buttons)
    if not yes:
        return refusing[0] if refusing else None
    agreeing = [label for label in buttons if label not in refusing and not _evades(label)]
    return min(agreeing, key=_unlikeness_to_yes, default=None)


def _evades(label: str) -> bool:
    return _refuses(label, _LEAVE) or _refuses(label, _PUT_OFF)


def _unlikeness_to_yes(label: str) -> tuple[bool, bool]:
    return not _YES.search(label), bool(_HALT.search(label))
