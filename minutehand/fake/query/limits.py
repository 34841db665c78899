"""How a query is turned away."""

from minutehand.fake.spec.refusal import NotModelled, Refusal

MAX_LENGTH = 20_000
MAX_DEPTH = 40


class Malformed(Refusal):
    """A query that the vendor would refuse too.

    The manifest's code `bad_query`, or else `invalid`, words it.
    """

    def __init__(self, detail: str) -> None:
        super().__init__("bad_query", detail)


def check_length(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise NotModelled(f"A query of more than {MAX_LENGTH} characters is not modelled.")


def check_depth(depth: int) -> None:
    """Turn a query away if it is nested too deeply."""
    if depth > MAX_DEPTH:
        raise NotModelled(f"A query nested more than {MAX_DEPTH} deep is not modelled.")
