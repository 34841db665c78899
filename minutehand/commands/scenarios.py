"""The ready-made worlds, and writing them out with a team's own people."""

import json
import re
from collections.abc import Sequence
from email.utils import parseaddr
from pathlib import Path
from string import Template
from typing import NamedTuple

from minutehand.commands.validate import schema
from minutehand.model.errors import CannotRun, suggest


class _Person(NamedTuple):
    name: str
    email: str


LIBRARY = Path(__file__).parent.parent / "library"
_STAND_INS = (_Person("Sam Okafor", "sam@example.com"), _Person("Owen Hart", "owen@example.com"))
_RESERVED_KEYS = ("agent", "null")
FACT = "The cost centre for new-starter equipment is CC-4410."
_SCHEMA = ".schemas/scenario.json"
_FOR_EDITORS = f"# yaml-language-server: $schema=./{_SCHEMA}\n"


def scenarios() -> list[dict[str, str]]:
    """The name and description of each ready-made world."""
    worlds = []
    for path in sorted(LIBRARY.glob("*.yaml")):
        second_line = path.read_text().splitlines()[1]
        description = second_line.removeprefix("description: ")
        worlds.append({"name": path.stem, "description": description})
    return worlds


def scenarios_new(
    people: Sequence[str] = (),
    *,
    out: Path = Path("worlds"),
    names: Sequence[str] = (),
    fact: str = FACT,
) -> list[Path]:
    """Write the ready-made worlds, or those named, and give their paths.

    The first person is the one whom the agent asks, and answers with `fact`. The second is a colleague.
    """
    known = [world["name"] for world in scenarios()]
    for name in names:
        if name not in known:
            raise CannotRun(f"There is no ready-made world `{name}`. {suggest(name, known)}")
    cast = _with_stand_ins([_parse_person(written) for written in people])
    values = _template_values(cast, fact)
    contents = {}
    for name in names or known:
        template = Template((LIBRARY / f"{name}.yaml").read_text())
        text = _FOR_EDITORS + template.substitute(values)
        contents[out / f"{name}.yaml"] = text.encode()
    try:
        _write(contents, out)
    except OSError as error:
        raise CannotRun(f"Cannot write to {out}: {error.strerror}.") from None
    return list(contents)


def _write(contents: dict[Path, bytes], out: Path) -> None:
    """Write the worlds and their schema, unless that would replace a file that says something else."""
    edited = []
    for path, content in contents.items():
        if path.exists() and path.read_bytes() != content:
            edited.append(str(path))
    if edited:
        raise CannotRun(
            f"Nothing was written, since it would replace {', '.join(edited)}. Choose another `--out`."
        )
    schema_file = out / _SCHEMA
    schema_file.parent.mkdir(parents=True, exist_ok=True)
    schema_file.write_text(json.dumps(schema("scenario"), indent=2) + "\n")
    for path, content in contents.items():
        path.write_bytes(content)


def _parse_person(written: str) -> _Person:
    name, email = parseaddr(written)
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", email):
        raise CannotRun(
            f"`{written}` has no email address. Write it like 'Sam Okafor <sam@example.com>'."
        )
    name = name.strip() or email.partition("@")[0].title()
    return _Person(name, email.lower())


def _with_stand_ins(people: list[_Person]) -> list[_Person]:
    """The people, made up to the two that every world needs."""
    emails = {person.email for person in people}
    if len(emails) < len(people):
        raise CannotRun("Two people have the same email address. Give each their own.")
    if not people:
        return list(_STAND_INS)
    if len(people) == 1:
        asked, colleague = _STAND_INS
        return [*people, asked if colleague.email in emails else colleague]
    return people


def _template_values(people: list[_Person], fact: str) -> dict[str, str]:
    keys: list[str] = []
    entries = []
    for number, (name, email) in enumerate(people, 1):
        first_name = name.split()[0]
        key = re.sub(r"\W", "", first_name).lower() or "person"
        if key in keys or key in _RESERVED_KEYS:
            key += str(number)
        keys.append(key)
        entries.append(f"key: {key}\n    name: {_quoted(name)}\n    email: {_quoted(email)}")
    bystanders = [f"  - {entry}\n    reply: silent" for entry in entries[2:]]
    return {
        "asked": keys[0],
        "other": keys[1],
        "asked_is": entries[0],
        "other_is": entries[1],
        "the_rest": "\n".join(bystanders),
        "fact": _quoted(fact),
        "correction": _quoted(f"Sorry, I had that wrong. {fact}"),
    }


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
