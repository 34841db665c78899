"""The shipped `Harness`, with each built-in provider loaded only once.

with serve("slack") as world:
    world.perform(Enrol(key="sam", name="Sam", email="sam@example.com"))
    WebClient("xoxb-1", base_url=f"{world.url}/api/").chat_postMessage(channel="#general", text="Hello")
    assert world.take(Said)[0].text == "Hello"
"""

import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from minutehand.router.catalog import Catalog
from minutehand.testing import Harness
from minutehand.testing.harness import START

TESTS = Path(__file__).parents[1]


@cache
def built_in(name):
    return Catalog(TESTS).load(name)


class World(Harness):
    url = None

    def __init__(self, provider, state=None, seed=1, rate_limits=False):
        if isinstance(provider, str):
            provider = built_in(provider)
        super().__init__(provider, state=state, seed=seed, rate_limits=rate_limits, now=START)


@contextmanager
def serve(provider, **options):
    """A `World` whose `url` is a base URL."""
    world = World(provider, **options)
    with world.listen() as url:
        world.url = url
        yield world


def add_shop(folder):
    """Copy a small provider that uses every rule into `folder/providers`, unbuilt. Gives its own folder."""
    return shutil.copytree(TESTS / "shop", folder / "providers" / "shop")
