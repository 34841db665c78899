"""Looks into each inbox just after the agent has done something, a minute later, and otherwise seldom."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial
from typing import Any

from minutehand.engine.inboxes.client import LIMIT, Line, refusal
from minutehand.engine.inboxes.items import take_items
from minutehand.engine.session import Stage
from minutehand.files.agent_file.inboxes import Inbox
from minutehand.model.acts import INBOX
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event
from minutehand.model.moments import shown
from minutehand.model.verdict import Gap
from minutehand.model.wire import Response

_JUST_AFTER = timedelta(milliseconds=100)
_ONCE_MORE = timedelta(minutes=1)
_SIGNS_OF_WORK = ("launch", "push", "saw", "model_call", "memory", "decided")
_EVENT_END = re.compile(rb"\r\n\r\n|\n\n|\r\r")
_LARGEST_EVENT = 2**24
_STREAMS = "inbox_streams"


@dataclass
class _Watch:
    place: int
    inbox: Inbox
    owner: str | None
    """Whose list it is, where each person has their own."""
    busy: bool = False
    worked: bool = False
    trouble: str | None = None
    """What has been wrong since the last look that worked."""
    unread: bytes = b""


class Lookout:
    def __init__(self, stage: Stage, line: Line) -> None:
        self._stage = stage
        world = stage.world
        self._world = world
        self._line = line
        self._watches: dict[str, list[_Watch]] = {}
        for place, inbox in enumerate(world.setting.agent.inboxes):
            signs_in = "{credential}" in inbox.source.templates
            owners = [
                one.key for one in world.setting.scenario.people if one.credential or not signs_in
            ]
            self._watches[inbox.name] = [
                _Watch(place, inbox, key) for key in (owners if inbox.is_personal else [None])
            ]
            if not self._watches[inbox.name]:
                self._report(
                    _Watch(place, inbox, None),
                    "it is listed for each person with a `credential`: none is.",
                )
        world.agenda.on("inbox_look", self._look)
        world.agenda.on("inbox_open", self._open)
        world.journal.listeners.append(self._hear)
        self._look_soon()

    def _hear(self, event: Event) -> None:
        if (
            event.kind in _SIGNS_OF_WORK
            or event.data.get("write")
            or event.data.get("provider") == INBOX
        ):
            self._look_soon()
        elif event.kind == "deadline":
            for watch in (one for watches in self._watches.values() for one in watches):
                if not watch.worked or (watch.trouble and self._stage.running_since):
                    self._report(
                        watch, watch.trouble or "the agent was not running when it was looked for."
                    )

    def _look_soon(self) -> None:
        agenda = self._world.agenda
        soon = self._world.now + _JUST_AFTER
        for name in self._watches:
            if (agenda.when(key := f"inbox_look/{name}") or soon) >= soon:
                agenda.book(key, soon, "inbox_look", {"inbox": name, "once_more": True})

    def _look(self, booked: dict[str, Any]) -> None:
        world = self._world
        name = booked["inbox"]
        watches = self._watches.get(name)
        if not watches:
            return
        every = watches[0].inbox.every.nominal
        if booked["once_more"]:
            wait = min(every, _ONCE_MORE)
        else:
            wait = every
        world.agenda.book(
            f"inbox_look/{name}", world.now + wait, "inbox_look", booked | {"once_more": False}
        )
        for watch in (one for one in watches if not one.busy and self._stage.running_since):
            whose = {"inbox": name, "owner": watch.owner}
            world.agenda.book(
                f"inbox_open/{name}/{watch.owner}", self._stage.turn(), "inbox_open", whose
            )

    def _open(self, whose: dict[str, Any]) -> None:
        watch = next(
            (one for one in self._watches.get(whose["inbox"], ()) if one.owner == whose["owner"]),
            None,
        )
        if not watch or watch.busy or not self._stage.running_since:
            return
        source = watch.inbox.source
        key = f"{watch.inbox.name}/{watch.owner}"
        method = source.method or ("GET" if source.body is None else "POST")
        starts_work = watch.inbox.stream and method != "GET"
        if starts_work and self._world.state.get(_STREAMS, key):
            watch.worked = True
            return
        if watch.inbox.stream:
            hear = partial(self._streamed, watch)
        else:
            hear = None
        watch.busy = self._line.send(
            source, method, self._line.values_for(watch.owner), partial(self._ended, watch), hear
        )
        if not watch.busy:
            self._suspect(watch, "no web server of the agent's answers there")
        elif starts_work:
            self._world.state.put(_STREAMS, key, {"opened": True})
            self._stage.wake("inbox", self._world.journal.seq)

    def _ended(self, watch: _Watch, response: Response | None) -> None:
        watch.busy = False
        watch.unread = b""
        if not response:
            if watch.inbox.list or not watch.worked:
                self._suspect(watch, f"it hung up, or gave no answer in {LIMIT.seconds} seconds")
        elif response.status >= 500:
            self._suspect(watch, refusal(response))
        elif response.status >= 300:
            self._report(
                watch, f"{refusal(response)}. Check the path, and any `headers` that it needs."
            )
        elif watch.inbox.stream:
            if "event-stream" not in (kind := response.headers.get("content-type", "")):
                self._report(
                    watch,
                    f"its answer is `{kind}`, and no event stream. Use `list` in place of `stream`.",
                )
        else:
            watch.worked = True
            watch.trouble = None
            try:
                self._take(watch, json.loads(response.body))
            except (ValueError, RecursionError):
                self._report(watch, f"{refusal(response)}, which is not JSON.")

    def _streamed(self, watch: _Watch, piece: bytes) -> None:
        watch.worked = True
        watch.trouble = None
        *events, watch.unread = _EVENT_END.split(watch.unread + piece)
        if len(watch.unread) > _LARGEST_EVENT:
            watch.unread = b""
            self._report(
                watch, f"an event is larger than the limit of {_LARGEST_EVENT // 2**20} MiB."
            )
        if self._stage.over.is_set() or not events:
            return
        self._stage.catch_up()
        for event in events:
            data = b"\n".join(
                line.removeprefix(b"data:")
                for line in event.splitlines()
                if line.startswith(b"data:")
            )
            with suppress(ValueError, RecursionError):  # A stream also holds pings, and words.
                self._take(watch, json.loads(data))
        self._stage.settle()

    def _take(self, watch: _Watch, answer: Any) -> None:
        try:
            take_items(self._world, watch.inbox, watch.owner, answer)
        except CannotRun as error:
            self._report(watch, str(error))

    def _suspect(self, watch: _Watch, why: str) -> None:
        """It may pass, as when the agent is still starting."""
        if watch.worked:
            since = f"since {shown(self._world.now)}, "
        else:
            since = ""
        if not watch.trouble or not watch.worked:
            watch.trouble = f"{since}{why}. The agent or the address is at fault."

    def _report(self, watch: _Watch, why: str) -> None:
        world = self._world
        key = "list" if watch.inbox.list else "stream"
        if world.history.first_time("dead inbox", watch.place):
            message = (
                f"The inbox at {watch.inbox.source.url.partition('?')[0]} could not be read: {why}"
            )
            held_to = world.setting.agent_source.cite("inboxes", watch.place, key)
            world.note(Gap.DEAD_INBOX, world.record.redactor.body(message), held_to)
