"""What a scenario says is there before the agent starts, put there through the providers' own operations."""

from collections.abc import Callable
from datetime import datetime
from typing import TYPE_CHECKING, Any

from minutehand.fake.handler import real_ids
from minutehand.files.scenario.initial_state import (
    CalendarEntry,
    Channel,
    Document,
    RealId,
    Record,
    Ticket,
)
from minutehand.files.scenario.templates import filled
from minutehand.model.acts import AGENT
from minutehand.model.errors import BadFiles, CannotRun, Problem
from minutehand.model.moves import (
    AddEvent,
    AddRecord,
    ArchiveChannel,
    Move,
    OpenChannel,
    OpenTicket,
    Provide,
    Say,
    WriteDocument,
)

if TYPE_CHECKING:
    from minutehand.world.world import World


class Seeding:
    def __init__(self, world: "World") -> None:
        self._world = world
        self._scenario = world.setting.scenario

    def play(self) -> None:
        source = self._world.setting.scenario_source
        problems = []
        steps: list[tuple[str, Callable[[Any], None]]] = [
            ("ids", self._declare),
            ("channels", self._channel),
            ("tickets", self._ticket),
            ("documents", self._document),
            ("events", self._event),
            ("records", self._record),
            ("ids", self._provide),
        ]
        for key, put in steps:
            for place, entry in enumerate(getattr(self._scenario, key)):
                try:
                    put(entry)
                except CannotRun as error:
                    problems.append(
                        Problem(source.file, source.line(key, place), f"{key}[{place}]: {error}")
                    )
        if problems:
            raise BadFiles(problems)

    def _declare(self, real: RealId) -> None:
        real_ids.declare(
            self._world.state,
            self._world.catalog.load(real.provider),
            real.kind,
            real.name,
            real.id,
        )

    def _provide(self, real: RealId) -> None:
        fake = self._world.services[real.provider]
        if fake.can(Provide) and real_ids.find(fake.state, fake.provider, real.kind, real.name):
            self._perform(
                real.provider, Provide(kind=real.kind, name=real.name), self._scenario.starts_at
            )

    def _channel(self, channel: Channel) -> None:
        start = self._scenario.starts_at
        provider = channel.provider
        everybody = [
            person.key for person in self._scenario.people if person.account != "deactivated"
        ]
        authors = [post.by for first in channel.history for post in (first, *first.replies)]
        members = [*(everybody if channel.members is None else channel.members), *authors]
        members = tuple(dict.fromkeys(members + [AGENT] * channel.agent_member))
        opening = OpenChannel(
            name=channel.name, members=members, topic=channel.topic, private=channel.private
        )
        self._world.services[provider].perform(opening, start)
        for post in sorted(channel.history, key=lambda post: -post.ago.nominal):
            at = start - post.ago.nominal
            first = Say(by=post.by, text=self._text(post.text), channel=channel.name)
            thread = self._perform(provider, first, at, post.key)
            for reply in post.replies:
                if reply.ago.nominal:
                    at = max(at, start - reply.ago.nominal)
                move = Say(
                    by=reply.by, text=self._text(reply.text), channel=channel.name, thread=thread
                )
                self._perform(provider, move, at)
        if channel.archived:
            self._world.services[provider].perform(ArchiveChannel(name=channel.name), start)

    def _ticket(self, ticket: Ticket) -> None:
        start = self._scenario.starts_at
        move = OpenTicket(
            by=ticket.by or self._scenario.somebody(but=ticket.assignee),
            project=ticket.project,
            title=self._text(ticket.title),
            body=self._text(ticket.body),
            assignee=ticket.assignee,
            state=ticket.state,
            labels=ticket.labels,
            key=ticket.key,
        )
        opened = start - max(
            span.nominal for span in (ticket.ago, *(one.ago for one in ticket.comments))
        )
        item = self._perform(ticket.provider, move, opened, ticket.key, ticket.title)
        for comment in sorted(ticket.comments, key=lambda comment: -comment.ago.nominal):
            move = Say(by=comment.by, text=self._text(comment.text), where=item)
            self._perform(ticket.provider, move, start - comment.ago.nominal)

    def _document(self, document: Document) -> None:
        owner = document.owner or self._scenario.somebody()
        shared = {AGENT: "writer"} | {share.person: share.role for share in document.shared_with}
        move = WriteDocument(
            by=owner,
            title=document.title,
            text=self._text(document.text),
            kind=document.kind,
            folder=document.folder,
            shared_with=tuple(share for share in shared.items() if share[0] != owner),
        )
        self._perform(
            document.provider, move, self._scenario.starts_at, document.key, document.title
        )

    def _event(self, entry: CalendarEntry) -> None:
        if entry.after:
            starts_at = self._scenario.moment(entry.after)
        else:
            starts_at = entry.starts_at
        assert starts_at
        move = AddEvent(
            by=entry.organiser or AGENT,
            title=entry.title,
            starts_at=starts_at,
            ends_at=starts_at + entry.lasts.nominal,
            attendees=entry.attendees,
            text=self._text(entry.text),
            recurrence=entry.recurrence,
            calendar=entry.calendar,
        )
        self._perform(entry.provider, move, self._scenario.starts_at, entry.key, entry.title)

    def _record(self, record: Record) -> None:
        move = AddRecord(resource=record.resource, values=record.values)
        self._perform(record.provider, move, self._scenario.starts_at)

    def _perform(self, provider: str, move: Move, at: datetime, *names: str | None) -> str | None:
        return self._world.services.make(provider, move, names, at=at, seeded=True)

    def _text(self, template: str) -> str:
        return filled(template, self._scenario.starts_at)
