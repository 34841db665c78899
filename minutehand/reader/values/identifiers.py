"""Reads what names a thing: codes, versions, phone numbers, email addresses and links."""

# ruff: noqa: RUF001  (other scripts are meant)

import re
from decimal import Decimal

from minutehand.reader.values.lexicon import word_before
from minutehand.reader.values.spelling import LETTER, Cleaned
from minutehand.reader.values.value import Found, Identifier, Meaning, Measure

_LINK = re.compile(r"(?:https?://|www\.)[^\s<>|\"\u3000-\u303f\u3040-\u30ff\ufffc]+")
_EMAIL = re.compile(r"[a-z0-9][a-z0-9._+'-]{0,63}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,8}")
_VERSION = re.compile(
    r"(v\.?)?([0-9]{1,6}(?:\.[0-9]{1,6}){0,5})(?:[-.]?((?:rc|alpha|beta|dev)\.?[0-9]{0,4}))?"
    r"(?![a-z0-9]|[.,][0-9])"
)
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[. ][0-9]{3})+")
_VERSION_WORD = ("versi", "versã", "wersj", "верси", "sürüm", "release", "버전")
_PHONE = re.compile(
    r"\+?(?:\([0-9]{1,5}\)|[0-9]{1,15})(?:[ ./-]?\([0-9]{1,5}\)|(?:[ ./-]|(?<=\)))[0-9]{1,12}){0,6}"
    r"(?![0-9]|[:,][0-9])"
)
_THREE_THREE_FOUR = re.compile(r"(?:1[ .-])?[0-9]{3}([ .-])[0-9]{3}\1[0-9]{4}")
_IBAN = re.compile(r"[A-Z]{2}[0-9]{2}(?: [A-Z0-9]{4}){2,7}(?: [0-9]{1,3})?(?![A-Za-z0-9])")
_CODE = re.compile(
    r"(?:[A-Za-zА-Я]{1,12}[-_]){0,2}(?=[A-Za-zА-Я]{0,40}[0-9])[A-Za-zА-Я0-9]{1,64}"
    r"(?:[-_](?:(?=[A-Za-z]{0,12}[0-9])[A-Za-z0-9]{1,32}|[A-Z]{1,3}(?![A-Za-z]|-[0-9]))|\.[0-9]{1,8}){0,8}"
    r"(?![A-Za-z0-9])"
)
_NUMERIC_CODE = re.compile(
    r"[0-9]{2,12}(?:-0[0-9]{1,12}|(?:-[0-9]{2,12}){2,5})(?![0-9])|[0-9]{3}-[0-9]{4}\b"
)
_SPACED_CODE = re.compile(
    r"([a-z]{2,5}) ([0-9]{3,12}(?:-[0-9]{1,12}){0,4})(?![a-z0-9]|[.,:/][0-9])"
)
_HASH = re.compile(r"#([0-9]{1,12})(?![a-z0-9])")
_PARTS = re.compile(rf"{LETTER}+|[0-9]+")
_MOST_PARTS = 4
_YEAR = re.compile(r"(?:19|20)[0-9]{2}")


def link_at(source: Cleaned, start: int) -> Found | None:
    found = _LINK.match(source.text, start)
    if not found:
        return None
    written = source.cased[start : found.end()].rstrip(".,;:!?_'~]")
    if "(" not in written:
        written = written.partition(")")[0]
    host, slash, path = written.split("://", 1)[-1].partition("/")
    name = host.lower().removeprefix("www.") + (slash + path).rstrip("/")
    return Found("link", start + len(written), (Identifier("link", name),)) if name else None


def email_at(source: Cleaned, start: int) -> Found | None:
    found = _EMAIL.match(source.text, start)
    return Found("address", found.end(), (Identifier("email", found[0]),)) if found else None


def version_at(source: Cleaned, start: int) -> Found | None:
    """`v2`, `2.3.1`, or the number in "version 2.3"."""
    found = _VERSION.match(source.text, start)
    if not found:
        return None
    has_three_parts = found[2].count(".") > 1 and not _THOUSANDS.fullmatch(found[2])
    if not (found[1] or found[3] or has_three_parts):
        if not word_before(source.text, start).startswith(_VERSION_WORD):
            return None
    name = found[2]
    if found[3]:
        name += "-" + found[3].replace(".", "")
    end = found.end() - found[0].endswith(".")
    return Found("version", end, (Identifier("version", name),))


