"""Assessments of the tokens that a scenario declares. Each token can be assessed once."""

from datetime import timedelta
from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal

from pydantic import Field

from minutehand.fake import Call, Doc, on_move, records
from minutehand.generated import recaptcha as api
from minutehand.model.durations import Duration
from minutehand.model.fields import Length, Many, Section, Text
from minutehand.model.moves import AddRecord

type Reason = Literal[
    "AUTOMATION",
    "UNEXPECTED_ENVIRONMENT",
    "TOO_MUCH_TRAFFIC",
    "UNEXPECTED_USAGE_PATTERNS",
    "LOW_CONFIDENCE_SCORE",
]


class Token(Section):
    token: Text = "*"
    """`*` stands for any text."""
    score: Annotated[float, Field(ge=0, le=1)] = 0.9
    reasons: Many[Reason] = ()
    action: Text | None = None
    """By default, the one that the caller expects."""
    hostname: Text = "example.com"
    site_key: Text | None = None
    age: Length = Duration()
    """How old it is when it is assessed."""
    browser_error: bool = False


@on_move(AddRecord)
def add_record(call: Call, record: AddRecord) -> None:
    records.resource_of(call, record, "tokens")
    token = records.read_as(Token, record)
    declared = call["recaptcha_tokens"]
    # The record hides any field that is called `token`.
    row = token.model_dump(mode="json", exclude={"token", "age"}) | {"pattern": token.token}
    declared.put(len(declared), row | {"age": token.age.nominal.total_seconds()})


@api.recaptchaenterprise_projects_assessments_create
def assess(call: Call, req: Any) -> Doc:
    event = req.get("event", {})
    name = f"projects/{req['projectsId']}/assessments/{call.new_id('', 16, '0123456789abcdef')}"
    call["assessments"].put(name, {})
    text = event.get("token", "")
    token = next(
        (one for one in call["recaptcha_tokens"] if fnmatchcase(text, one["pattern"])), None
    )
    if text and not call["recaptcha_tokens"]:
        call.gap(
            "The scenario's `records` declare no `tokens` for recaptcha, so every token is malformed."
        )
    assessment = {"name": name, "event": event, "riskAnalysis": {"score": 0, "reasons": []}}
    fault = _fault(call, event, token)
    if fault or not token:
        return assessment | {"tokenProperties": {"valid": False, "invalidReason": fault}}
    call.lease("recaptcha_token", text)
    made = call.now - timedelta(seconds=token["age"])
    properties = {
        "valid": True,
        "invalidReason": "INVALID_REASON_UNSPECIFIED",
        "hostname": token["hostname"],
    }
    properties |= {
        "action": token["action"] or event.get("expectedAction", ""),
        "createTime": made.isoformat(),
    }
    return assessment | {
        "tokenProperties": properties,
        "riskAnalysis": {key: token[key] for key in ("score", "reasons")},
    }


@api.recaptchaenterprise_projects_assessments_annotate
def annotate(call: Call, req: Any) -> None:
    name = f"projects/{req['projectsId']}/assessments/{req['assessmentsId']}"
    call["assessments"].update(name, annotation=req.get("annotation"))


def _fault(call: Call, event: Doc, token: Doc | None) -> str | None:
    if not event.get("token"):
        return "MISSING"
    if not token or token["site_key"] not in (None, event.get("siteKey")):
        return "MALFORMED"
    if token["browser_error"]:
        return "BROWSER_ERROR"
    lasts = call.manifest.leases["recaptcha_token"].lasts.nominal.total_seconds()
    if token["age"] >= lasts or call.expired("recaptcha_token", event["token"]):
        return "EXPIRED"
    if not call.leased("recaptcha_token", event["token"]):
        return None
    return "DUPE"
