"""OpenAI's Responses API."""

from collections.abc import Iterator

from minutehand.llm.talk import (
    Doc,
    Prompt,
    Reply,
    Tool,
    ToolCall,
    Turn,
    event_stream,
    only_tool,
    text_of,
)

_ECHOED: Doc = {
    "instructions": None,
    "max_output_tokens": None,
    "metadata": {},
    "parallel_tool_calls": True,
    "previous_response_id": None,
    "temperature": 1.0,
    "text": {"format": {"type": "text"}},
    "tool_choice": "auto",
    "tools": [],
    "top_p": 1.0,
}


def read_prompt(body: Doc) -> Prompt:
    given = body.get("input") or []
    if body.get("instructions"):
        turns = [Turn("system", body["instructions"])]
    else:
        turns = []
    turns += _turns([{"role": "user", "content": given}] if isinstance(given, str) else given)
    tools = [
        Tool(one.get("name") or one["type"], one.get("description") or "", one.get("parameters"))
        for one in body.get("tools") or ()
    ]
    choice = body.get("tool_choice")
    if isinstance(choice, dict):
        tool = choice.get("name")
    else:
        tool = only_tool(tools, choice == "required")
    return Prompt(turns, tools, tool or (body.get("text") or {}).get("format", {}).get("name"))


def read_reply(docs: list[Doc]) -> Reply:
    done = docs[-1].get("response", docs[-1])
    turns = _turns(done.get("output") or [])
    usage = done.get("usage") or {}
    return Reply(
        text="".join(turn.text for turn in turns),
        calls=tuple(call for turn in turns for call in turn.calls),
        input_tokens=usage.get("input_tokens"),
        output_tokens=usage.get("output_tokens"),
    )


def whole(reply: Reply, body: Doc) -> Doc:
    part = {"type": "output_text", "text": reply.text, "annotations": [], "logprobs": []}
    message = {"type": "message", "id": f"msg_{reply.id}", "role": "assistant", "content": [part]}
    calls = [
        {
            "type": "function_call",
            "id": f"fc_{reply.id}{place}",
            "call_id": call_id,
            "name": name,
            "arguments": given,
        }
        for place, (call_id, name, given) in enumerate(reply.calls)
    ]
    return {
        "id": f"resp_{reply.id}",
        "object": "response",
        "created_at": reply.created,
        "status": "completed",
        "error": None,
        "incomplete_details": None,
        "model": reply.model,
        "output": [
            item | {"status": "completed"}
            for item in [message] * bool(reply.text or not calls) + calls
        ],
        **{key: usual if body.get(key) is None else body[key] for key, usual in _ECHOED.items()},
        "usage": {
            "input_tokens": reply.input_tokens,
            "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
            "output_tokens": reply.output_tokens,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": reply.total_tokens,
        },
    }


def stream(reply: Reply, body: Doc) -> str:
    steps = enumerate(_steps(whole(reply, body)))
    return event_stream(
        [{"type": f"response.{name}", "sequence_number": n, **data} for n, (name, data) in steps]
    )


def _steps(done: Doc) -> Iterator[tuple[str, Doc]]:
    begun = {"response": done | {"status": "in_progress", "output": [], "usage": None}}
    yield from (("created", begun), ("in_progress", begun))
    for index, item in enumerate(done["output"]):
        if item["type"] == "message":
            empty = {"content": []}
        else:
            empty = {"arguments": ""}
        yield (
            "output_item.added",
            {"output_index": index, "item": item | empty | {"status": "in_progress"}},
        )
        at = {"output_index": index, "item_id": item["id"]}
        if item["type"] == "message":
            part = item["content"][0]
            at = at | {"content_index": 0}
            yield "content_part.added", at | {"part": part | {"text": ""}}
            yield "output_text.delta", at | {"delta": part["text"], "logprobs": []}
            yield "output_text.done", at | {"text": part["text"], "logprobs": []}
            yield "content_part.done", at | {"part": part}
        else:
            yield "function_call_arguments.delta", at | {"delta": item["arguments"]}
            yield (
                "function_call_arguments.done",
                at | {"name": item["name"], "arguments": item["arguments"]},
            )
        yield "output_item.done", {"output_index": index, "item": item}
    yield "completed", {"response": done}


def _turns(items: list[Doc]) -> list[Turn]:
    turns: list[Turn] = []
    for item in items:
        match item.get("type", "message"):
            case "message":
                turns.append(
                    Turn(item["role"].replace("developer", "system"), text_of(item["content"]))
                )
            case "function_call":
                if turns and turns[-1].role == "assistant":
                    before = turns.pop()
                else:
                    before = Turn("assistant", "")
                call = ToolCall(item["call_id"], item["name"], item["arguments"])
                turns.append(before._replace(calls=(*before.calls, call)))
            case "function_call_output":
                turns.append(Turn("tool", text_of(item["output"]), answers=item["call_id"]))
    return turns
