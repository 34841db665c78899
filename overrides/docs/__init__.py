"""Google Docs: a view of Drive's documents in which every character has its true index."""

from minutehand.fake import Call, Doc
from minutehand.fake.accounts import enrol
from minutehand.generated import docs as api
from minutehand.overrides.docs.body import Body
from minutehand.overrides.drive import store
from minutehand.overrides.drive.sharing import write_document
from minutehand.overrides.google.editing import created, edit, opened, revision

__all__ = ["enrol", "write_document"]


@api.docs_documents_create
def create(call: Call, req: api.DocsDocumentsCreateRequest) -> Doc:
    return _shown(call, *created(call, store.DOCUMENT, "Untitled document"))


@api.docs_documents_get
def get(call: Call, req: api.DocsDocumentsGetRequest) -> Doc:
    file, content = opened(call, req["documentId"], store.DOCUMENT)
    call.saw(file["id"])
    return _shown(call, file, content)


@api.docs_documents_batch_update
def batch_update(call: Call, req: api.DocsDocumentsBatchUpdateRequest) -> Doc:
    return {"documentId": req["documentId"]} | edit(call, req["documentId"], store.DOCUMENT, Body)


def _shown(call: Call, file: Doc, content: Doc) -> Doc:
    answer = {"documentId": file["id"], "title": file["name"], "revisionId": revision(call, file)}
    tab = Body(call, content).shown()
    if not call.params.get("includeTabsContent"):
        return answer | tab
    return answer | {
        "tabs": [
            {"tabProperties": {"tabId": "t.0", "title": "Tab 1", "index": 0}, "documentTab": tab}
        ]
    }
