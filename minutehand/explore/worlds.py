"""A scenario with variations applied, as the text of an ordinary scenario file."""

import copy
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import yaml

from minutehand.explore.variations import Variation, length
from minutehand.files.scenario.people import key_of
from minutehand.files.scenario.rules import Rule
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting
from minutehand.files.yaml import parse_tree
from minutehand.model.fields import Bare, Section, spelling

_NEEDS_NO_ANSWER = ("schedule",)


class _Dumper(yaml.SafeDumper):
    """Writes unquoted what the user left unquoted, so that a record's numbers stay numbers."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def bare(self, text: Bare) -> yaml.ScalarNode:
        if " " in text:  # or a list of phrases could be taken for one that its commas have cut
            return self.represent_scalar("tag:yaml.org,2002:str", str(text), '"')
        tag = self.resolve(yaml.ScalarNode, text, (True, False))
        return self.represent_scalar(tag, str(text))


_Dumper.add_representer(Bare, _Dumper.bare)


def varied(
    setting: Setting,
    variations: Sequence[Variation],
    *,
    name: str,
    lasts: timedelta | None = None,
    comment: str = "",
) -> str:
    """A run that `lasts` less long is held to nothing that needs the whole of it."""
    scenario = setting.scenario
    source = setting.scenario_source
    tree = _tidy(parse_tree(source.file, source.text)[0], Scenario)
    tree = {"name": name} | {
        key: value for key, value in tree.items() if key not in ("name", "expect_outcome")
    }
    tree["seed"] = scenario.seed
    for variation in variations:
        for key, entries in variation.adds.items():
            tree[key] = [*_listed(tree.get(key)), *copy.deepcopy(entries)]
        for path, value in variation.sets.items():
            _set(tree, path, value)
    relief = {one for variation in variations for one in variation.relief}
    if lasts:
        relief |= {"outcomes", "rhythm"}
    longer = sum((variation.longer for variation in variations), timedelta()) or lasts
    if longer:
        tree["runs_for"] = length(lasts or scenario.ends_at - scenario.starts_at + longer)
    dropped = _relieve(tree, setting, relief)
    notes = [
        *comment.splitlines(),
        *([f"No longer held to: {', '.join(dropped)}."] if dropped and comment else []),
    ]
    body = yaml.dump(
        tree,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=120,
    )
    return "".join(f"# {line}".rstrip() + "\n" for line in notes) + body


def _relieve(tree: dict[str, Any], setting: Setting, relief: set[str]) -> list[str]:
    kept = []
    dropped = []
    for place, (given, wanted) in enumerate(
        zip(_listed(tree.get("expect")), setting.scenario.expect, strict=True)
    ):
        entry = _tidy(given)
        if ("rhythm" if wanted.kind in _NEEDS_NO_ANSWER else "outcomes") in relief:
            dropped.append(f"expect[{place}]")
            continue
        for key, why in (("by", "deadlines"), ("at_most", "counts")):
            # "Never" stays true whatever the world does, while "once" may fairly become "twice".
            if why in relief and getattr(wanted, key, None):
                del entry[key]
                dropped.append(f"expect[{place}].{key}")
        kept.append(entry)
    tree.pop("expect", None)
    tree |= {"expect": kept} if kept else {}
    rules = [rule.id for rule, _ in setting.rules if _is_out_of_reach(rule, relief)]
    if rules:
        tree["assess_off"] = [*_listed(tree.get("assess_off")), *rules]
    return dropped + rules


def _is_out_of_reach(rule: Rule, relief: set[str]) -> bool:
    """A rule for each ask is the agent's own policy, which holds whatever people do, so long as the agent is up."""
    demands = bool(rule.sql or rule.at_least or rule.exactly)
    if "rhythm" in relief and demands:
        return True
    if rule.each == "ask":
        return False
    is_timed = bool(rule.sql or (rule.count and rule.count.until))
    return (demands and ("outcomes" in relief or (is_timed and "deadlines" in relief))) or (
        "counts" in relief and bool(rule.at_most or rule.exactly)
    )


def _set(tree: dict[str, Any], path: tuple[str, ...], value: Any) -> None:
    holder: dict[str, Any] = tree
    steps = list(path)
    if len(path) > 2:
        entries = tree[path[0]] = [_tidy(entry) for entry in _listed(tree[path[0]])]
        holder = next(one for one in entries if path[1].lower() == key_of(one))
        steps = steps[2:]
    for key in steps[:-1]:
        given = holder.get(key)
        holder[key] = _tidy({"kind": given} if isinstance(given, str) else given or {})
        holder = holder[key]
    if value is None:
        holder.pop(steps[-1], None)
    else:
        holder[steps[-1]] = value


def _listed(given: Any) -> list[Any]:
    if isinstance(given, list):
        return given
    return [given] if given else []


def _tidy(given: dict[str, Any], section: type[Section] = Section) -> dict[str, Any]:
    keys = ((spelling(key), value) for key, value in given.items() if value is not None)
    return {section.older_keys.get(key, key): value for key, value in keys}
