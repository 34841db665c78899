"""Model calls as lines of the OpenAI Batch API, whose files hold one endpoint: chat completions."""

from dataclasses import replace

from minutehand.llm.calls import ModelCall
from minutehand.llm.formats import openai_chat
from minutehand.llm.talk import Doc, Reply


def request_line(name: str, call: ModelCall) -> Doc | None:
    """A call as a line of a batch's input. None for a call that cannot be read."""
    if call.format == "openai-chat":
        body = dict(call.body)
        body.pop("stream", None)
        body.pop("stream_options", None)
    elif call.prompt:
        body = openai_chat.write_prompt(call.prompt)
    else:
        return None
    return {
        "custom_id": name,
        "method": "POST",
        "url": "/v1/chat/completions",
        "body": {"model": call.model, **body},
    }


def response_line(
    name: str, call: ModelCall, status: int | None, reply: Reply, created: int
) -> Doc:
    """The answer to a call as a line of a batch's output."""
    line: Doc = {"id": f"batch_req_{name}", "custom_id": name, "response": None, "error": None}
    if status == 200:
        reply = replace(reply, id=name, model=call.model, created=created)
        body = openai_chat.write_reply(reply, {})
        line["response"] = {"status_code": status, "request_id": name, "body": body}
    else:
        code = str(status) if status else "no_response"
        line["error"] = {"code": code, "message": "The model gave no answer."}
    return line
