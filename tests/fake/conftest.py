import pytest

from minutehand.commands.provider_build import build_providers
from minutehand.router.catalog import Catalog
from tests.support.fakes import World, add_shop


@pytest.fixture(scope="session")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    add_shop(folder)
    build_providers(folder)
    return Catalog(folder).load("shop")


@pytest.fixture
def world(shop):
    return World(shop)
