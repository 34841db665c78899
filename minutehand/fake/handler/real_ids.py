"""A scenario's `ids`: those in an agent's settings, which things take in place of made-up ones."""

from minutehand.fake.spec.api import Api
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.state import Doc, State

_NO_KINDS = "Its things are known by their names, or take their ids from `records`."


def declare(state: State, provider: Api, kind: str, name: str, real_id: str) -> None:
    """Give an id to the thing of this name. Raises `CannotRun` if it is misshapen or taken."""
    forms = provider.manifest.ids
    if kind not in forms:
        fix = suggest(kind, forms) or _NO_KINDS
        raise CannotRun(f"{provider.name} has no id for a `{kind}`. {fix}")
    if not forms[kind].fullmatch(real_id):
        raise CannotRun(
            f"`{real_id}` is no {kind}'s id in {provider.name}. "
            f"One has the form `{forms[kind].pattern}`."
        )
    if find(state, provider, kind, name):
        raise CannotRun(f"The {kind} `{name}` has an id already. Keep one of the two.")
    for other in every(state, provider, kind):
        if other["id"] == real_id:
            raise CannotRun(
                f"`{real_id}` is the id of `{other['name']}` already. Give each its own."
            )
    state.put(_space(provider), _key(kind, name), {"kind": kind, "name": name, "id": real_id})


def find(state: State, provider: Api, kind: str, name: str) -> str | None:
    declared = state.space(_space(provider))
    if not declared:
        return None
    entry = declared.get(_key(kind, name))
    return entry["id"] if entry else None


def every(state: State, provider: Api, kind: str) -> list[Doc]:
    return [entry for entry in state.space(_space(provider)).values() if entry["kind"] == kind]


def _space(provider: Api) -> str:
    return f"{provider.space}/_ids"


def _key(kind: str, name: str) -> str:
    """One spelling for `#General` and `general`, and for `Ops / Laptops` and `ops/laptops`."""
    steps = name.casefold().strip("#@/ ").split("/")
    path = "/".join(step.strip() for step in steps)
    return f"{kind} {path}"
