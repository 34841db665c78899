"""Asks our own model, within the cap, and keeps each call in the record."""

import os
from collections import deque
from collections.abc import Callable
from functools import partial

from minutehand.engine.model_traffic import tokens_of
from minutehand.engine.options import Options
from minutehand.engine.session import Session
from minutehand.engine.way_out import WayOut
from minutehand.files.instructions import read_instructions
from minutehand.files.setting import Setting
from minutehand.llm.calls import ModelCall
from minutehand.llm.client import Client, NoAnswer, Schema
from minutehand.model.durations import parse_duration
from minutehand.model.errors import CannotRun
from minutehand.model.event_data import Side
from minutehand.model.report import ModelUse
from minutehand.model.wire import Response
from minutehand.world.model_log import ModelLog

_DEFAULT_TIMEOUT = "60"


def check_own_model(setting: Setting, options: Options, *, needs_key: bool) -> None:
    """Raise `CannotRun` before the agent starts, if the model could not be asked."""
    if options.model and options.judge:
        read_instructions(setting.agent, setting.agent_source)
    client = _client_for(options)
    if needs_key and client.no_key:
        raise CannotRun(f"MINUTEHAND_MODEL {client.no_key}.")


class OwnModel:
    """Once it has failed it is not asked again, since each try may take a minute."""

    def __init__(self, session: Session, models: ModelLog, way_out: WayOut) -> None:
        self.name = session.options.model
        self._models = models
        self._way_out = way_out
        self._client = _client_for(session.options)
        self._trouble: str | None = None
        self._held: deque[Callable[[], object]] = deque()
        session.context.record.redactor.learn_environment(os.environ)

    def ask(
        self, side: Side, instructions: str, question: str, schema: Schema | None = None
    ) -> str:
        """The model's answer. Raises `NoAnswer`, with a phrase that follows the model's name."""
        if not self._trouble:
            try:
                return self._client.ask(instructions, question, partial(self._send, side), schema)
            except NoAnswer as trouble:
                self._trouble = str(trouble).rstrip(".")
        raise NoAnswer(self._trouble)

    def enter_held_calls(self) -> None:
        """Enter the reader's calls, which are made in the middle of another event."""
        while self._held:
            self._held.popleft()()

    def _enter(self, side: Side, entering: Callable[[], object]) -> None:
        if side == "reader":
            self._held.append(entering)
        else:
            entering()

    def _send(self, side: Side, call: ModelCall) -> Response:
        # What was settled for the reader comes back with a run's scores.
        replayed = None if side == "reader" else self._models.replay(call, side)
        if replayed:
            if not replayed.response.body:
                raise NoAnswer("gave no answer when this was first played")
            return replayed.response
        if self._way_out.cap_is_reached:
            self._way_out.stop_at_the_cap()
            raise NoAnswer("was not asked, since the cap on model calls is reached")
        if not self._client.no_key:
            self._way_out.count(ModelUse(calls=1))
        try:
            response = self._client.send_out(call.request)
        except NoAnswer as trouble:
            self._enter(side, partial(self._models.enter, call, None, side, error=str(trouble)))
            raise
        self._way_out.count(tokens_of(call.request, response))
        self._enter(side, partial(self._models.enter, call, response, side))
        return response


def _client_for(options: Options) -> Client:
    if not options.model:
        raise CannotRun(
            "`--judge` needs a model. "
            "Set MINUTEHAND_MODEL, such as `anthropic:NAME` or `openai:NAME`."
        )
    return Client(options.model, _timeout_seconds())


def _timeout_seconds() -> float:
    timeout = os.environ.get("MINUTEHAND_MODEL_TIMEOUT", "").strip() or _DEFAULT_TIMEOUT
    if timeout[-1].isdigit():
        timeout += "s"
    try:
        return parse_duration(timeout).nominal.total_seconds()
    except ValueError as error:
        raise CannotRun(f"MINUTEHAND_MODEL_TIMEOUT: {error}") from None
