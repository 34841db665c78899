import re
import subprocess
import sys

import pytest
from starlette.applications import Starlette
from starlette.routing import Mount
from starlette.testclient import TestClient

from minutehand.commands.provider_build import build_providers
from minutehand.testing import Harness
from tests.support.agents import ROOT
from tests.support.fakes import add_shop

CREDENTIAL = {"Authorization": "Bearer any"}


def example(page, heading):
    """The first block of Python under a heading of the manual."""
    section = (ROOT / "docs" / page).read_text().split(f"\n## {heading}\n")[1]
    return re.findall(r"```python\n(.*?)```", section, re.DOTALL)[0]


def run_tests_in(source):
    names = {}
    exec(source, names)
    tests = [function for name, function in names.items() if name.startswith("test_")]
    assert tests
    for test in tests:
        test()


@pytest.fixture
def shop_folder(tmp_path, monkeypatch):
    """The provider's own folder, in a project that is the current one."""
    folder = add_shop(tmp_path)
    build_providers(tmp_path)
    monkeypatch.chdir(tmp_path)
    return folder


def test_the_manuals_tests_pass_on_the_manuals_overrides(shop_folder):
    (shop_folder / "overrides.py").write_text(example("overrides.md", "Overrides"))
    run_tests_in(example("overrides.md", "Testing overrides"))


def test_the_manuals_typed_overrides_work(shop_folder):
    (shop_folder / "overrides.py").write_text(example("overrides.md", "Types"))
    reply = Harness("shop").call("POST", "/v2/orders", {"item": "tea"})
    assert (reply.status, reply.body["item"]) == (201, "tea")


def test_the_manuals_tests_of_an_asgi_app_pass():
    run_tests_in(example("test-suites.md", "One fake as an ASGI app"))


def test_a_mounted_fake_reads_its_own_path_and_links_back_to_the_mount(shop_folder):
    shop = Harness("shop")
    services = Starlette(routes=[Mount("/fakes/shop", shop.app)])
    client = TestClient(services, headers=CREDENTIAL)
    for item in ("tea", "milk", "jam"):
        client.post("/fakes/shop/v2/orders", json={"item": item})

    next_page = client.get("/fakes/shop/v2/orders").links["next"]["url"]
    assert [order["item"] for order in client.get(next_page).json()] == ["jam"]
    assert client.get("/fakes/shop/v2/orders/1%2F2").status_code == 404
    assert shop.last.operation == "orders/get"


def test_importing_the_package_loads_no_fake_and_no_web_server():
    code = "import sys, minutehand.testing; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"minutehand.fake", "pydantic", "starlette", "uvicorn"} & set(loaded)
