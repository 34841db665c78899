import pytest
from jira import JIRA

from minutehand.contract.judge import Judge
from minutehand.model.moves import Enrol, OpenTicket
from tests.support.fakes import serve


@pytest.fixture
def world():
    """Every answer in a test is also held to the document."""
    with serve("jira") as world:
        world.perform(
            Enrol(key="sam", name="Sam Okafor", email="sam@example.com"),
            Enrol(key="ana", name="Ana Ruiz", email="ana@example.com"),
            Enrol(key="lee", name="Lee Gone", email="lee@example.com", account="deactivated"),
            OpenTicket(
                by="ana",
                project="Operations",
                title="Renew the lease",
                assignee="sam",
                labels=("legal",),
            ),
        )
        world.take()
        yield world
    judge = Judge(world.fake.provider)
    for outcome in world.outcomes:
        assert not judge.fault(outcome), outcome.operation


@pytest.fixture
def jira(world):
    return JIRA(world.url, basic_auth=("agent@example.com", "token"), max_retries=0)
