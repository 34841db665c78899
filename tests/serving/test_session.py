import asyncio

import pytest

from minutehand.engine.options import Options
from minutehand.files.load import load_setting
from minutehand.record.writer import Writer
from minutehand.serving.session import ServedSession
from minutehand.world.world import World
from tests.support.days import CATALOG


@pytest.mark.parametrize(
    ("scenario", "findings"),
    [("name: plain", []), ("assess: [{id: quiet, count: calls, at_most: 0}]", ["interrupted"])],
)
def test_a_world_closed_early_says_that_its_rules_were_not_judged(tmp_path, scenario, findings):
    (tmp_path / "world.yaml").write_text(scenario)
    world = World(
        load_setting(tmp_path / "world.yaml", None, ["slack"]),
        CATALOG,
        Writer(tmp_path / "run.sqlite"),
    )
    world.begin()

    async def close():
        ServedSession(world, Options(), speed=0).close()

    asyncio.run(close())
    world.context.record.close()
    assert [finding.check for finding in world.context.journal.findings] == findings
