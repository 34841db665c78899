"""Tells which requests are for a model, and how many tokens a response says that it took."""

import json
import re
from fnmatch import fnmatchcase
from typing import Any
from urllib.parse import unquote

from minutehand.llm.calls import ModelCall
from minutehand.model.report import ModelUse
from minutehand.model.wire import Request, Response

_VENDORS_HOSTS = (
    "api.openai.com",
    "*.api.openai.com",
    "api.anthropic.com",
    "generativelanguage.googleapis.com",
    "*aiplatform.googleapis.com",
    "*.openai.azure.com",
    "*.services.ai.azure.com",
    "bedrock-runtime.*.amazonaws.com",
    "api.cerebras.ai",
    "api.cohere.ai",
    "api.cohere.com",
    "api.deepseek.com",
    "api.fireworks.ai",
    "api.groq.com",
    "api.jina.ai",
    "api.mistral.ai",
    "api.perplexity.ai",
    "api.together.xyz",
    "api.voyageai.com",
    "api.x.ai",
    "openrouter.ai",
    "router.huggingface.co",
)
_QUESTION_PATH = re.compile(
    r"/(chat|completions|generate|embed|embeddings|rerank|moderations|tokenize|count_tokens|input_tokens)$"
    r"|/audio/(speech|transcriptions|translations)$|/images/(generations|edits|variations)$"
    r"|/(invoke|invoke-with-response-stream|converse|converse-stream)$"
    r"|:(embedContent|batchEmbedContents|countTokens|predict|rawPredict|streamRawPredict)$"
)
_FIELDS_FOR_A_MODEL = {
    "input",
    "inputs",
    "prompt",
    "messages",
    "texts",
    "documents",
    "content",
    "contents",
}
_INPUT_TOKENS = (
    "prompt_tokens",
    "input_tokens",
    "inputTokens",
    "promptTokenCount",
    "prompt_eval_count",
)
_OUTPUT_TOKENS = (
    "completion_tokens",
    "output_tokens",
    "outputTokens",
    "candidatesTokenCount",
    "eval_count",
)


def is_a_vendors(host: str) -> bool:
    return any(fnmatchcase(host, pattern) for pattern in _VENDORS_HOSTS)


def asks_a_model(request: Request) -> bool:
    """Whether it asks one to generate, embed, rank and so on. An upload or a job at a vendor is no question."""
    if request.method != "POST":
        return False
    if _QUESTION_PATH.search(unquote(request.path)) and (
        is_a_vendors(request.host) or _names_a_model(request)
    ):
        return True
    return ModelCall.recognise(request) is not None


def reaches_a_model(request: Request) -> bool:
    return is_a_vendors(request.host) or asks_a_model(request)


def tokens_of(request: Request, response: Response) -> ModelUse:
    call = ModelCall.recognise(request)
    if call:
        reply = call.read(response.body)
        return ModelUse(0, _count(reply.input_tokens), _count(reply.output_tokens))
    if not asks_a_model(request):
        return ModelUse()  # A look at a stored answer repeats tokens that have been counted.
    last_line = response.body.rstrip().rpartition(b"\n")[2]  # A stream of JSON lines counts there.
    answer = _object(response.body) or _object(last_line)
    usage = answer.get("usage") or answer.get("usageMetadata") or answer
    if not isinstance(usage, dict):
        return ModelUse()
    sent = _first_count(usage, _INPUT_TOKENS) or _count(usage.get("total_tokens"))
    return ModelUse(0, sent, _first_count(usage, _OUTPUT_TOKENS))


def _names_a_model(request: Request) -> bool:
    if request.headers.get("content-type", "").startswith("multipart/"):
        return b'name="model"' in request.body
    body = _object(request.body)
    return isinstance(body.get("model"), str) and not _FIELDS_FOR_A_MODEL.isdisjoint(body)


def _object(body: bytes) -> dict[str, Any]:
    try:
        document = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    if isinstance(document, dict):
        return document
    return {}


def _first_count(usage: dict[str, Any], names: tuple[str, ...]) -> int:
    for name in names:
        if name in usage:
            return _count(usage[name])
    return 0


def _count(value: object) -> int:
    if isinstance(value, int):
        return value
    return 0
