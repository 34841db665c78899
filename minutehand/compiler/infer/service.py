"""Where a service lives, how callers prove who they are, and how it words an error."""

import re
from collections import Counter
from typing import Any

from minutehand.compiler.infer.shapes import Endpoint, Shape
from minutehand.compiler.infer.words import first_of, words

_NOT_A_NAME = {
    "api",
    "apis",
    "www",
    "rest",
    "app",
    "my",
    "sandbox",
    "example",
    "openapi",
    "swagger",
    "the",
    "v",
}
_MESSAGES = "message errormessage detail description errordescription msg title error reason text developermessage"
_CODES = "code errorcode type errortype error id name status statuscode httpstatus"
_AWS_CODES = {
    code: " ".join(f"{stem}exception" for stem in stems.split())
    for code, stems in {
        "invalid": "validation invalidparameter invalidparametervalue invalidrequest invalidinput badrequest",
        "not_found": "resourcenotfound notfound entitynotfound",
        "conflict": "resourceexists resourcealreadyexists alreadyexists conflict resourceconflict resourceinuse",
    }.items()
}


def hosts(document: dict[str, Any], endpoints: list[Endpoint]) -> list[str]:
    servers = [
        *document["servers"],
        *(server for one in endpoints for server in one.spec.get("servers", ())),
    ]
    found = (
        re.match(r"(?:https?:)?//([^/:@]+)(?:[/:]|$)", server["url"].lower()) for server in servers
    )
    named = (
        re.sub(r"\{[^{}]*\}|(?<=\.)us-east-1(?=\.amazonaws)", "*", host[1])
        for host in found
        if host
    )
    # A pattern needs a domain of its own, or it would take other services' calls.
    return list(
        dict.fromkeys(
            host for host in named if re.fullmatch(r"([a-z0-9*-]+\.)*[a-z0-9-]+\.[a-z]{2,}", host)
        )
    )


def name(document: dict[str, Any], found_hosts: list[str]) -> str:
    if found_hosts:
        labels = found_hosts[0].split(".")[:-1]
    else:
        labels = []
    shared = labels[-1:] in (["googleapis"], ["amazonaws"], ["example"])
    said = [
        word
        for word in words(document["info"]["title"])
        if word not in _NOT_A_NAME and word.isalpha()
    ]
    own = [label for label in labels if len(label) > 3 and re.fullmatch(r"[a-z][a-z0-9-]*", label)]
    return (own[-1].replace("-", "_") if own and not shared else "_".join(said[:3]))[
        :40
    ] or "service"


def auth(document: dict[str, Any], endpoints: list[Endpoint]) -> dict[str, Any]:
    schemes = document["components"]["securitySchemes"].values()
    keys = [
        one
        for one in schemes
        if one.get("type") == "apiKey" and re.fullmatch(r"[\w.-]+", str(one.get("name")))
    ]
    headers = [
        "Cookie" if one.get("in") == "cookie" else one["name"]
        for one in keys
        if one.get("in") != "query"
    ]
    headers += ["Authorization"] if len(keys) < len(schemes) else []
    needs = {one.id: one.spec.get("security", document["security"]) for one in endpoints}
    open_ = [operation for operation, need in needs.items() if not need or {} in need]
    found = {
        "headers": list(dict.fromkeys(map(str, headers))),
        "arguments": list(
            dict.fromkeys(str(one["name"]) for one in keys if one.get("in") == "query")
        ),
        "open": "*"
        if len(open_) == len(needs) or not schemes
        else [re.sub(r"([*?[])", r"[\1]", one) for one in open_],
    }
    return {part: value for part, value in found.items() if value}


def errors(endpoints: list[Endpoint], found_hosts: list[str]) -> dict[str, Any]:
    if any(host.partition("/")[0].endswith(".googleapis.com") for host in found_hosts):
        return {"like": "google", "fit": True}
    bodies = [
        body
        for endpoint in endpoints
        for status, response in endpoint.spec["responses"].items()
        if status != endpoint.success
        and status[0] in "4d"
        and (body := _error(endpoint.body(response), 3))
    ]
    counts = Counter(map(repr, bodies))
    statuses = Counter(status for endpoint in endpoints for status in endpoint.spec["responses"])
    found: dict[str, Any] = (
        {"body": max(bodies, key=lambda body: counts[repr(body)])} if bodies else {}
    )
    if statuses["422"] > statuses["400"]:
        found["codes"] = {"invalid": {"status": 422}}
    if "AwsError" in (named := endpoints[0].named if endpoints else {}):
        # An SDK raises the exception that the code names. The `json` protocol has one status for them all.
        if any("x-amz-json" in str(one.spec["responses"]) for one in endpoints):
            status = {"status": 400}
        else:
            status = {}
        spelt = {code: first_of(names, named) for code, names in _AWS_CODES.items()}
        found["codes"] = {code: {"code": name} | status for code, name in spelt.items() if name}
    return found | {"fit": True}


def _error(shape: Shape, depth: int) -> Any:
    if shape.kind == "array":
        if shape.items.kind == "string":
            inner = "$message"
        else:
            inner = depth and _error(shape.items, depth - 1)
        return inner and [inner]
    message = first_of(
        _MESSAGES, [name for name, field in shape.fields.items() if field.kind == "string"]
    )
    parts: dict[str, Any] = {}
    for name, field in shape.fields.items():
        if name == message:
            parts[name] = "$message"
        elif (
            first_of(_CODES, [name])
            and field.kind in ("string", "integer", "number")
            and not field.choices
        ):
            if field.kind == "string" and "status" not in words(name):
                parts[name] = "$code"
            else:
                parts[name] = "$status"
        elif first_of("ok success", [name]) and field.kind == "boolean":
            parts[name] = False
        elif (
            depth
            and (not message or first_of("error errors", [name]))
            and (inner := _error(field, depth - 1))
        ):
            parts[name] = inner
    if "$message" in repr(parts):
        return parts
    return None
