"""The words that are compiled from CLDR."""

import subprocess
import sys

import pytest

from minutehand.reader.values import is_calendar_word, tables
from minutehand.reader.values.lexicon import TABLES_FILE


def test_the_compiled_tables_are_current():
    is_current = TABLES_FILE.read_text(encoding="utf-8") == tables.compiled()
    assert is_current, "Run `python -m minutehand.reader.values.tables`."


def test_reading_values_does_not_load_babel():
    script = (
        "import sys; from minutehand.reader.values import values_in; values_in('3 mai, zwölf');"
        "assert not {'babel', 'unicode_rbnf'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("word", ["May", "Sept.", "März", "пятницу", "Çarşamba", "金曜日", "Fri"])
def test_months_and_weekdays_are_calendar_words(word):
    assert is_calendar_word(word)


@pytest.mark.parametrize("word", ["", "Acme", "do", "set", "tomorrow"])
def test_other_words_are_not(word):
    assert not is_calendar_word(word)
