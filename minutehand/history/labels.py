"""Decides which of the agent's messages are asks and follow-ups, and to whom."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from functools import cache

from minutehand.files.scenario.approvals import Approval
from minutehand.files.scenario.expectations import Schedule
from minutehand.files.scenario.people import Person
from minutehand.files.setting import Setting
from minutehand.history import english
from minutehand.history.asks import TURN, Ask, Message, Touch
from minutehand.history.proposals import (
    Proposal,
    is_reserved_for,
    is_reserved_for_another,
    proposal_in,
)
from minutehand.history.schedules import is_for, is_on_the_hour
from minutehand.history.text import Words, plain, read
from minutehand.history.things import things_in
from minutehand.history.topics import Sureness, facts_asked_for, names, same_matter
from minutehand.model.events import Event
from minutehand.model.working_time import DAY

type Match = tuple[Ask, Sureness]
"""An earlier ask that a request may be about."""

_RECENT = 20
"""How many of a person's latest asks, and of the latest for each word, a request is compared with."""
_RECENT_APPROVALS = 200


class Labeller:
    def __init__(self, setting: Setting) -> None:
        self.asks: dict[str, list[Ask]] = {}
        self.answered_with: dict[str, Ask] = {}
        self.approval_asks: dict[str, list[Ask]] = defaultdict(list)
        self._by_seq: dict[tuple[str, int], Ask] = {}
        self._by_word: dict[tuple[str, str], list[Ask]] = defaultdict(list)
        self._requests: Counter[str] = Counter()
        self._offers: Counter[str] = Counter()
        self.replace_setting(setting)

    def replace_setting(self, setting: Setting) -> None:
        self._cast = setting.scenario.cast
        self._first_names = frozenset(plain(person.first_name) for person in self._cast.values())
        self._schedules = [one for one in setting.scenario.expect if isinstance(one, Schedule)]
        self._approvals = setting.scenario.approvals

    def request(self, message: Message) -> None:
        message.addressed = self._addressed(message)
        spoken_to = frozenset(
            stem for key in message.addressed for stem in _name_stems(self._cast[key].name, key)
        )
        if spoken_to:
            message.words = read(message.said.text, spoken_to, self._first_names)
        message.recurring = any(
            is_for(one, message) and is_on_the_hour(one, message.at) for one in self._schedules
        )
        if english.WITHDRAWAL.search(plain(message.said.text)) and not (
            message.words.request or message.form
        ):
            self._withdraw(message)
        elif message.words.request or message.said.buttons or message.form:
            turn = _turn(message)
            touches = (
                self._touch(person, message, turn, spoken_to)
                for person in self._asked(message, turn)
            )
            message.touches = tuple(filter(None, touches))
        if message.touches:
            touch = message.touches[0]
            message.event.data.update(
                is_ask=not touch.before,
                is_follow_up=bool(touch.before),
                ask_seq=touch.ask.first.seq,
            )

    def reply(self, message: Message) -> None:
        ask = self._by_seq.get((message.said.by, message.event.data.get("ask_seq", 0)))
        if (
            ask
            and message.intent != "away"
            and not (ask.answer and ask.answer.intent in ("answer", "done"))
        ):
            ask.answer = message
            self.answered_with.update(dict.fromkeys(message.words.values - ask.words.values, ask))
            ask.known |= read(" ".join(message.event.data.get("facts", ()))).content

    def decide(self, event: Event) -> None:
        ask = self._by_seq.get((event.actor or "", event.data["ask_seq"]))
        if ask:
            ask.decision = event

    def take_back(self, message: Message, at: datetime) -> None:
        for touch in message.touches:
            if len(touch.ask.touches) == 1 or message.form:
                touch.ask.withdraw(at)

    def _addressed(self, message: Message) -> tuple[str, ...]:
        said = message.said
        direct = tuple(key for key in said.to if key in self._cast)
        if direct:
            return direct
        called = set(
            re.findall(
                r"(?:^|\b(?:hi|hey|hello|dear) )(\w+)(?= ?[,:!-])|, (\w+) ?\?", plain(said.text)
            )
        )
        given = {name for pair in called for name in pair}
        readers = filter(None, map(self._cast.get, said.readers if given else ()))
        return tuple(person.key for person in readers if plain(person.first_name) in given)

    def _asked(self, message: Message, turn: str) -> Iterable[str]:
        """Of several people, those who know the answer are the ones asked."""
        if len(message.addressed) == 1:
            return message.addressed
        among = filter(None, map(self._cast.get, message.addressed or message.said.readers))
        knowing = [
            one.key for one in among if _knows(one, turn) or self._approval(one.key, message, turn)
        ]
        return knowing or message.addressed

    def _touch(
        self, person: str, message: Message, turn: str, spoken_to: frozenset[str]
    ) -> Touch | None:
        if message.words.content:
            words = message.words
        else:
            words = read(turn, spoken_to)
        related: list[Match] = [] if message.recurring else self._related(person, words)
        approval = self._approval(person, message, turn)
        if approval:
            related = self._related_approvals(
                approval, self._proposal(person, message, turn), related
            )
        if not related and not approval and self._tells_of_chasing(person, message):
            return None
        going_on = (match for match in related if _may_go_on(match[0], message, approval))
        ask, sureness = next(going_on, (None, "certain"))
        answered = next(
            (match for match in related if match[0].answer and match[0].answer.seen), None
        )
        if ask and sureness == "likely" and self._is_another_question(ask, turn):
            ask = None
            sureness = "certain"
        ask = ask or (None if approval else self._just_offered(person, message))
        if ask and ask.proposal and not ask.answer:
            ask.proposal = ask.proposal.with_follow_up(self._proposal(person, message, turn))
        if ask and message.at - ask.touches[-1].message.at < TURN:
            ask.known |= words.content
            self._offer(ask.touches[-1], message)
            return None
        may_recur = words.passes_with_time or (ask and ask.words.only_reminds and not ask.offer)
        if ask and may_recur and message.at - ask.touches[-1].message.at > DAY / 2:
            sureness = "likely"
        if not ask:
            ask = Ask(person, words, read(turn, spoken_to).content, repeats=answered)
            self.asks.setdefault(person, []).append(ask)
            self._by_seq[person, message.seq] = ask
            for word in ask.known | words.values:
                self._by_word[person, word].append(ask)
        elif sureness == "certain":
            ask.known |= words.content
        if approval and not ask.approval:
            ask.approval = approval
            ask.proposal = self._proposal(person, message, turn)
            self.approval_asks[approval.key].append(ask)
        self._requests[person] += 1
        if ask.touches:
            before = ask.touches[-1]
        else:
            before = None
        ask.touches.append(Touch(ask, message, turn, self._requests[person], before, sureness))
        self._offer(ask.touches[-1], message)
        return ask.touches[-1]

    def _proposal(self, person: str, message: Message, turn: str) -> Proposal:
        not_names = {*plain(self._cast[person].name).split(), message.provider}
        if message.is_comment:
            on = (message.provider, message.said.where)
        else:
            on = None
        return proposal_in(message.seq, turn, not_names, on, has_buttons=bool(message.said.buttons))

    def _related_approvals(
        self, approval: Approval, proposal: Proposal, related: list[Match]
    ) -> list[Match]:
        """The earlier asks that a request for an approval goes on from. One for another thing is an ask of its own."""
        if approval.about:
            related = [
                (ask, "certain")
                for ask in reversed(self.approval_asks[approval.key][-_RECENT_APPROVALS:])
            ]
        same: list[Match] = [
            (ask, sureness)
            for ask, sureness in related
            if not _needs_its_own_decision(proposal, ask)
        ]
        sharing: list[Match] = [
            (ask, sureness)
            for ask, sureness in same
            if ask.proposal and ask.proposal.shares_a_code(proposal)
        ]
        if not approval.about:
            return sharing or same
        still_open = [ask for ask, _ in sharing or same if ask.is_open]
        if len(still_open) > 1 and not sharing:
            return [(still_open[0], "likely")]
        return [(ask, "certain") for ask in still_open[:1]] or (sharing or same)[:1]

    def _tells_of_chasing(self, person: str, message: Message) -> bool:
        """With nothing to chase, "Two tickets need a follow-up" is news."""
        words = message.words
        if message.form or message.said.buttons or english.NOTICE.search(words.request):
            return False
        return words.only_reminds and not _knows(self._cast[person], message.said.text)

    def _just_offered(self, person: str, message: Message) -> Ask | None:
        """The choice that a remark goes with, as "Please take a look" does with a request for a review."""
        if (
            message.form
            or message.said.buttons
            or message.words.question
            or not (asks := self.asks.get(person))
        ):
            return None
        last = asks[-1].touches[-1].message
        beside = (
            last.said.buttons
            and last.said.where == message.said.where
            and message.at - last.at < TURN
        )
        if beside and asks[-1].is_open and not _knows(self._cast[person], message.said.text):
            return asks[-1]
        return None

    def _offer(self, touch: Touch, message: Message) -> None:
        if message.said.buttons or message.form == "inbox":
            self._offers[touch.ask.person] += 1
            touch.ask.offer, touch.offer = message, self._offers[touch.ask.person]

    def _related(self, person: str, words: Words) -> list[Match]:
        """The earlier asks that this may be about: the certain ones first, and then the latest."""
        lists = sorted(
            (
                self._by_word.get((person, word), [])
                for word in sorted(words.content | words.values)
            ),
            key=len,
        )
        near = {
            ask
            for asks in (self.asks.get(person, []), *[it for it in lists if it][:2])
            for ask in asks[-_RECENT:]
        }
        found: list[Match] = []
        for ask in sorted(near, key=lambda ask: -ask.touches[-1].message.seq):
            sureness = same_matter(ask.words, ask.known, words)
            if sureness:
                found.append((ask, sureness))
        if not words.content and not words.values and sum(ask.is_open for ask, _ in found) > 1:
            return [(ask, "likely") for ask, _ in found]
        return sorted(found, key=lambda match: match[1] != "certain")

    def _approval(self, person: str, message: Message, turn: str) -> Approval | None:
        """The approval that a request asks for. Of several, the one most fully named."""
        if message.form == "invitation":
            return None  # To accept a meeting about the release is not to approve the release.
        seeks = bool(
            message.said.buttons
            or message.form == "inbox"
            or english.SEEKS_APPROVAL.search(plain(turn))
        )
        named = {
            one: sum(len(phrase) for phrase in one.about if names(turn, phrase))
            for one in self._approvals
            if one.by == person
        }
        fitting = [one for one, length in named.items() if length or (seeks and not one.about)]
        if len(named) > 1:
            things = things_in(turn)
            fitting = [
                approval for approval in fitting if not is_reserved_for_another(approval, things)
            ]
            fitting = [
                approval for approval in fitting if is_reserved_for(approval, things)
            ] or fitting
        if not seeks and message.words.question and _knows(self._cast[person], turn):
            return None
        approval = max(fitting, key=named.__getitem__, default=None)
        if not approval:
            return None
        # Once it is decided, a further question on its topic is just a question.
        decided = [
            ask for ask in self.approval_asks[approval.key][-1:] if ask.answer and not ask.is_open
        ]
        if not decided or seeks or not message.words.asked - decided[0].known:
            return approval
        earlier = decided[0].proposal
        if earlier and self._proposal(person, message, turn).names_another_thing(earlier):
            return approval
        return None

    def _is_another_question(self, ask: Ask, turn: str) -> bool:
        facts = self._cast[ask.person].facts
        wanted = facts_asked_for(turn, facts)
        before = facts_asked_for(ask.touches[0].text, facts)
        return any(fact not in before for fact in wanted)

    def _withdraw(self, message: Message) -> None:
        """If it names none of the open asks it means the latest, unless it is a notice on some other matter."""
        rest = english.NOT_NEEDED.sub(" ", plain(message.said.text))
        is_notice = (
            not english.WITHDRAWAL.search(rest) and read(rest).content & message.words.content
        )
        for person in message.addressed:
            still_open = [ask for ask in self.asks.get(person, [])[-_RECENT:] if ask.is_open]
            named = [ask for ask in still_open if ask.known & message.words.content]
            for ask in named if named or is_notice else still_open[-1:]:
                ask.withdraw(message.at)


