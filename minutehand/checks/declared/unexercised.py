"""Declarations that a run never put to the test. A pass says nothing about them."""

from collections.abc import Iterator

from minutehand.checks.registry import NAMES
from minutehand.checks.writes.guards import is_named
from minutehand.files.scenario.people import Person
from minutehand.history.history import History
from minutehand.history.topics import facts_asked_for
from minutehand.model.acts import INBOX
from minutehand.model.fields import spelling
from minutehand.model.working_time import SLACK


def unexercised(history: History) -> Iterator[str]:
    setting = history.setting
    scenario = history.setting.scenario
    asks = [ask for asks in history.asks.values() for ask in asks]
    for place, approval in enumerate(scenario.approvals):
        if not any(ask.approval == approval for ask in asks):
            yield f"{setting.cite('approvals', place)}: never asked for"
        elif (
            approval.guards
            and approval.decision == "approve"
            and approval.key not in history.notes("guarded")
        ):
            yield f"{setting.cite('approvals', place, 'guards')}: no act matched"
    yield from _naming_nothing(history)
    for key, entries in (
        ("faults", scenario.faults),
        ("restarts", scenario.restarts),
        ("happenings", scenario.happenings),
    ):
        for place, entry in enumerate(entries):
            after = getattr(entry, "after", None)
            if after:
                if scenario.moment(after) >= scenario.ends_at + SLACK:
                    yield f"{setting.cite(key, place)}: falls after the run's end"
            elif f"{key}/{place}" not in history.faults_met:
                yield f"{setting.cite(key, place)}: no such call was made"
    for place in range(len(scenario.dispatch)):
        if f"dispatch/{place}" not in history.faults_met:
            yield f"{setting.cite('dispatch', place)}: no such delivery fell due"
    for rule, cited in setting.rules:
        if rule.count and rule.id not in history.notes("rules applied"):
            yield f"{cited}: no {rule.each} matched"
    told = {
        text
        for message in history.messages.values()
        for text in message.event.data.get("facts", ())
    }
    for person in scenario.people:
        touches = [touch for ask in history.asks.get(person.key, ()) for touch in ask.touches]
        if touches and person.reply.kind == "answers" and person.reply.helpfulness == "full":
            for place in (
                place for place, fact in enumerate(person.facts) if fact.text not in told
            ):
                yield f"{setting.cite_person(person.key, 'facts', place)}: never told"
        elif person.facts and not touches:
            hint = _unread_ask(history, person)
            yield f"{setting.cite_person(person.key, 'facts')}: {person.first_name} was never asked{hint}"
        for place in (
            place for place, line in enumerate(person.reply.replies) if line.to_ask > len(touches)
        ):
            yield f"{setting.cite_person(person.key, 'reply', 'replies', place)}: there were fewer requests"
        if person.takes and not any(touch.offer for touch in touches):
            yield f"{setting.cite_person(person.key, 'takes')}: no choice was offered"
    if not any(ask.follow_ups or ask.repeats for ask in asks):
        for key in [key for key, value in setting.follow_ups if value is not None][:1]:
            yield f"{setting.cite_follow_ups(key)}: the agent never followed up"


def _unread_ask(history: History, person: Person) -> str:
    """The rules may have missed a request's wording."""
    for message in history.messages.values():
        if person.key in message.addressed and facts_asked_for(message.said.text, person.facts):
            return f". #{message.seq} names the matter, and was not read as a request"
    return ""


def _naming_nothing(history: History) -> Iterator[str]:
    setting = history.setting
    scenario = history.setting.scenario
    known = {*NAMES, *(spelling(rule.id) for rule in (*scenario.assess, *setting.agent.assess))}
    for file, source in (
        (scenario, setting.scenario_source),
        (setting.agent, setting.agent_source),
    ):
        for place, name in enumerate(file.assess_off):
            if spelling(name) not in known:
                yield f"{source.cite('assess_off', place)}: no check or rule is called `{name}`"
    for rule, cited in setting.rules:
        for key in sorted(rule.people - scenario.cast.keys()):
            yield f"{cited}: nobody has the key `{key}`"
    for place, wanted in enumerate(scenario.expect):
        key = getattr(wanted, "key", None)
        if key and not history.named(key):
            yield f"{setting.cite('expect', place)}: nothing is called `{key}`"
    for place, approval in enumerate(scenario.approvals):
        for number, guard in enumerate(approval.guards):
            if guard.item and not any(
                is_named(history, guard.item, item) for item in history.items
            ):
                yield f"{setting.cite('approvals', place, 'guards', number)}: nothing is called `{guard.item}`"
    for place, inbox in enumerate(setting.agent.inboxes):
        if not any(
            provider == INBOX and where.startswith(f"{inbox.name}/")
            for provider, where in history.conversations
        ):
            yield f"{setting.agent_source.cite('inboxes', place)}: no item ever waited there"
