# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

get_user = Op("get-user")
GetUserRequest = GetUserResponse = dict
get_users = Op("get-users")
GetUsersRequest = GetUsersResponse = dict
get_self = Op("get-self")
GetSelfRequest = GetSelfResponse = dict
post_search = Op("post-search")
PostSearchRequest = PostSearchResponse = dict
get_block_children = Op("get-block-children")
GetBlockChildrenRequest = GetBlockChildrenResponse = dict
patch_block_children = Op("patch-block-children")
PatchBlockChildrenRequest = PatchBlockChildrenResponse = dict
retrieve_a_block = Op("retrieve-a-block")
RetrieveABlockRequest = RetrieveABlockResponse = dict
update_a_block = Op("update-a-block")
UpdateABlockRequest = UpdateABlockResponse = dict
delete_a_block = Op("delete-a-block")
DeleteABlockRequest = DeleteABlockResponse = dict
retrieve_a_page = Op("retrieve-a-page")
RetrieveAPageRequest = RetrieveAPageResponse = dict
patch_page = Op("patch-page")
PatchPageRequest = PatchPageResponse = dict
post_page = Op("post-page")
PostPageRequest = PostPageResponse = dict
retrieve_a_page_property = Op("retrieve-a-page-property")
RetrieveAPagePropertyRequest = RetrieveAPagePropertyResponse = dict
retrieve_a_comment = Op("retrieve-a-comment")
RetrieveACommentRequest = RetrieveACommentResponse = dict
create_a_comment = Op("create-a-comment")
CreateACommentRequest = CreateACommentResponse = dict
query_data_source = Op("query-data-source")
QueryDataSourceRequest = QueryDataSourceResponse = dict
retrieve_a_data_source = Op("retrieve-a-data-source")
RetrieveADataSourceRequest = RetrieveADataSourceResponse = dict
update_a_data_source = Op("update-a-data-source")
UpdateADataSourceRequest = UpdateADataSourceResponse = dict
create_a_data_source = Op("create-a-data-source")
CreateADataSourceRequest = CreateADataSourceResponse = dict
retrieve_a_database = Op("retrieve-a-database")
RetrieveADatabaseRequest = RetrieveADatabaseResponse = dict
update_a_database = Op("update-a-database")
UpdateADatabaseRequest = UpdateADatabaseResponse = dict
create_a_database = Op("create-a-database")
CreateADatabaseRequest = CreateADatabaseResponse = dict
query_a_database = Op("query-a-database")
QueryADatabaseRequest = QueryADatabaseResponse = dict
retrieve_one_comment = Op("retrieve-one-comment")
RetrieveOneCommentRequest = RetrieveOneCommentResponse = dict
delete_a_comment = Op("delete-a-comment")
DeleteACommentRequest = DeleteACommentResponse = dict
update_a_comment = Op("update-a-comment")
UpdateACommentRequest = UpdateACommentResponse = dict
CreateACommentRequestRichText = dict
CreateACommentRequestRichTextEquation = dict
CreateACommentRequestRichTextMention = dict
CreateACommentRequestRichTextText = dict
PatchBlockChildrenRequestPosition = dict
PatchBlockChildrenRequestPositionAfterBlock = dict
PostPageRequestParent = dict
PostSearchRequestFilter = dict
PostSearchRequestSort = dict
QueryDataSourceRequestSorts = dict
UpdateADataSourceRequestInitialDataSource = dict
