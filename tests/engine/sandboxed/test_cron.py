import pytest

from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.load import parse_file
from minutehand.model.errors import BadFiles
from tests.support.agents import minutehand

WORLD = """
starts_at: 2026-03-27T09:00:00Z
runs_for: 5 days
restarts: {after: 1 day}
"""
JOB = [
    "sh",
    "-c",
    'curl -so /dev/null "$SLACK_WEBHOOK_URL" --json "{\\"text\\": \\"Report $(date +%d)\\"}"',
]


def test_a_cron_job_runs_at_its_times_alone_across_a_restart_a_clock_change_and_a_fork(play):
    run = play(
        WORLD, agent="cron: {schedule: 30 9 * * mon-fri, timezone: Europe/London}", command=JOB
    )
    times = ["03-27T09:30", "03-30T08:30", "03-31T08:30", "04-01T08:30"]
    assert [at for at, _, _ in run.messages] == times
    assert run.query("SELECT DISTINCT reason FROM wakes") == [("cron",)]

    [(seq,)] = run.query("SELECT seq FROM checkpoints WHERE after_wake = 2 LIMIT 1")
    forked = minutehand(run.folder, "fork", "last", "--at", seq, "--restart")
    assert forked.stdout.count("Report") == len(times), forked.stdout + forked.stderr


@pytest.mark.parametrize("schedule", ["daily", "0 25 * * *", "0 0 9 * * *"])
def test_a_bad_schedule_is_refused_at_its_line(schedule):
    with pytest.raises(BadFiles, match=r"agent.yaml:2: .* is not a cron schedule"):
        parse_file(AgentFile, "agent.yaml", f"name: job\ncron: {schedule}", ())
