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


def settings_in(path: Path) -> list[tuple[str, str]]:
    """Each name with its value. Nothing, for what is unreadable, huge or not a regular file."""
    if is_env_file(path):
        return variables_in(path)
    if _TRANSLATIONS.intersection(path.parts[-3:-1]):
        return []
    text = text_of(path).strip()
    if path.suffix in _CODE:
        text = text.replace("`", '"')
    if path.name in (".netrc", "_netrc"):
        return _IN_NETRC.findall(text)
    if path.name == ".pgpass":
        return [
            ("password", line.split(":", 4)[-1])
            for line in text.splitlines()
            if line.count(":") >= 4
        ]
    if "=" in text and path.suffix not in _NEVER_ENV_FILES:
        settings = variables_in(path)
    else:
        settings = []
    for name, double_quoted, single_quoted, bare in _SETTING.findall(text):
        if not (bare and path.suffix in _CODE):
            settings.append((name, double_quoted or single_quoted or _COMMENT.sub("", bare)))
    if path.suffix in _CODE:
        settings += _fallbacks_in(text)
    for name, members in _LIST.findall(text):
        settings += [(name, member) for member in re.findall(r"""[^\s"',\[\]]{2,}""", members)]
    settings += _ELEMENT.findall(text)
    settings += [
        ("password", password)
        for name, value in settings
        if (password := _password_in(name, value))
    ]
    if (
        text
        and len(text.split()) == 1
        and text[0] not in "{["
        and not (settings and "=" in text.rstrip("="))
    ):
        settings.append((_name_of_a_lone_value(path), text))
    return settings


def secrets_of(path: Path, name: str, value: str) -> list[str]:
    """Those in one of a file's settings."""
    secrets = in_setting(name, value)
    if is_example(path):
        return list(filter(looks_random, secrets))
    if is_env_file(path):
        # Such a file is there to hold secrets, under whatever names.
        is_unexplained = (
            not secrets
            and _ONE_TOKEN.fullmatch(value)
            and looks_random(value)
            and not may_hold_an_id(name)
        )
        return [value] if is_unexplained else secrets
    # Data has many a field called `key`, and a translation many a sentence called `forgot_password`.
    is_only_a_field = (
        not name.startswith(path.stem) and sign_of_field(name) < sign_of_setting(name) < Sign.SURE
    )
    is_a_sentence = " " in value and name.lower() not in ("password", "passphrase", "secret")
    if is_only_a_field:
        return list(filter(looks_random, secrets))
    return [secret for secret in secrets if not (is_a_sentence and secret == value.strip())]


def _fallbacks_in(code: str) -> list[tuple[str, str]]:
    """As in `PASSWORD = os.getenv("DB_PW", "x")`, under the setting's name and the variable's."""
    lines = [line for line in code.splitlines() if "env" in line and len(line) < 300]
    return [
        (name, value)
        for line in lines
        for *names, value in _FALLBACK.findall(line)
        for name in names
        if name
    ]


def _password_in(name: str, value: str) -> str:
    """Docker and npm keep `user:password` in base64."""
    if name.lower().endswith("auth") and _BASE64.fullmatch(value):
        return base64.b64decode(value).decode(errors="replace").partition(":")[2]
    return ""


def _name_of_a_lone_value(path: Path) -> str:
    """As in `secrets/db_password` or `/run/secrets/stripe`."""
    if not sign_of_setting(path.stem) and sign_of_setting(path.parent.name):
        return f"{path.stem} key"
    return path.stem
