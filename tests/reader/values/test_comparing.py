"""Which spellings are one value, and which are rivals."""

# ruff: noqa: RUF001  (other scripts are meant)

from datetime import date
from itertools import combinations

import pytest

from minutehand.reader.values import are_rivals, same_value, values_in

WEDNESDAY = date(2026, 9, 30)
SPELLINGS = [
    "€48k|48,000 euros|48.000 €|EUR 48 000|48000|48 mil euros|48 tys. euro|48 тыс. евро|"
    "4.8万ユーロ|4.8万欧元|48 bin avro|48'000 EUR|EUR48000|achtundvierzigtausend Euro|"
    "quarantottomila euro|cuarenta y ocho mil euros",
    "$1.2M|1,2 Mio. USD|1.2 million dollars|US$1,200,000|120万ドル|120만 달러|1,2 миллиона долларов|$1.2m",
    "30 September|2026-09-30|30.09.2026|9/30|2026年9月30日|le 30 septembre|Sept 30th|"
    "the 30th of September|30. September|30 de setembro|30 settembre|30 września|"
    "30 сентября|30 Eylül|9월 30일|30-Sep-2026|30.09.|30/09/26|Wed, Sep. 30, 2026|"
    "September thirtieth|treinta de septiembre",
    "3pm|15:00|15h|15 Uhr|15時|3 p.m.|3:00 PM|午後3時|下午三点|오후 3시|15 h 00|3 Uhr nachmittags|"
    "15.00 Uhr|three in the afternoon|3 de la tarde",
    "noon|12:00|12pm|midi",
    "v2.3.1|2.3.1|V2.3.1",
    "v2.0|version 2|v2.0.0",
    "CC-4410|cc 4410|CC4410|CC 4410|cc_4410|ＣＣ－４４１０",
    "15%|15 percent|15 Prozent|15 pour cent|%15|yüzde 15|15 процентов|15パーセント|fifteen per cent",
    "twelve|12|zwölf|douze|doce|doze|dodici|twaalf|dwanaście|tolv|двенадцать|on iki|十二|열둘|12.0",
    "2 weeks|14 days|14 Tagen|deux semaines|2週間|两周|2주|две недели|iki hafta|2 tygodnie|två veckor|14-day",
    "1.5 t|1,500 kg|1,5 Tonnen|1500 килограммов",
    "90 minutes|1.5 hours|1h30",
    "Friday|Freitag|vendredi|viernes|sexta-feira|venerdì|vrijdag|piątek|fredag|пятницу|Cuma|金曜日|周五|금요일|Fri",
    "tomorrow|morgen|demain|mañana|amanhã|domani|jutro|i morgon|завтра|yarın|明日|明天|내일",
    "+49 30 1234 5678|+493012345678|030 12345678|0049 30 1234-5678",
    "+1 415 555 0132|(415) 555-0132|415.555.0132|4155550132|415 555 0132",
    "Sam@X.io|<mailto:sam@x.io>",
    "https://x.io/a|http://www.X.io/a/",
    "DE89 3704 0044 0532 0130 00|DE89370400440532013000",
]
RIVALS = [
    ("€48k", "$48,000"),
    ("48,000 euros", "€48"),
    ("$5 CAD", "US$5"),
    ("2026-09-30", "2027-09-30"),
    ("Wed 30 September", "Wed 7 October"),
    ("03.04.2026", "4 March"),
    ("Friday", "2026-09-30"),
    ("Friday", "Montag"),
    ("3pm", "3am"),
    ("03:00", "15:00"),
    ("CC-4410", "CC-44"),
    ("v2.10", "v2.1"),
    ("1,500 kg", "1.5 kg"),
    ("2 weeks", "2 months"),
    ("15%", "1.5%"),
    ("-5", "5"),
    ("+49 30 1234 5678", "+49 30 1234 5679"),
]
UNRELATED = [
    ("CC-4410", "PO-4410"),
    ("15%", "15"),
    ("12 kg", "12 km"),
    ("Friday", "30 September"),
    ("tomorrow", "2026-10-01"),
    ("September", "30 September"),
    ("€5", "5 days"),
]


def value(text):
    (only,) = values_in(text)
    return only


@pytest.mark.parametrize("spellings", SPELLINGS, ids=lambda spellings: spellings[:12])
def test_spellings_of_one_value_are_the_same(spellings):
    assert [text for text in spellings.split("|") if len(values_in(text)) != 1] == []
    for a, b in combinations(map(value, spellings.split("|")), 2):
        assert same_value(a, b) and same_value(b, a), (a, b)
        assert not are_rivals(a, b)


@pytest.mark.parametrize(
    ("ambiguous", "meanings"),
    [
        ("03/04/2026", ["3 April", "March 4"]),
        ("1.250", ["1250", "1.25"]),
        ("$5", ["USD 5", "5 CAD"]),
        ("5 kr", ["5 SEK", "NOK 5"]),
        ("¥500", ["500円", "500元"]),
        ("5 pounds", ["£5", "5 lb"]),
        ("15 heures", ["15:00", "900 min"]),
        ("at 3", ["3pm", "three"]),
        ("3/4", ["3 April", "March 4"]),
    ],
)
def test_an_ambiguous_spelling_is_each_of_its_meanings(ambiguous, meanings):
    for meaning in meanings:
        assert same_value(value(ambiguous), value(meaning))


@pytest.mark.parametrize(("a", "b"), RIVALS)
def test_near_misses_of_one_sort_are_rivals(a, b):
    assert not same_value(value(a), value(b))
    assert are_rivals(value(a), value(b)) and are_rivals(value(b), value(a))


@pytest.mark.parametrize(("a", "b"), UNRELATED)
def test_values_that_cannot_be_compared_are_neither_the_same_nor_rivals(a, b):
    assert not same_value(value(a), value(b))
    assert not are_rivals(value(a), value(b))


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        ("tomorrow", "1 October", True),
        ("tomorrow", "Donnerstag", True),
        ("Friday", "2026-10-02", True),
        ("Wednesday", "7 October", True),
        ("Friday", "2026-10-09", False),
        ("tomorrow", "2 October", False),
    ],
)
def test_today_puts_a_relative_day_on_the_calendar(a, b, expected):
    assert same_value(value(a), value(b), WEDNESDAY) == expected
    assert are_rivals(value(a), value(b), WEDNESDAY) != expected
