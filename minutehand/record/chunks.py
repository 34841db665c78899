"""A text as a tree of pieces, cut where its own content says, so that texts which overlap share their pieces."""

import json
import re
from collections.abc import Callable, Iterable

SHORTEST_PIECE = 120
_PIECE = re.compile(rf".{{1,{SHORTEST_PIECE}}}[^}}\\.]{{0,2000}}", re.DOTALL)
"""Ends before the end of a JSON object, of a line inside a JSON string, or of a sentence."""
_USUAL_PARTS = 8
_MOST_PARTS = 64
_PRIME = 67

type Piece = str | tuple[int, ...]
"""Text, or the ids of the pieces that it is made of."""

BODY = """coalesce(blob.body, (
    WITH RECURSIVE piece (body, parts, path) AS (
        SELECT NULL, blob.parts, ''
        UNION ALL
        SELECT part.body, part.parts, piece.path || char(48 + place.key)
        FROM piece, json_each(piece.parts) AS place, blob AS part WHERE part.id = place.value
        ORDER BY 3
    ) SELECT group_concat(body, '') FROM piece))"""
"""The SQL for the whole body of a row of `blob`."""


class Pieces:
    """The pieces that a record holds, each of which is stored once."""

    def __init__(self, keep: Callable[[Piece], int]) -> None:
        """`keep` stores a new piece, and gives its id."""
        self._keep = keep
        self._ids: dict[Piece, int] = {}

    @property
    def ids(self) -> Iterable[int]:
        return self._ids.values()

    def top(self, text: str) -> Piece:
        """The piece that is the whole text. Its parts are stored, and it is left to the caller."""
        level: list[Piece] = _PIECE.findall(text)
        while len(level) > 1:
            ids = [self._id_of(piece) for piece in level]
            level = _grouped(ids)
        return level[0]

    def _id_of(self, piece: Piece) -> int:
        if piece not in self._ids:
            self._ids[piece] = self._keep(piece)
        return self._ids[piece]


def columns_of(piece: Piece | bytes) -> tuple[str | bytes | None, str | None]:
    """The `body` and the `parts` of a piece's row."""
    if isinstance(piece, tuple):
        return None, json.dumps(piece, separators=(",", ":"))
    return piece, None


def _grouped(ids: list[int]) -> list[Piece]:
    """Cut a list after ids that their value picks, so that equal stretches make equal groups."""
    groups: list[Piece] = []
    group: list[int] = []
    for piece_id in ids:
        group.append(piece_id)
        # Ids often rise by an even step, which the prime keeps from lining up with the cuts.
        is_a_cut = piece_id % _PRIME % _USUAL_PARTS == 0
        if len(group) == _MOST_PARTS or (is_a_cut and len(group) > 1):
            groups.append(tuple(group))
            group = []
    if group:
        groups.append(tuple(group))
    return groups
