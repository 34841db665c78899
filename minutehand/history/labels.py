"""Decides which of the agent's messages are asks and follow-ups, and to whom."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache

from minutehand.files.scenario.approvals import Approval
from minutehand.files.scenario.expectations import Schedule
from minutehand.files.scenario.people import Person
from minutehand.files.setting import Setting
from minutehand.history import english
from minutehand.history.approval_asks import ApprovalAsks, proposal_to
from minutehand.history.asks import TURN, Ask, Match, Message, Touch
from minutehand.history.schedules import is_for, is_on_the_hour
from minutehand.history.text import Words, plain, read
from minutehand.history.topics import Sureness, facts_asked_for, knows_the_answer, same_matter
from minutehand.model.events import Event
from minutehand.model.working_time import DAY

_RECENT = 20
"""How many of a person's latest asks, and of the latest for each word, a request is compared with."""
_RAREST_WORDS = 2
"""By how many of a request's words older asks are looked up."""
_MOST_MESSAGES_IN_A_TURN = 5
_CALLED_BY_NAME = re.compile(r"(?:^|\b(?:hi|hey|hello|dear) )(\w+)(?= ?[,:!-])|, (\w+) ?\?")


class Labeller:
    """Sorts messages into asks. A `turn` is the text of a message with its lead-up."""

    def __init__(self, setting: Setting) -> None:
        self.asks: dict[str, list[Ask]] = {}
        self.answered_with: dict[str, Ask] = {}
        self.approvals = ApprovalAsks(setting.scenario.approvals)
        self._by_seq: dict[tuple[str, int], Ask] = {}
        self._by_word: dict[tuple[str, str], list[Ask]] = defaultdict(list)
        self._request_counts: Counter[str] = Counter()
        self._offer_counts: Counter[str] = Counter()
        expectations = setting.scenario.expect
        self._schedules = [expected for expected in expectations if isinstance(expected, Schedule)]
        self.replace_setting(setting)

    def replace_setting(self, setting: Setting) -> None:
        """Go on with this setting's people."""
        self._cast = setting.scenario.cast
        self._first_names = frozenset(plain(person.first_name) for person in self._cast.values())

    def request(self, message: Message) -> None:
        """Read a message of the agent's, which may open, follow up or withdraw asks."""
        message.addressed = self._addressed(message)
        name_stems = frozenset[str]()
        for person in self._people(message.addressed):
            name_stems |= _name_stems(person.name, person.key)
        if name_stems:
            message.words = read(message.said.text, name_stems, self._first_names)
        message.recurring = any(
            is_for(schedule, message) and is_on_the_hour(schedule, message.at)
            for schedule in self._schedules
        )

        is_a_request = message.words.request or message.form
        if not is_a_request and english.WITHDRAWAL.search(plain(message.said.text)):
            self._withdraw(message)
        elif is_a_request or message.said.buttons:
            self._label(message, name_stems)

    def reply(self, message: Message) -> None:
        """Read a person's message, which may answer an ask."""
        labels = message.event.data
        ask = self._by_seq.get((message.said.by, labels.get("ask_seq", 0)))
        if not ask or message.intent == "away":
            return
        if ask.answer and ask.answer.intent in ("answer", "done"):
            return
        ask.answer = message
        for value in message.words.values - ask.words.values:
            self.answered_with[value] = ask
        ask.known |= read(" ".join(labels.get("facts", ()))).content

    def decide(self, event: Event) -> None:
        """Note an approver's decision."""
        ask = self._by_seq.get((event.actor or "", event.data["ask_seq"]))
        if ask:
            ask.decision = event

    def take_back(self, message: Message, at: datetime) -> None:
        """Withdraw the asks that rested on a message which has been deleted."""
        for touch in message.touches:
            if len(touch.ask.touches) == 1 or message.form:
                touch.ask.withdraw(at)

    def _people(self, keys: Iterable[str]) -> list[Person]:
        return [self._cast[key] for key in keys if key in self._cast]

    def _addressed(self, message: Message) -> tuple[str, ...]:
        """The people whom a message goes to, or else those of its readers whom it calls by name."""
        said = message.said
        direct = tuple(key for key in said.to if key in self._cast)
        if direct:
            return direct
        called = {found[1] or found[2] for found in _CALLED_BY_NAME.finditer(plain(said.text))}
        if not called:
            return ()
        readers = self._people(said.readers)
        return tuple(person.key for person in readers if plain(person.first_name) in called)

    def _label(self, message: Message, name_stems: frozenset[str]) -> None:
        turn = _turn_of(message)
        touches = []
        for person in self._asked(message, turn):
            touch = self._touch(person, message, turn, name_stems)
            if touch:
                touches.append(touch)
        if not touches:
            return
        message.touches = tuple(touches)
        labels = message.event.data
        labels["is_ask"] = touches[0].before is None
        labels["is_follow_up"] = touches[0].before is not None
        labels["ask_seq"] = touches[0].ask.first.seq

    def _asked(self, message: Message, turn: str) -> list[Person]:
        """The people whom a request is put to. Of several, those who know the answer are."""
        addressed = self._people(message.addressed)
        if len(addressed) == 1:
            return addressed
        candidates = addressed or self._people(message.said.readers)
        knowing = [
            person
            for person in candidates
            if knows_the_answer(person, turn) or self.approvals.asked_for(person, message, turn)
        ]
        return knowing or addressed

    def _touch(
        self, person: Person, message: Message, turn: str, name_stems: frozenset[str]
    ) -> Touch | None:
        """Add a request to the ask that it goes on from, or to a new one.

        Gives None if it asks this person nothing, or is part of the turn that last did.
        """
        words = message.words if message.words.content else read(turn, name_stems)
        related = [] if message.recurring else self._related(person, words)
        approval = self.approvals.asked_for(person, message, turn)
        if approval:
            related = self.approvals.related(approval, proposal_to(person, message, turn), related)
        elif not related and _tells_of_chasing(person, message):
            return None

        continued = self._continued(person, message, turn, related, approval)
        if continued:
            ask, sureness = continued
            if ask.proposal and not ask.answer:
                ask.proposal = ask.proposal.with_follow_up(proposal_to(person, message, turn))
            pause = message.at - ask.touches[-1].message.at
            if pause < TURN:
                ask.known |= words.content
                self._count_offer(ask.touches[-1], message)
                return None
            if pause > DAY / 2 and _may_recur(ask, words):
                sureness = "likely"
            if sureness == "certain":
                ask.known |= words.content
        else:
            known = read(turn, name_stems).content
            ask = Ask(person.key, words, known, repeats=_first_answered(related))
            sureness = "certain"
            self._add_ask(ask, message)

        if approval and not ask.approval:
            self.approvals.add(ask, approval, proposal_to(person, message, turn))
        return self._add_touch(ask, message, turn, sureness)

    def _continued(
        self,
        person: Person,
        message: Message,
        turn: str,
        related: Sequence[Match],
        approval: Approval | None,
    ) -> Match | None:
        """The open ask that a request goes on from."""
        possible = [match for match in related if _may_go_on(match.ask, message, approval)]
        if possible:
            best = possible[0]
            if best.sureness == "certain" or not _is_another_question(person, best.ask, turn):
                return best
        if approval:
            return None
        offered = self._just_offered(person, message)
        return Match(offered, "certain") if offered else None

    def _add_ask(self, ask: Ask, message: Message) -> None:
        self.asks.setdefault(ask.person, []).append(ask)
        self._by_seq[ask.person, message.seq] = ask
        for word in ask.known | ask.words.values:
            self._by_word[ask.person, word].append(ask)

    def _add_touch(self, ask: Ask, message: Message, turn: str, sureness: Sureness) -> Touch:
        self._request_counts[ask.person] += 1
        number = self._request_counts[ask.person]
        before = ask.touches[-1] if ask.touches else None
        touch = Touch(ask, message, turn, number, before, sureness)
        ask.touches.append(touch)
        self._count_offer(touch, message)
        return touch

    def _count_offer(self, touch: Touch, message: Message) -> None:
        if message.offers_a_choice:
            self._offer_counts[touch.ask.person] += 1
            touch.offer = self._offer_counts[touch.ask.person]
            touch.ask.offer = message

    def _just_offered(self, person: Person, message: Message) -> Ask | None:
        """The choice that a remark goes with, as "Please take a look" does with a request for a review."""
        if message.form or message.said.buttons or message.words.question:
            return None
        asks = self.asks.get(person.key)
        if not asks or not asks[-1].is_open:
            return None
        last = asks[-1].touches[-1].message
        if not last.said.buttons or last.said.where != message.said.where:
            return None
        if message.at - last.at >= TURN or knows_the_answer(person, message.said.text):
            return None
        return asks[-1]

    def _related(self, person: Person, words: Words) -> list[Match]:
        """The earlier asks that a request may be about: the certain ones first, and then the latest."""
        matches = []
        for ask in self._candidates(person, words):
            sureness = same_matter(ask.words, ask.known, words)
            if sureness:
                matches.append(Match(ask, sureness))
        if not words.content and not words.values:
            still_open = [match for match in matches if match.ask.is_open]
            if len(still_open) > 1:
                return [Match(match.ask, "likely") for match in matches]
        return sorted(matches, key=lambda match: match.sureness != "certain")

    def _candidates(self, person: Person, words: Words) -> list[Ask]:
        """The person's recent asks, and those with the request's rarest words, latest first."""
        asks_by_word = []
        for word in sorted(words.content | words.values):
            asks = self._by_word.get((person.key, word))
            if asks:
                asks_by_word.append(asks)
        asks_by_word.sort(key=len)
        candidates = set(self.asks.get(person.key, [])[-_RECENT:])
        for asks in asks_by_word[:_RAREST_WORDS]:
            candidates.update(asks[-_RECENT:])
        return sorted(candidates, key=lambda ask: ask.touches[-1].message.seq, reverse=True)

    def _withdraw(self, message: Message) -> None:
        """Withdraw the open asks that a message names.

        If it names none it means the latest, unless it is a notice on some other matter.
        """
        content = message.words.content
        rest = english.NOT_NEEDED.sub(" ", plain(message.said.text))
        is_notice = not english.WITHDRAWAL.search(rest) and read(rest).content & content
        for person in message.addressed:
            recent = self.asks.get(person, [])[-_RECENT:]
            still_open = [ask for ask in recent if ask.is_open]
            withdrawn = [ask for ask in still_open if ask.known & content]
            if not withdrawn and not is_notice:
                withdrawn = still_open[-1:]
            for ask in withdrawn:
                ask.withdraw(message.at)


