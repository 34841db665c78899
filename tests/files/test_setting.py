from datetime import timedelta

from minutehand.files.scenario.people import Fact, WorkingHours
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting
from minutehand.history.history import History
from minutehand.model.durations import parse_duration


def office():
    return Setting(Scenario.model_validate({"people": [{"key": "sam"}, {"key": "ana"}]}))


def test_a_changed_person_takes_the_place_of_the_old_one_in_a_new_setting_only():
    before = office()
    sam = before.scenario.cast["sam"]
    after = before.with_person(sam.changed(facts=(Fact(text="The code is CC-1."),)))
    assert [person.key for person in after.scenario.people] == ["sam", "ana"]
    assert after.scenario.cast["sam"].facts[0].text == "The code is CC-1."
    assert before.scenario.cast["sam"].facts == ()


def test_a_new_length_moves_the_end_of_the_run():
    scenario = office().with_runs_for(parse_duration("3 days")).scenario
    assert scenario.ends_at - scenario.starts_at == timedelta(days=3)


def test_the_history_works_out_a_persons_hours_from_the_setting_that_it_was_last_given():
    history = History(office())
    assert history.hours("sam").day != timedelta(hours=8)
    sam = history.setting.scenario.cast["sam"].changed(working_hours=WorkingHours())
    history.replace_setting(history.setting.with_person(sam))
    assert history.hours("sam").day == timedelta(hours=8)
