"""A model played from the agent file's script."""

import string
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import takewhile

from minutehand.files.agent_file.model_script import Entry, When
from minutehand.llm.talk import Prompt, Reply, ToolCall, as_json
from minutehand.model.chance import chance


class Script:
    def __init__(self, entries: Sequence[Entry], seed: int) -> None:
        self._entries = entries
        self._seed = seed
        self._tools: dict[str, str] = {}
        """By call id. A prompt that goes on from a stored response holds the result without its call."""

    def choose(self, prompt: Prompt) -> int | None:
        """The place of the first entry that matches."""
        self._tools |= {call.id: call.name for turn in prompt.turns for call in turn.calls}
        places = (
            place
            for place, one in enumerate(self._entries)
            if not one.when or self._holds(one.when, prompt)
        )
        return next(places, None)

    def reply(self, place: int, prompt: Prompt, model: str, now: datetime, number: int) -> Reply:
        """`number` tells this call from the run's others, and so gives its ids."""
        entry = self._entries[place]
        draw = chance(self._seed, "model", number)
        own, *ids = (
            "".join(draw.choices(string.ascii_letters + string.digits, k=24))
            for _ in (entry, *entry.call)
        )
        if entry.say is None:
            text = ""
        elif isinstance(entry.say, str):
            text = entry.say
        else:
            text = as_json(entry.say)
        uses = zip(ids, entry.call, strict=True)
        calls = tuple(
            ToolCall(f"call_{one}", use.name, as_json(use.arguments)) for one, use in uses
        )
        self._tools |= {call.id: call.name for call in calls}
        asked = [
            text
            for turn in prompt.turns
            for text in (turn.text, *(call.arguments for call in turn.calls))
        ]
        return Reply(
            text=text,
            calls=calls,
            input_tokens=_tokens((*asked, *map(as_json, prompt.tools))),
            output_tokens=_tokens((text, *(call.name + call.arguments for call in calls))),
            id=own,
            model=model,
            created=int(now.timestamp()),
        )

    def _holds(self, when: When, prompt: Prompt) -> bool:
        turns = prompt.turns
        results = list(takewhile(lambda turn: turn.role == "tool", reversed(turns)))
        answered = {
            name
            for turn in results
            for name in ("any", self._tools.get(turn.answers, turn.answers))
        }
        # An agent may force one tool for every kind of output, and change only its schema.
        titles = [
            (tool.parameters or {}).get("title")
            for tool in prompt.tools
            if tool.name == prompt.forced
        ]
        searches = (
            (when.last, turns[-1:]),
            (when.user, [turn for turn in turns if turn.role == "user"][-1:]),
            (when.system, [turn for turn in turns if turn.role == "system"]),
            (when.anywhere, turns),
            (when.result, results),
        )
        return (
            when.forces in (None, prompt.forced, *titles)
            and when.result_of in (None, *answered)
            and set(when.offers) <= {tool.name for tool in prompt.tools}
            and all(
                any(_plain(text) in _plain(one.text) for one in among)
                for texts, among in searches
                for text in texts
            )
        )


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _tokens(texts: Iterable[str]) -> int:
    """A rule of thumb for English: four characters each."""
    return sum(map(len, texts)) // 4 + 1
