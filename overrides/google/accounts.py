"""Addresses in the one Workspace domain."""

import re
from collections.abc import Iterable

from minutehand.fake import Call, Refusal
from minutehand.fake.accounts import AGENT_EMAIL, actor_with, others
from minutehand.model.acts import AGENT

ADDRESS = re.compile(r"[\w.+'%&=#-]{1,64}@[\w-]+(?:\.[\w-]+)+")


def actor_at(call: Call, email: str) -> str | None:
    """Any service account is the agent."""
    return actor_with(call, email) or (
        AGENT if email.lower().endswith(".gserviceaccount.com") else None
    )


def check_address(text: str, complaint: str) -> None:
    """Google may take an odd address that `ADDRESS` does not, so only what is plainly none breaks a rule."""
    if not ADDRESS.fullmatch(text):
        raise Refusal("invalid", complaint, why="schema" if re.search(r".@.+\..", text) else "rule")


def canonical(call: Call, email: str) -> str:
    if actor_at(call, email) == AGENT:
        return AGENT_EMAIL
    return email.lower()


def others_at(call: Call, emails: Iterable[str]) -> tuple[str, ...]:
    return others(call, (actor_at(call, email) for email in emails))
