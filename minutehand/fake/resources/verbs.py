"""The generic operations: create, read, list, change and delete."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from minutehand.fake.resources import paths
from minutehand.fake.resources.choosing import criterion, ordered
from minutehand.fake.resources.fitting import MISFIT, Fitting
from minutehand.fake.resources.rows import OWN, Rows
from minutehand.fake.spec.paging import cut
from minutehand.fake.spec.refusal import NotModelled, Refusal
from minutehand.fake.spec.templates import dig, fill, merged, text, with_field
from minutehand.files.manifest.resources import Binding, Order, Paging
from minutehand.model.state import Doc

if TYPE_CHECKING:
    from minutehand.fake.handler.call import Call


@dataclass(frozen=True)
class Generic:
    """One operation's handler. `binding` already holds what it inherits from the resource."""

    resource: str
    binding: Binding
    fitting: Fitting

    def __call__(self, call: "Call", arguments: Doc) -> Any:
        rows = Rows(call, self.resource)
        if (
            rows.resource.seeded
            and not call[self.resource]
            and not call[f"_seeded/{self.resource}"]
        ):
            raise NotModelled(
                f"{call.operation.id} needs `records` for {self.resource} in the scenario."
            )
        if self.binding.does in ("list", "count"):
            answer = self._list(call, rows)
        else:
            answer = self._one(call, rows)
        schema = call.operation.response(call.status)[1]
        if schema is None:
            # A document that describes no body may mean that there is none, or may not have said.
            if self.binding.does == "delete" and not self._envelope("item"):
                return None
            return answer
        chosen = bool(call.operation.rules(call.manifest.fields))

        def lose(field: str) -> None:
            call.gap(
                f"{call.operation.id} leaves out `{field}`, whose value does not fit the response's schema."
            )

        fitted = self.fitting.of(answer, schema, lose, keep_all=chosen)
        if fitted is MISFIT:
            return None
        return fitted

    def _envelope(self, part: str) -> Any:
        return getattr(self.binding.envelope, part, None)

    def _wrap(self, part: str, content: str, look_up: Any) -> Any:
        template = self._envelope(part) or content
        return fill(
            {template: content} if isinstance(template, str) and "$" not in template else template,
            look_up,
        )

    def _one(self, call: "Call", rows: Rows) -> Any:
        does = self.binding.does
        if does == "create":
            key = None
        else:
            key = self._key(call, rows)
        try:
            if does == "create":
                row = None
            elif does == "upsert":
                row = rows.get(key)
            else:
                row = rows.need(key)
        except Refusal as refusal:
            refusal.why = "harmless" if does == "delete" else refusal.why
            raise
        if row and does == "read":
            rows.saw(row)
        elif row and does == "delete":
            rows.delete(row)
        elif row:
            values, fields = self._sent(call, rows, row)
            if does == "replace":
                kept = {
                    rows.resource.key.field.partition(".")[0],
                    *rows.resource.defaults.keys() - values.keys(),
                }
                row = {name: value for name, value in row.items() if name not in fields - kept}
            row = rows.update(row, values)
        else:
            row = rows.add(self._sent(call, rows, {})[0], key)
        return self._wrap("item", "$item", rows.look_up(row, item=rows.show(row)))

    def _key(self, call: "Call", rows: Rows) -> Any:
        if rows.resource.single:
            return ""
        name = paths.key_parameter(rows.resource)
        if self.binding.key:
            key = fill(self.binding.key, rows.look_up({}))
        elif name in rows.within:
            typed = paths.renaming(call.operation.path, rows.resource.path).items()
            key = next(paths.sole(call.params[old]) for old, new in typed if new == name)
        else:
            places = (call.arguments, dig(call.body, self._envelope("request") or ""))
            names = (rows.resource.key.parameter or name, rows.resource.key.field)
            key = next(
                (
                    found
                    for place in places
                    for one in names
                    if (found := dig(place, one)) is not None
                ),
                None,
            )
        if key is None:
            raise Refusal("missing", f"{name}: required", field=name)
        return key

    def _sent(self, call: "Call", rows: Rows, row: Doc) -> tuple[Doc, set[str]]:
        """The values to write, and the names of all the fields that a caller could have sent."""
        body = call.body
        fields = call.operation.body_fields
        schemas = call.provider.schemas
        if not isinstance(body, dict) and call.request.body and not call.parts:
            call.gap(
                f"{call.operation.id} does not keep a body that is neither a JSON object nor a form."
            )
        holder = self._envelope("request")
        if holder and holder != "$body":
            body = dig(body, holder)
            for step in holder.split("."):
                fields = schemas.properties(fields.get(step, {}))
        writable = {name for name, part in fields.items() if not part.get("readOnly")}
        values = {
            name: value
            for name, value in (body if isinstance(body, dict) else {}).items()
            if name != OWN
        }
        if call.operation.body_schema is None:
            in_query = (one["name"] for one in call.operation.parameters if one["in"] == "query")
            values = {name: call.params[name] for name in in_query if name in call.params} | values
        values = {
            name: value for name, value in values.items() if name in writable or name not in fields
        }
        for field, template in self.binding.sets.items():
            value = fill(template, rows.look_up(merged(row, values)))
            values = (
                values
                if value is None and template is not None
                else with_field(values, field, value)
            )
        return values, writable

    def _list(self, call: "Call", rows: Rows) -> Any:
        filters = self.binding.filters or {}
        order = self.binding.order or Order()
        paging = self.binding.paging or next(
            iter(call.operation.rules(call.manifest.pagination)), Paging()
        )
        in_path = paths.renaming(call.operation.path, rows.resource.path)
        rows.within = {name: value for name, value in rows.within.items() if name not in filters}
        found = rows.all()
        for name, rule in filters.items():
            test = criterion(name, rule, call.arguments.get(name), rows.look_up({}))
            if test:
                found = list(filter(test, found))
        known = {
            *filters,
            *in_path,
            *(self.binding.ignore or ()),
            paging.at,
            paging.size,
            order.parameter,
        }
        known |= {
            order.direction,
            *(rule.argument for rule in call.operation.rules(call.manifest.fields)),
        }
        declared = {one["name"] for one in call.operation.parameters if one["in"] == "query"}
        for name, value in call.arguments.items():
            if (
                name not in known
                and (name in declared or name in call.operation.body_fields)
                and value != ""
            ):
                call.gap(
                    f"{call.operation.id} ignores `{name}`, so its list may hold other rows than the service's."
                )
        is_sorted = bool(order.by or call.arguments.get(order.parameter or ""))
        if is_sorted:
            found = ordered(found, order, call.arguments)
        if self.binding.does == "count":
            return self._wrap("list", "$total", {"total": len(found)}.get)
        page, about = _page(call, found, paging, is_sorted)
        rows.saw(*page)
        about |= {
            "items": [rows.show(row) for row in page],
            "keys": [row[OWN]["key"] for row in page],
        }
        return self._wrap("list", "$items", rows.look_up({}, **about))


