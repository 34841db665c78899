"""Tries a scenario's happenings in a scratch world with no agent, to find those that their provider cannot play."""

import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from minutehand.fake.spec.refusal import MoveRefused
from minutehand.files.scenario import happenings as kinds
from minutehand.files.scenario.happenings import AnyHappening
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting
from minutehand.history.text import plain
from minutehand.model import moves
from minutehand.model.errors import CannotRun, Problem
from minutehand.record.writer import Writer
from minutehand.router.catalog import Catalog
from minutehand.world.seeding import Seeding
from minutehand.world.world import World

_MOVES_ON_A_THING: dict[str, type] = {
    "posts": moves.Say,
    "edits": moves.Edit,
    "deletes": moves.Delete,
    "reacts": moves.React,
    "ticket": moves.ChangeTicket,
    "document": moves.WriteDocument,
}
_FIX = "Change it, give it another `provider`, or take it out."


def unplayable(setting: Setting, catalog: Catalog) -> list[Problem]:
    """The happenings that would fail whatever the agent did. Any other is left for the run to try."""
    with closing(Writer(Path(":memory:"))) as record:
        world = World(setting, catalog, record)
        Seeding(world).play()
        failures = sorted(_Rehearsal(world).failures())
    source = setting.scenario_source
    return [
        Problem(
            source.file,
            source.line("happenings", place),
            f"happenings[{place}] cannot happen: {why}",
            _FIX,
        )
        for place, why in failures
    ]


class _Rehearsal:
    def __init__(self, world: World) -> None:
        self._world = world
        self._scenario = world.setting.scenario
        names = filter(None, map(_refers_to, self._scenario.happenings))
        self._declared = {plain(name) for name in names if world.history.named(name)}
        """The names that stand for the same thing in every run. Any other may be of something that the agent makes."""

    @property
    def _posted_later(self) -> set[str]:
        posts = [
            happening
            for happening in self._scenario.happenings
            if isinstance(happening, kinds.Posts)
        ]
        now = self._world.now
        return {
            plain(post.key)
            for post in posts
            if post.key and self._scenario.moment(post.after) > now
        } - self._declared

    def failures(self) -> Iterator[tuple[int, str]]:
        """Each one's place in the scenario, and the reason."""
        scenario = self._scenario
        in_order = sorted(
            enumerate(scenario.happenings), key=lambda entry: scenario.moment(entry[1].after)
        )
        for place, happening in in_order:
            self._world.journal.now = scenario.moment(happening.after)
            try:
                self._try(happening)
            except MoveRefused as refusal:
                if not self._may_be_cured(happening):
                    yield place, str(refusal)
            except CannotRun as error:
                yield (
                    place,
                    re.sub(
                        r"the move \w+", f"a happening of the kind `{happening.kind}`", str(error)
                    ),
                )

    def _try(self, happening: AnyHappening) -> None:
        if (
            isinstance(happening, kinds.Edits | kinds.Deletes)
            and plain(happening.key) in self._posted_later
        ):
            raise CannotRun(f"the message `{happening.key}` has not been posted by then.")
        if self._waits_for_the_agent(happening):
            provider = happening.provider
            if provider and not self._world.services[provider].can(
                _MOVES_ON_A_THING[happening.kind]
            ):
                raise CannotRun(
                    f"{provider} cannot play a happening of the kind `{happening.kind}`."
                )
            return
        if isinstance(happening, kinds.Posts):
            happening = happening.model_copy(update={"times": 1})
        self._world.happenings.play(happening)
        if isinstance(happening, kinds.Posts | kinds.OnTicket | kinds.OnDocument) and happening.key:
            self._declared.add(plain(happening.key))

    def _waits_for_the_agent(self, happening: AnyHappening) -> bool:
        if isinstance(happening, kinds.OnTicket | kinds.OnDocument) and happening.title:
            return False
        name = _refers_to(happening)
        if name is None:
            return isinstance(happening, kinds.Reacts)
        return plain(name) not in self._declared

    def _may_be_cured(self, happening: AnyHappening) -> bool:
        """Whether the agent might lift the service's refusal first, by making the thing or opening the channel."""
        name = _refers_to(happening)
        if name and plain(name) not in self._declared:
            return True
        return self._channel_of(happening) in _closed_channels(self._scenario)

    def _channel_of(self, happening: AnyHappening) -> str | None:
        history = self._world.history
        item = history.named(_refers_to(happening) or "")
        if item and item in history.by_item:
            return (history.by_item[item].said.place or "").lstrip("#")
        return getattr(happening, "channel", None)


def _refers_to(happening: AnyHappening) -> str | None:
    if isinstance(happening, kinds.Posts):
        return happening.in_thread_of
    return getattr(happening, "key", None) or getattr(happening, "title", None)


def _closed_channels(scenario: Scenario) -> set[str]:
    """Those that somebody may be unable to use at the start."""
    return {
        channel.name
        for channel in scenario.channels
        if channel.archived or channel.members is not None
    }
