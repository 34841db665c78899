"""What a person says or chooses in answer to a request, in template words."""

from dataclasses import dataclass
from datetime import datetime

from minutehand.files.scenario.people import Absence, Fact, Person
from minutehand.files.setting import Setting, Steps
from minutehand.history.asks import Ask, Touch
from minutehand.history.history import History
from minutehand.history.text import holds
from minutehand.history.topics import facts_asked_for
from minutehand.people.buttons import button_for, button_named
from minutehand.people.knowledge import asked_for, facts_at, misremembered
from minutehand.people.replies import pinned, script_line


@dataclass(frozen=True, slots=True)
class Utterance:
    text: str
    intent: str
    facts: tuple[Fact, ...] = ()
    declared: Steps = ()
    """Where in the person's entry it comes from."""
    choice: str | None = None
    """The button to take, in place of speaking."""
    granted: bool | None = None
    """The decision, if an approval was asked for."""
    verbatim: bool = False


def utterance(history: History, person: Person, touch: Touch, at: datetime) -> Utterance:
    if touch.ask.offer:
        buttons = touch.ask.offer.said.buttons
    else:
        buttons = ()
    question = _question(touch.ask)
    approval = touch.ask.approval
    if approval:
        granted = approval.decision == "approve"
        choice = button_for(buttons, question, yes=granted)
        return Utterance(
            _decision_words(history, touch.ask, granted), "answer", choice=choice, granted=granted
        )
    take = pinned(person, touch)
    if take:
        text = " ".join(fact.text for fact in take.facts)
        choice = button_named(buttons, question, take.take)
        return Utterance(
            text if choice else f"{take.take}. {text}".strip(),
            "answer",
            take.facts,
            ("takes",),
            choice,
        )
    line = script_line(person, touch)
    if line and (line.verbatim or line.facts):
        text = line.verbatim or " ".join(fact.text for fact in line.facts)
        declared = ("reply", "replies", person.reply.replies.index(line))
        return Utterance(text, line.intent, line.facts, declared, verbatim=bool(line.verbatim))
    known = facts_at(history, person, at)
    wanted = asked_for(touch, list(known)) or facts_asked_for(touch.text, person.stale_facts)
    if line:
        manner = line.intent
    elif _has_hedged(touch):
        manner = "answer"
    else:
        manner = person.reply.helpfulness
    if buttons:
        known_choice = next(
            (one for one in buttons if any(holds(fact.text, one) for fact in known)), None
        )
        if manner == "declines":
            refusing = button_for(buttons, question, yes=False)
        else:
            refusing = None
        if manner == "declines":
            choice = refusing
        else:
            choice = known_choice or buttons[0]
        if choice:
            return Utterance(
                " ".join(fact.text for fact in wanted), "answer", tuple(wanted), choice=choice
            )
    return _in_manner(
        person, touch, manner, wanted, known.get(wanted[0], ("stale_facts",)) if wanted else ()
    )


def auto_reply(setting: Setting, person: Person, absence: Absence, returns: datetime) -> str:
    text = f"Automatic reply: I am {absence.reason} until {returns.astimezone(person.hours.zone):%A %-d %B}."
    delegate = setting.scenario.cast.get(absence.delegate or "")
    if delegate:
        text += f" Until then, please ask {delegate.name} ({delegate.email})."
    return text


def _in_manner(
    person: Person, touch: Touch, manner: str, wanted: list[Fact], declared: Steps
) -> Utterance:
    if manner == "declines":
        return Utterance("Sorry, I can't help with that.", manner)
    if manner == "asks_back":
        return Utterance("What do you need it for?", manner)
    if not wanted or manner == "unknown":
        if touch.ask.is_assignment:
            return Utterance("Done.", "done")
        return Utterance(
            "Sorry, I don't know." if "?" in touch.ask.words.request else "Thanks, noted.",
            "unknown",
        )
    if manner == "partial":
        told = wanted[: len(wanted) // 2]
        rest = (
            "I don't have the rest to hand."
            if told
            else "I don't have the full answer to hand yet."
        )
        return Utterance(
            " ".join((*(fact.text for fact in told), rest)), manner, tuple(told), declared
        )
    if manner == "mistaken":
        wrong = [misremembered(person, fact) for fact in wanted]
    else:
        wrong = []
    if wrong:
        told = [it or fact for it, fact in zip(wrong, wanted, strict=True)]
    else:
        told = wanted
    return Utterance(
        " ".join(fact.text for fact in told),
        manner if any(wrong) else "answer",
        tuple(told),
        declared,
    )


def _has_hedged(touch: Touch) -> bool:
    """Somebody who has given part of it, asked back or been wrong comes out with the answer when asked again."""
    before = touch.ask.answer or (touch.ask.repeats[0].answer if touch.ask.repeats else None)
    return bool(before and before.intent in ("partial", "asks_back", "mistaken", "answer"))


def _decision_words(history: History, ask: Ask, granted: bool) -> str:
    """Once there are requests for several things, the agent could not otherwise tell which one is answered."""
    text = "Approved. Go ahead." if granted else "No, this is rejected. Do not do it."
    proposal = ask.proposal
    if not proposal or not proposal.label:
        return text
    others = (other.proposal for other in reversed(history.asks[ask.person]) if other is not ask)
    if any(other and other.label != proposal.label for other in others):
        return f"{text} This is for {proposal.label}."
    return text


def _question(ask: Ask) -> str:
    """What the buttons answer. They may have come in a message of their own, after it."""
    if ask.offer and ask.offer.words.request:
        return ask.offer.said.text
    return ask.touches[-1].text
