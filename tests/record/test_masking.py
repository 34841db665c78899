import pytest

from minutehand.model.wire import Request
from minutehand.record.masking import Mask

FORM = "application/x-www-form-urlencoded"


@pytest.mark.parametrize(
    ("kind", "body", "masked"),
    [
        (
            "",
            '{"Card": [{"number": 41}], "number": 1}',
            '{"Card": [{"number": "[redacted]"}], "number": 1}',
        ),
        ("", '{"pin": {"a": 1}}\n{"b":2}', '{"pin": "[redacted]"}\n{"b":2}'),
        (
            "text/event-stream",
            'event: a\ndata: {"pin": 1}\n\n',
            'event: a\ndata:{"pin": "[redacted]"}\n\n',
        ),
        (FORM, "card%5Bnumber%5D=41&spin=2", "card%5Bnumber%5D=[redacted]&spin=2"),
        (FORM, '{"pin": 1}', '{"pin": "[redacted]"}'),
        ("", "\udcff\udcfe pin", "\udcff\udcfe pin"),
    ],
)
def test_named_values_are_hidden_and_all_else_stays(kind, body, masked):
    request = Request(
        "POST", "a.test", "/", "", {"content-type": kind}, body.encode(errors="surrogateescape")
    )
    assert Mask(["card.number", "PIN"])(request).body == masked.encode(errors="surrogateescape")
