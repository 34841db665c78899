"""The moves that are always in Teams here, though in Graph they may be in Outlook."""

from minutehand.fake import Call, on_move
from minutehand.model.moves import Choose, Say
from minutehand.overrides.microsoft import people


@on_move(Say)
def say(call: Call, move: Say) -> None:
    people.say(call, move)


@on_move(Choose)
def choose(call: Call, move: Choose) -> None:
    people.press_button(call, move)
