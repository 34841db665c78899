"""The tutorial's help desk, as a provider to add and to break."""

import re

from minutehand.commands.provider_add import provider_add
from tests.docs.pages import TUTORIAL

DESK = re.search(r"```yaml\n(.*?)```", TUTORIAL.read_text(), re.DOTALL)[1]
_IMPORTS = "from minutehand.fake import *\nfrom . import generated as api\n"


def add(folder, text=DESK, **options):
    (folder / "api.yaml").write_text(text)
    return provider_add(folder, "api.yaml", **options)


def override(folder, source):
    (folder / "providers/desk/overrides.py").write_text(_IMPORTS + source)
