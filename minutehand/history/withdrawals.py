"""Which open ask a message takes back."""

from collections.abc import Sequence

from minutehand.history.asks import Ask, Message
from minutehand.history.certainty import LIKELY, ONE_SUBJECT, POSSIBLE, WITHDRAWAL
from minutehand.history.understanding import Understanding


def withdraws(message: Message) -> bool:
    """A doubtful withdrawal is taken for one, since an ask that is wrongly left open leads to findings."""
    if message.form or message.said.buttons:
        return False
    reading = message.reading
    return reading.chance("withdraw") >= max(WITHDRAWAL, reading.chance("request"))


def withdrawn(
    understanding: Understanding, message: Message, name: str, open_asks: Sequence[Ask]
) -> Ask | None:
    """The ask that it names, or the latest if it names nothing."""
    if not open_asks:
        return None
    if message.reading.names_nothing:
        return open_asks[-1]
    requests = [ask.touches[0].text for ask in open_asks]
    likenesses = understanding.reader.compare(message.said.text, requests, name)
    best = max(likenesses, key=lambda likeness: likeness.same)
    if best.same >= POSSIBLE / 2 or best.related >= ONE_SUBJECT:
        return open_asks[likenesses.index(best)]
    return open_asks[-1] if message.reading.chance("bare") >= LIKELY / 2 else None