def _first_answered(matches: Sequence[Match]) -> Match | None:
    """The first whose answer the agent has seen."""
    for match in matches:
        if match.ask.answer and match.ask.answer.seen:
            return match
    return None


def _may_recur(ask: Ask, words: Words) -> bool:
    """Whether the same request on another day may be a new one."""
    return words.passes_with_time or (ask.words.only_reminds and not ask.offer)


def _may_go_on(ask: Ask, message: Message, approval: Approval | None) -> bool:
    """Whether a message can belong to an ask.

    Each ticket, invitation or set of buttons needs an answer of its own.
    """
    if not ask.is_open or message.form == "assignment":
        return False
    if message.form and (ask.offer or ask.first).form:
        return False
    if approval and ask.answer and not ask.approval:
        # The answer that lies unread is no decision.
        return False
    if message.said.buttons and ask.offer:
        return message.at - ask.offer.at >= TURN
    return True


def _tells_of_chasing(person: Person, message: Message) -> bool:
    """Whether it only speaks of reminders. With nothing to chase, "Two tickets need a follow-up" is news."""
    words = message.words
    if message.form or message.said.buttons or english.NOTICE.search(words.request):
        return False
    return words.only_reminds and not knows_the_answer(person, message.said.text)


def _is_another_question(person: Person, ask: Ask, turn: str) -> bool:
    """Whether the turn asks for a fact that the ask did not."""
    wanted = facts_asked_for(turn, person.facts)
    wanted_before = facts_asked_for(ask.touches[0].text, person.facts)
    return any(fact not in wanted_before for fact in wanted)


@cache
def _name_stems(name: str, key: str) -> frozenset[str]:
    return read(f"{name} {key}").content


def _turn_of(message: Message) -> str:
    """The message, after the statements that led up to it."""
    texts = [message.said.text]
    earlier = message.before
    while earlier and len(texts) < _MOST_MESSAGES_IN_A_TURN:
        if message.at - earlier.at >= TURN or earlier.words.request:
            break
        # An email in another thread is no lead-up to this one.
        if earlier.said.where == message.said.where:
            texts.append(earlier.said.text)
        earlier = earlier.before
    return "\n".join(reversed(texts))
