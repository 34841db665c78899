"""Reads the settings in a file that the agent opens: JSON, YAML, TOML, INI, XML, a module, or one secret."""

import base64
import re
from pathlib import Path

from minutehand.record.redact.env_files import is_env_file, is_example, text_of, variables_in
from minutehand.record.redact.names import Sign, may_hold_an_id, sign_of_field, sign_of_setting
from minutehand.record.redact.sources import in_setting
from minutehand.record.redact.values import looks_random

_SETTING = re.compile(
    r"""([A-Za-z_][\w.-]{0,80}+)["']?[ \t]*+[:=][ \t]*+(?:"((?:[^"\\\n]|\\.)*+)"|'([^'\n]*+)'|([^\s,{}\[\]][^\n]*+))"""
)
"""One pattern serves for all these formats, since only each name and its value are wanted."""
_LIST = re.compile(
    r"""([A-Za-z_][\w.-]{0,80}+)["']?\s*+[:=]\s*+(\[[^][{}]*+\]|(?:-[ \t]+\S+\s*+)++)"""
)
_ELEMENT = re.compile(r"<([\w:.-]{1,80})>([^<>]+)</")
_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{4}){2,}(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?")
_ONE_TOKEN = re.compile(r"[\w+=-]+")
_FALLBACK = re.compile(
    r"""(?:(\w+)["']?\s*[:=]\s*)?(?:[\w.]*(?:getenv|environ\.get|env)\(\s*["'](\w+)["'],\s*(?:default=)?"""
    r"""|process\.env\.(\w+)\s*(?:\|\||\?\?)\s*)["']([^"'\n]+)["']"""
)
_TRANSLATIONS = frozenset(("locale", "locales", "i18n", "lang", "translations"))
_CODE = (".py", ".js", ".mjs", ".cjs", ".ts")
_NEVER_ENV_FILES = (*_CODE, ".xml", ".json", ".yaml", ".yml", ".toml", ".ini", ".cfg")
_IN_NETRC = re.compile(r"\b(password)\s+(\S+)")
_COMMENT = re.compile(r"\s+[#;].*|[,}\]\s]+$")
_MEMBER = re.compile(r"""[^\s"',\[\]]{2,}""")
_FIELDS_BEFORE_A_PG_PASSWORD = 4
_LONGEST_LINE_OF_CODE = 300
_MAY_HOLD_SPACES = ("password", "passphrase", "secret")

type _Settings = list[tuple[str, str]]
"""Each name with its value."""


def settings_in(path: Path) -> list[tuple[str, str]]:
    """The settings in a file. Nothing, for what is unreadable, huge or not a regular file."""
    if is_env_file(path):
        return variables_in(path)
    two_nearest_folders = path.parts[-3:-1]
    if _TRANSLATIONS.intersection(two_nearest_folders):
        return []
    text = text_of(path).strip()
    is_code = path.suffix in _CODE
    if is_code:
        text = text.replace("`", '"')
    if path.name in (".netrc", "_netrc"):
        return _IN_NETRC.findall(text)
    if path.name == ".pgpass":
        return _in_pgpass(text)

    settings: _Settings = []
    if "=" in text and path.suffix not in _NEVER_ENV_FILES:
        settings += variables_in(path)
    settings += _assignments_in(text, is_code=is_code)
    if is_code:
        settings += _fallbacks_in(text)
    settings += _list_members_in(text)
    settings += _ELEMENT.findall(text)
    settings += _encoded_passwords_in(settings)
    if _is_a_lone_value(text, settings):
        settings.append((_name_of_a_lone_value(path), text))
    return settings


def secrets_of(path: Path, name: str, value: str) -> list[str]:
    """The secrets in one of a file's settings."""
    secrets = in_setting(name, value)
    if is_example(path):
        return [secret for secret in secrets if looks_random(secret)]
    if is_env_file(path):
        # Such a file is there to hold secrets, under whatever names.
        if not secrets and _is_an_unexplained_token(name, value):
            return [value]
        return secrets
    # Data has many a field called `key`.
    is_weaker_as_a_field = sign_of_field(name) < sign_of_setting(name) < Sign.SURE
    if is_weaker_as_a_field and not name.startswith(path.stem):
        return [secret for secret in secrets if looks_random(secret)]
    # A translation has many a sentence called `forgot_password`.
    if " " in value and name.lower() not in _MAY_HOLD_SPACES:
        return [secret for secret in secrets if secret != value.strip()]
    return secrets


def _is_an_unexplained_token(name: str, value: str) -> bool:
    if not _ONE_TOKEN.fullmatch(value):
        return False
    return looks_random(value) and not may_hold_an_id(name)


def _in_pgpass(text: str) -> _Settings:
    settings = []
    for line in text.splitlines():
        fields = line.split(":", _FIELDS_BEFORE_A_PG_PASSWORD)
        if len(fields) > _FIELDS_BEFORE_A_PG_PASSWORD:
            settings.append(("password", fields[-1]))
    return settings


def _assignments_in(text: str, *, is_code: bool) -> _Settings:
    settings = []
    for name, double_quoted, single_quoted, bare in _SETTING.findall(text):
        if not bare:
            settings.append((name, double_quoted or single_quoted))
        elif not is_code:  # where a value without quotes is an expression
            settings.append((name, _COMMENT.sub("", bare)))
    return settings


def _fallbacks_in(code: str) -> _Settings:
    """Defaults as in `PASSWORD = os.getenv("DB_PW", "x")`, under both of the names there."""
    settings = []
    for line in code.splitlines():
        if "env" not in line or len(line) >= _LONGEST_LINE_OF_CODE:
            continue
        for *names, value in _FALLBACK.findall(line):
            settings += [(name, value) for name in names if name]
    return settings


def _list_members_in(text: str) -> _Settings:
    """Each member of a list, under the list's name."""
    settings = []
    for name, members in _LIST.findall(text):
        settings += [(name, member) for member in _MEMBER.findall(members)]
    return settings


def _encoded_passwords_in(settings: _Settings) -> _Settings:
    """The passwords that Docker and npm keep as `user:password` in base64."""
    passwords = []
    for name, value in settings:
        if name.lower().endswith("auth") and _BASE64.fullmatch(value):
            decoded = base64.b64decode(value).decode(errors="replace")
            _user, _, password = decoded.partition(":")
            if password:
                passwords.append(("password", password))
    return passwords


def _is_a_lone_value(text: str, settings: _Settings) -> bool:
    """Whether a file is one word, and neither JSON nor an assignment."""
    if len(text.split()) != 1 or text.startswith(("{", "[")):
        return False
    is_an_assignment = bool(settings) and "=" in text.rstrip("=")
    return not is_an_assignment


def _name_of_a_lone_value(path: Path) -> str:
    """The name that its path gives it, as in `secrets/db_password` or `/run/secrets/stripe`."""
    if not sign_of_setting(path.stem) and sign_of_setting(path.parent.name):
        return f"{path.stem} key"
    return path.stem
