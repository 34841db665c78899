"""Looks into each inbox just after the agent has done something, a minute later, and otherwise seldom."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

from minutehand.engine.inboxes.client import LIMIT, InboxClient, what_it_answered
from minutehand.engine.inboxes.items import take_items
from minutehand.engine.session import Session
from minutehand.files.agent_file.inboxes import Inbox
from minutehand.model.acts import INBOX
from minutehand.model.errors import CannotRun
from minutehand.model.events import (
    DeadlineEvent,
    DecidedEvent,
    Event,
    LaunchEvent,
    MemoryEvent,
    ModelCallEvent,
    PushEvent,
    SawEvent,
)
from minutehand.model.moments import shown
from minutehand.model.verdict import Gap
from minutehand.model.wire import Response
from minutehand.world.agenda_entries import InboxLook, InboxOpen

_JUST_AFTER = timedelta(milliseconds=100)
_ONCE_MORE = timedelta(minutes=1)
_SIGNS_OF_WORK = (LaunchEvent, PushEvent, SawEvent, ModelCallEvent, MemoryEvent, DecidedEvent)
_END_OF_STREAMED_EVENT = re.compile(rb"\r\n\r\n|\n\n|\r\r")
_LARGEST_EVENT_MIB = 16
_STREAMS = "inbox_streams"
"""The state's space of the streams that start the agent's work, and so are opened only once."""


@dataclass
class _Watch:
    """One list or stream that is looked into."""

    place: int
    inbox: Inbox
    owner: str | None
    """Whose list it is, where each person has their own."""
    is_busy: bool = False
    has_worked: bool = False
    trouble: str | None = None
    """What has been wrong since the last look that worked."""
    unread: bytes = b""

    def mark_working(self) -> None:
        self.has_worked = True
        self.trouble = None


class InboxWatcher:
    """Reads the agent's inboxes, and reports those that cannot be read."""

    def __init__(self, session: Session, client: InboxClient) -> None:
        self._session = session
        self._context = session.context
        self._client = client
        self._watches: dict[str, list[_Watch]] = {}
        """By the inbox's name."""

    def start(self) -> None:
        for place, inbox in enumerate(self._context.setting.agent.inboxes):
            owners = self._owners_of(inbox)
            self._watches[inbox.name] = [_Watch(place, inbox, owner) for owner in owners]
            if not owners:
                why = "it is listed for each person with a `credential`: none is."
                self._report(_Watch(place, inbox, None), why)
        self._context.agenda.on(InboxLook, self._look)
        self._context.agenda.on(InboxOpen, self._open)
        self._context.journal.subscribe(self._hear)
        self._look_soon()

    def _owners_of(self, inbox: Inbox) -> list[str | None]:
        if not inbox.is_personal:
            return [None]
        people = self._context.setting.scenario.people
        if "{credential}" in inbox.source.templates:
            return [person.key for person in people if person.credential]
        return [person.key for person in people]

    def _hear(self, event: Event) -> None:
        is_a_write = event.data.get("write")
        is_in_an_inbox = event.data.get("provider") == INBOX
        if is_a_write or is_in_an_inbox or isinstance(event, _SIGNS_OF_WORK):
            self._look_soon()
        elif isinstance(event, DeadlineEvent):
            self._report_the_unread()

    def _report_the_unread(self) -> None:
        for watches in self._watches.values():
            for watch in watches:
                if not watch.has_worked or (watch.trouble and self._session.running_since):
                    why = watch.trouble or "the agent was not running when it was looked for."
                    self._report(watch, why)

    def _look_soon(self) -> None:
        agenda = self._context.agenda
        soon = self._context.now + _JUST_AFTER
        for name in self._watches:
            key = f"inbox_look/{name}"
            planned_at = agenda.when(key)
            if not planned_at or planned_at >= soon:
                agenda.book(key, soon, InboxLook(name, once_more=True))

    def _look(self, look: InboxLook) -> None:
        """Book the next look, and give each of the inbox's lists a turn."""
        agenda = self._context.agenda
        name = look.inbox
        watches = self._watches.get(name)
        if not watches:
            return
        wait = watches[0].inbox.every.nominal
        if look.once_more:
            wait = min(wait, _ONCE_MORE)
        next_look = InboxLook(name, once_more=False)
        agenda.book(f"inbox_look/{name}", self._context.now + wait, next_look)
        if not self._session.running_since:
            return
        for watch in watches:
            if not watch.is_busy:
                key = f"inbox_open/{name}/{watch.owner}"
                agenda.book(key, self._session.take_turn(), InboxOpen(name, watch.owner))

    def _open(self, turn: InboxOpen) -> None:
        for watch in self._watches.get(turn.inbox, ()):
            if watch.owner == turn.owner and not watch.is_busy and self._session.running_since:
                self._request(watch)

    def _request(self, watch: _Watch) -> None:
        source = watch.inbox.source
        method = source.method or ("GET" if source.body is None else "POST")
        stream_key = f"{watch.inbox.name}/{watch.owner}"
        starts_work = watch.inbox.stream and method != "GET"
        if starts_work and self._context.state.get(_STREAMS, stream_key):
            watch.has_worked = True
            return
        values = self._client.values_for(watch.owner)
        hear = partial(self._streamed, watch) if watch.inbox.stream else None
        watch.is_busy = self._client.send(source, method, values, partial(self._ended, watch), hear)
        if not watch.is_busy:
            self._suspect(watch, "no web server of the agent's answers there")
        elif starts_work:
            self._context.state.put(_STREAMS, stream_key, {"opened": True})
            self._session.wake("inbox", self._context.journal.seq)

    def _ended(self, watch: _Watch, response: Response | None) -> None:
        watch.is_busy = False
        watch.unread = b""
        if not response:
            if watch.inbox.list or not watch.has_worked:
                self._suspect(watch, f"it hung up, or gave no answer in {LIMIT.seconds} seconds")
        elif response.status >= 500:
            self._suspect(watch, what_it_answered(response))
        elif response.status >= 300:
            remedy = "Check the path, and any `headers` that it needs."
            self._report(watch, f"{what_it_answered(response)}. {remedy}")
        elif watch.inbox.stream:
            self._check_that_it_streamed(watch, response)
        else:
            watch.mark_working()
            try:
                self._take(watch, json.loads(response.body))
            except (ValueError, RecursionError):
                self._report(watch, f"{what_it_answered(response)}, which is not JSON.")

    def _check_that_it_streamed(self, watch: _Watch, response: Response) -> None:
        content_type = response.headers.get("content-type", "")
        if "event-stream" not in content_type:
            why = (
                f"its answer is `{content_type}`, and no event stream. "
                "Use `list` in place of `stream`."
            )
            self._report(watch, why)

    def _streamed(self, watch: _Watch, piece: bytes) -> None:
        watch.mark_working()
        *events, watch.unread = _END_OF_STREAMED_EVENT.split(watch.unread + piece)
        if len(watch.unread) > _LARGEST_EVENT_MIB * 2**20:
            watch.unread = b""
            self._report(watch, f"an event is larger than the limit of {_LARGEST_EVENT_MIB} MiB.")
        if self._session.is_over or not events:
            return
        self._session.catch_up()
        for event in events:
            with suppress(ValueError, RecursionError):  # A stream also holds pings, and words.
                self._take(watch, json.loads(_data_of(event)))
        self._session.settle()

    def _take(self, watch: _Watch, answer: Any) -> None:
        try:
            take_items(self._context, watch.inbox, watch.owner, answer)
        except CannotRun as error:
            self._report(watch, str(error))

    def _suspect(self, watch: _Watch, why: str) -> None:
        """Remember a trouble that may pass, as when the agent is still starting."""
        if watch.trouble and watch.has_worked:
            return
        since = f"since {shown(self._context.now)}, " if watch.has_worked else ""
        watch.trouble = f"{since}{why}. The agent or the address is at fault."

    def _report(self, watch: _Watch, why: str) -> None:
        context = self._context
        if not context.history.first_time("dead inbox", watch.place):
            return
        url = watch.inbox.source.url.partition("?")[0]
        message = context.record.redactor.text(f"The inbox at {url} could not be read: {why}")
        key = "list" if watch.inbox.list else "stream"
        held_to = context.setting.agent_source.cite("inboxes", watch.place, key)
        context.journal.note(Gap.DEAD_INBOX, message, held_to)


def _data_of(streamed_event: bytes) -> bytes:
    lines = [line for line in streamed_event.splitlines() if line.startswith(b"data:")]
    return b"\n".join(line.removeprefix(b"data:") for line in lines)
