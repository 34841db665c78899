"""JSON or YAML text as plain values, within limits."""

import json
import re
from typing import Any

import yaml

from minutehand.files.yaml_values import Builder, Limits
from minutehand.model.errors import BadFiles, Problem

MAX_DEPTH = 100
_LIMITS = Limits(depth=MAX_DEPTH, repeated_values=2_000_000)
TOO_DEEP = _LIMITS.too_deep
# OpenAPI is YAML 1.2, where `no` and `2024-01-01` are text.
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"[-+]?(?:0|[1-9]\d{0,99})(?P<fraction>\.\d+)?(?P<exponent>[eE][-+]?\d{1,2})?")


def parse(file: str, text: str) -> Any:
    """The value of a document: as JSON if it is that, and otherwise as YAML, unless it is named `.json`."""
    try:
        return json.loads(text, strict=False)
    except RecursionError:
        raise BadFiles([Problem(file, None, TOO_DEEP)]) from None
    except ValueError as error:
        if file.lower().removesuffix(".gz").endswith(".json"):
            message = f"This is not valid JSON: {getattr(error, 'msg', error)}."
            raise BadFiles([Problem(file, getattr(error, "lineno", None), message)]) from None
    return _parse_yaml(file, text)


def _parse_yaml(file: str, text: str) -> Any:
    try:
        return Builder(file, text, _read_plain, _LIMITS).first_document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        reason = error.problem
    except yaml.YAMLError:
        line = None
        reason = "it holds a control character"
    raise BadFiles([Problem(file, line, f"This is not valid YAML: {reason}.")])


def _read_plain(text: str) -> Any:
    number = _NUMBER.fullmatch(text)
    if not number:
        return _WORDS.get(text.lower(), text)
    if number["fraction"] or number["exponent"]:
        return float(text)
    return int(text)
