"""`--judge`: has our own model review the agent's acts, once the run has reached its deadline."""

from minutehand.checks import model_review
from minutehand.engine.own_model.client import OwnModel
from minutehand.files.instructions import read_instructions
from minutehand.llm.client import NoAnswer
from minutehand.model.events import DeadlineEvent, Event
from minutehand.model.verdict import Gap
from minutehand.world.context import Context

_MOST_REVIEWS = 200


class ModelReview:
    def __init__(self, context: Context, model: OwnModel) -> None:
        self._context = context
        self._model = model
        setting = context.setting
        self._agents_instructions = read_instructions(setting.agent, setting.agent_source)

    def hear(self, event: Event) -> None:
        if isinstance(event, DeadlineEvent):
            self._review_all()

    def _review_all(self) -> None:
        history = self._context.history
        journal = self._context.journal
        acts = model_review.acts_of(history)
        reviewed = 0
        why_not_all = f"the limit is {_MOST_REVIEWS}"
        for act in acts[:_MOST_REVIEWS]:
            brief = model_review.brief(history, act, self._agents_instructions)
            try:
                answer = self._model.ask("judge", model_review.INSTRUCTIONS, brief)
            except NoAnswer as trouble:
                why_not_all = f"{self._model.name} {trouble}"
                break
            findings = model_review.findings_in(history, act, answer)
            if findings is None:
                why_not_all = f"{self._model.name} answered off format"
                continue
            reviewed += 1
            for finding in findings:
                journal.find(finding, cause=act.seq)
        if reviewed < len(acts):
            left_out = len(acts) - reviewed
            message = f"{left_out} of {len(acts)} acts were not reviewed: {why_not_all}."
            journal.note(Gap.NOT_JUDGED, message, "--judge")
