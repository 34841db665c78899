"""Where the simulation fell short. These are reported apart from the agent's faults."""

from collections.abc import Iterator

from minutehand.checks.agent_errors import note_turned_away
from minutehand.checks.bystanders import is_bystander, is_update_check
from minutehand.checks.phrases import counted
from minutehand.history.history import History
from minutehand.model.events import Event, Finding
from minutehand.model.verdict import Gap


def unmodelled(history: History, event: Event) -> Iterator[Finding]:
    call = event.data
    if call.get("fidelity") != "unmodelled" and not call.get("gaps"):
        return
    what = call.get("operation") or f"{call['method']} {call['path']}"
    held_to = f"what the {call['provider']} fake models"
    if call["fidelity"] == "unmodelled":
        if history.first_time("unmodelled", call["provider"], what):
            message = " ".join(
                (f"The agent called {what}, which the fake does not model.", *call.get("gaps", ()))
            )
            yield Gap.UNMODELLED.finding(event.at, message, held_to, (event.seq,))
        return
    for gap in call["gaps"]:
        if history.first_time("gap", call["provider"], gap):
            yield Gap.PARTLY_MODELLED.finding(event.at, f"{what}: {gap}", held_to, (event.seq,))


def undeclared_host(history: History, event: Event) -> Iterator[Finding]:
    if event.data.get("fidelity") != "refused":
        return
    host = event.data["host"]
    gap = Gap.UNDECLARED_HOST
    remedy = "Declare it under `outbound` in an agent file, or make a fake with `minutehand provider add`."
    if is_bystander(host) or is_update_check(host, event.data["path"]):
        note_turned_away(history, event.at)
        gap = Gap.REFUSED_TELEMETRY
        remedy = "It is taken for telemetry or an update check, which an agent does without."
    if history.first_time("host", host, gap):
        message = f"The agent called {host}, which has no fake, and was refused. {remedy}"
        yield gap.finding(event.at, message, "outbound", (event.seq,))


def no_calls(history: History, event: Event) -> Iterator[Finding]:
    if not history.calls:
        message = (
            "The agent made no call that reached a fake, so there is nothing to judge. "
            "`minutehand doctor -- COMMAND` shows whether its clients miss the fakes."
        )
        held_to = "a run passes only on what the agent did (built in)"
        yield Gap.NO_CALLS.finding(event.at, message, held_to, (event.seq,))


def model_down(history: History, event: Event) -> Iterator[Finding]:
    """A real model that was down is no fault of the agent's, and leaves it unproved."""
    failed = history.failed_model_calls
    if failed:
        first = failed[0].data
        why = first.get("error") or f"{first['host']} answered {first['status']}"
        if first.get("status") in (401, 403):
            hint = " Check the API key."
        else:
            hint = ""
        message = f"{counted(len(failed), 'call')} to the agent's model got no answer, even on a retry: {why}.{hint}"
        held_to = history.setting.agent_source.cite("model")
        yield Gap.MODEL_DOWN.finding(failed[0].at, message, held_to, (failed[0].seq,))
