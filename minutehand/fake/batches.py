"""A call that holds many. Each stands or falls by itself, and counts against the rate limits."""

from minutehand.fake.handler.call import Call
from minutehand.fake.server.fake import Fake
from minutehand.fake.spec.refusal import Refusal
from minutehand.model.wire import Request, Response


def answer_part(call: Call, request: Request) -> Response:
    fake = Fake(call.provider, call.state, call.seed, call.rate_limits)
    if fake.operation_of(request) == call.operation.id:
        raise Refusal("invalid", "A batch cannot hold a batch.")
    outcome = fake.call(request, call.now)
    for name in call.effects.__slots__:
        getattr(call.effects, name).extend(getattr(outcome, name))
    assert outcome.response
    return outcome.response
