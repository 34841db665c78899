"""Scenario and agent files, read and checked, with every problem reported at once."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError, create_model

from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.problems import problems_of
from minutehand.files.scenario.people import key_of
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting, Source
from minutehand.files.yaml import parse_tree, read_text
from minutehand.model.acts import AGENT, INBOX
from minutehand.model.errors import BadFiles, Problem
from minutehand.model.fields import Names, Section, spelling

if TYPE_CHECKING:
    from minutehand.files.changes import Changes

_LISTS = {name for name, field in Scenario.model_fields.items() if field.default == ()}


class RecordedSource(Source):
    """A file that a stored run was played with. What is refused in a new file stands, so that the run plays again."""


def load_setting(world: Path | None, agent: Path | None, providers: Iterable[str]) -> Setting:
    """With no `world`, the scenario is an empty one."""
    loaded: list[Any] = [] if world else [Scenario(), Source()]
    problems: list[Problem] = []
    for section, path in ((Scenario, world), (AgentFile, agent)):
        try:
            loaded += parse_file(section, str(path), read_text(path), providers) if path else ()
        except BadFiles as bad:
            problems += bad.problems
    if problems:
        raise BadFiles(problems)
    return Setting(*loaded)


def kind_of(file: str, text: str) -> type[Section]:
    """Whether a file is a scenario, an agent file, a fork's changes or a provider's manifest, going by its keys."""
    keys = set(_tidy(parse_tree(file, text)[0]))
    if keys & {"overrides", "changes"}:
        from minutehand.files.changes import Changes

        return Changes
    if keys >= {"hosts", "spec"}:
        from minutehand.files.manifest.manifest import Manifest

        return Manifest
    own = AgentFile.model_fields.keys()
    shared = Scenario.model_fields.keys()
    if keys & (own - shared) and not keys & (shared - own):
        return AgentFile
    return Scenario


def parse_changes(
    file: str, text: str, scenario: Scenario, providers: Iterable[str]
) -> "tuple[Changes, Source]":
    from minutehand.files.changes import Changes

    people = [
        {"key": person.key, "name": person.name, "email": person.email}
        for person in scenario.people
    ]
    return parse_file(Changes, file, text, providers, _declared_names({"people": people}))


def parse_file[T: Section](
    section: type[T],
    file: str,
    text: str,
    providers: Iterable[str],
    names: dict[str, dict[str, str]] | None = None,
    *,
    recorded: bool = False,
) -> tuple[T, Source]:
    """A `recorded` file is one that a stored run was played with. It is read as it was then, even if text was cut."""
    tree, source, problems = parse_tree(file, text, find_cuts=not recorded)
    if recorded:
        source = RecordedSource(source.file, source.text, source.lines)
    if tree is None:
        raise BadFiles(
            [
                Problem(
                    file,
                    1,
                    "The file is empty.",
                    "It needs a key or two, such as `name: first_try`.",
                )
            ]
        )
    known = {"provider": _provider_spellings(providers), **(names or {})}
    known["provider or inbox"] = known["provider"] | {INBOX: INBOX}
    top = _tidy(tree)
    problems += _repeated_names(top, source)
    if section is Scenario and isinstance(tree, dict):
        known |= _declared_names(top)
        if not top.get("name"):
            tree = {"name": Path(file).stem} | {
                key: value for key, value in tree.items() if spelling(key) != "name"
            }
    try:
        value = _validate(section, tree, Names(known))
        if not problems:
            return value, source
    except ValidationError as error:
        problems += problems_of(error, section, source)
    raise BadFiles(sorted(problems, key=lambda problem: problem.line or 0))


def _validate[T: Section](section: type[T], tree: Any, names: Names) -> T:
    """Building validators for every kind of entry takes longer than a short run, so only those in use are built."""
    if section is not Scenario or not isinstance(tree, dict):
        return section.model_validate(tree, context=names)
    value = _scenario_without(frozenset(_LISTS - _tidy(tree).keys())).model_validate(
        tree, context=names
    )
    return section.model_construct(value.model_fields_set, **dict(value))


@cache
def _scenario_without(lists: frozenset[str]) -> type[Scenario]:
    unchecked: dict[str, Any] = dict.fromkeys(lists, (Any, ()))
    return create_model("Scenario", __base__=Scenario, **unchecked)


def _provider_spellings(providers: Iterable[str]) -> dict[str, str]:
    """`providers` holds their names, or maps each name and other name to the provider that it means."""
    if isinstance(providers, dict):
        meanings = providers
    else:
        meanings = {name: name for name in providers}
    return {
        spelt: meant for name, meant in meanings.items() for spelt in (name.lower(), spelling(name))
    }


def _declared_names(top: dict[str, Any]) -> dict[str, dict[str, str]]:
    entries = _entries(top, "people")
    people = {
        str(entry.get(by)).lower(): key_of(entry)
        for by in ("name", "email")
        for entry in entries
        if by in entry
    }
    people |= {key_of(entry): key_of(entry) for entry in entries}
    channels = {name: name for name in ("general", *map(_channel_name, _entries(top, "channels")))}
    either = {"person or agent": people | {AGENT: AGENT}, "person or channel": channels | people}
    return {"person": people, "channel": channels, **either}


def _repeated_names(top: dict[str, Any], source: Source) -> Iterator[Problem]:
    for section, what, name_of in (
        ("people", "key", key_of),
        ("people", "email", lambda entry: str(entry.get("email") or "").lower()),
        ("approvals", "key", lambda entry: str(entry.get("key") or "").lower()),
        ("assess", "id", lambda entry: spelling(entry.get("id") or "")),
        (
            "channels",
            "name",
            lambda entry: f"{entry.get('provider') or ''} #{_channel_name(entry)}".strip().lower(),
        ),
    ):
        first: dict[str, int] = {}
        for place, name in enumerate(map(name_of, _entries(top, section))):
            if name and first.setdefault(name, place) != place:
                message = (
                    f"{section}[{place}] has the same {what} as {section}[{first[name]}], `{name}`."
                )
                yield Problem(
                    source.file,
                    source.line(section, place, what),
                    message,
                    f"Give each its own `{what}`.",
                )


def _channel_name(entry: dict[str, Any]) -> str:
    return str(entry.get("name") or "").strip().lower().lstrip("#")


def _entries(top: dict[str, Any], key: str) -> list[dict[str, Any]]:
    given = top.get(key) or []
    return [_tidy(entry) for entry in (given if isinstance(given, list) else [given])]


def _tidy(given: Any) -> dict[str, Any]:
    if isinstance(given, dict):
        return {spelling(key): value for key, value in given.items()}
    return {}
