# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class GetUserRequest(TypedDict):
    user_id: str

class GetUsersRequest(TypedDict):
    start_cursor: NotRequired[str]
    page_size: NotRequired[int]

class GetSelfRequest(TypedDict):
    pass

class PostSearchRequestSort(TypedDict):
    direction: NotRequired[Any]

class PostSearchRequestFilter(TypedDict):
    value: Any

class PostSearchRequest(TypedDict):
    query: NotRequired[str]
    start_cursor: NotRequired[str | None]
    page_size: NotRequired[int]
    sort: NotRequired[PostSearchRequestSort]
    filter: NotRequired[PostSearchRequestFilter]

class GetBlockChildrenRequest(TypedDict):
    block_id: str
    start_cursor: NotRequired[str]
    page_size: NotRequired[int]

class PatchBlockChildrenRequestPositionAfterBlock(TypedDict):
    id: str

class PatchBlockChildrenRequestPosition(TypedDict):
    type: NotRequired[str]
    after_block: NotRequired[PatchBlockChildrenRequestPositionAfterBlock]

class PatchBlockChildrenRequest(TypedDict):
    children: list[dict[str, Any]]
    after: NotRequired[str]
    position: NotRequired[PatchBlockChildrenRequestPosition]
    block_id: str

class RetrieveABlockRequest(TypedDict):
    block_id: str

class UpdateABlockRequest(TypedDict):
    type: NotRequired[str]
    archived: NotRequired[bool]
    in_trash: NotRequired[bool]
    block_id: str

type DeleteABlockRequest = RetrieveABlockRequest

class RetrieveAPageRequest(TypedDict):
    page_id: str
    filter_properties: NotRequired[list[str]]

class PatchPageRequest(TypedDict):
    properties: NotRequired[dict[str, Any]]
    archived: NotRequired[bool]
    in_trash: NotRequired[bool]
    erase_content: NotRequired[bool]
    page_id: str

class PostPageRequestParent(TypedDict):
    page_id: NotRequired[str]
    block_id: NotRequired[str]
    database_id: NotRequired[str]
    data_source_id: NotRequired[str]

class PostPageRequest(TypedDict):
    parent: PostPageRequestParent
    properties: NotRequired[dict[str, Any]]
    children: NotRequired[list[dict[str, Any]]]
    content: NotRequired[list[dict[str, Any]]]

class RetrieveAPagePropertyRequest(TypedDict):
    page_id: str
    property_id: str
    page_size: NotRequired[int]
    start_cursor: NotRequired[str]

type RetrieveACommentRequest = GetBlockChildrenRequest

class CreateACommentRequestRichTextText(TypedDict):
    content: str
    link: NotRequired[dict[str, Any] | None]

class CreateACommentRequestRichTextEquation(TypedDict):
    expression: str

class CreateACommentRequestRichTextMention(TypedDict):
    user: NotRequired[dict[str, Any]]
    page: NotRequired[dict[str, Any]]
    database: NotRequired[dict[str, Any]]
    date: NotRequired[dict[str, Any] | None]

class CreateACommentRequestRichText(TypedDict):
    annotations: NotRequired[dict[str, Any]]
    text: NotRequired[CreateACommentRequestRichTextText]
    equation: NotRequired[CreateACommentRequestRichTextEquation]
    mention: NotRequired[CreateACommentRequestRichTextMention]

class CreateACommentRequest(TypedDict):
    parent: NotRequired[PostPageRequestParent]
    discussion_id: NotRequired[str]
    rich_text: NotRequired[list[CreateACommentRequestRichText]]

class QueryDataSourceRequestSorts(TypedDict):
    property: NotRequired[str]
    timestamp: NotRequired[Any]
    direction: Any

class QueryDataSourceRequest(TypedDict):
    filter: NotRequired[dict[str, Any]]
    start_cursor: NotRequired[str | None]
    page_size: NotRequired[int]
    sorts: NotRequired[list[QueryDataSourceRequestSorts]]
    data_source_id: str
    filter_properties: NotRequired[list[str]]

class RetrieveADataSourceRequest(TypedDict):
    data_source_id: str

class UpdateADataSourceRequestInitialDataSource(TypedDict):
    properties: NotRequired[dict[str, Any]]

class UpdateADataSourceRequest(TypedDict):
    parent: NotRequired[PostPageRequestParent]
    title: NotRequired[list[CreateACommentRequestRichText]]
    description: NotRequired[list[CreateACommentRequestRichText]]
    properties: NotRequired[dict[str, Any]]
    initial_data_source: NotRequired[UpdateADataSourceRequestInitialDataSource]
    archived: NotRequired[bool]
    in_trash: NotRequired[bool]
    data_source_id: str

