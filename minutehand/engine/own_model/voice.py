"""Has our own model put people's replies into their own words."""

from minutehand.engine.own_model.client import OwnModel
from minutehand.files.scenario.people import Person
from minutehand.history.asks import Touch
from minutehand.llm.client import NoAnswer
from minutehand.model.verdict import Gap
from minutehand.people import voice
from minutehand.people.utterances import Utterance
from minutehand.world.journal import Journal

_HELD_TO = "MINUTEHAND_MODEL"


class ModelVoice:
    def __init__(self, journal: Journal, model: OwnModel) -> None:
        self._journal = journal
        self._model = model

    def word(self, person: Person, touch: Touch, reply: Utterance) -> str:
        """The reply in the model's words, or in the template's if those will not do."""
        # A guard rests on what was decided, and no check of a model's words could show that the decision survived.
        if reply.granted is not None:
            return reply.text
        brief = voice.brief(person, touch, reply)
        try:
            answer = self._model.ask("person", voice.INSTRUCTIONS, brief)
        except NoAnswer as trouble:
            message = f"{self._model.name} {trouble}. People spoke in template words."
            self._journal.note(Gap.WORDING_FAILED, message, _HELD_TO)
            return reply.text
        text = voice.unquoted(answer)
        flaw = voice.flaw(text, reply)
        if flaw:
            message = (
                f"{self._model.name} worded a reply of {person.first_name}'s {flaw}, "
                "so template words were used."
            )
            self._journal.note(Gap.WORDING_FAILED, message, _HELD_TO, (touch.message.seq,))
            return reply.text
        return text
