"""Reading a conversation or a thread."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import slack as api
from minutehand.overrides.slack.app import shorten_page
from minutehand.overrides.slack.messages import find, messages, micros, need, show
from minutehand.overrides.slack.store import conversation


@api.conversations_history
def history(call: Call, req: api.ConversationsHistoryRequest) -> Doc:
    shorten_page(call)
    channel = conversation(call, req["channel"], member=True)
    found = _between(call, channel, req, newest_first=True)
    top = (
        one
        for one in found
        if "parent_user_id" not in one or one.get("subtype") == "thread_broadcast"
    )
    page = call.page(top, lambda one: -micros(one["ts"]))
    pins = len(call[f"pins/{channel['id']}"])
    return {
        "messages": show(call, channel, page.items),
        "has_more": page.next is not None,
        "pin_count": pins,
    }


@api.conversations_replies
def replies(call: Call, req: api.ConversationsRepliesRequest) -> Doc:
    shorten_page(call)
    channel = conversation(call, req["channel"], member=True)
    root = need(call, channel, req["ts"], "thread_not_found")
    if root.get("reply_count"):
        found = _between(call, channel, req, newest_first=False)
    else:
        found = ()
    page = call.page(
        (one for one in found if one.get("thread_ts") == root["ts"] != one["ts"]),
        lambda one: micros(one["ts"]),
    )
    return {"messages": show(call, channel, [root, *page.items]), "has_more": page.next is not None}


def _between(call: Call, channel: Doc, req: Mapping[str, Any], newest_first: bool) -> Iterator[Doc]:
    stamps = messages(call, channel).sorted_keys()
    inclusive = req.get("inclusive")
    start = (bisect_left if inclusive else bisect_right)(
        stamps, _bound(req, "oldest") or 0, key=Decimal
    )
    end = (bisect_right if inclusive else bisect_left)(
        stamps, _bound(req, "latest") or Decimal("inf"), key=Decimal
    )
    return filter(
        None,
        (find(call, channel, stamps[n]) for n in range(start, end)[:: -1 if newest_first else 1]),
    )


def _bound(req: Mapping[str, Any], name: str) -> Decimal:
    try:
        bound = Decimal(req.get(name, 0))
        if bound.is_finite():
            return bound
    except ArithmeticError:
        pass
    raise Refusal(f"invalid_ts_{name}")