def phone_at(source: Cleaned, start: int) -> Found | None:
    """A number that has a country's code, an area's code or the shape of a phone number."""
    found = _PHONE.match(source.text, start)
    if not found or found[0].isdigit() or found[0].startswith("0."):
        return None
    written = found[0]
    phone = _phone(written)
    least = 8 if written[0] == "+" else 9
    if not least <= len(phone.name.lstrip("+")) <= 15 or _THOUSANDS.fullmatch(written.lstrip("+")):
        if not (written[0] == "+" and " " in written and 10 <= len(phone.name) <= 16):
            return None
    if written[0] in "+0(" or "(" in written or _THREE_THREE_FOUR.fullmatch(written):
        return Found("address", found.end(), (phone,))
    return None


def code_at(source: Cleaned, start: int) -> Found | None:
    """Letters and digits together, such as `CC-4410`, `Q3` or `cus_9s6XKz`."""
    found = _IBAN.match(source.cased, start)
    if found:
        return Found("code", found.end(), (_code(found[0].replace(" ", "")),))
    found = _CODE.match(source.cased, start)
    if not found or not any(map(str.isalpha, found[0])):
        return None
    return Found("code", found.end(), (_code(found[0]),))


def numeric_code_at(source: Cleaned, start: int) -> Found | None:
    """Digits that are no range, such as `2026-0042`, or a number after `#`."""
    found = _HASH.match(source.text, start)
    if found:
        code = Identifier("code", "#" + (found[1].lstrip("0") or "0"))
        return Found("code", found.end(), (code, Measure(Decimal(found[1]))))
    found = _NUMERIC_CODE.match(source.text, start)
    if not found or found[0].endswith("00"):
        return None
    return Found("code", found.end(), (_code(found[0]), _phone(found[0])))


def spaced_code_at(source: Cleaned, start: int) -> Found | None:
    """`CC 4410`. In lower case it needs to be the whole text, since "for 4410" is no code."""
    found = _SPACED_CODE.match(source.text, start)
    if not found or _YEAR.fullmatch(found[2]):
        return None
    is_capital = source.cased[start : found.end(1)].isupper()
    is_short = len(found[1]) == 2 or not set(found[1]) & set("aeiouy")
    if is_capital or (is_short and source.is_all(start, found.end())):
        return Found("code", found.end(), (_code(found[0]),))
    return None


def possible_identifiers(text: str, start: int, end: int) -> list[Meaning]:
    """What a bare number may name: a version, a phone, or a code with the word before it."""
    written = text[start:end]
    meanings: list[Meaning] = []
    if written.isdigit():
        before = word_before(text, start)
        if before.isalpha():
            meanings.append(_code(f"{before}-{written}"))
    elif written.count(".") == 1 and written.replace(".", "").isdigit():
        meanings.append(Identifier("version", written))
    if len(written) >= 7 and written.replace(" ", "").isdigit():
        meanings.append(_phone(written))
    return meanings


def _code(written: str) -> Identifier:
    parts = _PARTS.findall(written.lower())
    if len(parts) > _MOST_PARTS and sum(map(str.isalpha, parts)) > 1:
        # Its letters and digits are random, as in `cus_9s6XKz`.
        family = re.match(r"([a-z]+)[-_]", written.lower())
        if family:
            return Identifier("code", "".join(parts[1:]), family[1])
        return Identifier("code", "".join(parts))
    parts = [part.lstrip("0") or "0" for part in parts]
    if len(parts) > 1 and parts[0].isalpha():
        return Identifier("code", "-".join(parts[1:]), parts[0])
    return Identifier("code", "-".join(parts))


def _phone(written: str) -> Identifier:
    digits = re.sub(r"\(0\)|[^0-9+]", "", written)
    if digits.startswith("00"):
        digits = "+" + digits[2:]
    return Identifier("phone", digits)
