import pytest

from minutehand.engine.routes.har import read_har
from minutehand.model.errors import CannotRun


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{\n"log": ', "a.har:2 is not JSON"),
        ('{"log": {}}', "`entries` is missing"),
        ('{"log": {"entries": [7]}}', "is not a HAR file"),
        ("[" * 100_000, "is not a HAR file"),
    ],
    ids=["cut short", "no entries", "a wrong type", "too deep"],
)
def test_a_file_that_is_no_har_is_named(tmp_path, text, message):
    (tmp_path / "a.har").write_text(text)
    with pytest.raises(CannotRun, match=message):
        read_har(tmp_path / "a.har")
