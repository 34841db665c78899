"""What `values_in` finds, and what it leaves."""

# ruff: noqa: RUF001  (other scripts are meant)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minutehand.reader.values import are_rivals, find, holds, same_value, values_in

MESSAGES = {
    "Ship CC-4410 on Wednesday 30 September at 3pm, for €48k.": "code cc-4410|date --09-30|time 15:00|amount 48000 EUR",
    "Lieferung am Mi., 30.09.2026 um 14.30 Uhr: 1,2 Mio. € und 12 kg": (
        "date 2026-09-30|time 14:30|amount 1200000 EUR|quantity 12 kilogram"
    ),
    "Le 1er octobre à 9h30, 48\u202f000,50 € et quatre-vingt-douze chaises": (
        "date --10-01|time 09:30|amount 48000.5 EUR|number 92"
    ),
    "El 30 de septiembre de 2026, 48 mil euros en dos semanas": "date 2026-09-30|amount 48000 EUR|quantity 2 week",
    "Na sexta-feira, R$ 1.250,00 com 15 por cento": "weekday friday|amount 1250 BRL|percent 15 percent",
    "Entro il 3 marzo, due settimane, 2 milioni di euro": "date --03-03|quantity 2 week|amount 2000000 EUR",
    "Op vrijdag 2 oktober, € 500,- voor twaalf stoelen": "date --10-02|amount 500 EUR|number 12",
    "W środę, 30 września: 48 tys. zł": "date --09-30|amount 48000 PLN",
    "Den 30 september, 48 000 kr om 14 dagar": "date --09-30|amount 48000 SEK|quantity 14 day",
    "В пятницу 48 тыс. рублей, до 30 сентября 2026 г.": "weekday friday|amount 48000 RUB|date 2026-09-30",
    "30 Eylül 2026 Çarşamba, %15 indirim, 48 bin TL": "date 2026-09-30|percent 15 percent|amount 48000 TRY",
    "２０２６年９月３０日（水）午後3時半に4万8000円です": "date 2026-09-30|time 15:30|amount 48000 JPY",
    "请在九月三十日下午3点前支付4.8万元": "date --09-30|time 15:00|amount 48000 CNY",
    "2026년 9월 30일 오후 3시에 4만 8천 원": "date 2026-09-30|time 15:00|amount 48000 KRW",
    "2026-09-30T14:30:00+02:00": "date 2026-09-30|time 14:30",
    "*CC\u20114410* and `v2.3.1` &amp; _INV-0042_": "code cc-4410|version 2.3.1|code inv-42",
    "<mailto:a@b.co|a@b.co>, <https://x.io/A?b=1&amp;c=2|PO-7>": "address a@b.co|link x.io/A?b=1&c=2|code po-7",
    "See (https://www.x.io/a/). Mail sam.o@x.io.": "link x.io/a|address sam.o@x.io",
    "Call +49 (0)30 1234 5678 or (415) 555-0132": "address +493012345678|address 4155550132",
    "Down to -5 °C in 3-5 days": "quantity -5 celsius|number 3|quantity 5 day",
    "Raum 4 am Montag": "number 4|weekday monday",
    "These 30 may be late in May": "number 30|month --05",
    "3 out of 4, set 2 ago": "number 3|number 4|number 2",
    "By the 30th, or tomorrow": "date ---30|date today+1",
    "2/3 of them, 24/7": "number 2/3|number 24/7",
    "PAY 500 EUR": "amount 500 EUR",
    "Please try 3 times, with 5 real users": "number 3|number 5",
    "Steps 1,2,3": "number 1|number 2|number 3",
    "31 February": "number 31|month --02",
    "cus_9s6XKz, #12 and Q3": "code cus-9s6xkz|code #12|code q-3",
    "forty-eight thousand two hundred and fifty dollars": "amount 48250 USD",
    "28-30 September": "date --09-28|date --09-30",
    "from 3-4pm": "time 15:00|time 16:00",
    "Sept 2026, at 10 am Dana joins": "month 2026-09|time 10:00",
    "0.5 0.75 0.25 0.125": "number 0.5|number 0.75|number 0.25|number 0.125",
    "It costs -€5": "amount -5 EUR",
}
WITHOUT_VALUES = [
    "",
    "You may march on, as we sat in the sun by the mar.",
    "May I ask? April and June said it is due once Jan is on it.",
    "Non l'ho mai visto, sei sicuro?",
    "Guten Morgen, ich bin hier und habe eine Frage.",
    "C'est très bien, mon ami, un projet neuf.",
    "Por la mañana hablamos de la marca con Julio.",
    "O prazo dos pedidos é com o Marco.",
    "Ik heb een vraag en een idee.",
    "Dzień dobry, ten projekt jest gotowy.",
    "No one knows which one is second.",
    "<@U123ABC> <#C024|room-4> <!here> :100: :clock3: :+1:",
    "十分に確認して、一緒に進めます。",
    "请统一一下，万一有问题呢",
    "이 사원이 공원에서 일합니다",
    "🎉🎉🎉",
]


@pytest.mark.parametrize(("text", "expected"), MESSAGES.items())
def test_a_message_gives_its_values_in_order(text, expected):
    assert "|".join(f"{value.kind} {value.key}" for value in values_in(text)) == expected


@pytest.mark.parametrize("text", WITHOUT_VALUES)
def test_ordinary_words_are_no_values(text):
    assert values_in(text) == ()


def test_offsets_are_those_of_the_text_with_its_markup():
    text = "&lt;*Mi., ３０.０９.２０２６*&gt;  <mailto:a@b.co|a@b.co> 3 ma\u0308rz **€48**k"
    written = [value.written for value in values_in(text)]
    assert written == ["Mi., ３０.０９.２０２６", "a@b.co", "3 ma\u0308rz", "€48**k"]


PIECES = [
    *"019.,:/-+ %€$#@*<>|()年月日時万İß½\u0301\n",
    "may",
    "am",
    "k",
    "h",
    "CC",
    "two",
    "Fri",
    "30",
    "2026",
    "http://",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=20).map("".join)


@given(TEXTS, TEXTS)
def test_any_text_gives_values_that_do_not_overlap_and_equal_themselves(text, phrase):
    end = 0
    for value in values_in(text):
        assert end <= value.start < value.end
        assert text[value.start : value.end] == value.written
        assert same_value(value, value)
        assert not are_rivals(value, value)
        end = value.end
    assert holds(text, phrase) == bool(find(text, phrase))


@pytest.mark.parametrize("piece", ["1", ",", "1,", "🎉", "a-", "<", "*"])
def test_two_megabytes_of_one_thing_are_read(piece):
    text = piece * (2_000_000 // len(piece.encode())) + " CC-4410"
    assert holds(text, "CC-4410")
    assert not holds(text, "€48k")
