"""The manifest's rules that apply around every handler."""

import math
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from typing import Any

from minutehand.fake.handler.call import Call
from minutehand.fake.spec.refusal import Refusal
from minutehand.fake.spec.templates import fill
from minutehand.model.wire import Response


def count_against_rates(call: Call, refund: bool = False) -> dict[str, str]:
    """A window opens with its first call. One that is turned away counts in none. Gives the headers that tell of it.

    With `refund`, the call is taken out again of the windows that spare a 304.
    """
    windows = call["_rates"]
    now = call.now.timestamp()
    counted = {}
    headers = {}
    for rule in call.operation.rules(call.manifest.rates):
        if (refund and not rule.spares_unchanged) or (
            rule.profile and not call.has_profile(rule.profile)
        ):
            continue
        if rule.shared:
            scope = call.provider.name
        else:
            scope = call.operation.id
        key = " ".join(
            [
                scope,
                f"{rule.at_most}/{rule.per}",
                *(str(call.arguments.get(name))[:100] for name in rule.by),
            ]
        )
        window = windows.get(key)
        if not window or now >= window["ends"]:
            window = {"ends": now + rule.per.nominal.total_seconds(), "calls": 0}
        used = window["calls"] + (-1 if refund else rule.write_cost if call.operation.write else 1)
        if used > rule.at_most:
            raise slow_down(rule.refuse, window["ends"] - now, now, limit=rule.at_most)
        counted[key] = window | {"calls": used}
        values = {"limit": rule.at_most, "used": used, "remaining": rule.at_most - used}
        values["reset"] = math.ceil(window["ends"])
        headers |= {
            name.lower(): str(fill(text, values.get)) for name, text in rule.headers.items()
        }
    for key, window in counted.items():
        windows.put(key, window)
    return headers


def slow_down(code: str, seconds: float, now: float, **values: Any) -> Refusal:
    wait = math.ceil(seconds)
    reset = math.ceil(now + seconds)
    return Refusal(
        code,
        why="limit",
        headers={"retry-after": str(wait)},
        retry_after=wait,
        reset=reset,
        **values,
    )


def check_sizes(call: Call) -> None:
    for rule in call.operation.rules(call.manifest.limits):
        for steps, value in _reach(call.arguments, rule.field.split("."), ()):
            if isinstance(value, str | list | dict):
                length = len(value)
            else:
                length = value
            if isinstance(length, int | float) and length > rule.at_most:
                values = {
                    "field": ".".join(steps),
                    "pointer": "/" + "/".join(steps),
                    "limit": rule.at_most,
                }
                values["length"] = length
                raise Refusal(rule.refuse, fill(rule.message, values.get), why="rule", **values)


def report_ignored(call: Call) -> None:
    for rule in call.operation.rules(call.manifest.ignored):
        for name in rule.arguments:
            if call.arguments.get(name):
                call.gap(f"{call.operation.id} ignores `{name}`.")


def tagged(call: Call, response: Response) -> Response:
    if not (call.manifest.etags and call.request.method == "GET" and response.status == 200):
        return response
    tag = f'"{sha256(response.body + response.headers.get("link", "").encode()).hexdigest()}"'
    if tag in call.request.headers.get("if-none-match", ""):
        return Response(304, {"etag": tag})
    return replace(response, headers={**response.headers, "etag": tag})


def _reach(
    value: Any, rest: list[str], steps: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Any]]:
    if not rest:
        yield steps, value
    elif rest[0] == "*" and isinstance(value, list | dict):
        for key, member in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _reach(member, rest[1:], (*steps, str(key)))
    elif isinstance(value, dict) and rest[0] in value:
        yield from _reach(value[rest[0]], rest[1:], (*steps, rest[0]))
