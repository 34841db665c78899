"""Model calls as lines of the OpenAI Batch API, whose files hold one endpoint: here, chat completions."""

from dataclasses import replace

from minutehand.llm.calls import ModelCall
from minutehand.llm.formats import openai_chat
from minutehand.llm.talk import Doc, Reply


def request_line(name: str, call: ModelCall) -> Doc | None:
    """None for a call that cannot be read."""
    if call.format == "openai-chat":
        body = {
            key: value
            for key, value in call.body.items()
            if key not in ("stream", "stream_options")
        }
    elif call.prompt:
        body = openai_chat.write_prompt(call.prompt)
    else:
        return None
    return {
        "custom_id": name,
        "method": "POST",
        "url": "/v1/chat/completions",
        "body": {"model": call.model} | body,
    }


def response_line(
    name: str, call: ModelCall, status: int | None, reply: Reply, created: int
) -> Doc:
    line: Doc = {"id": f"batch_req_{name}", "custom_id": name, "response": None, "error": None}
    if status != 200:
        return line | {
            "error": {"code": str(status or "no_response"), "message": "The model gave no answer."}
        }
    body = openai_chat.whole(replace(reply, id=name, model=call.model, created=created), {})
    return line | {"response": {"status_code": status, "request_id": name, "body": body}}
