"""Takes a person's decision to the agent's inbox."""

from datetime import timedelta
from typing import Any

from minutehand.engine.inboxes.client import Line, refusal
from minutehand.engine.inboxes.items import DECIDED, WAITING, enter
from minutehand.engine.session import Stage
from minutehand.files.agent_file.inboxes import fill_json
from minutehand.model.acts import AGENT, INBOX, Decided, Said, Saw
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event
from minutehand.model.moves import Choose, Say
from minutehand.model.verdict import Gap
from minutehand.model.wire import Response

_TRY_AGAIN = timedelta(minutes=15)
_TOO_LATE = (404, 409, 410)


class Decisions:
    def __init__(self, stage: Stage, line: Line) -> None:
        self._stage = stage
        world = stage.world
        self._world = world
        self._line = line
        self._inboxes = {
            one.name: (place, one) for place, one in enumerate(world.setting.agent.inboxes)
        }
        self._on_their_way: dict[int, str] = {}
        self._worked: set[int] = set()
        world.cast.decide = self._decide
        world.agenda.on("inbox_decision", self._queue)
        world.agenda.on("inbox_turn", self._send)
        world.journal.listeners.append(self._hear)

    def _decide(self, move: Say | Choose, cause: int, labels: dict[str, Any]) -> None:
        if isinstance(move, Choose):
            key = move.item
            choice = move.choice
        else:
            key = move.where
            choice = None
        if not choice and (offered := self._world.history.messages[cause].said.buttons):
            raise CannotRun(
                f'none of its choices ({", ".join(offered)}) means "{move.text}" Name one in `choices`.'
            )
        self._queue(
            {
                "key": key,
                "by": move.by,
                "choice": choice,
                "text": move.text,
                "cause": cause,
                "labels": labels,
            }
        )

    def _queue(self, decision: dict[str, Any]) -> None:
        key = f"inbox_turn/{decision['key']}/{decision['by']}"
        self._world.agenda.book(key, self._stage.turn(), "inbox_turn", decision)

    def _send(self, decision: dict[str, Any]) -> None:
        world = self._world
        key = decision["key"]
        by = decision["by"]
        row = world.state.get(WAITING, key)
        if not row or row["inbox"] not in self._inboxes:
            return None
        (place, inbox), item = self._inboxes[row["inbox"]], {"item": row["item"]}
        values = (
            self._line.values_for(by)
            | item
            | {"id": fill_json(inbox.id, item), "text": decision["text"]}
        )
        values["choice"] = inbox.offered(row["item"]).get(decision["choice"])
        if "{credential}" in inbox.decide.templates and not values["credential"]:
            return self._report(
                place,
                f"{world.setting.name(by)} has no `credential` in the scenario.",
                decision["cause"],
            )

        def done(response: Response | None) -> None:
            self._answered(place, event.seq, response)

        if not self._line.send(inbox.decide, inbox.decide.method or "POST", values, done):
            if (
                inbox.decide.url.split("/")[2] != inbox.source.url.split("/")[2]
                and self._stage.running_since
            ):
                self._report(
                    place, "no web server of the agent's answers there.", decision["cause"]
                )
            return world.agenda.book(
                f"inbox_decision/{key}", world.now + _TRY_AGAIN, "inbox_decision", decision
            )
        world.state.delete(WAITING, key)
        world.state.put(DECIDED, key, {"by": by})
        # It counts from now, since the agent may act on it before it answers.
        if decision["choice"]:
            act = Decided(by=by, item=key, choice=decision["choice"], shown_as=f"{key}/answer")
        else:
            act = Said(by=by, item=f"{key}/answer", where=key, text=decision["text"], to=(AGENT,))
        event = enter(world, act, decision["cause"], **decision["labels"], text=decision["text"])
        self._on_their_way[event.seq] = f"{key}/answer"
        return self._stage.wake("decision", event.seq)

    def _answered(self, place: int, seq: int, response: Response | None) -> None:
        if not response or response.status < 400:
            self._worked.add(place)
            return self._show(seq)
        self._on_their_way.pop(seq, None)
        # An item that has expired is part of life. A stream never says so beforehand.
        expired = response.status in _TOO_LATE and (response.status != 404 or place in self._worked)
        if expired or response.status >= 500:
            held_to = self._world.setting.agent_source.cite("inboxes", place, "decide")
            return self._world.note(
                Gap.DECISION_LOST,
                f"The inbox did not take #{seq}: {refusal(response)}.",
                held_to,
                (seq,),
            )
        return self._report(
            place, f"{refusal(response)}. Check `decide`, or whether the item had expired.", seq
        )

    def _hear(self, event: Event) -> None:
        if event.kind in ("call", "model_call") or (
            event.kind == "said" and event.data["provider"] == INBOX
        ):
            for seq in list(self._on_their_way):
                self._show(seq)

    def _show(self, seq: int) -> None:
        item = self._on_their_way.pop(seq, None)
        if item:
            enter(self._world, Saw(by=AGENT, items=(item,)), seq, summary="read 1 new")

    def _report(self, place: int, why: str, seq: int) -> None:
        world = self._world
        if world.history.first_time("dead decide", place):
            message = f"A decision could not be given at {world.setting.agent.inboxes[place].decide.url}: {why}"
            held_to = world.setting.agent_source.cite("inboxes", place, "decide")
            world.note(Gap.DEAD_INBOX, world.record.redactor.body(message), held_to, (seq,))
