"""Assessments. Each token can be assessed once."""

from datetime import timedelta

from minutehand.fake import Call
from minutehand.generated import recaptcha as api
from minutehand.overrides.recaptcha.store import StoredToken, find_token, tokens

_LEASE = "recaptcha_token"


@api.recaptchaenterprise_projects_assessments_create
def create_assessment(
    call: Call, req: api.RecaptchaenterpriseProjectsAssessmentsCreateRequest
) -> api.RecaptchaenterpriseProjectsAssessmentsCreateResponse:
    key = call.new_id("", 16, "0123456789abcdef")
    name = f"projects/{req['projectsId']}/assessments/{key}"
    call["assessments"].put(name, {})

    event = req.get("event", {})
    text = event.get("token", "")
    token = find_token(call, text)
    if text and not tokens(call):
        call.gap(
            "The scenario's `records` declare no `tokens` for recaptcha, so every token is malformed."
        )
    invalid_reason = _invalid_reason(call, text, event.get("siteKey"), token)
    if invalid_reason or not token:
        return {
            "name": name,
            "event": {**event},
            "riskAnalysis": {"score": 0, "reasons": []},
            "tokenProperties": {"valid": False, "invalidReason": invalid_reason},
        }

    call.lease(_LEASE, text)
    created = call.now - timedelta(seconds=token["age"])
    return {
        "name": name,
        "event": {**event},
        "riskAnalysis": {"score": token["score"], "reasons": token["reasons"]},
        "tokenProperties": {
            "valid": True,
            "invalidReason": "INVALID_REASON_UNSPECIFIED",
            "hostname": token["hostname"],
            "action": token["action"] or event.get("expectedAction", ""),
            "createTime": created.isoformat(),
        },
    }


@api.recaptchaenterprise_projects_assessments_annotate
def annotate_assessment(
    call: Call, req: api.RecaptchaenterpriseProjectsAssessmentsAnnotateRequest
) -> None:
    name = f"projects/{req['projectsId']}/assessments/{req['assessmentsId']}"
    call["assessments"].update(name, annotation=req.get("annotation"))


def _invalid_reason(
    call: Call, text: str, site_key: str | None, token: StoredToken | None
) -> str | None:
    """Say why the token that was sent as `text` is not valid. None if it is."""
    if not text:
        return "MISSING"
    if not token or token["site_key"] not in (None, site_key):
        return "MALFORMED"
    if token["browser_error"]:
        return "BROWSER_ERROR"
    lifetime = call.manifest.leases[_LEASE].lasts.nominal.total_seconds()
    if token["age"] >= lifetime or call.expired(_LEASE, text):
        return "EXPIRED"
    if call.leased(_LEASE, text):
        return "DUPE"
    return None
