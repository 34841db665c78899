"""Handlers for pyright to read. It must report the lines that are marked, and no other."""

from typing import NotRequired, TypedDict

from minutehand.fake import Call, Doc
from minutehand.fake.documents import extended
from minutehand.generated import gmail as api


class StoredLabel(TypedDict):
    name: str


class PinnedLabel(api.Label):
    pinned: NotRequired[bool]


@api.gmail_users_labels_get
def untyped_answer(call: Call, req: api.GmailUsersLabelsGetRequest) -> Doc:
    return call["labels"].need(req["id"])


def parts(call: Call, pinned: PinnedLabel) -> api.GmailUsersLabelsListResponse:
    return {"labels": [call["labels"].need("1"), pinned, {"name": "Bills", "color": None}]}


def misspelt_field() -> api.Label:
    return {"nmae": "Bills"}  # wrong


def misspelt_nested_field() -> api.GmailUsersLabelsListResponse:
    return {"labels": [{"nmae": "Bills"}]}  # wrong


def extended_document(doc: Doc) -> api.Label:
    return extended(doc, {"name": "Bills"})


def misspelt_extension(doc: Doc) -> api.Label:
    return extended(doc, {"nmae": "Bills"})  # wrong


def misspelt_stored_field(call: Call) -> str:
    return call.collection("labels", StoredLabel).need("1")["nmae"]  # wrong
