import pytest

from minutehand.reader.sentences import masked, sentences_of


@pytest.mark.parametrize(
    "sentences",
    [
        ["Hi Sam!", "Is v2.3.1 out?", "It is CC-4410.", "Thanks"],
        ["Ask Mr. Lee about no. 12 today.", "He knows."],
        ["Der Vertrag endet am 30. September.", "Passt das?"],
        ["See https://example.com/a.b?c=1 first.", '"Really?"', "Yes."],
    ],
)
def test_a_sentence_ends_at_its_stop_and_not_inside_a_value_or_a_short_form(sentences):
    for joint in (" ", "\n", "\r\n\r\n"):
        text = joint.join(sentences)
        assert [text[start:end] for start, end in sentences_of(text)] == sentences


def test_a_script_without_spaces_is_cut_at_its_own_stops():
    text = "お疲れ様です。契約はいつ終わりますか。"
    assert [text[start:end] for start, end in sentences_of(text)] == [
        "お疲れ様です。",
        "契約はいつ終わりますか。",
    ]


def test_sentences_that_differ_only_in_their_values_are_masked_alike():
    first = masked("Is INV-201 ($48) at https://pay.example/a1 due on 2026-09-30?")
    second = masked("Is  INV-977 ($15) at https://other.example/zz due on 2031-01-02?")
    assert first.text == second.text
    assert first.values == ("201", "48", "https://pay.example/a1", "2026", "9", "30")
