"""Whether a text gives what a phrase says."""

# ruff: noqa: RUF001  (other scripts are meant)

from datetime import date

import pytest

from minutehand.reader.values import find, holds, plain

HELD = [
    ("Two LAPTOPS", "laptop"),
    ("It is 2,500.", "2500"),
    ("It is 500.00", "500"),
    ("the *blue*\n folder", "blue folder"),
    ("ping <@U123>", "U123"),
    ("Das Budget beträgt 48.000 €.", "€48k"),
    ("Wir haben 48.000 €.", "budget €48k"),
    ("Kostenstelle cc 4410", "cost centre CC-4410"),
    ("It is CC4410", "4410"),
    ("Livraison le 30 septembre à 15h", "by Sept 30th at 3pm"),
    ("Dana kommt am Freitag", "Dana on Friday"),
    ("am 30. September", "September 2026"),
    ("納期は9月30日です", "30 September"),
    ("We need twelve new laptops", "12 laptops"),
    ("Just one laptop", "1 laptop"),
    ("Laptops: twelve", "12 laptops"),
    ("in room no. four", "Room 4"),
    ("1.250 Stück", "1,250 units"),
    ("It ships in a week", "7 days"),
    ("1,5 t flour", "1500 kg of flour"),
    ("Frau Mueller", "Müller"),
    ("Frau Müller", "Mueller"),
    ("Frau Muller", "Mueller"),
    ("Frau Mu\u0308ller", "Muller"),
    ("Jose's desk in Lodz", "José"),
    ("Hauptstraße in Łódź", "Lodz"),
]
NOT_HELD = [
    ("CC-4410", "CC-44"),
    ("PO 4410", "CC-4410"),
    ("2,500", "500"),
    ("500.75", "500"),
    ("4 people", "Room 4"),
    ("The room holds 4 people", "Room 4"),
    ("412 people", "Room 412"),
    ("Room 5", "$5"),
    ("48000 users", "48000 kg"),
    ("$48,000", "€48k"),
    ("12 chairs. Laptops come later", "12 laptops"),
    ("laptops in 12 days", "12 laptops"),
    ("the due invoices", "2 invoices"),
    ("no one knows", "1"),
    ("Globex: 48.000 €", "Acme €48k"),
    ("on 30.09.2026", "not before 30 September"),
    ("CC4410 was refused", "CC-4410 approved"),
    ("Freitag 14 Uhr", "Friday 3pm"),
    ("the 3rd reminder", "3 March"),
    ("Joseph", "José"),
    ("Michal", "Michael"),
    ("", "x"),
]


@pytest.mark.parametrize(("text", "phrase"), HELD)
def test_a_text_holds_a_phrase_in_another_spelling(text, phrase):
    assert holds(text, phrase)
    assert find(text, phrase)


@pytest.mark.parametrize(("text", "phrase"), NOT_HELD)
def test_a_near_miss_is_not_held(text, phrase):
    assert not holds(text, phrase)
    assert find(text, phrase) == []


def test_tomorrow_holds_a_date_only_when_today_is_known():
    assert not holds("It comes tomorrow", "1 October")
    assert holds("It comes tomorrow", "1 October", date(2026, 9, 30))


@pytest.mark.parametrize(
    ("text", "phrase", "expected"),
    [
        ("&gt; *€48k*, so 48.000 € and not $48k", "48,000 euros", ["€48k", "48.000 €"]),
        ("Müller and  MUELLER", "Muller", ["Müller", "MUELLER"]),
        ("Buy twelve new laptops.", "12 laptops", ["twelve new laptops"]),
        ("2,500 or 500", "500", ["500"]),
    ],
)
def test_find_gives_each_place_in_the_original_text(text, phrase, expected):
    assert [text[start:end] for start, end in find(text, phrase)] == expected


def test_plain_has_one_spelling_of_case_dashes_quotes_and_thousands():
    assert plain("It\u2019s ＣＣ\u20134,410") == "it's cc-4410"
