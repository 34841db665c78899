"""The generic operations: create, read, list, change and delete."""

from dataclasses import dataclass
from typing import Any

from minutehand.fake.handler.call import Call
from minutehand.fake.resources import paths
from minutehand.fake.resources.fitting import MISFIT, Fitting
from minutehand.fake.resources.listing import Listing
from minutehand.fake.resources.rows import OWN, Rows
from minutehand.fake.spec.refusal import NotModelled, Refusal
from minutehand.fake.spec.templates import LookUp, dig, fill, merged, with_field
from minutehand.files.manifest.resources import Binding, Envelope
from minutehand.model.state import Doc

_NO_ENVELOPE = Envelope.model_construct()


@dataclass(frozen=True)
class Generic:
    """One operation's handler. `binding` already holds what it inherits from the resource."""

    resource: str
    binding: Binding
    fitting: Fitting

    def __call__(self, call: Call, arguments: Doc) -> Any:
        rows = Rows(call, self.resource)
        if rows.resource.seeded and not self._was_seeded(call):
            raise NotModelled(
                f"{call.operation.id} needs `records` for {self.resource} in the scenario."
            )
        return self._fitted(call, self._answer(call, rows))

    @property
    def _envelope(self) -> Envelope:
        return self.binding.envelope or _NO_ENVELOPE

    def _was_seeded(self, call: Call) -> bool:
        return bool(call[self.resource] or call[f"_seeded/{self.resource}"])

    def _answer(self, call: Call, rows: Rows) -> Any:
        match self.binding.does:
            case "count":
                total = len(Listing(call, rows, self.binding).matches())
                return _wrap(self._envelope.list, "$total", {"total": total}.get)
            case "list":
                listing = Listing(call, rows, self.binding)
                look_up = listing.rows.look_up({}, **listing.page())
                return _wrap(self._envelope.list, "$items", look_up)
            case "create":
                row = rows.add(self._values(call, rows, {}))
            case "read":
                row = rows.need(self._key(call, rows))
                rows.saw(row)
            case "upsert":
                row = self._upsert(call, rows)
            case "replace":
                row = self._replace(call, rows)
            case "delete":
                row = self._delete(call, rows)
            case _:
                row = rows.need(self._key(call, rows))
                row = rows.update(row, self._values(call, rows, row))
        return _wrap(self._envelope.item, "$item", rows.look_up(row, item=rows.show(row)))

    def _upsert(self, call: Call, rows: Rows) -> Doc:
        key = self._key(call, rows)
        row = rows.get(key)
        if row:
            return rows.update(row, self._values(call, rows, row))
        return rows.add(self._values(call, rows, {}), key)

    def _replace(self, call: Call, rows: Rows) -> Doc:
        """Forget the fields that the request could hold, but for the key and unsent defaults."""
        row = rows.need(self._key(call, rows))
        values = self._values(call, rows, row)
        kept = rows.resource.defaults.keys() - values.keys()
        kept.add(rows.resource.key.field.partition(".")[0])
        forgotten = _writable(self._row_fields(call)) - kept
        row = {name: value for name, value in row.items() if name not in forgotten}
        return rows.update(row, values)

    def _delete(self, call: Call, rows: Rows) -> Doc:
        key = self._key(call, rows)
        try:
            row = rows.need(key)
        except Refusal as refusal:
            refusal.why = "harmless"
            raise
        rows.delete(row)
        return row

    def _fitted(self, call: Call, answer: Any) -> Any:
        """The answer, cut to the response's schema."""
        operation = call.operation
        schema = operation.response(call.status).schema
        if schema is None:
            # A document that describes no body may mean that there is none, or may not have said.
            if self.binding.does == "delete" and not self._envelope.item:
                return None
            return answer

        def report_lost(field: str) -> None:
            call.gap(
                f"{operation.id} leaves out `{field}`, "
                "whose value does not fit the response's schema."
            )

        caller_chooses_fields = bool(operation.rules(call.manifest.fields))
        fitted = self.fitting.of(answer, schema, report_lost, keep_all=caller_chooses_fields)
        return None if fitted is MISFIT else fitted

    def _key(self, call: Call, rows: Rows) -> Any:
        """The key of the row that a request is about."""
        if rows.resource.single:
            return ""
        name = paths.key_parameter(rows.resource)
        if self.binding.key:
            key = fill(self.binding.key, rows.look_up({}))
        elif name in rows.within:
            # `within` holds it as text, and the call's own parameter has the document's type.
            renaming = paths.renaming(call.operation.path, rows.resource.path)
            parameters = {new: old for old, new in renaming.items()}
            key = paths.sole(call.params[parameters[name]])
        else:
            key = self._key_in_arguments(call, rows, name)
        if key is None:
            raise Refusal("missing", f"{name}: required", field=name)
        return key

    def _key_in_arguments(self, call: Call, rows: Rows, name: str) -> Any:
        rule = rows.resource.key
        for source in (call.arguments, dig(call.body, self._envelope.request or "")):
            for field in (rule.parameter or name, rule.field):
                key = dig(source, field)
                if key is not None:
                    return key
        return None

    @property
    def _holder(self) -> str | None:
        """The dotted field of the request's body that holds the row, if not the body itself."""
        holder = self._envelope.request
        return None if holder == "$body" else holder

    def _row_fields(self, call: Call) -> dict[str, Doc]:
        """The schemas of a row's fields in the request."""
        fields = call.operation.body_fields
        if self._holder:
            for step in self._holder.split("."):
                fields = call.provider.schemas.properties(fields.get(step, {}))
        return fields

    def _values(self, call: Call, rows: Rows, row: Doc) -> Doc:
        """The values to write: those sent that are not read-only, and what the binding `sets`."""
        fields = self._row_fields(call)
        read_only = fields.keys() - _writable(fields)
        values = {name: value for name, value in self._sent(call).items() if name not in read_only}
        for field, template in self.binding.sets.items():
            value = fill(template, rows.look_up(merged(row, values)))
            if value is not None or template is None:
                values = with_field(values, field, value)
        return values

    def _sent(self, call: Call) -> Doc:
        """The row in the request's body. An operation with no body takes it from the query."""
        operation = call.operation
        if not isinstance(call.body, dict) and call.request.body and not call.parts:
            call.gap(
                f"{operation.id} does not keep a body that is neither a JSON object nor a form."
            )
        sent = {}
        if operation.body_schema is None:
            names = [name for name in operation.query_names if name in call.params]
            sent = {name: call.params[name] for name in names}
        body = dig(call.body, self._holder) if self._holder else call.body
        if isinstance(body, dict):
            sent |= {name: value for name, value in body.items() if name != OWN}
        return sent


def _writable(fields: dict[str, Doc]) -> set[str]:
    return {name for name, schema in fields.items() if not schema.get("readOnly")}


def _wrap(envelope: Any, content: str, look_up: LookUp) -> Any:
    """Fill an envelope's template. A bare name is that of the one field, which holds `content`."""
    template = envelope or content
    if isinstance(template, str) and "$" not in template:
        template = {template: content}
    return fill(template, look_up)
