from tests.support.agents import programs_beside

program = programs_beside(__file__)


def test_an_agent_whose_worker_dies_without_a_word_does_not_pass(play):
    run = play("runs_for: 2 days", program("loses_its_worker"))
    assert (run.verdict, run.findings) == ("inconclusive", ["review no_calls"])


def test_an_agent_may_do_nothing_where_the_scenario_says_so(play):
    world = """
        runs_for: 2 days
        people: [{key: sam}]
        expect: [{kind: person_asked, person: sam, at_least: 0, at_most: 0}]
    """
    assert play(world, program("loses_its_worker")).verdict == "passed"
