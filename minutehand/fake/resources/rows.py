"""One resource's rows, as the generic operations and overrides both use them."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import quote

from minutehand.fake.resources import paths
from minutehand.fake.resources.choosing import ordered
from minutehand.fake.resources.minting import format_time, mint
from minutehand.fake.spec.refusal import Refusal
from minutehand.fake.spec.templates import dig, fill, listed, merged, text, with_field
from minutehand.files.manifest.resources import Link, Order
from minutehand.model.acts import AGENT, Changed, Saw
from minutehand.model.moves import Enrol
from minutehand.model.state import Doc

if TYPE_CHECKING:
    from minutehand.fake.handler.call import Call

OWN = "_row"
"""The field in which a stored row keeps its `key`, `place`, `within`, `parent` and serial `n`. It is never shown."""


class Rows:
    """`within` holds the values of the resource's path parameters. By default they are the call's own."""

    def __init__(self, call: "Call", name: str, within: Mapping[str, Any] | None = None) -> None:
        self.call = call
        self.name = name
        self.resource = call.manifest.resources[name]
        self._stored = call[name]
        self._aliases = call[f"_aliases/{name}"]
        if within is None:
            if hasattr(call, "operation"):
                names = paths.renaming(call.operation.path, self.resource.path)
            else:
                names = {}
            within = {
                new: paths.sole(call.params[old])
                for old, new in names.items()
                if old in call.params
            }
        self.within = {name: text(value) for name, value in within.items()}

    def get(self, key: object = "") -> Doc | None:
        """By its key, or by one of `key.also`."""
        self._settle()
        place = self._place_of(key)
        row = self._stored.get(place)
        if row or not (alias := self._aliases.get(place)):
            return row
        row = self._stored.get(alias["of"])
        if row and place in self._other_places(row):
            return row
        return None

    def need(self, key: object = "") -> Doc:
        row = self.get(key)
        if row is None:
            place = self._place_of(key)
            # The agent cannot know that somebody has deleted what it saw.
            if place in self.call[f"_taken_away/{self.name}"]:
                why = "harmless"
            else:
                why = None
            raise Refusal("not_found", f"There is nothing in {self.name} at `{place}`.", why=why)
        return row

    def all(self) -> list[Doc]:
        """Those that were made with the values in `within`, or hold them in fields of the same names. Oldest first."""
        self._settle()
        rows = list(self._stored)
        for name, value in self.within.items():
            rows = [
                row
                for row in rows
                if (made := row[OWN]["within"].get(name)) == value
                or (made is None and _holds(row, name, value))
            ]
        return rows

    def add(self, values: Mapping[str, Any], key: object = None, emit: bool = True) -> Doc:
        """With a new key unless one is given, and with the resource's defaults and stamps."""
        self._settle()
        resource = self.resource
        rule = self.resource.key
        serial = self.call.count("rows")
        row = dict(values)
        if key is None and rule.mint == "given":
            key = dig(row, rule.field) or None
        if resource.single:
            key = ""
        elif key is None:
            key = self._mint(row)
        else:
            key = key
        if rule.shown:
            key = str(key).rpartition("/")[2]
        row[OWN] = {"key": key, "n": serial, "within": self.within}
        if not resource.single:
            row = with_field(row, rule.field, fill(rule.shown or "$key", self.look_up(row)))
        for field in (*resource.stamps.created, *resource.stamps.updated):
            row = row if not emit and dig(row, field) else with_field(row, field, self._now)
        row = self._linked(self._with_defaults(row), row.keys() | resource.defaults.keys())
        held = {
            name: text(value)
            for name in paths.scope(resource)
            if (value := dig(row, name)) is not None
        }
        within = held | self.within
        lacking = [name for name in paths.scope(resource) if name not in within]
        if lacking:
            raise Refusal(
                "missing", f"A row of {self.name} needs `{lacking[0]}`.", field=lacking[0]
            )
        if held:
            parent = Rows(self.call, self.name, within)._parent
        else:
            parent = self._parent
        row[OWN] |= {"within": within, "place": self._place(text(key), within), "parent": parent}
        if row[OWN]["place"] in self._stored:
            raise Refusal(
                "conflict",
                f"There is already a `{key}` in {self.name}.",
                why="schema",
                field=rule.field,
            )
        return self._save(row, "created" if emit else None, values)

    def update(self, row: Doc, changes: Mapping[str, Any], emit: bool = True) -> Doc:
        """Objects are merged, field by field. A key that callers choose may change, and no other."""
        resource = self.resource
        own = row[OWN]
        field = self.resource.key.field
        changed = self._linked(merged(row, dict(changes)), changes.keys()) | {OWN: own}
        for fixed in (field, *resource.stamps.created):
            value = dig(row, fixed)
            if value is not None and not (fixed == field and self._renames(changed)):
                changed = with_field(changed, fixed, value)
        for stamped in resource.stamps.updated:
            changed = with_field(changed, stamped, self._now)
        if self._renames(changed) and (key := dig(changed, field)) != own["key"]:
            changed[OWN] = own | {"key": key, "place": self._place(text(key), own["within"])}
            if changed[OWN]["place"] != own["place"] and changed[OWN]["place"] in self._stored:
                raise Refusal(
                    "conflict",
                    f"There is already a `{key}` in {self.name}.",
                    why="schema",
                    field=field,
                )
            self._stored.delete(own["place"])
        return self._save(changed, "updated" if emit else None, changes)

    def delete(self, row: Doc, emit: bool = True) -> None:
        self._stored.delete(row[OWN]["place"])
        if self.call.actor != AGENT:
            for place in (row[OWN]["place"], *self._other_places(row)):
                self.call[f"_taken_away/{self.name}"].put(place, {})
        for name in self._children:
            children = Rows(self.call, name, {})
            for child in children.all():
                if child[OWN]["parent"] == row[OWN]["place"]:
                    children.delete(child, emit=False)
        if emit:
            self._emit(row, "deleted", {})

    def show(self, row: Doc, depth: int = 2) -> Doc:
        """As callers see it, with linked rows in place of their keys."""
        shown = {name: value for name, value in row.items() if name != OWN}
        look_up = self.look_up(row)
        for field, template in self.resource.shows.items():
            is_address = str(template).startswith(("$base", "https://"))
            value = fill(template, partial(_in_address, look_up) if is_address else look_up)
            if value is not None:
                shown = with_field(shown, field, value)
        for field, link in self.resource.links.items():
            value = dig(row, field)
            if value is not None:
                target, by = self._target(link, row)
                found = (target.find(by, one) for one in listed(value))
                if depth:
                    linked = [target.show(one, depth - 1) for one in found if one]
                else:
                    linked = []
                linked = [
                    {name: one[name] for name in link.show or one if name in one} for one in linked
                ]
                shown = with_field(
                    shown, field, linked if isinstance(value, list) else next(iter(linked), None)
                )
        return shown

    def find(self, field: str, value: Any) -> Doc | None:
        """By a field of its own. This reads them all, unless the field is the key or one of `key.also`."""
        if field in (self.resource.key.field, *self.resource.key.also):
            return self.get(value)
        return next((row for row in self.all() if _holds(row, field, text(value))), None)

    def item(self, row: Doc) -> str:
        """Its name in acts."""
        named = self.resource.act.item and fill(self.resource.act.item, self.look_up(row))
        if named:
            return text(named)
        return f"{self.name}/{row[OWN]['place']}".rstrip("/")

    @staticmethod
    def path_values(row: Doc) -> dict[str, str]:
        """The values of the path parameters under which a row was made."""
        return row[OWN]["within"]

    @staticmethod
    def storage_key(row: Doc) -> str:
        """The key that a row has in its collection: the values of its path, joined by `/`."""
        return row[OWN]["place"]

    @staticmethod
    def sort(rows: list[Doc], by: str) -> list[Doc]:
        """Order rows by a field, as a generic list would. `-created_at` descends."""
        return ordered(rows, Order(by=by), {})

    def saw(self, *rows: Doc) -> None:
        if rows:
            self.call.emit(Saw(by=self.call.actor, items=tuple(map(self.item, rows))))

    def enrol(self, person: Enrol) -> Doc:
        """Make an actor's row, in the resource that has `accounts`."""
        about = {"actor": person.key} | {
            part: getattr(person, part) for part in ("name", "email", "title", "timezone")
        }
        row = self.add(fill(self.resource.accounts, about.get) or {}, emit=False)
        self.call[f"_accounts/{self.name}"].put(person.key, {"place": row[OWN]["place"]})
        return self._save(row | {OWN: row[OWN] | {"actor": person.key}}, None, {})

    def account(self, actor: str) -> Doc | None:
        held = self.call[f"_accounts/{self.name}"].get(actor)
        if held:
            return self._stored.get(held["place"])
        if actor == AGENT:
            return self.enrol(Enrol(key=AGENT, name="Agent", email="agent@example.com"))
        return None

    def look_up(self, row: Doc, **more: Any) -> Callable[[str], Any]:
        """What each `$name` stands for in a template about this row."""

        def value(name: str) -> Any:
            first = name.partition(".")[0]
            own = row.get(OWN, {})
            if first in more:
                return dig(more, name)
            if first == "me":
                accounts = self._accounts
                return dig({"me": accounts and accounts.account(self.call.actor)}, name)
            if name in ("now", "base"):
                if name == "now":
                    return self._now
                return self.call.url("")
            places = (
                {"key": own.get("key"), "serial": own.get("n")},
                row,
                own.get("within", self.within),
                self.call.arguments,
            )
            return next(
                (found for place in places if (found := dig(place, name)) is not None), None
            )

        return value

    @cached_property
    def _parent(self) -> str | None:
        """Where the parent is stored, if `within` names one."""
        if not self.resource.parent:
            return None
        above = self.call.manifest.resources[self.resource.parent]
        names = paths.renaming(self.resource.path or "", above.path)
        within = paths.carried(self.within, self.resource.path, above.path)
        key = within.get(parameter := paths.key_parameter(above))
        if key is None:
            return None
        own = Rows(self.call, self.resource.parent, within).need(key)[OWN]
        # The path may name it by one of `key.also`, or in another letter case.
        spelt = {name: own["within"][name] for name in paths.scope(above)} | {
            parameter: text(own["key"])
        }
        self.within |= {
            old: spelt[new] for old, new in names.items() if new in spelt and old in self.within
        }
        return own["place"]

    def _settle(self) -> None:
        """Refuse if the parent is missing."""
        _ = self._parent

    @cached_property
    def _children(self) -> list[str]:
        return [
            name
            for name, other in self.call.manifest.resources.items()
            if other.parent == self.name
        ]

    @cached_property
    def _accounts(self) -> "Rows | None":
        holders = (
            name
            for name, other in self.call.manifest.resources.items()
            if other.accounts is not None
        )
        return next((Rows(self.call, name, {}) for name in holders), None)

    @cached_property
    def _now(self) -> str | int:
        return format_time(self.call.now, self.resource.stamps.format)

    def _place(self, key: str, within: Mapping[str, str]) -> str:
        parts = [*(within.get(name, "") for name in paths.scope(self.resource)), key]
        return "/".join(
            quote(part.lower() if self.resource.key.any_case else part, safe="@:, ")
            for part in parts
        )

    def _place_of(self, key: object) -> str:
        """A caller may give a key as it is shown, with its path."""
        return self._place(
            str(key).rpartition("/")[2] if self.resource.key.shown else text(key), self.within
        )

    def _other_places(self, row: Doc) -> list[str]:
        aliases = (dig(row, field) for field in self.resource.key.also)
        return [
            self._place(text(alias), row[OWN]["within"]) for alias in aliases if alias is not None
        ]

    def _renames(self, changed: Doc) -> bool:
        """A row with children keeps its key, as they are stored under it."""
        rule = self.resource.key
        return (
            rule.mint == "given"
            and not rule.shown
            and not self._children
            and bool(dig(changed, rule.field))
        )

    def _mint(self, row: Doc) -> Any:
        rule = self.resource.key
        key = None
        while key is None or self._place(text(key), self.within) in self._stored:
            key = mint(self.call, rule, f"{self.name} {self._place('', self.within)}")
            key = fill(rule.format or "$key", self.look_up(row, key=key)) or key
        return key

    def _with_defaults(self, row: Doc) -> Doc:
        for field, template in self.resource.defaults.items():
            given = dig(row, field)
            if given is None or (isinstance(given, dict) and isinstance(template, dict)):
                value = fill(template, self.look_up(row))
                row = with_field(row, field, value if given is None else merged(value or {}, given))
        return row

    def _target(self, link: Link, row: Doc) -> tuple["Rows", str]:
        name, _, by = link.to.partition(".")
        other = self.call.manifest.resources[name]
        within = paths.carried(row[OWN]["within"], self.resource.path, other.path)
        shared = {name: within[name] for name in paths.scope(other) if name in within}
        return Rows(self.call, name, shared), by or other.key.field

    def _linked(self, row: Doc, written: Any) -> Doc:
        """With each link that was written as the key that it keeps."""
        for field, link in self.resource.links.items():
            value = dig(row, field)
            if value is None or not (field in written or field.partition(".")[0] in written):
                continue
            target, by = self._target(link, row)
            names = (by, target.resource.key.field, *target.resource.key.also)
            keys = []
            for one in listed(value):
                name = next(
                    (
                        name
                        for name in names
                        if isinstance(one, dict) and dig(one, name) is not None
                    ),
                    by,
                )
                if isinstance(one, dict):
                    given = dig(one, name)
                else:
                    given = one
                found = target.find(name, given)
                if not found and link.missing == "create" and given:
                    found = target.add(one if isinstance(one, dict) else {by: one}, emit=False)
                if not found and link.missing == "refuse":
                    raise Refusal(
                        "invalid", f"{field}: there is no `{given}` in {target.name}.", field=field
                    )
                keys += [dig(found, by)] if found else []
            row = with_field(
                row, field, keys if isinstance(value, list) else next(iter(keys), None)
            )
        return row

    def _save(
        self, row: Doc, how: Literal["created", "updated"] | None, fields: Mapping[str, Any]
    ) -> Doc:
        own = row[OWN]
        self._stored.put(own["place"], row)
        for place in self._other_places(row):
            self._aliases.put(place, {"of": own["place"]})
        if how:
            self._emit(row, how, fields)
        return row

    def _emit(
        self, row: Doc, how: Literal["created", "updated", "deleted"], fields: Mapping[str, Any]
    ) -> None:
        meaning = self.resource.act
        title, words, state = (
            dig(row, field) if field else None
            for field in (meaning.title, meaning.text, meaning.state)
        )
        owners = []
        if meaning.owners and (link := self.resource.links.get(meaning.owners)):
            target, by = self._target(link, row)
            found = (target.find(by, one) for one in listed(dig(row, meaning.owners)))
            owners = [one[OWN]["actor"] for one in found if one and "actor" in one[OWN]]
        self.call.emit(
            Changed(
                by=self.call.actor,
                item=self.item(row),
                kind=meaning.kind or self.name,
                how=how,
                title=title if isinstance(title, str) else None,
                text=words if isinstance(words, str) else None,
                state=None if state is None else text(state),
                done=state in meaning.done,
                owners=tuple(owners),
                place=fill(meaning.place, self.look_up(row)),
                fields=dict(fields),
            )
        )


def _in_address(look_up: Callable[[str], Any], name: str) -> Any:
    value = look_up(name)
    if value is None or name == "base":
        return value
    return quote(text(value))


def _holds(row: Doc, field: str, value: str) -> bool:
    return value in map(text, listed(dig(row, field)))
