import subprocess
import sys

import pytest

from minutehand.model.errors import CannotRun
from minutehand.router.catalog import Catalog
from tests.support.fakes import add_shop


def test_a_request_finds_its_provider_by_host_and_path(tmp_path):
    add_shop(tmp_path)
    catalog = Catalog(tmp_path)
    assert {"shop", "slack"} <= set(catalog.names())
    assert (
        catalog.for_request("Slack.com", "/api/auth.test")
        == catalog.for_request("hooks.slack.com", "/")
        == "slack"
    )
    assert (
        catalog.for_request("eu.shop.test", "/")
        == catalog.for_request("www.googleapis.com", "/shop/v2")
        == "shop"
    )
    assert catalog.for_request("www.googleapis.com", "/shopping") is None
    assert catalog.for_request("notslack.com", "/") is None
    assert catalog.environment()["SHOP_TOKEN"] == "shop-1"
    assert catalog.environment()["SLACK_BOT_TOKEN"].startswith("xoxb-")


def test_providers_that_are_not_called_are_not_imported(tmp_path):
    script = """
import pathlib, sys
from minutehand.router.catalog import Catalog
catalog = Catalog(pathlib.Path())
print(catalog.for_request("slack.com", "/"), bool(catalog.environment() and catalog.spellings()))
print([name for name in sys.modules if "slack" in name or name in ("minutehand.fake", "yaml", "pydantic")])
"""
    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert ran.stdout.splitlines() == ["slack True", "[]"]


def test_a_provider_that_cannot_load_says_why(tmp_path):
    shop = add_shop(tmp_path)
    with pytest.raises(CannotRun, match="Did you mean `slack`"):
        Catalog(tmp_path).load("slak")
    with pytest.raises(CannotRun, match="minutehand provider build shop"):
        Catalog(tmp_path).load("shop")
    (shop / "generated").mkdir()
    (shop / "generated/openapi.json").write_text("{}")
    (shop / "overrides.py").write_text("\n1 / 0")
    with pytest.raises(CannotRun, match=r"overrides.py:2: .* ZeroDivisionError"):
        Catalog(tmp_path).load("shop")
    (shop / "provider.yaml").write_text("spec: openapi.yaml\nhost: shop.test\n")
    with pytest.raises(CannotRun, match=r"(?s)provider.yaml:2: .*`hosts`"):
        Catalog(tmp_path).environment()


def test_a_provider_goes_by_the_other_names_in_its_manifest_unless_one_is_taken(tmp_path):
    add_shop(tmp_path)
    manifest = tmp_path / "providers" / "shop" / "provider.yaml"
    manifest.write_text(manifest.read_text() + "\nalso_called: [Corner Store, slack]\n")
    spellings = Catalog(tmp_path).spellings()
    assert [spellings[name] for name in ("Corner Store", "slack", "Outlook")] == [
        "shop",
        "slack",
        "graph",
    ]
