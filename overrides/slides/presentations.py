"""Making, reading and editing presentations."""

from minutehand.fake import Call, Refusal
from minutehand.generated import slides as api
from minutehand.overrides.drive import editing
from minutehand.overrides.drive.store import SLIDES
from minutehand.overrides.slides.deck import Deck
from minutehand.overrides.slides.store import LAYOUTS, read_slides
from minutehand.overrides.slides.views import show_layout, show_presentation, show_slide


@api.slides_presentations_create
def create_presentation(call: Call, req: api.SlidesPresentationsCreateRequest) -> api.Presentation:
    file = editing.create_blank(call, SLIDES, req.get("title") or "Untitled presentation")
    return show_presentation(call, file)


@api.slides_presentations_get
def get_presentation(call: Call, req: api.SlidesPresentationsGetRequest) -> api.Presentation:
    file = editing.open_file(call, req["presentationsId"], SLIDES)
    call.saw(file["id"])
    return show_presentation(call, file)


@api.slides_presentations_pages_get
def get_page(call: Call, req: api.SlidesPresentationsPagesGetRequest) -> api.Page:
    file = editing.open_file(call, req["presentationId"], SLIDES)
    call.saw(file["id"])
    key = req["pageObjectId"]
    for slide in read_slides(editing.content_of(call, file)):
        if slide["objectId"] == key:
            return show_slide(slide)
    if key in LAYOUTS:
        return show_layout(key)
    raise Refusal("not_found")


@api.slides_presentations_batch_update
def edit_presentation(
    call: Call, req: api.SlidesPresentationsBatchUpdateRequest
) -> api.BatchUpdatePresentationResponse:
    file = editing.open_file(call, req["presentationId"], SLIDES, "writer")
    deck = Deck(call, editing.content_of(call, file))
    return {"presentationId": req["presentationId"], **editing.batch_update(call, file, deck)}
