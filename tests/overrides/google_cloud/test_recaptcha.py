import pytest
from google.api_core.exceptions import NotFound
from google.cloud.recaptchaenterprise_v1 import RecaptchaEnterpriseServiceClient
from google.cloud.recaptchaenterprise_v1.services.recaptcha_enterprise_service import transports

from minutehand.model.errors import CannotRun
from minutehand.model.moves import AddRecord


def test_a_token_has_its_declared_score_once_and_while_it_is_fresh(cloud):
    world = cloud("recaptcha")
    client = RecaptchaEnterpriseServiceClient(
        transport=transports.RecaptchaEnterpriseServiceGrpcTransport(channel=world)
    )

    def assess(token):
        event = {"token": token, "site_key": "ours", "expected_action": "login"}
        return client.create_assessment(parent="projects/p", assessment={"event": event})

    def faults(*tokens):
        return [assess(token).token_properties.invalid_reason.name for token in tokens]

    assert (faults("any"), len(world.last.gaps)) == (["MALFORMED"], 1)
    declared = [
        {"token": "bot-*", "score": 0.25, "reasons": "AUTOMATION", "action": "signup"},
        {"token": "human"},
    ]
    declared += [{"token": "old", "age": "3 minutes"}, {"token": "theirs", "site_key": "other"}]
    world.perform(*(AddRecord(resource="tokens", values=values) for values in declared))
    bot = assess("bot-1")
    human = assess("human")
    assert (bot.risk_analysis.score, bot.risk_analysis.reasons[0].name) == (0.25, "AUTOMATION")
    assert [
        (result.token_properties.valid, result.token_properties.action) for result in (bot, human)
    ] == [
        (True, "signup"),
        (True, "login"),
    ]
    assert faults("human", "old", "theirs", "junk", "") == [
        "DUPE",
        "EXPIRED",
        "MALFORMED",
        "MALFORMED",
        "MISSING",
    ]
    client.annotate_assessment(name=bot.name, annotation="FRAUDULENT")
    with world.refuses(NotFound, "not found", "lookup"):
        client.annotate_assessment(name="projects/p/assessments/0", annotation="FRAUDULENT")
    status, body = world.call(
        "POST",
        "/v1/projects/p/assessments?key=k",
        {"event": {"token": "bot-2"}},
        {"authorization": ""},
    )
    assert (status, body["riskAnalysis"]["score"]) == (200, 0.25)
    with pytest.raises(CannotRun, match="`score`: Input should be less than or equal to 1"):
        world.perform(AddRecord(resource="tokens", values={"score": 90}))
