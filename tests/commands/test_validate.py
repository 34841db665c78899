from minutehand.commands.validate import validate


def test_a_record_that_its_fake_would_refuse_is_reported_without_a_run(tmp_path):
    world = tmp_path / "world.yaml"
    world.write_text("name: it\nrecords: {provider: slack, resource: robots, values: {}}")
    [problem] = validate([world], folder=tmp_path)
    assert (problem.line, problem.message[:10]) == (2, "records[0]")
