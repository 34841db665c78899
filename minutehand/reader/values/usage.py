"""What CLDR does not say: which of its words are also everyday words, and a few small words around values."""

# ruff: noqa: RUF001  (other scripts are meant)


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ENGLISH_HOMOGRAPHS = _words("on once due sex seize doze elf null cent cents bin mil dices cento")
"""Numbers in some language, and everyday words in English. Alone they are never numbers."""
NUMBER_HOMOGRAPHS = _words(
    "dos sei otto neuf sept tio nio tres venti mille mila yüz dez acht zero nul noll cero altı "
    "семью сорока ста stu 十分 一時 一点 千万 万一"
)
"""Numbers that are also other words, or names."""
CALENDAR_HOMOGRAPHS = _words(
    "may march mar mai mars maj maja marca marco mart mei april june august julio augusti "
    "ocak aralık ekim nisan eylül kasım марта мая jan set out ago gen mag sie lis lip cze pas paz "
    "ara ene abr dic des sat sun mon wed pazar sali среда среду среды среде hier domenica"
)
"""Months and days that are also other words, or names."""
NOT_UNITS = _words(
    "in mi mil mila mili mon st sem tim vat wat pol real reale won corona frank livre libre "
    "try cop rub с д н"
)
"""Abbreviations and names that follow a number more often as other words than as units."""
BEFORE_A_DATE = _words(
    "in by until till since of for before after from early late mid next last this "
    "im bis ab seit ende anfang en fin début depuis em até a entro i w do od в до к с"
)
"""After these, "May" is a month."""
BEFORE_A_TIME = _words("at um à las às alle om o kl kl. klockan в saat godz.")
"""After these, a bare number may be an hour."""
BEFORE_A_MORNING = _words("guten heute am jeden gestern la esta una goede")
"""After these, "Morgen" and "mañana" are not tomorrow."""
QUALIFIERS = _words(
    "no not never non ne pas nicht kein keine nie não niet geen inte ej не нет değil without "
    "before after under over above below less more than least most min max except "
    "vor nach unter über ohne avant après moins plus sans antes después menos más sin depois mais sem "
    "prima dopo meno più senza voor na onder boven przed po före efter после более менее"
)
"""These change what a value says, so they are no mere label."""
