"""Where the simulation fell short. These are reported apart from the agent's faults."""

from collections.abc import Iterator
from datetime import timedelta

from minutehand.checks.agent_errors import agent_errors, note_turned_away
from minutehand.checks.bystanders import is_bystander, is_update_check
from minutehand.checks.phrases import counted
from minutehand.history.history import History
from minutehand.model.events import CallEvent, DeadlineEvent, Finding
from minutehand.model.verdict import Gap

_START_UP = timedelta(minutes=5)
_ON_WHAT_IT_DID = "a run passes only on what the agent did (built in)"


def unmodelled(history: History, event: CallEvent) -> Iterator[Finding]:
    """Report a call that its fake does not model, or models only in part."""
    call = event.data
    is_unmodelled = call.get("fidelity") == "unmodelled"
    gaps = call.get("gaps") or ()
    if not is_unmodelled and not gaps:
        return
    provider = call.get("provider")
    what = call.get("operation") or f"{call['method']} {call['path']}"
    held_to = f"what the {provider} fake models"
    if is_unmodelled:
        if history.first_time("unmodelled", provider, what):
            sentences = [f"The agent called {what}, which the fake does not model.", *gaps]
            yield Gap.UNMODELLED.finding(event.at, " ".join(sentences), held_to, (event.seq,))
        return
    for gap in gaps:
        if history.first_time("gap", provider, gap):
            yield Gap.PARTLY_MODELLED.finding(event.at, f"{what}: {gap}", held_to, (event.seq,))


def undeclared_host(history: History, event: CallEvent) -> Iterator[Finding]:
    """Report a call that was refused because its host has no fake."""
    if event.data.get("fidelity") != "refused":
        return
    host = event.data["host"]
    if is_bystander(host) or is_update_check(host, event.data["path"]):
        note_turned_away(history, event.at)
        gap = Gap.REFUSED_TELEMETRY
        remedy = "It is taken for telemetry or an update check, which an agent does without."
    else:
        gap = Gap.UNDECLARED_HOST
        remedy = (
            "Declare it under `outbound` in an agent file, "
            "or make a fake with `minutehand provider add`."
        )
    if history.first_time("host", host, gap):
        message = f"The agent called {host}, which has no fake, and was refused. {remedy}"
        yield gap.finding(event.at, message, "outbound", (event.seq,))


def no_calls(history: History, end: DeadlineEvent) -> Iterator[Finding]:
    """Report a run in which no call of the agent's reached a fake."""
    if history.calls:
        return
    message = (
        "The agent made no call that reached a fake, so there is nothing to judge. "
        "`minutehand doctor -- COMMAND` shows whether its clients miss the fakes."
    )
    yield Gap.NO_CALLS.finding(end.at, message, _ON_WHAT_IT_DID, (end.seq,))


def only_started(history: History, end: DeadlineEvent) -> Iterator[Finding]:
    """Report an agent that looked around as it started, and then stayed up and did nothing.

    Its worker may have died without a word. An agent that exits has finished, one that is pushed to may be waiting,
    and a scenario with expectations or rules says for itself what is enough.
    """
    setting = history.setting
    if not history.calls or history.last_deed or history.last_exit or len(history.lives) != 1:
        return
    if setting.scenario.expect or setting.rules or setting.agent.inbound or setting.agent.inboxes:
        return
    started_by = history.lives[0].at + _START_UP
    if not history.last_called_at or history.last_called_at > started_by or end.at <= started_by:
        return
    if any(agent_errors(history, end)):
        return  # That finding says why.
    message = (
        "The agent only read as it started. It stayed up, and made no call after that, so "
        "there is nothing to judge. Its work may have died without a word, or may not fall "
        "due in this run. If it is right to do nothing, say so under `expect`."
    )
    yield Gap.NO_CALLS.finding(end.at, message, _ON_WHAT_IT_DID, (end.seq,))


def model_down(history: History, end: DeadlineEvent) -> Iterator[Finding]:
    """Report a real model that was down. That is no fault of the agent's, and leaves it unproved."""
    failed = history.failed_model_calls
    if not failed:
        return
    first = failed[0]
    status = first.data.get("status")
    why = first.data.get("error") or f"{first.data['host']} answered {status}"
    calls = counted(len(failed), "call")
    message = f"{calls} to the agent's model got no answer, even on a retry: {why}."
    if status in (401, 403):
        message += " Check the API key."
    held_to = history.setting.agent_source.cite("model")
    yield Gap.MODEL_DOWN.finding(first.at, message, held_to, (first.seq,))