def _page(call: "Call", found: list[Doc], paging: Paging, is_sorted: bool) -> tuple[list[Doc], Doc]:
    """One page's rows, and what its envelope may say of the rest."""
    total = len(found)
    given = call.arguments
    if paging.style in ("after", "none"):
        given = {name: value for name, value in given.items() if name != paging.at}
    if paging.style == "after" and (after := call.arguments.get(paging.at)) not in (None, ""):
        keys = [text(row[OWN]["key"]) for row in found]
        if text(after) not in keys:
            raise Refusal("bad_cursor", f"{paging.at}: `{after}` is not in the list.")
        found = found[keys.index(text(after)) + 1 :]
    page = cut(found, paging, given, None if is_sorted else lambda row: row[OWN]["n"])
    more = page.next is not None
    size = page.size or total or 1
    if more and paging.style == "after":
        following = page.items[-1][OWN]["key"]
    else:
        following = page.next
    number = page.start // size + paging.first
    pages = -(-total // size)
    if more and paging.style != "none":
        positions = {"next": following}
    else:
        positions = {}
    if paging.style == "page":
        positions |= {"last": pages - 1 + paging.first} if more else {}
        positions |= {"prev": number - 1, "first": paging.first} if page.start else {}
    urls = {to: call.url_with(paging.at, at) for to, at in positions.items()}
    if paging.link_header and urls:
        call.headers["link"] = ", ".join(f'<{url}>; rel="{to}"' for to, url in urls.items())
    about = {
        "total": total,
        "size": size,
        "offset": page.start,
        "page": number,
        "pages": pages,
        "has_more": more,
    }
    return page.items, about | {
        "is_last": not more,
        "next": positions.get("next"),
        "next_url": urls.get("next"),
    }
