import pytest

from minutehand.reader.model.connection import MODEL
from minutehand.reader.reader import MessageReader


def does(text):
    return [part.does for part in MessageReader().read(text).parts]


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("Hi Noor! When does the ferry contract end?", ["courtesy", "ask"]),
        ("I've booked the room. I'll send the agenda tomorrow.", ["claim", "promise"]),
        ("May I cancel the order?", ["permit"]),
        ("Never mind, I found it.", ["withdraw"]),
        ("Stop emailing me.", ["instruct"]),
        ("Vielen Dank! Bis wann läuft die Garantie?", ["courtesy", "ask"]),
        ("Je me permets de vous relancer au sujet du devis.", ["chase"]),
        ("El pedido llegó esta mañana.", ["tell"]),
        ("見積書を送っていただけますか。", ["ask"]),
    ],
)
def test_each_part_of_a_message_does_something(text, acts):
    assert does(text) == acts


def test_a_request_is_matched_with_its_fact_across_languages():
    facts = ["The ferry contract ends on 2027-05-31.", "Our account manager is Jo Brandt."]
    first, second = MessageReader().compare("Wann läuft der Fährvertrag aus?", facts)
    assert first.same > 0.5 > second.same


@pytest.mark.parametrize("text", ["", " \n ", "\u200b", "🎉🎉", "\ud83d", "\0", "?" * 5000])
def test_a_message_without_words_is_read_and_compared(text):
    reader = MessageReader()
    assert len(reader.read(text).parts) <= 13
    assert reader.compare(text, ["When does the lease end?"])[0].same < 0.85


@pytest.mark.parametrize("filler", ["All is well with batch 7. ", "x", "😀", "1,"])
def test_of_two_megabytes_only_the_ends_and_the_questions_are_read(filler):
    half = filler * (1_000_000 // len(filler.encode()))
    reading = MessageReader().read(f"{half}\nCould you send me the signed lease?\n{half}")
    assert len(reading.parts) == (1 if filler == "😀" else 41)  # ornaments are no parts
    assert "Could you send me the signed lease?" in reading.request


def test_messages_that_differ_in_values_or_in_whom_they_greet_share_their_scores(
    monkeypatch, tmp_path
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    asked = []
    ask = MODEL.ask
    monkeypatch.setattr(MODEL, "ask", lambda questions: asked.extend(questions) or ask(questions))
    for name, number in (("Sam", 101), ("Ines", 977)):
        reading = MessageReader().read(f"Hi {name}, has INV-{number} been paid?", name)
        assert reading.has("request")
    assert len(asked) == 1
    assert not any(b"paid" in path.read_bytes() for path in tmp_path.rglob("scores-*"))


def test_a_damaged_cache_only_costs_time(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "a file"))
    (tmp_path / "a file").touch()
    assert does("May I cancel the order?") == ["permit"]
