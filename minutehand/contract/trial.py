"""One provider's contract test. Each request is tried on the same world and undone, so that a failure can shrink."""

import traceback
import warnings
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from minutehand.compiler.infer.words import words
from minutehand.contract.drafts import Draft, Drafts
from minutehand.contract.judge import Judge, succeeded
from minutehand.contract.links import Links, parsed
from minutehand.contract.search import Search
from minutehand.fake import Fake, Provider
from minutehand.fake.resources import paths
from minutehand.fake.resources.rows import OWN
from minutehand.fake.spec.completion import Completion
from minutehand.fake.spec.operation import Operation
from minutehand.fake.spec.templates import dig
from minutehand.model.acts import AGENT, Booked, Changed, Refused, Said
from minutehand.model.errors import CannotRun
from minutehand.model.moves import (
    AddEvent,
    AddRecord,
    Enrol,
    OpenChannel,
    OpenTicket,
    Say,
    WriteDocument,
)
from minutehand.model.outcome import Outcome
from minutehand.model.state import State
from minutehand.model.wire import Request

SHRINKS = 150
START = datetime(2026, 1, 5, 9, tzinfo=UTC)
_NOON = START + timedelta(days=1, hours=3)
_ENDING = {"delete", "remove", "purge", "stop", "revoke", "disable"}
_OPENING = (
    Enrol(key="sam", name="Sam Okafor", email="sam@example.com"),
    OpenChannel(name="office", members=(AGENT, "sam")),
    Say(by="sam", text="Hello", channel="office"),
    Say(by="sam", text="Hello"),
    OpenTicket(by="sam", project="Office", title="Order laptops"),
    WriteDocument(by=AGENT, title="Plan"),
    AddEvent(by=AGENT, title="Review", starts_at=_NOON, ends_at=_NOON + timedelta(hours=1)),
    AddEvent(
        by="sam",
        title="Lunch",
        starts_at=_NOON,
        ends_at=_NOON + timedelta(hours=1),
        attendees=(AGENT,),
    ),
)


@dataclass(frozen=True)
class Failure:
    operation: str
    problem: str
    request: str
    response: str


@dataclass
class Findings:
    requests: int = 0
    succeeded: set[str] = field(default_factory=set)
    untested: dict[str, str] = field(default_factory=dict)
    """The operations for which no request could be made, and why."""
    failures: dict[str, Failure] = field(default_factory=dict)


class _Broken(AssertionError):
    pass


class _Enough(BaseException):
    """Ends a shrinking. It passes by the handlers of `Exception`."""


