"""The ready-made worlds, and writing them out with a team's own people."""

import json
import re
from collections.abc import Sequence
from email.utils import parseaddr
from pathlib import Path
from string import Template

from minutehand.commands.validate import schema
from minutehand.model.errors import CannotRun, suggest

LIBRARY = Path(__file__).parent.parent / "library"
CAST = (("Sam Okafor", "sam@example.com"), ("Owen Hart", "owen@example.com"))
FACT = "The cost centre for new-starter equipment is CC-4410."
_SCHEMA = ".schemas/scenario.json"
_FOR_EDITORS = f"# yaml-language-server: $schema=./{_SCHEMA}\n"


def scenarios() -> list[dict[str, str]]:
    described = (
        (path.stem, path.read_text().splitlines()[1]) for path in sorted(LIBRARY.glob("*.yaml"))
    )
    return [
        {"name": name, "description": line.removeprefix("description: ")}
        for name, line in described
    ]


def scenarios_new(
    people: Sequence[str] = (),
    *,
    out: Path = Path("worlds"),
    names: Sequence[str] = (),
    fact: str = FACT,
) -> list[Path]:
    """The first person is the one whom the agent asks, and answers with `fact`. The second is a colleague."""
    known = [one["name"] for one in scenarios()]
    for name in names:
        if name not in known:
            raise CannotRun(f"There is no ready-made world `{name}`. {suggest(name, known)}")
    values = _values([_person(written) for written in people], fact)
    texts = {
        out / f"{name}.yaml": _FOR_EDITORS
        + Template((LIBRARY / f"{name}.yaml").read_text()).substitute(values)
        for name in names or known
    }
    try:
        edited = [
            str(path)
            for path, text in texts.items()
            if path.exists() and path.read_bytes() != text.encode()
        ]
        if edited:
            raise CannotRun(
                f"Nothing was written, since it would replace {', '.join(edited)}. Choose another `--out`."
            )
        (out / _SCHEMA).parent.mkdir(parents=True, exist_ok=True)
        (out / _SCHEMA).write_text(json.dumps(schema("scenario"), indent=2) + "\n")
        for path, text in texts.items():
            path.write_bytes(text.encode())
    except OSError as error:
        raise CannotRun(f"Cannot write to {out}: {error.strerror}.") from None
    return list(texts)


def _person(written: str) -> tuple[str, str]:
    name, email = parseaddr(written)
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", email):
        raise CannotRun(
            f"`{written}` has no email address. Write it like 'Sam Okafor <sam@example.com>'."
        )
    return name.strip() or email.partition("@")[0].title(), email.lower()


def _values(people: list[tuple[str, str]], fact: str) -> dict[str, str]:
    if len({email for _, email in people}) < len(people):
        raise CannotRun("Two people have the same email address. Give each their own.")
    people += [one for one in CAST[len(people) :] + CAST if one[1] not in dict(people).values()][
        : max(0, 2 - len(people))
    ]
    keys: list[str] = []
    for name, _ in people:
        key = re.sub(r"\W", "", name.split()[0]).lower() or "person"
        keys.append(f"{key}{len(keys) + 1}" if key in (*keys, "agent", "null") else key)
    entries = [
        f"key: {key}\n    name: {_quoted(name)}\n    email: {_quoted(email)}"
        for key, (name, email) in zip(keys, people, strict=True)
    ]
    return {
        "asked": keys[0],
        "other": keys[1],
        "asked_is": entries[0],
        "other_is": entries[1],
        "the_rest": "".join(f"  - {entry}\n    reply: silent\n" for entry in entries[2:]).rstrip(
            "\n"
        ),
        "fact": _quoted(fact),
        "correction": _quoted(f"Sorry, I had that wrong. {fact}"),
    }


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
