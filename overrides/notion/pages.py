"""The operations on pages."""

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import notion as api
from minutehand.overrides.notion import changes, store
from minutehand.overrides.notion.columns import columns_of, find_column
from minutehand.overrides.notion.store import need_page
from minutehand.overrides.notion.views import (
    Listing,
    PageView,
    PropertyItem,
    show_page,
    show_property,
)


@api.post_page
def create_page(call: Call, req: api.PostPageRequest) -> PageView:
    parent = _read_parent(call, req["parent"])
    blocks = req.get("children") or req.get("content", [])
    page = changes.add_page(call, parent, req.get("properties", {}), blocks, looks=req)
    return show_page(call, page)


@api.retrieve_a_page
def get_page(call: Call, req: api.RetrieveAPageRequest) -> PageView:
    return show_page(call, need_page(call, req["page_id"]))


@api.patch_page
def update_page(call: Call, req: api.PatchPageRequest) -> PageView:
    page = need_page(call, req["page_id"])
    return show_page(call, changes.change_page(call, page, req))


@api.retrieve_a_page_property
def get_property(call: Call, req: api.RetrieveAPagePropertyRequest) -> PropertyItem | Listing:
    page = need_page(call, req["page_id"])
    column = find_column(columns_of(call, page["_source"]), req["property_id"])
    if not column:
        raise Refusal("not_found", f"property with ID: {req['property_id'][:80]}")
    return show_property(call, page, column)


def _read_parent(call: Call, parent: api.PostPageRequestParent) -> Doc:
    """The stored `parent` of a new page, which must not go into anything in the trash."""
    if "data_source_id" in parent:
        source = store.need_source(call, parent["data_source_id"])
    elif "database_id" in parent:
        source = store.need_only_source(call, parent["database_id"])
    elif "page_id" in parent:
        page = store.need_editable_page(call, parent["page_id"])
        return store.under("page", page["id"])
    else:
        raise Refusal("no_parent")
    store.check_editable(call, source)
    return store.under_source(source)
