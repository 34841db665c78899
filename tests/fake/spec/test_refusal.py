from minutehand.fake import Refusal
from minutehand.fake.spec.refusal import refusal_response
from minutehand.files.manifest.manifest import Errors


def test_a_refusals_own_headers_win_over_the_manifests_and_follow_them_in_order():
    names = [f"x-{letter}" for letter in "abcdefgh"]
    errors = Errors(headers=dict.fromkeys(names, "manifest"))
    refusal = Refusal("busy", headers=dict.fromkeys(names[4:], "refusal"))

    headers = refusal_response(refusal, errors, "application/json").headers

    assert list(headers) == ["content-type", *names]
    assert [headers[name] for name in names] == ["manifest"] * 4 + ["refusal"] * 4