class CreateADataSourceRequest(TypedDict):
    parent: PostPageRequestParent
    title: NotRequired[list[CreateACommentRequestRichText]]
    description: NotRequired[list[CreateACommentRequestRichText]]
    properties: dict[str, Any]
    initial_data_source: NotRequired[UpdateADataSourceRequestInitialDataSource]
    archived: NotRequired[bool]
    in_trash: NotRequired[bool]

class RetrieveADatabaseRequest(TypedDict):
    database_id: str

class UpdateADatabaseRequest(TypedDict):
    parent: NotRequired[PostPageRequestParent]
    title: NotRequired[list[CreateACommentRequestRichText]]
    description: NotRequired[list[CreateACommentRequestRichText]]
    properties: NotRequired[dict[str, Any]]
    initial_data_source: NotRequired[UpdateADataSourceRequestInitialDataSource]
    archived: NotRequired[bool]
    in_trash: NotRequired[bool]
    database_id: str

class CreateADatabaseRequest(TypedDict):
    parent: PostPageRequestParent
    title: NotRequired[list[CreateACommentRequestRichText]]
    description: NotRequired[list[CreateACommentRequestRichText]]
    properties: NotRequired[dict[str, Any]]
    initial_data_source: NotRequired[UpdateADataSourceRequestInitialDataSource]
    archived: NotRequired[bool]
    in_trash: NotRequired[bool]

class QueryADatabaseRequest(TypedDict):
    filter: NotRequired[dict[str, Any]]
    start_cursor: NotRequired[str | None]
    page_size: NotRequired[int]
    sorts: NotRequired[list[QueryDataSourceRequestSorts]]
    database_id: str
    filter_properties: NotRequired[list[str]]

class RetrieveOneCommentRequest(TypedDict):
    comment_id: str

type DeleteACommentRequest = RetrieveOneCommentRequest

class UpdateACommentRequest(TypedDict):
    rich_text: NotRequired[list[CreateACommentRequestRichText]]
    comment_id: str

type GetUserResponse = Any
type GetUsersResponse = Any
type GetSelfResponse = Any
type PostSearchResponse = Any
type GetBlockChildrenResponse = Any
type PatchBlockChildrenResponse = Any
type RetrieveABlockResponse = Any
type UpdateABlockResponse = Any
type DeleteABlockResponse = Any
type RetrieveAPageResponse = Any
type PatchPageResponse = Any
type PostPageResponse = Any
type RetrieveAPagePropertyResponse = Any
type RetrieveACommentResponse = Any
type CreateACommentResponse = Any
type QueryDataSourceResponse = Any
type RetrieveADataSourceResponse = Any
type UpdateADataSourceResponse = Any
type CreateADataSourceResponse = Any
type RetrieveADatabaseResponse = Any
type UpdateADatabaseResponse = Any
type CreateADatabaseResponse = Any
type QueryADatabaseResponse = Any
type RetrieveOneCommentResponse = Any
type DeleteACommentResponse = Any
type UpdateACommentResponse = Any

get_user: Op[GetUserRequest]
get_users: Op[GetUsersRequest]
get_self: Op[GetSelfRequest]
post_search: Op[PostSearchRequest]
get_block_children: Op[GetBlockChildrenRequest]
patch_block_children: Op[PatchBlockChildrenRequest]
retrieve_a_block: Op[RetrieveABlockRequest]
update_a_block: Op[UpdateABlockRequest]
delete_a_block: Op[DeleteABlockRequest]
retrieve_a_page: Op[RetrieveAPageRequest]
patch_page: Op[PatchPageRequest]
post_page: Op[PostPageRequest]
retrieve_a_page_property: Op[RetrieveAPagePropertyRequest]
retrieve_a_comment: Op[RetrieveACommentRequest]
create_a_comment: Op[CreateACommentRequest]
query_data_source: Op[QueryDataSourceRequest]
retrieve_a_data_source: Op[RetrieveADataSourceRequest]
update_a_data_source: Op[UpdateADataSourceRequest]
create_a_data_source: Op[CreateADataSourceRequest]
retrieve_a_database: Op[RetrieveADatabaseRequest]
update_a_database: Op[UpdateADatabaseRequest]
create_a_database: Op[CreateADatabaseRequest]
query_a_database: Op[QueryADatabaseRequest]
retrieve_one_comment: Op[RetrieveOneCommentRequest]
delete_a_comment: Op[DeleteACommentRequest]
update_a_comment: Op[UpdateACommentRequest]
