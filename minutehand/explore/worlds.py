"""A scenario with variations applied, as the text of an ordinary scenario file."""

import copy
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import yaml

from minutehand.explore.variations import Relief, Variation, length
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
    """The scenario's text with the variations applied.

    A run that `lasts` less long is held to nothing that needs the whole of it.
    """
    tree = _starting_tree(setting, name)
    relief: set[Relief] = set()
    longer = timedelta()
    for variation in variations:
        _apply(variation, tree)
        relief.update(variation.relief)
        longer += variation.longer

    scenario = setting.scenario
    if lasts:
        relief.update(("outcomes", "rhythm"))
        tree["runs_for"] = length(lasts)
    elif longer:
        tree["runs_for"] = length(scenario.ends_at - scenario.starts_at + longer)
    dropped = _drop_expectations(tree, scenario, relief)
    dropped += _switch_off_rules(tree, setting, relief)

    notes = comment.splitlines()
    if dropped and comment:
        notes.append(f"No longer held to: {', '.join(dropped)}.")
    header = "".join(f"# {note}".rstrip() + "\n" for note in notes)
    body = yaml.dump(
        tree,
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=120,
    )
    return header + body


def _starting_tree(setting: Setting, name: str) -> dict[str, Any]:
    """The scenario as its user wrote it, under a new name and with its seed spelt out."""
    source = setting.scenario_source
    written = parse_tree(source.file, source.text)[0]
    tree: dict[str, Any] = {"name": name}
    for key, value in _tidy(written, Scenario).items():
        if key not in ("name", "expect_outcome"):
            tree[key] = value
    tree["seed"] = setting.scenario.seed
    return tree


def _apply(variation: Variation, tree: dict[str, Any]) -> None:
    for key, entries in variation.adds.items():
        tree[key] = _as_list(tree.get(key)) + copy.deepcopy(entries)
    for path, value in variation.sets.items():
        _set(tree, path, value)


def _drop_expectations(tree: dict[str, Any], scenario: Scenario, relief: set[Relief]) -> list[str]:
    """Take out of `expect` what the agent is no longer held to, and name it."""
    written = _as_list(tree.pop("expect", None))
    kept = []
    dropped = []
    for index, expectation in enumerate(scenario.expect):
        demand = "rhythm" if expectation.kind in _NEEDS_NO_ANSWER else "outcomes"
        if demand in relief:
            dropped.append(f"expect[{index}]")
            continue
        entry = _tidy(written[index])
        for key, key_relief in (("by", "deadlines"), ("at_most", "counts")):
            # "Never" stays true whatever the world does, while "once" may fairly become "twice".
            if key_relief in relief and getattr(expectation, key, None):
                del entry[key]
                dropped.append(f"expect[{index}].{key}")
        kept.append(entry)
    if kept:
        tree["expect"] = kept
    return dropped


def _switch_off_rules(tree: dict[str, Any], setting: Setting, relief: set[Relief]) -> list[str]:
    """Put under `assess_off` the rules that no agent could keep, and name them."""
    rule_ids = [rule.id for rule, _ in setting.rules if _is_out_of_reach(rule, relief)]
    if rule_ids:
        tree["assess_off"] = _as_list(tree.get("assess_off")) + rule_ids
    return rule_ids


def _is_out_of_reach(rule: Rule, relief: set[Relief]) -> bool:
    has_minimum = bool(rule.sql or rule.at_least or rule.exactly)
    has_maximum = bool(rule.at_most or rule.exactly)
    has_deadline = bool(rule.sql or (rule.count and rule.count.until))
    if has_minimum and "rhythm" in relief:
        return True
    # A rule for each ask is the agent's own policy, which holds whatever people do, so long as the agent is up.
    if rule.each == "ask":
        return False
    if has_minimum and "outcomes" in relief:
        return True
    if has_minimum and has_deadline and "deadlines" in relief:
        return True
    return has_maximum and "counts" in relief


def _set(tree: dict[str, Any], path: tuple[str, ...], value: Any) -> None:
    """Set the value at a path, or remove it if it is None. A long path starts with a list and an entry's key."""
    holder = tree
    keys = list(path)
    if len(keys) > 2:
        list_name, entry_key, *keys = keys
        entries = [_tidy(entry) for entry in _as_list(tree[list_name])]
        tree[list_name] = entries
        holder = next(entry for entry in entries if key_of(entry) == entry_key.lower())
    *parents, last = keys
    for key in parents:
        inner = holder.get(key)
        if isinstance(inner, str):
            inner = {"kind": inner}
        holder[key] = _tidy(inner or {})
        holder = holder[key]
    if value is None:
        holder.pop(last, None)
    else:
        holder[last] = value


def _as_list(written: Any) -> list[Any]:
    if isinstance(written, list):
        return written
    return [written] if written else []


def _tidy(written: dict[str, Any], section: type[Section] = Section) -> dict[str, Any]:
    """A copy with each key in its usual spelling, and without empty values."""
    keys = ((spelling(key), value) for key, value in written.items() if value is not None)
    return {section.second_names.get(key, key): value for key, value in keys}
