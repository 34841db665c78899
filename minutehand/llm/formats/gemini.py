"""Gemini's `generateContent`, on Google AI and on Vertex AI."""

import json
import re
from typing import Any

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


def read_prompt(body: Doc) -> Prompt:
    turns = [
        Turn("system", text_of(_list(one, "parts"))) for one in _list(body, "systemInstruction")
    ]
    for content in _list(body, "contents"):
        parts = _list(content, "parts")
        results = [result for part in parts for result in _list(part, "functionResponse")]
        turns += [
            Turn("tool", as_json(one.get("response")), answers=one.get("id") or one["name"])
            for one in results
        ]
        text = text_of(parts)
        if text or not results:
            turns.append(
                Turn("assistant" if content.get("role") == "model" else "user", text, _calls(parts))
            )
    tools = [
        Tool(
            one["name"],
            one.get("description") or "",
            _get(one, "parametersJsonSchema") or one.get("parameters"),
        )
        for tool in _list(body, "tools")
        for one in _list(tool, "functionDeclarations")
    ]
    calling = _get(_get(body, "toolConfig"), "functionCallingConfig")
    settings = _get(body, "generationConfig")
    allowed = [Tool(name) for name in _list(calling, "allowedFunctionNames")] or tools
    schema = _get(settings, "responseJsonSchema") or _get(settings, "responseSchema")
    return Prompt(
        turns,
        tools,
        only_tool(allowed, calling.get("mode", "").upper() == "ANY") or schema.get("title"),
    )


def read_reply(docs: list[Doc]) -> Reply:
    contents = (
        candidate.get("content") or {} for doc in docs for candidate in _list(doc, "candidates")[:1]
    )
    parts = [
        part for content in contents for part in _list(content, "parts") if not part.get("thought")
    ]
    usage = docs[-1].get("usageMetadata") or {}
    return Reply(
        text="".join(part.get("text", "") for part in parts),
        calls=_calls(parts),
        input_tokens=usage.get("promptTokenCount"),
        output_tokens=usage.get("candidatesTokenCount", 0) + usage.get("thoughtsTokenCount", 0)
        if usage
        else None,
    )


def whole(reply: Reply, body: Doc) -> Doc:
    calls = [
        {"functionCall": {"id": one.id, "name": one.name, "args": json.loads(one.arguments)}}
        for one in reply.calls
    ]
    parts = [{"text": reply.text}] * bool(reply.text or not calls) + calls
    return {
        "candidates": [
            {"content": {"role": "model", "parts": parts}, "finishReason": "STOP", "index": 0}
        ],
        "usageMetadata": {
            "promptTokenCount": reply.input_tokens,
            "candidatesTokenCount": reply.output_tokens,
            "totalTokenCount": reply.total_tokens,
        },
        "modelVersion": reply.model,
        "responseId": reply.id,
    }


def stream(reply: Reply, body: Doc) -> str:
    return event_stream([whole(reply, body)])


def _get(doc: Doc, name: str) -> Any:
    """Google's JSON takes each name in camel case or with underscores."""
    return doc.get(name) or doc.get(re.sub("(?=[A-Z])", "_", name).lower()) or {}


def _list(doc: Doc, name: str) -> list[Any]:
    """It also takes a lone item for a list."""
    found = _get(doc, name)
    if isinstance(found, list):
        return found
    return [found] * bool(found)


def _calls(parts: list[Doc]) -> tuple[ToolCall, ...]:
    calls = (call for part in parts for call in _list(part, "functionCall"))
    return tuple(
        ToolCall(one.get("id") or one["name"], one["name"], as_json(one.get("args") or {}))
        for one in calls
    )
