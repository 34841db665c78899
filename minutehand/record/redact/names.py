"""How surely the name of a variable, a flag or a field says that it holds a secret."""

import re
from enum import IntEnum
from functools import lru_cache


class Sign(IntEnum):
    """How surely a name says that its value is a secret."""

    NONE = 0
    FAINT = 1
    """Only a value that looks random is a secret."""
    LIKELY = 2
    """Any value but a word or an identifier is."""
    SURE = 3
    """Any value but a placeholder is."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_RUN_TOGETHER = re.compile(
    r"(.{2,})(password|passwd|secret|token)|.*(api)(key)|(access|secret|private|ssh|db|api|require)(key|pass)"
)

_PASSWORDS = _words("password passwd passphrase passcode secret")
_SHORT_FOR_PASSWORD = _words("pass pwd pw")
_CREDENTIALS = _words("authorization auth credential credentials creds assertion bearer jwt cookie")
_PLURALS = _words("passwords secrets tokens keys")
_SIGNATURES = _words("sig signature salt hmac")

_KEYS_THAT_OPEN = _words(
    "api access secret private signing encryption master license licence auth subscription"
)
_KEYS_THAT_NAME = _words(
    "project issue ticket epic board space team sort sorting partition range hash row primary foreign group order"
    " cache idempotency dedup dedupe public publishable site object s3 item record lookup filter search"
    " state store storage field label tag flag feature metric message thread websocket gpg"
)
_TOKENS_THAT_OPEN = _words(
    "access refresh id auth api bot app session security bearer private oauth"
)
_TOKENS_THAT_NAME = _words(
    "page next prev previous sync skip delta continuation cursor pagination paging resume start marker batch"
    " idempotency client request validation cancellation change stop eos bos pad unk design"
)
_PASSES_OF_OTHER_KINDS = _words(
    "first second third last final single multi must boarding day gate old"
)

_WHICH_ONE = _words(
    "prod production live dev development staging stage test testing qa local sandbox old new primary secondary"
    " backup value string b base hex json v"
)
_ABOUT_IT = _words(
    "id ids name names type kind file path dir folder url uri endpoint host port sock env var header prefix arn"
    " expires expiry expiration ttl lifetime at in length size count limit budget usage threshold rate stdin"
    " enabled required mode method provider format version algorithm scope scopes channel user username email hint"
    " doc docs policy link label title text message prompt"
)
_THINGS_WITH_IDS = _KEYS_THAT_NAME | _words(
    "sha commit revision hash uuid guid sid sheet spreadsheet document database page calendar drive tenant bucket"
    " model image workspace org chat list view table base"
)


@lru_cache(maxsize=4096)
def sign_of_setting(name: str) -> Sign:
    """The sign in the name of a variable or a flag."""
    return _sign(name, is_setting=True)


@lru_cache(maxsize=4096)
def sign_of_field(name: str) -> Sign:
    """The sign in the name of a field, a parameter or a header.

    Far more of these end in `key` and hold no secret.
    """
    is_setting = name.isupper() or name.startswith("-")
    return _sign(name, is_setting=is_setting)


def _sign(name: str, *, is_setting: bool) -> Sign:
    """The sign of the last word in a name that has to do with secrets."""
    words = _split(name)
    if words[:1] == ["no"]:
        return Sign.NONE
    for place in reversed(range(len(words))):
        before = words[place - 1] if place else ""
        sign = _sign_of_word(words[place], before, is_setting=is_setting)
        if sign is not None:
            return _qualified(sign, words[place + 1 :])
    return Sign.NONE


def _split(name: str) -> list[str]:
    """A name's words in lower case, even those that are run together, as in `APIKEY`."""
    words = []
    for word in _WORD.findall(name):
        joined = _RUN_TOGETHER.fullmatch(word.lower())
        if joined:
            words += [part for part in joined.groups() if part]
        elif word == "3" and words[-1:] == ["s"]:
            words[-1] = "s3"
        else:
            words.append(word.lower())
    return words


def _sign_of_word(word: str, before: str, *, is_setting: bool) -> Sign | None:
    """The sign of a word that follows `before`. None if it has nothing to do with secrets."""
    if word in _PASSWORDS:
        return Sign.SURE
    if word in _SHORT_FOR_PASSWORD:
        if before in _PASSES_OF_OTHER_KINDS:
            return Sign.NONE
        if is_setting:
            return Sign.SURE
        return Sign.LIKELY
    if word == "pat" and before:
        return Sign.LIKELY
    if word == "token":
        return _sign_of_token(before)
    if word == "key":
        return _sign_of_key(before, is_setting=is_setting)
    if word in _CREDENTIALS:
        return Sign.LIKELY
    if word in _PLURALS:
        if before in _KEYS_THAT_NAME or before in _TOKENS_THAT_NAME:
            return Sign.NONE
        return Sign.FAINT
    if word in _SIGNATURES:
        return Sign.FAINT
    return None


def _sign_of_token(before: str) -> Sign:
    if before in _TOKENS_THAT_NAME:
        return Sign.NONE
    if before in _TOKENS_THAT_OPEN:
        return Sign.SURE
    return Sign.LIKELY


def _sign_of_key(before: str, *, is_setting: bool) -> Sign:
    if before in _KEYS_THAT_OPEN:
        return Sign.SURE
    if before in _KEYS_THAT_NAME:
        return Sign.NONE
    if before == "routing":  # PagerDuty's is a secret, and a queue's is words
        return Sign.FAINT
    if is_setting:
        return Sign.LIKELY
    return Sign.FAINT


def _qualified(sign: Sign, following: list[str]) -> Sign:
    """A word's sign, weakened by the words that follow it.

    `API_KEY_PROD` is as secret as `API_KEY`, `API_KEY_FILE` is not, and `API_KEY_BILLING` may be.
    """
    others = [word for word in following if word not in _WHICH_ONE and not word.isdigit()]
    if not others or sign == Sign.NONE:
        return sign
    if others[-1] in _ABOUT_IT:
        return Sign.NONE
    return Sign(max(sign - 1, Sign.FAINT))


def may_hold_an_id(name: str) -> bool:
    """Whether a random value under this name is likely to point at something, and not to open it."""
    return any(word in _ABOUT_IT or word in _THINGS_WITH_IDS for word in _split(name))
