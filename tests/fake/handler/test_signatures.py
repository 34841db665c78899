import hmac

import pytest
from pydantic import ValidationError

from minutehand.fake import Provider, Push
from minutehand.files.manifest.manifest import Manifest
from minutehand.testing import Harness

PUSH = Push(name="order.paid", id="1", body={"id": 1})


def service(signature):
    manifest = {"hosts": "api.test", "spec": "openapi.json", "push": {"signature": signature}}
    document = {"paths": {}, "components": {"schemas": {}}}
    return Harness(Provider("acme", Manifest.model_validate(manifest), document))


def test_the_manifest_alone_signs_an_attempt():
    acme = service({"prefix": "$time.", "headers": {"X-Signature": "t=$time,v1=$sha256"}})
    seconds = int(acme.now.timestamp())
    digest = hmac.new(b"hush", b'%d.{"id":1}' % seconds, "sha256").hexdigest()
    assert acme.sign(PUSH, "hush").headers["x-signature"] == f"t={seconds},v1={digest}"


def test_with_no_signature_an_attempt_goes_as_it_is():
    assert service(None).sign(PUSH).headers == {"content-type": "application/json"}


@pytest.mark.parametrize(
    ("signature", "message"),
    [
        ({"headers": {"X-Signature": "$sha265"}}, r"no `\$sha265` here. Did you mean `sha256`"),
        ({"headers": {"X-Signature": "$sha1"}, "prefix": "$body"}, r"no `\$body` here"),
    ],
)
def test_a_placeholder_that_has_no_value_is_refused(signature, message):
    with pytest.raises(ValidationError, match=message):
        service(signature)
