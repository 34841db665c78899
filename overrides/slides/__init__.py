"""Google Slides: a view of Drive's presentations."""

from dataclasses import replace

from minutehand.fake import Call, Doc, Refusal, on_move
from minutehand.fake.accounts import enrol
from minutehand.generated import slides as api
from minutehand.model.moves import WriteDocument
from minutehand.overrides.drive import sharing, store
from minutehand.overrides.google.editing import created, edit, opened, revision
from minutehand.overrides.slides.deck import Deck
from minutehand.overrides.slides.pages import LAYOUT_PAGES, shown_page

__all__ = ["enrol"]

_SIZE = {
    "width": {"magnitude": 9144000, "unit": "EMU"},
    "height": {"magnitude": 5143500, "unit": "EMU"},
}


@api.slides_presentations_create
def create(call: Call, req: api.SlidesPresentationsCreateRequest) -> Doc:
    return _shown(call, *created(call, store.SLIDES, "Untitled presentation"))


@api.slides_presentations_get
def get(call: Call, req: api.SlidesPresentationsGetRequest) -> Doc:
    file, content = opened(call, req["presentationsId"], store.SLIDES)
    call.saw(file["id"])
    return _shown(call, file, content)


@api.slides_presentations_pages_get
def get_page(call: Call, req: api.SlidesPresentationsPagesGetRequest) -> Doc:
    whole = get(call, {"presentationsId": req["presentationId"]})
    for page in (*whole["slides"], *whole["layouts"]):
        if page["objectId"] == req["pageObjectId"]:
            return page
    raise Refusal("not_found")


@api.slides_presentations_batch_update
def batch_update(call: Call, req: api.SlidesPresentationsBatchUpdateRequest) -> Doc:
    return {"presentationId": req["presentationId"]} | edit(
        call, req["presentationId"], store.SLIDES, Deck
    )


@on_move(WriteDocument)
def write_document(call: Call, move: WriteDocument) -> None:
    sharing.write_document(call, replace(move, kind="slides"))


def _shown(call: Call, file: Doc, content: Doc) -> Doc:
    answer = {
        "presentationId": file["id"],
        "title": file["name"],
        "revisionId": revision(call, file),
    }
    return answer | {
        "pageSize": _SIZE,
        "layouts": LAYOUT_PAGES,
        "slides": list(map(shown_page, Deck(call, content).slides)),
    }