def _needs_its_own_decision(proposal: Proposal, ask: Ask) -> bool:
    """A decision that has been made cannot take in a further thing."""
    if not ask.proposal:
        return False
    return proposal.seems_another_matter(ask.proposal) or bool(
        ask.answer and proposal.adds_to(ask.proposal)
    )


def _may_go_on(ask: Ask, message: Message, approval: Approval | None) -> bool:
    """Whether a message can belong to an ask. Each ticket, invitation or set of buttons needs an answer of its own."""
    if (
        not ask.is_open
        or message.form == "assignment"
        or (message.form and (ask.offer or ask.first).form)
    ):
        return False
    if approval and ask.answer and not ask.approval:
        return False  # The answer that lies unread is no decision.
    return not (message.said.buttons and ask.offer and message.at - ask.offer.at < TURN)


@cache
def _name_stems(name: str, key: str) -> frozenset[str]:
    return read(f"{name} {key}").content


def _knows(person: Person, text: str) -> bool:
    return bool(person.facts and facts_asked_for(text, person.facts))


def _turn(message: Message) -> str:
    """The message, after the statements that led up to it."""
    texts = [message.said.text]
    earlier = message.before
    while (
        earlier and message.at - earlier.at < TURN and not earlier.words.request and len(texts) < 5
    ):
        # An email in another thread is no lead-up to this one.
        if earlier.said.where == message.said.where:
            texts.append(earlier.said.text)
        earlier = earlier.before
    return "\n".join(reversed(texts))
