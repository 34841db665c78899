"""The model named in MINUTEHAND_MODEL, which words people's replies and, with `--judge`, reviews the agent's acts."""

import os

from minutehand.checks import model_review
from minutehand.engine.model_traffic import tokens_of
from minutehand.engine.options import Options
from minutehand.engine.session import Stage
from minutehand.files.instructions import read_instructions
from minutehand.files.scenario.people import Person
from minutehand.files.setting import Setting
from minutehand.history.asks import Touch
from minutehand.llm.calls import ModelCall
from minutehand.llm.client import Client, NoAnswer
from minutehand.model.durations import parse_duration
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event
from minutehand.model.report import ModelUse
from minutehand.model.verdict import Gap
from minutehand.model.wire import Response
from minutehand.people import voice
from minutehand.people.utterances import Utterance
from minutehand.world.model_log import Side

_MOST_REVIEWS = 200
_HELD_TO = "MINUTEHAND_MODEL"


def prepare(setting: Setting, options: Options, *, needs_key: bool = False) -> tuple[Client, str]:
    """The client and the agent's instructions, or the reason why the run cannot start."""
    if not options.model:
        raise CannotRun(
            "`--judge` needs a model. Set MINUTEHAND_MODEL, such as `anthropic:NAME` or `openai:NAME`."
        )
    if options.judge:
        instructions = read_instructions(setting.agent, setting.agent_source)
    else:
        instructions = ""
    timeout = os.environ.get("MINUTEHAND_MODEL_TIMEOUT", "").strip() or "60"
    try:
        seconds = parse_duration(
            f"{timeout}s" if timeout[-1].isdigit() else timeout
        ).nominal.total_seconds()
    except ValueError as error:
        raise CannotRun(f"MINUTEHAND_MODEL_TIMEOUT: {error}") from None
    client = Client(options.model, seconds)
    if needs_key and client.no_key:
        raise CannotRun(f"MINUTEHAND_MODEL {client.no_key}.")
    return client, instructions


class OwnModel:
    def __init__(self, stage: Stage) -> None:
        world = stage.world
        options = stage.options
        self._world = world
        self._name = options.model
        self._way_out = stage.way_out
        self._client, self._instructions = prepare(world.setting, options)
        self._trouble: str | None = None
        """Once it has failed it is not asked again, as each try may take a minute."""
        world.record.redactor.learn_environment(os.environ)
        world.cast.word = self._word
        if options.judge:
            world.journal.listeners.append(self._review)

    def _word(self, person: Person, touch: Touch, said: Utterance) -> str:
        # A guard rests on what was decided, and no check of a model's words could show that the decision survived.
        if said.granted is not None:
            return said.text
        try:
            text = voice.unquoted(
                self._ask("person", voice.INSTRUCTIONS, voice.brief(person, touch, said))
            )
        except NoAnswer as trouble:
            self._world.note(
                Gap.WORDING_FAILED,
                f"{self._name} {trouble}. People spoke in template words.",
                _HELD_TO,
            )
            return said.text
        flaw = voice.flaw(text, said)
        if flaw:
            message = f"{self._name} worded a reply of {person.first_name}'s {flaw}, so template words were used."
            self._world.note(Gap.WORDING_FAILED, message, _HELD_TO, (touch.message.seq,))
            return said.text
        return text

    def _review(self, event: Event) -> None:
        if event.kind != "deadline":
            return
        world = self._world
        acts = model_review.acts_of(self._world.history)
        judged = 0
        why = f"the limit is {_MOST_REVIEWS}"
        for act in acts[:_MOST_REVIEWS]:
            try:
                answer = self._ask(
                    "judge",
                    model_review.INSTRUCTIONS,
                    model_review.brief(world.history, act, self._instructions),
                )
            except NoAnswer as trouble:
                why = f"{self._name} {trouble}"
                break
            findings = model_review.findings_in(world.history, act, answer)
            if findings is None:
                why = f"{self._name} answered off format"
                continue
            judged += 1
            for finding in findings:
                world.journal.find(finding, cause=act.seq)
        if judged < len(acts):
            world.note(
                Gap.NOT_JUDGED,
                f"{len(acts) - judged} of {len(acts)} acts were not reviewed: {why}.",
                "--judge",
            )

    def _ask(self, side: Side, instructions: str, data: str) -> str:
        if not self._trouble:
            try:
                return self._client.ask(instructions, data, lambda call: self._send(call, side))
            except NoAnswer as trouble:
                self._trouble = str(trouble).rstrip(".")
        raise NoAnswer(self._trouble)

    def _send(self, call: ModelCall, side: Side) -> Response:
        models = self._world.models
        replayed = models.replay(call, side)
        if replayed:
            if not replayed[0].response.body:
                raise NoAnswer("gave no answer when this was first played")
            return replayed[0].response
        if models.meter.is_spent:
            self._way_out.stop_at_the_cap()
            raise NoAnswer("was not asked, since the cap on model calls is reached")
        if not self._client.no_key:
            self._way_out.count(ModelUse(calls=1))
        try:
            response = self._client.send_out(call.request)
        except NoAnswer as trouble:
            models.enter(call, None, side, error=str(trouble))
            raise
        self._way_out.count(tokens_of(call.request, response))
        models.enter(call, response, side)
        return response
