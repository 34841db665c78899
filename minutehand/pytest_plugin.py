"""Fixtures for pytest. Every pytest start loads this, so it imports the rest only inside a fixture."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from minutehand.model.report import ModelUse
    from minutehand.testing import Fakes, Run

_MODEL_USE = "minutehand_model_use"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("minutehand")
    group.addoption("--minutehand-url", help="Use this running `minutehand serve`, and start none.")
    group.addoption(
        "--minutehand-max-model-calls", type=int, help="Most calls to a real model in each run."
    )
    parser.addini("minutehand_agent", "The agent file for the served fakes.")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line(
        "markers", "minutehand(world, speed=1): the scenario that `minutehand_fakes` serves"
    )


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter") -> None:
    """Print what the tests' model calls cost.

    The counts travel in the tests' reports, so that those of pytest-xdist's workers arrive too.
    """
    counts = []
    for reports in terminalreporter.stats.values():
        for report in reports:
            if getattr(report, "when", None) == "teardown":
                counts += [value for name, value in report.user_properties if name == _MODEL_USE]
    if not counts:
        return
    from minutehand.model.report import ModelUse

    total = sum(map(ModelUse.from_data, counts), ModelUse())
    terminalreporter.write_line(f"minutehand: {total}")


def _report_model_use(request: pytest.FixtureRequest, use: "ModelUse") -> None:
    if use.calls:
        request.node.user_properties.append((_MODEL_USE, use.as_data()))


def _cap(config: pytest.Config) -> dict[str, Any]:
    """The keyword argument for the cap on model calls, if the command line sets one."""
    limit = config.getoption("minutehand_max_model_calls")
    if limit is None:
        return {}
    return {"max_model_calls": limit}


@pytest.fixture
def minutehand_play(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> "Callable[..., Run]":
    """`minutehand.testing.play`, with the runs kept in pytest's temporary folder."""
    from minutehand.testing import play

    defaults = {"state": tmp_path_factory.getbasetemp() / "minutehand", **_cap(request.config)}

    def play_and_count(*arguments: Any, **keywords: Any) -> "Run":
        run = play(*arguments, **(defaults | keywords))
        _report_model_use(request, run.model_use)
        return run

    return play_and_count


@pytest.fixture(scope="session")
def minutehand_server(
    pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory
) -> "Iterator[Fakes]":
    """This worker's own world. Its port stays the same from test to test."""
    from minutehand.testing import Fakes, serve

    root = pytestconfig.rootpath
    agent = pytestconfig.getini("minutehand_agent")
    url = pytestconfig.getoption("minutehand_url")
    if url:
        world = Fakes(url).another()
    else:
        state = tmp_path_factory.getbasetemp() / "minutehand"
        agent_file = root / agent if agent else None
        world = serve(agent=agent_file, folder=root, state=state, **_cap(pytestconfig))
    with world as fakes:
        yield fakes


@pytest.fixture
def minutehand_fakes(
    minutehand_server: "Fakes", request: pytest.FixtureRequest, monkeypatch: pytest.MonkeyPatch
) -> "Iterator[Fakes]":
    """A fresh world, with this process's environment set to reach it."""
    mark = request.node.get_closest_marker("minutehand")
    settings: dict[str, Any] = {"world": {}, "speed": 1}
    if mark:
        settings.update(zip(("world", "speed"), mark.args, strict=False))
        settings.update(mark.kwargs)
    minutehand_server.reset(settings["world"], speed=settings["speed"])
    for name, value in minutehand_server.environment.items():
        monkeypatch.setenv(name, value)
    before = minutehand_server.model_use
    yield minutehand_server
    _report_model_use(request, minutehand_server.model_use - before)
