import json
from itertools import count

import pytest

from minutehand.commands.read import findings
from minutehand.model.errors import CannotRun
from tests.support.agents import minutehand, programs_beside
from tests.support.forks import WORLD

program = programs_beside(__file__)
THINKER = program("thinker")


@pytest.fixture
def parent(bench, model_server):
    numbers = count(1)
    model_server.answer = lambda call: f"Thought number {next(numbers)}."
    agent = (
        f"model: real\nreach: {model_server.server_port}\nenv: {{MODEL_URL: '{model_server.url}'}}"
    )
    return bench.run(WORLD, THINKER, agent)


def said(bench, report):
    return [text for (text,) in bench.query(report, "SELECT text FROM messages")]


def replayed(bench, report):
    return [flag for (flag,) in bench.query(report, "SELECT replayed FROM model_calls")]


def test_a_replay_asks_the_model_only_what_the_record_lacks_and_a_frozen_one_exits_7(
    bench, parent, model_server
):
    again = bench.replay(parent, frozen=True)
    assert (said(bench, again), replayed(bench, again)) == (said(bench, parent), [1, 1, 1])

    changed = program("thinker", "--long")
    command = bench.install(changed, "changed.py").command
    done = minutehand(bench.folder, "replay", parent.run_id, "--frozen", "--json", "--", *command)
    recorded, now = json.loads(done.stdout)["findings"][-1]["message"].splitlines()[1:]
    assert done.returncode == 7
    assert "Be brief." in recorded
    assert "Be long." in now
    assert len(model_server.calls) == 3
    frozen = findings("last", state=bench.state)
    assert bench.fork(frozen, frozen.checkpoints[-1][0], source="pass", restart=True).findings == []

    thawed = bench.replay(parent, source=changed)
    assert said(bench, thawed) == ["Thought number 1.", "Thought number 4.", "Thought number 3."]
    assert replayed(bench, thawed) == [1, 0, 1]
    with pytest.raises(CannotRun, match=r"(?s)Be brief.*Be long"):
        bench.replay(parent, source=changed, at=parent.checkpoints[-1][0])
    assert len(model_server.calls) == 4


def test_a_fork_patches_prompts_and_swaps_the_model_from_its_checkpoint_on(
    bench, parent, model_server
):
    changes = (
        "[{kind: prompt_patch, find: Be brief., text: Be kind.}, {kind: model_swap, to: large}]"
    )
    child = bench.fork(parent, bench.checkpoint(parent, "23T09:30"), changes)
    assert replayed(bench, child) == [1, 0, 0]
    sent = [(call.model, call.prompt.turns[-1].text[-8:]) for call in model_server.calls[3:]]
    assert sent == [("large", "Be kind.")] * 2
    assert bench.story(child)[1][2].endswith(
        '"Be brief." becomes "Be kind.". Every model call goes to large.'
    )

    assert said(bench, bench.replay(child, frozen=True)) == said(bench, child)
    assert len(model_server.calls) == 5

    for find in ("Be rude", "Day 0"):
        with pytest.raises(
            CannotRun, match=f"changes.yaml:1: .*no prompt after the checkpoint holds `{find}`"
        ):
            bench.fork(
                parent,
                bench.checkpoint(parent, "23T09:30"),
                f"{{kind: prompt_patch, find: {find}, text: x}}",
            )
    assert len(bench.run_ids()) == 3


def test_a_real_host_is_not_called_again_before_the_checkpoint(bench, web):
    address = f"http://127.0.0.1:{web.server_port}"
    source = program("passes_words_on", f"{address}/count")
    web.answers += [{"word": word} for word in ("One.", "Two.", "Three.")]
    host = "{host: 127.0.0.1, kind: pass_through, redact: pin}"
    parent = bench.run(WORLD, source, f"reach: {web.server_port}\noutbound: {host}")
    at = bench.checkpoint(parent, "23T09:30")
    assert said(bench, bench.replay(parent)) == ["One.", "Two."]
    assert said(bench, bench.fork(parent, at, real_writes=True)) == ["One.", "Three."]
    with pytest.raises(CannotRun, match="/other"):
        bench.fork(parent, at, source=program("passes_words_on", f"{address}/other"))
    assert len(web.seen) == 3


def test_a_scripted_answer_takes_as_long_in_a_replay(bench):
    parent = bench.run(WORLD, THINKER, "model: {script: [{say: Done.}], takes: 5 minutes}")
    assert bench.story(parent)[0][0] == "23 09:05"
    assert bench.story(bench.replay(parent, frozen=True)) == bench.story(parent)
    assert bench.story(bench.fork(parent, parent.checkpoints[3][0])) == bench.story(parent)
