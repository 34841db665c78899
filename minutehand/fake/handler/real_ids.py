"""A scenario's `ids`: the ids that an agent has in its settings, which things take in place of made-up ones."""

from minutehand.fake.server.provider import Provider
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.state import Doc, State


def declare(state: State, provider: Provider, kind: str, name: str, given: str) -> None:
    forms = provider.manifest.ids
    space = f"{provider.space}/_ids"
    if kind not in forms:
        fix = (
            suggest(kind, forms)
            or "Its things are known by their names, or take their ids from `records`."
        )
        raise CannotRun(f"{provider.name} has no id for a `{kind}`. {fix}")
    if not forms[kind].fullmatch(given):
        raise CannotRun(
            f"`{given}` is no {kind}'s id in {provider.name}. One has the form `{forms[kind].pattern}`."
        )
    if find(state, provider, kind, name):
        raise CannotRun(f"The {kind} `{name}` has an id already. Keep one of the two.")
    for other in state.space(space).values():
        if (other["kind"], other["id"]) == (kind, given):
            raise CannotRun(f"`{given}` is the id of `{other['name']}` already. Give each its own.")
    state.put(space, _key(kind, name), {"kind": kind, "name": name, "id": given})


def find(state: State, provider: Provider, kind: str, name: str) -> str | None:
    declared = state.space(f"{provider.space}/_ids")
    if declared and (found := declared.get(_key(kind, name))):
        return found["id"]
    return None


def every(state: State, provider: Provider, kind: str) -> list[Doc]:
    return [one for one in state.space(f"{provider.space}/_ids").values() if one["kind"] == kind]


def _key(kind: str, name: str) -> str:
    return f"{kind} {'/'.join(map(str.strip, name.casefold().strip('#@/ ').split('/')))}"
