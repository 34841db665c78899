"""One simulated world: its services, its people and its future. It does no I/O but to write the record."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from minutehand.checks.agent_errors import agent_errors
from minutehand.checks.declared.rules import assess
from minutehand.checks.declared.unexercised import unexercised
from minutehand.fake.handler.pushes import NeedsHandshake
from minutehand.files.scenario.people import Person
from minutehand.files.setting import Setting
from minutehand.model.acts import AGENT, Booked, Changed, Decided, Refused, Said, Saw
from minutehand.model.errors import BadFiles
from minutehand.model.events import Event, Verdict
from minutehand.model.moments import stamp
from minutehand.model.outcome import Wait
from minutehand.model.state import State
from minutehand.model.verdict import Gap
from minutehand.model.wire import Hangup, Request, Response
from minutehand.record.writer import Writer
from minutehand.router.catalog import Catalog
from minutehand.world.agenda import Agenda
from minutehand.world.fakes import Services
from minutehand.world.faults import LOST, Faults
from minutehand.world.happenings import Happenings
from minutehand.world.journal import Journal
from minutehand.world.memory import Memory
from minutehand.world.model_log import Models
from minutehand.world.replies import Cast
from minutehand.world.seeding import Seeding
from minutehand.world.unknown_ids import UnknownIds, says_not_found
from minutehand.world.validation import unworkable


class NeedsToWait(Exception):
    def __init__(self, provider: str, wait: Wait) -> None:
        self.provider = provider
        self.wait = wait


class World:
    def __init__(self, setting: Setting, catalog: Catalog, record: Writer) -> None:
        self.setting = setting
        self.catalog = catalog
        self.record = record
        self.state = State()
        self.agenda = Agenda(self.state)
        self.journal = Journal(setting, self.state, record)
        self.history = self.journal.history
        self.services = Services(
            setting.scenario, catalog, self.state, self.agenda, self.journal, record.redactor
        )
        self.memory = Memory(self)
        self.models = Models(self)
        self.cast = Cast(self)
        self.happenings = Happenings(self)
        self.faults = Faults(setting.scenario, self.state)
        self._unknown_ids = UnknownIds(self.state)
        self.journal.witnesses.append(self._unknown_ids.gaps)

    @property
    def now(self) -> datetime:
        return self.journal.now

    def describe(self, **facts: Any) -> None:
        self.record.describe(
            {**_description(self.setting), "run_id": self.record.path.stem, **facts}
        )
        self.describe_people()

    def describe_people(self) -> None:
        """Again whenever one changes, or their leave becomes fixed."""
        self.record.describe(
            {"people": [self._portrait(one) for one in self.setting.scenario.people]}
        )

    def begin(self, **facts: Any) -> None:
        """Describe the run, with any further `facts` about it, and put in place what the scenario starts with."""
        self.describe(**facts)
        self.journal.add("start", {"name": self.setting.scenario.name})
        scenario = self.setting.scenario
        problems = unworkable(self.setting, self.catalog)
        if problems:
            raise BadFiles(problems)
        Seeding(self).play()
        self.memory.seed()
        self.happenings.book()
        for place, restart in enumerate(scenario.restarts):
            if restart.after:
                self.agenda.book(
                    f"kill/{place}", scenario.moment(restart.after), "kill", {"place": place}
                )
        self.journal.checkpoint()
        self.journal.commit()

    def advance(self, to: datetime) -> None:
        """Play all that is due by then."""
        while (due := self.agenda.next_at) and due <= to:
            self.journal.now = max(self.now, due)
            self.agenda.fire_next()
        self.journal.now = max(self.now, to)

    def call(self, provider: str, request: Request) -> Response | Hangup:
        """Let a fake answer the agent."""
        fake = self.services[provider]
        self.state.missed.clear()
        with self.state.transaction():
            if request.handshake:
                met = None
            else:
                met = self.faults.meet(provider, lambda: fake.operation_of(request))
            fault, declared = met or (None, None)
            refuses = fault and fault not in LOST
            if refuses:
                outcome = fake.refuse(request, self.now, str(fault))
            else:
                outcome = fake.call(request, self.now)
            if outcome.wait:
                raise NeedsToWait(provider, outcome.wait)
        missed = list(self.state.missed)
        if outcome.handshake:
            raise NeedsHandshake(outcome.handshake)
        if fault in LOST:
            unseen = tuple(act for act in outcome.acts if not isinstance(act, Saw))
            outcome = replace(outcome, response=None, acts=unseen, news=())
        self.record.redactor.learn(outcome.secrets)
        details = {
            "provider": provider,
            "operation": outcome.operation,
            "fidelity": outcome.fidelity,
        }
        unusual = {
            "write": outcome.write,
            "gaps": outcome.gaps,
            "fault": fault,
            "declared": declared,
        }
        refused = next((act for act in outcome.acts if isinstance(act, Refused)), None)
        unusual["refused"] = refused and refused.why
        unusual["not_found"] = refused and says_not_found(refused, outcome.response)
        unusual["acts"] = sum(
            isinstance(act, Said | Changed | Decided | Booked) for act in outcome.acts
        )
        unusual["news"] = sum(
            self.history.first_time("news", provider, one) for one in outcome.news
        )
        event = self.enter_call(
            request, outcome.response, **details, **{k: v for k, v in unusual.items() if v}
        )
        if refused:
            self._unknown_ids.note(event, outcome.response, missed)
        self.services.take(provider, outcome, event.seq)
        return outcome.response or Hangup()

    def enter_call(self, request: Request, response: Response | None, **details: Any) -> Event:
        """Record one of the agent's calls, whoever answered it."""
        return self.journal.add(
            "call", self.exchange(request, response) | details, actor=AGENT, request=request
        )

    def exchange(
        self, request: Request, response: Response | None, *, shared: bool = False
    ) -> dict[str, Any]:
        """A request and its response as an event's data. The record takes the secrets out as it stores them."""
        data = {
            "host": request.host,
            "method": request.method,
            "path": request.path,
            "request_headers": dict(request.headers),
            "query": request.query,
            "request_body": self.record.blob(request.body, shared=shared),
        }
        if request.direct:
            data["direct"] = True
        if response:
            data["status"] = response.status
            data["response_headers"] = dict(response.headers)
            data["response_body"] = self.record.blob(response.body, shared=shared)
            if response.trailers:
                data["response_trailers"] = dict(response.trailers)
        return data

    def note(self, gap: Gap, message: str, held_to: str, evidence: tuple[int, ...] = ()) -> None:
        """Declare a gap in the simulation, once. The message gives its cause and its remedy."""
        if self.history.first_time("note", gap.check, message):
            self.journal.find(gap.finding(self.now, message, held_to, evidence))

    def reach_deadline(self) -> None:
        """Judge what only the whole run can show."""
        self.journal.end_wake()
        if self.history.first_time("deadline"):
            deadline = self.journal.add("deadline", {})
            for finding in list(assess(self.history, deadline, self._query)):
                self.journal.find(finding)

    def end(self, stopped: str | None = None, **facts: Any) -> Verdict:
        """Give the verdict. `stopped` says why a run ends before its time."""
        self.journal.end_wake()
        if not stopped:
            self.reach_deadline()
        elif stopped == "stuck":
            for finding in list(agent_errors(self.history, self.history.lives[-1], self.now)):
                self.journal.find(finding)
        if stopped or not self.history.calls:
            untried = []
        else:
            untried = list(unexercised(self.history))
        verdict = self.journal.verdict()
        self.journal.add("end", {"verdict": verdict, "stopped": stopped, "unexercised": untried})
        self.record.describe(facts)
        self.journal.commit()
        return verdict

    def _portrait(self, person: Person) -> dict[str, Any]:
        hours = person.working_hours
        return {
            **{name: getattr(person, name) for name in ("key", "name", "email", "title")},
            "timezone": str(person.hours.zone),
            "reply": person.reply.kind,
            "working_hours": hours
            and {
                "opens": f"{hours.opens:%H:%M}",
                "closes": f"{hours.closes:%H:%M}",
                "weekdays_only": hours.weekdays_only,
            },
            "leave": [
                {
                    "from": stamp(leaves),
                    "until": stamp(returns),
                    "reason": absence.reason,
                    "delegate": absence.delegate,
                }
                for absence, (leaves, returns) in self.history.leave(person.key)
            ],
        }

    def _query(self, sql: str) -> list[dict[str, Any]]:
        self.journal.commit()
        return self.record.query(sql).as_objects()


def _description(setting: Setting) -> Mapping[str, Any]:
    scenario = setting.scenario
    return {
        "created_at": datetime.now(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z"),
        "name": scenario.name,
        "owner": scenario.owner,
        "goal": scenario.goal,
        "seed": scenario.seed,
        "starts_at": stamp(scenario.starts_at),
        "ends_at": stamp(scenario.ends_at),
        "scenario": {"file": setting.scenario_source.file, "text": setting.scenario_source.text},
        "agent": {"file": setting.agent_source.file, "text": setting.agent_source.text},
    }
