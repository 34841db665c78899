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
    assert not [fault for outcome in world.outcomes if (fault := judge.fault(outcome))]


@pytest.fixture
def jira(world):
    return JIRA(world.url, basic_auth=("agent@example.com", "token"), max_retries=0)
