"""OpenAI's chat completions, which most other vendors and local servers speak too."""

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

_ROLES = {"developer": "system", "function": "tool"}


def read_prompt(body: Doc) -> Prompt:
    turns = [
        Turn(
            _ROLES.get(one["role"]) or one["role"],
            text_of(one.get("content")),
            tuple(_read_call(call) for call in one.get("tool_calls") or ()),
            one.get("tool_call_id") or "",
        )
        for one in body["messages"]
    ]
    offered = (tool.get(tool["type"]) or {"name": tool["type"]} for tool in body.get("tools") or ())
    tools = [
        Tool(one["name"], one.get("description") or "", one.get("parameters")) for one in offered
    ]
    choice = body.get("tool_choice")
    if isinstance(choice, dict):
        tool = choice.get("function", {}).get("name")
    else:
        tool = only_tool(tools, choice == "required")
    return Prompt(
        turns, tools, tool or (body.get("response_format") or {}).get("json_schema", {}).get("name")
    )


def write_prompt(prompt: Prompt) -> Doc:
    body: Doc = {"messages": [_message(turn) for turn in prompt.turns]}
    if prompt.tools:
        functions = (
            {key: value for key, value in tool._asdict().items() if value} for tool in prompt.tools
        )
        body["tools"] = [{"type": "function", "function": function} for function in functions]
    if any(tool.name == prompt.forced for tool in prompt.tools):
        body["tool_choice"] = {"type": "function", "function": {"name": prompt.forced}}
    return body


def read_reply(docs: list[Doc]) -> Reply:
    text = ""
    usage = {}
    calls: dict[int, ToolCall] = {}
    for doc in docs:
        usage = doc.get("usage") or usage
        for choice in (doc.get("choices") or ())[:1]:
            message = choice.get("message") or choice.get("delta") or {}
            text += text_of(message.get("content"))
            for place, piece in enumerate(message.get("tool_calls") or ()):
                before = calls.get(index := piece.get("index", place), ToolCall("", "", ""))
                now = _read_call(piece)
                calls[index] = ToolCall(
                    before.id or now.id, before.name or now.name, before.arguments + now.arguments
                )
    spent_in = usage.get("prompt_tokens")
    spent_out = usage.get("completion_tokens")
    return Reply(
        text=text, calls=tuple(calls.values()), input_tokens=spent_in, output_tokens=spent_out
    )


def whole(reply: Reply, body: Doc) -> Doc:
    message = _message(Turn("assistant", reply.text, reply.calls)) | {"refusal": None}
    choice = {
        "message": message,
        "logprobs": None,
        "finish_reason": "tool_calls" if reply.calls else "stop",
    }
    return {
        "id": f"chatcmpl-{reply.id}",
        "object": "chat.completion",
        "created": reply.created,
        "model": reply.model,
        "choices": [{"index": index, **choice} for index in range(min(body.get("n") or 1, 128))],
        "usage": {
            "prompt_tokens": reply.input_tokens,
            "completion_tokens": reply.output_tokens,
            "total_tokens": reply.total_tokens,
        },
    }


def stream(reply: Reply, body: Doc) -> str:
    done = whole(reply, body)
    deltas: list[Doc] = [{"role": "assistant", "content": ""}]
    deltas += [{"content": reply.text}] if reply.text else []
    for index, call in enumerate(reply.calls):
        deltas.append(
            {"tool_calls": [{"index": index, **_write_call(call._replace(arguments=""))}]}
        )
        deltas.append({"tool_calls": [{"index": index, "function": {"arguments": call.arguments}}]})
    head = done | {"object": "chat.completion.chunk", "usage": None}
    chunks = [
        head | {"choices": [{"index": choice["index"], "delta": delta, "finish_reason": reason}]}
        for choice in done["choices"]
        for delta, reason in (*((delta, None) for delta in deltas), ({}, choice["finish_reason"]))
    ]
    if (body.get("stream_options") or {}).get("include_usage"):
        chunks.append(head | {"choices": [], "usage": done["usage"]})
    return event_stream(chunks) + "data: [DONE]\n\n"


def _read_call(call: Doc) -> ToolCall:
    function = call.get("function") or {}
    return ToolCall(
        call.get("id") or "", function.get("name") or "", function.get("arguments") or ""
    )


def _write_call(call: ToolCall) -> Doc:
    return {
        "id": call.id,
        "type": "function",
        "function": {"name": call.name, "arguments": call.arguments},
    }


def _message(turn: Turn) -> Doc:
    message: Doc = {"role": turn.role, "content": turn.text}
    if turn.calls:
        message |= {
            "content": turn.text or None,
            "tool_calls": [_write_call(call) for call in turn.calls],
        }
    return message | ({"tool_call_id": turn.answers} if turn.answers else {})
