"""Assistant threads, and messages that are written bit by bit. Such a message is said once, when it is whole."""

from collections.abc import Mapping
from typing import Any

from minutehand.fake import Call, Doc, Refusal, on_timer
from minutehand.generated import slack as api
from minutehand.overrides.slack.messages import content_of, find, item, keep, messages, need, said
from minutehand.overrides.slack.store import conversation, destination


@api.assistant_threads_set_status
@api.assistant_threads_set_title
@api.assistant_threads_set_suggested_prompts
def decorate_thread(call: Call, req: Any) -> None:
    """No method reads these back, and they are no message, so nothing is kept."""
    channel = conversation(call, req["channel_id"], member=True)
    if "thread_ts" in req:
        need(call, channel, req["thread_ts"], "invalid_thread_ts")


@api.chat_start_stream
def start(call: Call, req: api.ChatStartStreamRequest) -> Doc:
    channel = destination(call, req["channel"])
    need(call, channel, req["thread_ts"], "invalid_thread_ts")
    message = keep(call, channel, {"text": "", "streaming_state": "in_progress"}, req)
    return append(call, {**req, "channel": channel["id"], "ts": message["ts"]})


@api.chat_append_stream
def append(call: Call, req: api.ChatAppendStreamRequest) -> Doc:
    channel, message = _extend(call, req)
    key = item(channel, message["ts"])
    call.book(
        key, call.lease("stream", key), "close_stream", channel=channel["id"], ts=message["ts"]
    )
    return {"channel": channel["id"], "ts": message["ts"]}


@api.chat_stop_stream
def stop(call: Call, req: api.ChatStopStreamRequest) -> Doc:
    channel, message = _extend(call, req)
    if req.get("blocks") or req.get("metadata"):
        given = {
            "text": message["text"] or " ",
            "blocks": req.get("blocks"),
            "metadata": req.get("metadata"),
        }
        messages(call, channel).update(message["ts"], **content_of(given))
    call.cancel(item(channel, message["ts"]))
    close(call, {"channel": channel["id"], "ts": message["ts"]})
    return {
        "channel": channel["id"],
        "ts": message["ts"],
        "message": find(call, channel, message["ts"]),
    }


@on_timer("close_stream")
def close(call: Call, stream: Doc) -> None:
    channel = call["channels"].need(stream["channel"])
    if (find(call, channel, stream["ts"]) or {}).get("streaming_state") == "in_progress":
        call.emit(
            said(
                call,
                channel,
                messages(call, channel).update(stream["ts"], streaming_state="completed"),
            )
        )


def _extend(call: Call, req: Mapping[str, Any]) -> tuple[Doc, Doc]:
    channel = conversation(call, req["channel"], member=True, live=True)
    message = need(call, channel, req["ts"])
    if message.get("streaming_state") != "in_progress":
        raise Refusal("message_not_in_streaming_state")
    chunks = [
        str(chunk.get("text", ""))
        for chunk in req.get("chunks", ())
        if chunk.get("type") == "markdown_text"
    ]
    text = "".join([message["text"], req.get("markdown_text", ""), *chunks])
    return channel, messages(call, channel).update(message["ts"], text=text)