class Trial:
    def __init__(
        self, provider: Provider, seed: int, examples: int, neighbours: Iterable[Provider] = ()
    ) -> None:
        """`neighbours` share its collections, and may be the ones that make its accounts."""
        self.found = Findings()
        self._provider = provider
        self._fake = Fake(provider, State(), seed, rate_limits=False)
        self._players = [self._fake, *(Fake(other, self._fake.state, seed) for other in neighbours)]
        self._modelled = [
            one for one in provider.operations.values() if provider.handler(("operation", one.id))
        ]
        self._drafts = Drafts(provider, self._modelled, seed, examples)
        self._judge, self._links = Judge(provider), Links(self._fake)
        self._search = Search(provider, self._links, Completion(provider.schemas, {}, START))
        self._now = START
        self._drawn: dict[str, list[tuple[Draft, bool]]] = {}
        self._readers = {
            generic.resource: one
            for one in reversed(self._modelled)
            if (generic := self._links.generic(one.id)) and generic.binding.does == "read"
        }

    def run(self) -> Findings:
        for move in _OPENING:
            with suppress(CannotRun):
                player = next((fake for fake in self._players if fake.can(type(move))), self._fake)
                for act in player.perform(move, self._now).acts:
                    if isinstance(act, Changed):
                        self._links.notice(act.item, f"{act.kind} id")
                    elif isinstance(act, Said):
                        self._links.notice(act.item, "message id")
                        self._links.notice(act.where, "channel conversation chat team id")
        waiting = sorted(self._modelled, key=self._turn)
        again = False
        with warnings.catch_warnings(action="ignore"):
            while waiting:
                for operation in waiting:
                    self._test(operation, again)
                done = (
                    self.found.succeeded | self.found.failures.keys() | self.found.untested.keys()
                )
                left = [operation for operation in waiting if operation.id not in done]
                # What they lacked may have been made since.
                if len(left) < len(waiting):
                    waiting = left
                else:
                    waiting = []
                again = True
        return self.found

    def _turn(self, operation: Operation) -> tuple[int, int]:
        """Reads that need nothing, then what creates, from the top down, then the rest."""
        generic = self._links.generic(operation.id)
        depth = operation.path.count("{")
        if generic:
            makes = (
                generic.binding.does in ("create", "upsert")
                or self._provider.manifest.resources[generic.resource].seeded
            )
            return 1 if makes else 2, depth
        return (
            1 if operation.method == "POST" else 2
        ) if operation.write else 2 if depth else 0, depth

    def _test(self, operation: Operation, again: bool) -> None:
        plainest = self._plainest(operation)
        if not plainest:
            return
        # Hypothesis cannot draw for one test inside another.
        generic = self._links.generic(operation.id)
        if generic and generic.resource in self._readers:
            self._plainest(self._readers[generic.resource])
        self._links.learn_rows()
        self._seed_records(plainest)
        working = self._search.working(plainest, self._refusal)
        if again and not working:
            return
        successes: list[tuple[Draft, Outcome]] = []
        since_failure = 0

        def attempt(draft: Draft, linked: bool) -> None:
            nonlocal since_failure
            since_failure += operation.id in self.found.failures
            if since_failure > (SHRINKS if len(self.found.failures) <= 3 else 0):
                raise _Enough
            if linked:
                draft = self._links.linked(draft)
                if working:
                    draft = replace(draft, in_path=working.in_path)
            with self._fake.state.transaction(keep=False):
                outcome = self._lifecycle(draft)
                if succeeded(outcome) and outcome.operation == operation.id:
                    successes.append((draft, outcome))

        with suppress(_Broken, _Enough):
            if working:
                attempt(working, False)
            try:
                for draft, linked in self._drawn[operation.id]:
                    attempt(draft, linked)
            except _Broken:
                with suppress(Exception):
                    self._drafts.each(operation, attempt)
                return
            request = (working or self._links.linked(plainest)).request(self._provider)
            if request.body:
                unreadable = [replace(request, body=b"{")]
            else:
                unreadable = []
            for bad in (replace(request, headers={}, query=""), *unreadable):
                with self._fake.state.transaction(keep=False):
                    self._ask(operation, bad)
            for draft, outcome in successes[:1]:
                self._keep(draft, outcome)

    def _refusal(self, draft: Draft) -> str | None:
        """What the fake says against it. Judging costs more than answering, so it waits for a draft that is taken."""
        try:
            with self._fake.state.transaction(keep=False):
                outcome = self._fake.call(draft.request(self._provider), self._now)
        except Exception:  # It is taken, and so is reported.
            return None
        if succeeded(outcome) and outcome.operation == draft.operation.id:
            return None
        return " ".join(
            [
                *(f"{act.code} {act.detail}" for act in outcome.acts if isinstance(act, Refused)),
                *outcome.gaps,
            ]
        )

    def _plainest(self, operation: Operation) -> Draft | None:
        if operation.id not in self._drawn:
            drawn = self._drawn[operation.id] = []
            try:
                self._drafts.each(operation, lambda draft, linked: drawn.append((draft, linked)))
            except (
                Exception
            ) as error:  # schemathesis has many ways to say that it finds no value for a schema.
                self.found.untested[operation.id] = (
                    f"{type(error).__name__}: {' '.join(str(error).split())[:200]}"
                )
                drawn.clear()
        return next((draft for draft, _ in self._drawn[operation.id]), None)

    def _seed_records(self, draft: Draft) -> None:
        """A row for a resource that no operation creates, under a key that its paths allow."""
        generic = self._links.generic(draft.operation.id)
        if (
            not generic
            or not (resource := self._provider.manifest.resources[generic.resource]).seeded
        ):
            return
        reader = self._readers.get(generic.resource)
        if reader and (read := self._plainest(reader)):
            draft = read
        draft, names = (
            self._links.linked(draft),
            paths.renaming(draft.operation.path, resource.path),
        )
        if not self._links.rows(generic.resource):
            values = {new: draft.in_path[old] for old, new in names.items()}
            with suppress(CannotRun):
                self._fake.perform(AddRecord(resource=generic.resource, values=values), self._now)
            self._links.learn_rows()

    def _keep(self, draft: Draft, outcome: Outcome) -> None:
        """What a request made stays, for later ones to find. What it changed stays only if it is a sample's doing."""
        operation = draft.operation
        self.found.succeeded.add(operation.id)
        hows = {act.how if isinstance(act, Changed) else type(act) for act in outcome.acts}
        meant = operation.id in self._provider.manifest.samples or (
            not hows and operation.method == "POST"
        )
        ends = operation.method == "DELETE" or _ENDING & {*words(operation.id)}
        if not outcome.write:
            # Even a read may leave something, such as a receipt.
            self._links.learn(draft, self._fake.call(draft.request(self._provider), self._now))
        elif hows & {"created", Said, Booked} or (meant and not ends):
            # A second is left where a later request uses the first up, as sending does a draft.
            request = draft.request(self._provider)
            for earlier in ((), (request,)):
                self._links.learn(draft, self._ask(operation, request, *earlier))
                self._now += timedelta(seconds=1)

    def _lifecycle(self, draft: Draft) -> Outcome:
        """What was created can be read, and what was deleted cannot."""
        operation = draft.operation
        request = draft.request(self._provider)
        generic = self._links.generic(operation.id)
        if generic:
            before = {row[OWN]["place"]: row[OWN] for row in self._links.rows(generic.resource)}
        else:
            before = {}
        outcome = self._ask(operation, request)
        reader = generic and self._readers.get(generic.resource)
        if not (
            generic
            and reader
            and succeeded(outcome)
            and outcome.operation == operation.id
            and outcome.response
        ):
            return outcome
        after = {row[OWN]["place"]: row[OWN] for row in self._links.rows(generic.resource)}
        resource = self._provider.manifest.resources[generic.resource]
        creates = generic.binding.does == "create"
        touched = [
            own for place, own in (after | before).items() if (place in after) != (place in before)
        ]
        if (
            creates
            and not touched
            and (key := dig(parsed(outcome.response.body), resource.key.field))
        ):
            names = paths.renaming(operation.path, resource.path)
            touched = [
                {"key": key, "within": {new: draft.in_path[old] for old, new in names.items()}}
            ]
        if (
            touched
            and generic.binding.does in ("create", "delete")
            and (read := self._plainest(reader))
        ):
            again = self._links.aimed(read, touched[0]["within"], touched[0]["key"]).request(
                self._provider
            )
            seen = self._ask(operation, again, request)
            lost = creates and seen.response and seen.response.status == 404
            if seen.operation == reader.id and (lost or (not creates and succeeded(seen))):
                problem = (
                    "What it created cannot be read."
                    if creates
                    else "What it deleted can still be read."
                )
                raise self._fail(operation, problem, seen, request, again)
        return outcome

    def _ask(self, operation: Operation, request: Request, *earlier: Request) -> Outcome:
        self.found.requests += 1
        try:
            outcome = self._fake.call(request, self._now)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            problem = (
                f"{type(error).__name__} at {frame.filename}:{frame.lineno}: {str(error)[:300]}"
            )
            raise self._fail(operation, problem, None, *earlier, request) from None
        problem = self._judge.fault(outcome)
        if problem:
            raise self._fail(operation, problem, outcome, *earlier, request)
        return outcome

    def _fail(
        self, operation: Operation, problem: str, outcome: Outcome | None, *requests: Request
    ) -> _Broken:
        asked = "\n".join(map(_shown, requests))
        response = outcome and outcome.response
        if response:
            answer = f"{response.status} {response.body.decode(errors='replace')}"
        else:
            answer = ""
        earlier = self.found.failures.get(operation.id)
        if not earlier or len(asked) < len(earlier.request):
            self.found.failures[operation.id] = Failure(operation.id, problem, asked, answer)
        return _Broken()


def _shown(request: Request) -> str:
    if request.query:
        query = f"?{request.query}"
    else:
        query = ""
    return (
        f"{request.method} {request.path}{query} {request.body.decode(errors='replace')}".rstrip()
    )
