"""Making, reading and editing documents."""

from minutehand.fake import Call
from minutehand.generated import docs as api
from minutehand.overrides.docs.body import Body
from minutehand.overrides.docs.views import show_document
from minutehand.overrides.drive import editing
from minutehand.overrides.drive.store import DOCUMENT


@api.docs_documents_create
def create_document(call: Call, req: api.DocsDocumentsCreateRequest) -> api.Document:
    file = editing.create_blank(call, DOCUMENT, req.get("title") or "Untitled document")
    return show_document(call, file)


@api.docs_documents_get
def get_document(call: Call, req: api.DocsDocumentsGetRequest) -> api.Document:
    file = editing.open_file(call, req["documentId"], DOCUMENT)
    call.saw(file["id"])
    return show_document(call, file)


@api.docs_documents_batch_update
def edit_document(
    call: Call, req: api.DocsDocumentsBatchUpdateRequest
) -> api.BatchUpdateDocumentResponse:
    file = editing.open_file(call, req["documentId"], DOCUMENT, "writer")
    body = Body(call, editing.content_of(call, file))
    return {"documentId": req["documentId"], **editing.batch_update(call, file, body)}
