"""A message's reading as the record keeps it. It points into the text, so that it holds no secret of its own."""

from minutehand.history.asks import Message
from minutehand.model.event_data import PartData, ReadingData, ValueData
from minutehand.reader.reading import Part
from minutehand.reader.values import values_in

_MOST_VALUES = 20
_NEVER_SECRET = ("date", "weekday", "month", "time", "amount", "quantity", "percent")


def reading_data(message: Message) -> ReadingData:
    reading = message.reading
    data: ReadingData = {
        "length": len(reading.text),
        "parts": [_part_data(message, part) for part in reading.parts],
    }
    if message.addressed:
        data["addressed"] = message.addressed
    for touch in message.touches[:1]:
        data["sureness"] = touch.sureness
        if touch.ask.approval:
            data["approval"] = touch.ask.approval.key
        if touch.ask.repeats and not touch.before:
            data["repeats"] = touch.ask.repeats.ask.first.seq
            data["sureness"] = touch.ask.repeats.sureness
    return data


def _part_data(message: Message, part: Part) -> PartData:
    data: PartData = {
        "start": part.start,
        "end": part.end,
        "does": part.does,
        "chance": part.sureness,
    }
    values: list[ValueData] = []
    for value in values_in(message.said.text):
        if part.start <= value.start < part.end and len(values) < _MOST_VALUES:
            values.append({"kind": value.kind, "start": value.start, "end": value.end})
            if value.kind in _NEVER_SECRET:
                values[-1]["means"] = value.key
    if values:
        data["values"] = values
    return data
