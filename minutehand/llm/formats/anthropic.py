"""Anthropic's Messages API."""

import json

from minutehand.llm.talk import (
    Doc,
    Prompt,
    Reply,
    Tool,
    ToolCall,
    Turn,
    as_json,
    event_stream,
    only_tool,
    text_of,
)

_INPUT = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def read_prompt(body: Doc) -> Prompt:
    if body.get("system"):
        turns = [Turn("system", text_of(body["system"]))]
    else:
        turns = []
    for message in body["messages"]:
        if isinstance(message["content"], list):
            blocks = message["content"]
        else:
            blocks = []
        results = [block for block in blocks if block["type"] == "tool_result"]
        turns += [
            Turn("tool", text_of(one.get("content")), answers=one["tool_use_id"]) for one in results
        ]
        text = text_of(message["content"])
        if text or not results:
            turns.append(Turn(message["role"], text, _calls(blocks)))
    tools = [
        Tool(one.get("name") or one["type"], one.get("description") or "", one.get("input_schema"))
        for one in body.get("tools") or ()
    ]
    choice = body.get("tool_choice") or {}
    form = (body.get("output_config") or {}).get("format") or body.get("output_format") or {}
    tool = choice.get("name") or only_tool(tools, choice.get("type") == "any")
    return Prompt(turns, tools, tool or form.get("schema", {}).get("title"))


def read_reply(docs: list[Doc]) -> Reply:
    message = docs[0].get("message", docs[0])
    blocks: list[Doc] = message.get("content") or []
    usage = message.get("usage") or {}
    for event in docs[1:]:
        usage |= {
            key: count for key, count in (event.get("usage") or {}).items() if count is not None
        }
        if event["type"] == "content_block_start":
            blocks.append(event["content_block"])
        elif event["type"] == "content_block_delta":
            for key in ("text", "partial_json"):
                blocks[event["index"]][key] = blocks[event["index"]].get(key, "") + event[
                    "delta"
                ].get(key, "")
    if usage:
        spent = sum(usage.get(key) or 0 for key in _INPUT)
    else:
        spent = None
    return Reply(
        text=text_of(blocks),
        calls=_calls(blocks),
        input_tokens=spent,
        output_tokens=usage.get("output_tokens"),
    )


def whole(reply: Reply, body: Doc) -> Doc:
    uses = [
        {"type": "tool_use", "id": one.id, "name": one.name, "input": json.loads(one.arguments)}
        for one in reply.calls
    ]
    return {
        "id": f"msg_{reply.id}",
        "type": "message",
        "role": "assistant",
        "model": reply.model,
        "content": [{"type": "text", "text": reply.text}] * bool(reply.text or not uses) + uses,
        "stop_reason": "tool_use" if uses else "end_turn",
        "stop_sequence": None,
        "usage": dict.fromkeys(_INPUT, 0)
        | {"input_tokens": reply.input_tokens, "output_tokens": reply.output_tokens},
    }


def stream(reply: Reply, body: Doc) -> str:
    done = whole(reply, body)
    begun = done | {
        "content": [],
        "stop_reason": None,
        "usage": done["usage"] | {"output_tokens": 1},
    }
    events: list[Doc] = [{"type": "message_start", "message": begun}]
    for index, block in enumerate(done["content"]):
        if block["type"] == "text":
            empty = {"text": ""}
            delta = {"type": "text_delta", "text": block["text"]}
        else:
            empty = {"input": {}}
            delta = {"type": "input_json_delta", "partial_json": as_json(block["input"])}
        events += [
            {"type": "content_block_start", "index": index, "content_block": block | empty},
            {"type": "content_block_delta", "index": index, "delta": delta},
            {"type": "content_block_stop", "index": index},
        ]
    end = {"stop_reason": done["stop_reason"], "stop_sequence": None}
    events += [
        {"type": "message_delta", "delta": end, "usage": done["usage"]},
        {"type": "message_stop"},
    ]
    return event_stream(events)


def _calls(blocks: list[Doc]) -> tuple[ToolCall, ...]:
    uses = (block for block in blocks if block["type"] == "tool_use")
    return tuple(
        ToolCall(one["id"], one["name"], one.get("partial_json") or as_json(one["input"]))
        for one in uses
    )
