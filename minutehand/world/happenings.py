"""Plays what the scenario says that people do unprompted."""

from typing import TYPE_CHECKING, Any

from minutehand.files.load import RecordedSource
from minutehand.files.scenario import happenings as kinds
from minutehand.files.scenario.happenings import AnyHappening
from minutehand.files.scenario.initial_state import CHAT, FILES, TRACKER
from minutehand.files.scenario.templates import filled
from minutehand.history.history import Item
from minutehand.model import moves
from minutehand.model.acts import AGENT, INBOX
from minutehand.model.errors import BadFiles, CannotRun
from minutehand.model.verdict import Gap

if TYPE_CHECKING:
    from minutehand.world.world import World


class Happenings:
    def __init__(self, world: "World") -> None:
        self._world = world
        world.agenda.on("happening", self._fire)

    def book(self) -> None:
        """Put them all on the agenda. Raises `BadFiles` if one could not happen whatever the agent did."""
        setting = self._world.setting
        scenario = setting.scenario
        if scenario.happenings and not isinstance(setting.scenario_source, RecordedSource):
            from minutehand.world.rehearsal import (
                unplayable,
            )  # It makes a world, and a world imports this module.

            problems = unplayable(setting, self._world.catalog)
            if problems:
                raise BadFiles(problems)
        for place, happening in enumerate(scenario.happenings):
            self._world.agenda.book(
                f"happening/{place}",
                scenario.moment(happening.after),
                "happening",
                {"place": place},
            )

    def play(self, one: AnyHappening) -> None:
        """Raises `CannotRun` if it cannot happen."""
        by = one.person
        provider = one.provider or CHAT
        match one:
            case kinds.Posts():
                for n in range(1, one.times + 1):
                    self._post(
                        one.model_copy(update={"text": one.text.replace("{n}", str(n))})
                        if one.times > 1
                        else one
                    )
            case kinds.Edits():
                provider, item = self._named(one.key)
                self._perform(provider, moves.Edit(by=by, item=item, text=self._text(one.text)))
            case kinds.Deletes():
                provider, item = self._named(one.key)
                self._perform(provider, moves.Delete(by=by, item=item))
            case kinds.Reacts():
                if one.key:
                    provider, item = self._named(one.key)
                else:
                    provider, item = self._agents_latest(by)
                self._perform(provider, moves.React(by=by, item=item, emoji=one.emoji.strip(":")))
            case kinds.Joins() | kinds.AddsAgent():
                self._perform(
                    provider,
                    moves.Join(
                        by=by, who=by if one.kind == "joins" else AGENT, channel=one.channel
                    ),
                )
            case kinds.OpensAgent():
                self._perform(provider, moves.OpenAgent(by=by))
            case kinds.Commands():
                command = "/" + one.command.lstrip("/")
                move = moves.Command(
                    by=by, command=command, text=self._text(one.text), channel=one.channel
                )
                self._perform(provider, move)
            case kinds.OnTicket():
                self._ticket(one)
            case kinds.OnDocument():
                self._document(one)

    def _fire(self, booked: dict[str, Any]) -> None:
        setting = self._world.setting
        place = booked["place"]
        try:
            self.play(setting.scenario.happenings[place])
        except CannotRun as error:
            message = f"happenings[{place}] could not happen, so the world is not the one declared: {error}"
            self._world.note(Gap.DID_NOT_HAPPEN, message, setting.cite("happenings", place))

    def _post(self, post: kinds.Posts) -> None:
        provider = post.provider or self._provider_of(post.channel)
        where = None
        thread = None
        if post.in_thread_of:
            provider, thread = self._named(post.in_thread_of)
            parent = self._world.history.by_item.get((provider, thread))
            if parent:
                where = parent.said.where
                thread = thread
            else:
                where = thread
                thread = None
        channel = None if where else post.channel
        move = moves.Say(
            by=post.person,
            text=self._text(post.text),
            where=where,
            channel=channel,
            thread=thread,
            subject=post.subject,
        )
        self._perform(provider, move, post.key)

    def _ticket(self, one: kinds.OnTicket) -> None:
        by = one.person
        title = one.title and self._text(one.title)
        body = one.body and self._text(one.body)
        found = self._world.history.named(one.key or title or "")
        if title and not found:
            provider = one.provider or TRACKER
            details = {"assignee": one.assignee, "state": one.state, "key": one.key}
            move = moves.OpenTicket(
                by=by,
                project=one.project,
                title=title,
                body=body or "",
                labels=one.labels or (),
                **details,
            )
            item = self._perform(provider, move, one.key, title)
        else:
            provider, item = found or self._named(one.key or "")
            changes = {
                "title": title if one.key else None,
                "body": body,
                "assignee": one.assignee,
                "state": one.state,
            }
            if any(changes.values()) or one.labels is not None or one.delete:
                self._perform(
                    provider,
                    moves.ChangeTicket(
                        by=by, item=item, labels=one.labels, delete=one.delete, **changes
                    ),
                )
        if one.comment:
            self._perform(provider, moves.Say(by=by, text=self._text(one.comment), where=item))

    def _document(self, one: kinds.OnDocument) -> None:
        found = self._world.history.named(one.key or one.title or "")
        provider, item = found or (
            (one.provider or FILES, None) if one.title else self._named(one.key or "")
        )
        shared = ({} if item else {AGENT: "writer"}) | {
            share.person: share.role for share in one.shared_with
        }
        if one.key or not item:
            title = one.title
        else:
            title = None
        text = one.text and self._text(one.text)
        if title or text or shared or one.folder:
            move = moves.WriteDocument(
                by=one.person,
                item=item,
                title=title,
                text=text,
                folder=one.folder,
                shared_with=tuple(shared.items()),
            )
            item = self._perform(provider, move, one.key, one.title) or item
        if one.comment:
            self._perform(
                provider, moves.Say(by=one.person, text=self._text(one.comment), where=item)
            )

    def _named(self, name: str) -> Item:
        found = self._world.history.named(name)
        if found:
            return found
        raise CannotRun(f"nothing has the key or title `{name}` by then.")

    def _agents_latest(self, person: str) -> Item:
        for message in reversed(self._world.history.messages.values()):
            if (
                message.said.by == AGENT
                and message.provider != INBOX
                and person in (*message.said.to, *message.said.readers)
            ):
                return message.provider, message.said.item
        raise CannotRun("the agent has said nothing to react to by then.")

    def _provider_of(self, name: str | None) -> str:
        return next(
            (one.provider for one in self._world.setting.scenario.channels if one.name == name),
            CHAT,
        )

    def _perform(self, provider: str, move: moves.Move, *names: str | None) -> str | None:
        return self._world.services.make(provider, move, names)

    def _text(self, template: str) -> str:
        return filled(template, self._world.setting.scenario.starts_at)
