from minutehand.files.scenario.people import Fact
from tests.support.days import live


def test_a_fact_that_a_fork_gives_a_person_can_be_made_up_too():
    def agent(bot):
        bot.say("owen", "The laptops go on CC-1000.")
        setting = bot.context.setting
        sam = setting.scenario.cast["sam"].changed(facts=(Fact(text="The order is PO-77123."),))
        bot.context.history.replace_setting(setting.with_person(sam))
        bot.sleep(days=1)
        bot.say("ana", "The order is PO-99999.")

    findings = live(agent).context.journal.findings
    made_up = [finding.message for finding in findings if finding.check == "made_up_fact"]
    assert len(made_up) == 2
    assert "PO-99999" in made_up[1]
