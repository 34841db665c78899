# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class DocsDocumentsBatchUpdateRequestRequestsAcceptsuggestion(TypedDict):
    suggestionId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsAddcommentreply(TypedDict):
    commentId: NotRequired[str]
    post: NotRequired[dict[str, Any]]
    suggestionId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsAdddocumenttab(TypedDict):
    tabProperties: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsCreatedropdowndefinition(TypedDict):
    dropdownDefinition: NotRequired[dict[str, Any]]
    tabId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsCreatefooter(TypedDict):
    sectionBreakLocation: NotRequired[dict[str, Any]]
    type: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsCreatefootnote(TypedDict):
    endOfSegmentLocation: NotRequired[dict[str, Any]]
    location: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsCreatenamedrange(TypedDict):
    name: NotRequired[str]
    range: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsCreateparagraphbullets(TypedDict):
    bulletPreset: NotRequired[str]
    range: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsDeletecomment(TypedDict):
    commentId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsDeletecommentreply(TypedDict):
    commentId: NotRequired[str]
    postId: NotRequired[str]
    suggestionId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsDeletecontentrange(TypedDict):
    range: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsDeletedropdowndefinition(TypedDict):
    dropdownDefinitionId: NotRequired[str]
    tabId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsDeletefooter(TypedDict):
    footerId: NotRequired[str]
    tabId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsDeleteheader(TypedDict):
    headerId: NotRequired[str]
    tabId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsDeletenamedrange(TypedDict):
    name: NotRequired[str]
    namedRangeId: NotRequired[str]
    tabsCriteria: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsDeletepositionedobject(TypedDict):
    objectId: NotRequired[str]
    tabId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsDeletetab(TypedDict):
    tabId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsDeletetablecolumn(TypedDict):
    tableCellLocation: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsInsertcomment(TypedDict):
    assigneeEmailAddress: NotRequired[str]
    content: NotRequired[str]
    range: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsInsertdate(TypedDict):
    dateElementProperties: NotRequired[dict[str, Any]]
    endOfSegmentLocation: NotRequired[dict[str, Any]]
    location: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsInsertdropdown(TypedDict):
    dropdownDefinitionId: NotRequired[str]
    endOfSegmentLocation: NotRequired[dict[str, Any]]
    location: NotRequired[dict[str, Any]]
    selectedOptionId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsInsertinlineimage(TypedDict):
    endOfSegmentLocation: NotRequired[dict[str, Any]]
    location: NotRequired[dict[str, Any]]
    objectSize: NotRequired[dict[str, Any]]
    uri: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsInsertperson(TypedDict):
    endOfSegmentLocation: NotRequired[dict[str, Any]]
    location: NotRequired[dict[str, Any]]
    personProperties: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsInsertrichlink(TypedDict):
    endOfSegmentLocation: NotRequired[dict[str, Any]]
    location: NotRequired[dict[str, Any]]
    richLinkProperties: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsInsertsectionbreak(TypedDict):
    endOfSegmentLocation: NotRequired[dict[str, Any]]
    location: NotRequired[dict[str, Any]]
    sectionType: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsInserttable(TypedDict):
    columns: NotRequired[int]
    endOfSegmentLocation: NotRequired[dict[str, Any]]
    location: NotRequired[dict[str, Any]]
    rows: NotRequired[int]

class DocsDocumentsBatchUpdateRequestRequestsInserttablecolumn(TypedDict):
    insertRight: NotRequired[bool]
    tableCellLocation: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsInserttablerow(TypedDict):
    insertBelow: NotRequired[bool]
    tableCellLocation: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsInserttext(TypedDict):
    endOfSegmentLocation: NotRequired[dict[str, Any]]
    location: NotRequired[dict[str, Any]]
    text: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsMergetablecells(TypedDict):
    tableRange: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsPintableheaderrows(TypedDict):
    pinnedHeaderRowsCount: NotRequired[int]
    tableStartLocation: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsReplacealltext(TypedDict):
    containsText: NotRequired[dict[str, Any]]
    replaceText: NotRequired[str]
    tabsCriteria: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsReplaceimage(TypedDict):
    imageObjectId: NotRequired[str]
    imageReplaceMethod: NotRequired[str]
    tabId: NotRequired[str]
    uri: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsReplacenamedrangecontent(TypedDict):
    namedRangeId: NotRequired[str]
    namedRangeName: NotRequired[str]
    tabsCriteria: NotRequired[dict[str, Any]]
    text: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsUpdatecommentpost(TypedDict):
    commentId: NotRequired[str]
    content: NotRequired[str]
    postId: NotRequired[str]
    suggestionId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsUpdatedocumentstyle(TypedDict):
    documentStyle: NotRequired[dict[str, Any]]
    fields: NotRequired[str]
    tabId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsUpdatedocumenttabproperties(TypedDict):
    fields: NotRequired[str]
    tabProperties: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsUpdatedropdowndefinitionproperties(TypedDict):
    dropdownDefinitionId: NotRequired[str]
    dropdownDefinitionProperties: NotRequired[dict[str, Any]]
    fields: NotRequired[str]
    selectedOptionIdReplacements: NotRequired[dict[str, Any]]
    tabId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsUpdatedropdownproperties(TypedDict):
    dropdownId: NotRequired[str]
    dropdownProperties: NotRequired[dict[str, Any]]
    fields: NotRequired[str]
    tabId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsUpdatenamedstyle(TypedDict):
    fields: NotRequired[str]
    namedStyle: NotRequired[dict[str, Any]]
    tabId: NotRequired[str]

class DocsDocumentsBatchUpdateRequestRequestsUpdateparagraphstyle(TypedDict):
    fields: NotRequired[str]
    paragraphStyle: NotRequired[dict[str, Any]]
    range: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsUpdatesectionstyle(TypedDict):
    fields: NotRequired[str]
    range: NotRequired[dict[str, Any]]
    sectionStyle: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsUpdatetablecellstyle(TypedDict):
    fields: NotRequired[str]
    tableCellStyle: NotRequired[dict[str, Any]]
    tableRange: NotRequired[dict[str, Any]]
    tableStartLocation: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsUpdatetablecolumnproperties(TypedDict):
    columnIndices: NotRequired[list[int]]
    fields: NotRequired[str]
    tableColumnProperties: NotRequired[dict[str, Any]]
    tableStartLocation: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsUpdatetablerowstyle(TypedDict):
    fields: NotRequired[str]
    rowIndices: NotRequired[list[int]]
    tableRowStyle: NotRequired[dict[str, Any]]
    tableStartLocation: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequestsUpdatetextstyle(TypedDict):
    fields: NotRequired[str]
    range: NotRequired[dict[str, Any]]
    textStyle: NotRequired[dict[str, Any]]

class DocsDocumentsBatchUpdateRequestRequests(TypedDict):
    acceptSuggestion: NotRequired[DocsDocumentsBatchUpdateRequestRequestsAcceptsuggestion]
    addCommentReply: NotRequired[DocsDocumentsBatchUpdateRequestRequestsAddcommentreply]
    addDocumentTab: NotRequired[DocsDocumentsBatchUpdateRequestRequestsAdddocumenttab]
    createDropdownDefinition: NotRequired[DocsDocumentsBatchUpdateRequestRequestsCreatedropdowndefinition]
    createFooter: NotRequired[DocsDocumentsBatchUpdateRequestRequestsCreatefooter]
    createFootnote: NotRequired[DocsDocumentsBatchUpdateRequestRequestsCreatefootnote]
    createHeader: NotRequired[DocsDocumentsBatchUpdateRequestRequestsCreatefooter]
    createNamedRange: NotRequired[DocsDocumentsBatchUpdateRequestRequestsCreatenamedrange]
    createParagraphBullets: NotRequired[DocsDocumentsBatchUpdateRequestRequestsCreateparagraphbullets]
    deleteComment: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeletecomment]
    deleteCommentReply: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeletecommentreply]
    deleteContentRange: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeletecontentrange]
    deleteDropdownDefinition: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeletedropdowndefinition]
    deleteFooter: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeletefooter]
    deleteHeader: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeleteheader]
    deleteNamedRange: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeletenamedrange]
    deleteParagraphBullets: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeletecontentrange]
    deletePositionedObject: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeletepositionedobject]
    deleteSuggestion: NotRequired[DocsDocumentsBatchUpdateRequestRequestsAcceptsuggestion]
    deleteTab: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeletetab]
    deleteTableColumn: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeletetablecolumn]
    deleteTableRow: NotRequired[DocsDocumentsBatchUpdateRequestRequestsDeletetablecolumn]
    insertComment: NotRequired[DocsDocumentsBatchUpdateRequestRequestsInsertcomment]
    insertDate: NotRequired[DocsDocumentsBatchUpdateRequestRequestsInsertdate]
    insertDropdown: NotRequired[DocsDocumentsBatchUpdateRequestRequestsInsertdropdown]
    insertInlineImage: NotRequired[DocsDocumentsBatchUpdateRequestRequestsInsertinlineimage]
    insertPageBreak: NotRequired[DocsDocumentsBatchUpdateRequestRequestsCreatefootnote]
    insertPerson: NotRequired[DocsDocumentsBatchUpdateRequestRequestsInsertperson]
    insertRichLink: NotRequired[DocsDocumentsBatchUpdateRequestRequestsInsertrichlink]
    insertSectionBreak: NotRequired[DocsDocumentsBatchUpdateRequestRequestsInsertsectionbreak]
    insertTable: NotRequired[DocsDocumentsBatchUpdateRequestRequestsInserttable]
    insertTableColumn: NotRequired[DocsDocumentsBatchUpdateRequestRequestsInserttablecolumn]
    insertTableRow: NotRequired[DocsDocumentsBatchUpdateRequestRequestsInserttablerow]
    insertText: NotRequired[DocsDocumentsBatchUpdateRequestRequestsInserttext]
    mergeTableCells: NotRequired[DocsDocumentsBatchUpdateRequestRequestsMergetablecells]
    pinTableHeaderRows: NotRequired[DocsDocumentsBatchUpdateRequestRequestsPintableheaderrows]
    rejectSuggestion: NotRequired[DocsDocumentsBatchUpdateRequestRequestsAcceptsuggestion]
    replaceAllText: NotRequired[DocsDocumentsBatchUpdateRequestRequestsReplacealltext]
    replaceImage: NotRequired[DocsDocumentsBatchUpdateRequestRequestsReplaceimage]
    replaceNamedRangeContent: NotRequired[DocsDocumentsBatchUpdateRequestRequestsReplacenamedrangecontent]
    unmergeTableCells: NotRequired[DocsDocumentsBatchUpdateRequestRequestsMergetablecells]
    updateCommentPost: NotRequired[DocsDocumentsBatchUpdateRequestRequestsUpdatecommentpost]
    updateDocumentStyle: NotRequired[DocsDocumentsBatchUpdateRequestRequestsUpdatedocumentstyle]
    updateDocumentTabProperties: NotRequired[DocsDocumentsBatchUpdateRequestRequestsUpdatedocumenttabproperties]
    updateDropdownDefinitionProperties: NotRequired[
        DocsDocumentsBatchUpdateRequestRequestsUpdatedropdowndefinitionproperties
    ]
    updateDropdownProperties: NotRequired[DocsDocumentsBatchUpdateRequestRequestsUpdatedropdownproperties]
    updateNamedStyle: NotRequired[DocsDocumentsBatchUpdateRequestRequestsUpdatenamedstyle]
    updateParagraphStyle: NotRequired[DocsDocumentsBatchUpdateRequestRequestsUpdateparagraphstyle]
    updateSectionStyle: NotRequired[DocsDocumentsBatchUpdateRequestRequestsUpdatesectionstyle]
    updateTableCellStyle: NotRequired[DocsDocumentsBatchUpdateRequestRequestsUpdatetablecellstyle]
    updateTableColumnProperties: NotRequired[DocsDocumentsBatchUpdateRequestRequestsUpdatetablecolumnproperties]
    updateTableRowStyle: NotRequired[DocsDocumentsBatchUpdateRequestRequestsUpdatetablerowstyle]
    updateTextStyle: NotRequired[DocsDocumentsBatchUpdateRequestRequestsUpdatetextstyle]

class DocsDocumentsBatchUpdateRequestWritecontrol(TypedDict):
    requiredRevisionId: NotRequired[str]
    targetRevisionId: NotRequired[str]
    writeMode: NotRequired[str]

class DocsDocumentsBatchUpdateRequest(TypedDict):
    requests: NotRequired[list[DocsDocumentsBatchUpdateRequestRequests]]
    writeControl: NotRequired[DocsDocumentsBatchUpdateRequestWritecontrol]
    documentId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class DocsDocumentsCreateRequestBodyContent(TypedDict):
    endIndex: NotRequired[int]
    paragraph: NotRequired[dict[str, Any]]
    sectionBreak: NotRequired[dict[str, Any]]
    startIndex: NotRequired[int]
    table: NotRequired[dict[str, Any]]
    tableOfContents: NotRequired[dict[str, Any]]

class DocsDocumentsCreateRequestBody(TypedDict):
    content: NotRequired[list[DocsDocumentsCreateRequestBodyContent]]

class DocsDocumentsCreateRequestCommentsHeadpost(TypedDict):
    assigneeEmail: NotRequired[str]
    author: NotRequired[dict[str, Any]]
    commentAction: NotRequired[str]
    content: NotRequired[str]
    contentHtml: NotRequired[str]
    createTime: NotRequired[str]
    deleted: NotRequired[bool]
    fromCopiedDocument: NotRequired[bool]
    fromDocumentComparison: NotRequired[bool]
    fromImportedDocument: NotRequired[bool]
    postId: NotRequired[str]
    suggestionAction: NotRequired[str]
    updateTime: NotRequired[str]

class DocsDocumentsCreateRequestComments(TypedDict):
    anchorId: NotRequired[str]
    commentId: NotRequired[str]
    headPost: NotRequired[DocsDocumentsCreateRequestCommentsHeadpost]
    plainTextQuote: NotRequired[str]
    replies: NotRequired[list[DocsDocumentsCreateRequestCommentsHeadpost]]
    status: NotRequired[str]

class DocsDocumentsCreateRequestDocumentstyleBackground(TypedDict):
    color: NotRequired[dict[str, Any]]

class DocsDocumentsCreateRequestDocumentstyleDocumentformat(TypedDict):
    documentMode: NotRequired[str]

class DocsDocumentsCreateRequestDocumentstyleMarginbottom(TypedDict):
    magnitude: NotRequired[float]
    unit: NotRequired[str]

class DocsDocumentsCreateRequestDocumentstylePagesize(TypedDict):
    height: NotRequired[dict[str, Any]]
    width: NotRequired[dict[str, Any]]

class DocsDocumentsCreateRequestDocumentstyle(TypedDict):
    background: NotRequired[DocsDocumentsCreateRequestDocumentstyleBackground]
    defaultFooterId: NotRequired[str]
    defaultHeaderId: NotRequired[str]
    documentFormat: NotRequired[DocsDocumentsCreateRequestDocumentstyleDocumentformat]
    evenPageFooterId: NotRequired[str]
    evenPageHeaderId: NotRequired[str]
    firstPageFooterId: NotRequired[str]
    firstPageHeaderId: NotRequired[str]
    flipPageOrientation: NotRequired[bool]
    marginBottom: NotRequired[DocsDocumentsCreateRequestDocumentstyleMarginbottom]
    marginFooter: NotRequired[DocsDocumentsCreateRequestDocumentstyleMarginbottom]
    marginHeader: NotRequired[DocsDocumentsCreateRequestDocumentstyleMarginbottom]
    marginLeft: NotRequired[DocsDocumentsCreateRequestDocumentstyleMarginbottom]
    marginRight: NotRequired[DocsDocumentsCreateRequestDocumentstyleMarginbottom]
    marginTop: NotRequired[DocsDocumentsCreateRequestDocumentstyleMarginbottom]
    pageNumberStart: NotRequired[int]
    pageSize: NotRequired[DocsDocumentsCreateRequestDocumentstylePagesize]
    useCustomHeaderFooterMargins: NotRequired[bool]
    useEvenPageHeaderFooter: NotRequired[bool]
    useFirstPageHeaderFooter: NotRequired[bool]

class DocsDocumentsCreateRequestNamedstylesStyles(TypedDict):
    namedStyleType: NotRequired[str]
    paragraphStyle: NotRequired[dict[str, Any]]
    textStyle: NotRequired[dict[str, Any]]

class DocsDocumentsCreateRequestNamedstyles(TypedDict):
    styles: NotRequired[list[DocsDocumentsCreateRequestNamedstylesStyles]]

class DocsDocumentsCreateRequestSuggestions(TypedDict):
    headPost: NotRequired[DocsDocumentsCreateRequestCommentsHeadpost]
    replies: NotRequired[list[DocsDocumentsCreateRequestCommentsHeadpost]]
    status: NotRequired[str]
    suggestionId: NotRequired[str]
    summaryHtml: NotRequired[str]
    summaryText: NotRequired[str]

class DocsDocumentsCreateRequestTabsChildtabs(TypedDict):
    childTabs: NotRequired[list[dict[str, Any]]]
    documentTab: NotRequired[dict[str, Any]]
    tabProperties: NotRequired[dict[str, Any]]

class DocsDocumentsCreateRequestTabsDocumenttab(TypedDict):
    body: NotRequired[dict[str, Any]]
    commentAnchors: NotRequired[dict[str, Any]]
    documentStyle: NotRequired[dict[str, Any]]
    dropdownDefinitions: NotRequired[dict[str, Any]]
    footers: NotRequired[dict[str, Any]]
    footnotes: NotRequired[dict[str, Any]]
    headers: NotRequired[dict[str, Any]]
    inlineObjects: NotRequired[dict[str, Any]]
    lists: NotRequired[dict[str, Any]]
    namedRanges: NotRequired[dict[str, Any]]
    namedStyles: NotRequired[dict[str, Any]]
    positionedObjects: NotRequired[dict[str, Any]]
    suggestedDocumentStyleChanges: NotRequired[dict[str, Any]]
    suggestedNamedStylesChanges: NotRequired[dict[str, Any]]

class DocsDocumentsCreateRequestTabsTabproperties(TypedDict):
    iconEmoji: NotRequired[str]
    index: NotRequired[int]
    nestingLevel: NotRequired[int]
    parentTabId: NotRequired[str]
    tabId: NotRequired[str]
    title: NotRequired[str]

class DocsDocumentsCreateRequestTabs(TypedDict):
    childTabs: NotRequired[list[DocsDocumentsCreateRequestTabsChildtabs]]
    documentTab: NotRequired[DocsDocumentsCreateRequestTabsDocumenttab]
    tabProperties: NotRequired[DocsDocumentsCreateRequestTabsTabproperties]

class DocsDocumentsCreateRequest(TypedDict):
    body: NotRequired[DocsDocumentsCreateRequestBody]
    comments: NotRequired[list[DocsDocumentsCreateRequestComments]]
    commentsViewMode: NotRequired[str]
    documentId: NotRequired[str]
    documentStyle: NotRequired[DocsDocumentsCreateRequestDocumentstyle]
    footers: NotRequired[dict[str, Any]]
    footnotes: NotRequired[dict[str, Any]]
    headers: NotRequired[dict[str, Any]]
    inlineObjects: NotRequired[dict[str, Any]]
    lists: NotRequired[dict[str, Any]]
    namedRanges: NotRequired[dict[str, Any]]
    namedStyles: NotRequired[DocsDocumentsCreateRequestNamedstyles]
    positionedObjects: NotRequired[dict[str, Any]]
    revisionId: NotRequired[str]
    suggestedDocumentStyleChanges: NotRequired[dict[str, Any]]
    suggestedNamedStylesChanges: NotRequired[dict[str, Any]]
    suggestions: NotRequired[list[DocsDocumentsCreateRequestSuggestions]]
    suggestionsViewMode: NotRequired[str]
    tabs: NotRequired[list[DocsDocumentsCreateRequestTabs]]
    title: NotRequired[str]
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class DocsDocumentsGetRequest(TypedDict):
    documentId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    commentsViewMode: NotRequired[str]
    includeTabsContent: NotRequired[bool]
    suggestionsViewMode: NotRequired[str]

class BatchUpdateDocumentResponse(TypedDict, total=False):
    commentUpdateState: str | None
    documentId: str | None
    replies: Sequence[Response | AnyDoc] | None
    suggestionResponses: Sequence[SuggestionResponse | AnyDoc] | None
    writeControl: WriteControl | AnyDoc | None

class Document(TypedDict, total=False):
    body: Body | AnyDoc | None
    comments: Sequence[CommentThread | AnyDoc] | None
    commentsViewMode: str | None
    documentId: str | None
    documentStyle: DocumentStyle | AnyDoc | None
    footers: Mapping[str, Any] | None
    footnotes: Mapping[str, Any] | None
    headers: Mapping[str, Any] | None
    inlineObjects: Mapping[str, Any] | None
    lists: Mapping[str, Any] | None
    namedRanges: Mapping[str, Any] | None
    namedStyles: NamedStyles | AnyDoc | None
    positionedObjects: Mapping[str, Any] | None
    revisionId: str | None
    suggestedDocumentStyleChanges: Mapping[str, Any] | None
    suggestedNamedStylesChanges: Mapping[str, Any] | None
    suggestions: Sequence[SuggestionThread | AnyDoc] | None
    suggestionsViewMode: str | None
    tabs: Sequence[Tab | AnyDoc] | None
    title: str | None

class Response(TypedDict, total=False):
    addCommentReply: AddCommentReplyResponse | AnyDoc | None
    addDocumentTab: AddDocumentTabResponse | AnyDoc | None
    createDropdownDefinition: CreateDropdownDefinitionResponse | AnyDoc | None
    createFooter: CreateFooterResponse | AnyDoc | None
    createFootnote: CreateFootnoteResponse | AnyDoc | None
    createHeader: CreateHeaderResponse | AnyDoc | None
    createNamedRange: CreateNamedRangeResponse | AnyDoc | None
    insertComment: InsertCommentResponse | AnyDoc | None
    insertDropdown: InsertDropdownResponse | AnyDoc | None
    insertInlineImage: InsertInlineImageResponse | AnyDoc | None
    insertInlineSheetsChart: InsertInlineSheetsChartResponse | AnyDoc | None
    replaceAllText: ReplaceAllTextResponse | AnyDoc | None

class SuggestionResponse(TypedDict, total=False):
    acceptedSuggestionIds: Sequence[str] | None
    createdSuggestionIds: Sequence[str] | None
    deletedSuggestionIds: Sequence[str] | None
    rejectedSuggestionIds: Sequence[str] | None
    updatedSummarySuggestionIds: Sequence[str] | None

class WriteControl(TypedDict, total=False):
    requiredRevisionId: str | None
    targetRevisionId: str | None
    writeMode: str | None

class Body(TypedDict, total=False):
    content: Sequence[StructuralElement | AnyDoc] | None

class CommentThread(TypedDict, total=False):
    anchorId: str | None
    commentId: str | None
    headPost: Post | AnyDoc | None
    plainTextQuote: str | None
    replies: Sequence[Post | AnyDoc] | None
    status: str | None

class DocumentStyle(TypedDict, total=False):
    background: Background | AnyDoc | None
    defaultFooterId: str | None
    defaultHeaderId: str | None
    documentFormat: DocumentFormat | AnyDoc | None
    evenPageFooterId: str | None
    evenPageHeaderId: str | None
    firstPageFooterId: str | None
    firstPageHeaderId: str | None
    flipPageOrientation: bool | None
    marginBottom: Dimension | AnyDoc | None
    marginFooter: Dimension | AnyDoc | None
    marginHeader: Dimension | AnyDoc | None
    marginLeft: Dimension | AnyDoc | None
    marginRight: Dimension | AnyDoc | None
    marginTop: Dimension | AnyDoc | None
    pageNumberStart: int | None
    pageSize: Size | AnyDoc | None
    useCustomHeaderFooterMargins: bool | None
    useEvenPageHeaderFooter: bool | None
    useFirstPageHeaderFooter: bool | None

class NamedStyles(TypedDict, total=False):
    styles: Sequence[NamedStyle | AnyDoc] | None

class SuggestionThread(TypedDict, total=False):
    headPost: Post | AnyDoc | None
    replies: Sequence[Post | AnyDoc] | None
    status: str | None
    suggestionId: str | None
    summaryHtml: str | None
    summaryText: str | None

class Tab(TypedDict, total=False):
    childTabs: Sequence[Tab | AnyDoc] | None
    documentTab: DocumentTab | AnyDoc | None
    tabProperties: TabProperties | AnyDoc | None

class AddCommentReplyResponse(TypedDict, total=False):
    post: Post | AnyDoc | None

class AddDocumentTabResponse(TypedDict, total=False):
    tabProperties: TabProperties | AnyDoc | None

class CreateDropdownDefinitionResponse(TypedDict, total=False):
    dropdownDefinition: DropdownDefinition | AnyDoc | None

class CreateFooterResponse(TypedDict, total=False):
    footerId: str | None

class CreateFootnoteResponse(TypedDict, total=False):
    footnoteId: str | None

class CreateHeaderResponse(TypedDict, total=False):
    headerId: str | None

class CreateNamedRangeResponse(TypedDict, total=False):
    namedRangeId: str | None

class InsertCommentResponse(TypedDict, total=False):
    commentThread: CommentThread | AnyDoc | None

class InsertDropdownResponse(TypedDict, total=False):
    dropdown: Dropdown | AnyDoc | None

class InsertInlineImageResponse(TypedDict, total=False):
    objectId: str | None

class InsertInlineSheetsChartResponse(TypedDict, total=False):
    objectId: str | None

class ReplaceAllTextResponse(TypedDict, total=False):
    occurrencesChanged: int | None

class StructuralElement(TypedDict, total=False):
    endIndex: int | None
    paragraph: Paragraph | AnyDoc | None
    sectionBreak: SectionBreak | AnyDoc | None
    startIndex: int | None
    table: Table | AnyDoc | None
    tableOfContents: TableOfContents | AnyDoc | None

class Post(TypedDict, total=False):
    assigneeEmail: str | None
    author: PostAuthor | AnyDoc | None
    commentAction: str | None
    content: str | None
    contentHtml: str | None
    createTime: str | None
    deleted: bool | None
    fromCopiedDocument: bool | None
    fromDocumentComparison: bool | None
    fromImportedDocument: bool | None
    postId: str | None
    suggestionAction: str | None
    updateTime: str | None

class Background(TypedDict, total=False):
    color: OptionalColor | AnyDoc | None

class DocumentFormat(TypedDict, total=False):
    documentMode: str | None

class Dimension(TypedDict, total=False):
    magnitude: float | None
    unit: str | None

class Size(TypedDict, total=False):
    height: Dimension | AnyDoc | None
    width: Dimension | AnyDoc | None

class NamedStyle(TypedDict, total=False):
    namedStyleType: str | None
    paragraphStyle: ParagraphStyle | AnyDoc | None
    textStyle: TextStyle | AnyDoc | None

class DocumentTab(TypedDict, total=False):
    body: Body | AnyDoc | None
    commentAnchors: Mapping[str, Any] | None
    documentStyle: DocumentStyle | AnyDoc | None
    dropdownDefinitions: Mapping[str, Any] | None
    footers: Mapping[str, Any] | None
    footnotes: Mapping[str, Any] | None
    headers: Mapping[str, Any] | None
    inlineObjects: Mapping[str, Any] | None
    lists: Mapping[str, Any] | None
    namedRanges: Mapping[str, Any] | None
    namedStyles: NamedStyles | AnyDoc | None
    positionedObjects: Mapping[str, Any] | None
    suggestedDocumentStyleChanges: Mapping[str, Any] | None
    suggestedNamedStylesChanges: Mapping[str, Any] | None

class TabProperties(TypedDict, total=False):
    iconEmoji: str | None
    index: int | None
    nestingLevel: int | None
    parentTabId: str | None
    tabId: str | None
    title: str | None

class DropdownDefinition(TypedDict, total=False):
    dropdownDefinitionId: str | None
    dropdownDefinitionProperties: DropdownDefinitionProperties | AnyDoc | None
    suggestedDeletionId: str | None
    suggestedDropdownDefinitionPropertiesChanges: Mapping[str, Any] | None
    suggestedInsertionId: str | None

class Dropdown(TypedDict, total=False):
    dropdownId: str | None
    dropdownProperties: DropdownProperties | AnyDoc | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedDropdownPropertiesChanges: Mapping[str, Any] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTextStyleChanges: Mapping[str, Any] | None
    textStyle: TextStyle | AnyDoc | None

class Paragraph(TypedDict, total=False):
    bullet: Bullet | AnyDoc | None
    elements: Sequence[ParagraphElement | AnyDoc] | None
    paragraphStyle: ParagraphStyle | AnyDoc | None
    positionedObjectIds: Sequence[str] | None
    suggestedBulletChanges: Mapping[str, Any] | None
    suggestedParagraphStyleChanges: Mapping[str, Any] | None
    suggestedPositionedObjectIds: Mapping[str, Any] | None

class SectionBreak(TypedDict, total=False):
    sectionStyle: SectionStyle | AnyDoc | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None

class Table(TypedDict, total=False):
    columns: int | None
    rows: int | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    tableRows: Sequence[TableRow | AnyDoc] | None
    tableStyle: TableStyle | AnyDoc | None

class TableOfContents(TypedDict, total=False):
    content: Sequence[StructuralElement | AnyDoc] | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None

class PostAuthor(TypedDict, total=False):
    anonymous: bool | None
    displayName: str | None
    me: bool | None
    user: str | None

class OptionalColor(TypedDict, total=False):
    color: Color | AnyDoc | None

class ParagraphStyle(TypedDict, total=False):
    alignment: str | None
    avoidWidowAndOrphan: bool | None
    borderBetween: ParagraphBorder | AnyDoc | None
    borderBottom: ParagraphBorder | AnyDoc | None
    borderLeft: ParagraphBorder | AnyDoc | None
    borderRight: ParagraphBorder | AnyDoc | None
    borderTop: ParagraphBorder | AnyDoc | None
    direction: str | None
    headingId: str | None
    indentEnd: Dimension | AnyDoc | None
    indentFirstLine: Dimension | AnyDoc | None
    indentStart: Dimension | AnyDoc | None
    keepLinesTogether: bool | None
    keepWithNext: bool | None
    lineSpacing: float | None
    namedStyleType: str | None
    pageBreakBefore: bool | None
    shading: Shading | AnyDoc | None
    spaceAbove: Dimension | AnyDoc | None
    spaceBelow: Dimension | AnyDoc | None
    spacingMode: str | None
    tabStops: Sequence[TabStop | AnyDoc] | None

class TextStyle(TypedDict, total=False):
    backgroundColor: OptionalColor | AnyDoc | None
    baselineOffset: str | None
    bold: bool | None
    fontSize: Dimension | AnyDoc | None
    foregroundColor: OptionalColor | AnyDoc | None
    italic: bool | None
    link: Link | AnyDoc | None
    smallCaps: bool | None
    strikethrough: bool | None
    underline: bool | None
    weightedFontFamily: WeightedFontFamily | AnyDoc | None

class DropdownDefinitionProperties(TypedDict, total=False):
    options: Sequence[DropdownOption | AnyDoc] | None
    title: str | None

class DropdownProperties(TypedDict, total=False):
    displayValue: str | None
    dropdownDefinitionId: str | None
    selectedOptionId: str | None

class Bullet(TypedDict, total=False):
    listId: str | None
    nestingLevel: int | None
    textStyle: TextStyle | AnyDoc | None

class ParagraphElement(TypedDict, total=False):
    autoText: AutoText | AnyDoc | None
    columnBreak: ColumnBreak | AnyDoc | None
    dateElement: DateElement | AnyDoc | None
    dropdown: Dropdown | AnyDoc | None
    endIndex: int | None
    equation: Equation | AnyDoc | None
    footnoteReference: FootnoteReference | AnyDoc | None
    horizontalRule: HorizontalRule | AnyDoc | None
    inlineObjectElement: InlineObjectElement | AnyDoc | None
    pageBreak: PageBreak | AnyDoc | None
    person: Person | AnyDoc | None
    richLink: RichLink | AnyDoc | None
    startIndex: int | None
    textRun: TextRun | AnyDoc | None

class SectionStyle(TypedDict, total=False):
    columnProperties: Sequence[SectionColumnProperties | AnyDoc] | None
    columnSeparatorStyle: str | None
    contentDirection: str | None
    defaultFooterId: str | None
    defaultHeaderId: str | None
    evenPageFooterId: str | None
    evenPageHeaderId: str | None
    firstPageFooterId: str | None
    firstPageHeaderId: str | None
    flipPageOrientation: bool | None
    marginBottom: Dimension | AnyDoc | None
    marginFooter: Dimension | AnyDoc | None
    marginHeader: Dimension | AnyDoc | None
    marginLeft: Dimension | AnyDoc | None
    marginRight: Dimension | AnyDoc | None
    marginTop: Dimension | AnyDoc | None
    pageNumberStart: int | None
    sectionType: str | None
    useFirstPageHeaderFooter: bool | None

class TableRow(TypedDict, total=False):
    endIndex: int | None
    startIndex: int | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTableRowStyleChanges: Mapping[str, Any] | None
    tableCells: Sequence[TableCell | AnyDoc] | None
    tableRowStyle: TableRowStyle | AnyDoc | None

class TableStyle(TypedDict, total=False):
    tableColumnProperties: Sequence[TableColumnProperties | AnyDoc] | None

class Color(TypedDict, total=False):
    rgbColor: RgbColor | AnyDoc | None

class ParagraphBorder(TypedDict, total=False):
    color: OptionalColor | AnyDoc | None
    dashStyle: str | None
    padding: Dimension | AnyDoc | None
    width: Dimension | AnyDoc | None

class Shading(TypedDict, total=False):
    backgroundColor: OptionalColor | AnyDoc | None

class TabStop(TypedDict, total=False):
    alignment: str | None
    offset: Dimension | AnyDoc | None

class Link(TypedDict, total=False):
    bookmark: BookmarkLink | AnyDoc | None
    bookmarkId: str | None
    heading: HeadingLink | AnyDoc | None
    headingId: str | None
    tabId: str | None
    url: str | None

class WeightedFontFamily(TypedDict, total=False):
    fontFamily: str | None
    weight: int | None

class DropdownOption(TypedDict, total=False):
    displayValue: str | None
    optionId: str | None
    textStyle: TextStyle | AnyDoc | None

class AutoText(TypedDict, total=False):
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTextStyleChanges: Mapping[str, Any] | None
    textStyle: TextStyle | AnyDoc | None
    type: str | None

class ColumnBreak(TypedDict, total=False):
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTextStyleChanges: Mapping[str, Any] | None
    textStyle: TextStyle | AnyDoc | None

class DateElement(TypedDict, total=False):
    dateElementProperties: DateElementProperties | AnyDoc | None
    dateId: str | None
    suggestedDateElementPropertiesChanges: Mapping[str, Any] | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTextStyleChanges: Mapping[str, Any] | None
    textStyle: TextStyle | AnyDoc | None

class Equation(TypedDict, total=False):
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None

class FootnoteReference(TypedDict, total=False):
    footnoteId: str | None
    footnoteNumber: str | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTextStyleChanges: Mapping[str, Any] | None
    textStyle: TextStyle | AnyDoc | None

class HorizontalRule(TypedDict, total=False):
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTextStyleChanges: Mapping[str, Any] | None
    textStyle: TextStyle | AnyDoc | None

class InlineObjectElement(TypedDict, total=False):
    inlineObjectId: str | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTextStyleChanges: Mapping[str, Any] | None
    textStyle: TextStyle | AnyDoc | None

class PageBreak(TypedDict, total=False):
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTextStyleChanges: Mapping[str, Any] | None
    textStyle: TextStyle | AnyDoc | None

class Person(TypedDict, total=False):
    personId: str | None
    personProperties: PersonProperties | AnyDoc | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTextStyleChanges: Mapping[str, Any] | None
    textStyle: TextStyle | AnyDoc | None

class RichLink(TypedDict, total=False):
    richLinkId: str | None
    richLinkProperties: RichLinkProperties | AnyDoc | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTextStyleChanges: Mapping[str, Any] | None
    textStyle: TextStyle | AnyDoc | None

class TextRun(TypedDict, total=False):
    content: str | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTextStyleChanges: Mapping[str, Any] | None
    textStyle: TextStyle | AnyDoc | None

class SectionColumnProperties(TypedDict, total=False):
    paddingEnd: Dimension | AnyDoc | None
    width: Dimension | AnyDoc | None

class TableCell(TypedDict, total=False):
    content: Sequence[StructuralElement | AnyDoc] | None
    endIndex: int | None
    startIndex: int | None
    suggestedDeletionIds: Sequence[str] | None
    suggestedInsertionIds: Sequence[str] | None
    suggestedTableCellStyleChanges: Mapping[str, Any] | None
    tableCellStyle: TableCellStyle | AnyDoc | None

class TableRowStyle(TypedDict, total=False):
    minRowHeight: Dimension | AnyDoc | None
    preventOverflow: bool | None
    tableHeader: bool | None

class TableColumnProperties(TypedDict, total=False):
    width: Dimension | AnyDoc | None
    widthType: str | None

class RgbColor(TypedDict, total=False):
    blue: float | None
    green: float | None
    red: float | None

class BookmarkLink(TypedDict, total=False):
    id: str | None
    tabId: str | None

class HeadingLink(TypedDict, total=False):
    id: str | None
    tabId: str | None

class DateElementProperties(TypedDict, total=False):
    dateFormat: str | None
    displayText: str | None
    locale: str | None
    timeFormat: str | None
    timeZoneId: str | None
    timestamp: str | None

class PersonProperties(TypedDict, total=False):
    email: str | None
    name: str | None

class RichLinkProperties(TypedDict, total=False):
    mimeType: str | None
    title: str | None
    uri: str | None

class TableCellStyle(TypedDict, total=False):
    backgroundColor: OptionalColor | AnyDoc | None
    borderBottom: TableCellBorder | AnyDoc | None
    borderLeft: TableCellBorder | AnyDoc | None
    borderRight: TableCellBorder | AnyDoc | None
    borderTop: TableCellBorder | AnyDoc | None
    columnSpan: int | None
    contentAlignment: str | None
    paddingBottom: Dimension | AnyDoc | None
    paddingLeft: Dimension | AnyDoc | None
    paddingRight: Dimension | AnyDoc | None
    paddingTop: Dimension | AnyDoc | None
    rowSpan: int | None

class TableCellBorder(TypedDict, total=False):
    color: OptionalColor | AnyDoc | None
    dashStyle: str | None
    width: Dimension | AnyDoc | None

type DocsDocumentsBatchUpdateResponse = BatchUpdateDocumentResponse
type DocsDocumentsCreateResponse = Document
type DocsDocumentsGetResponse = Document

docs_documents_batch_update: Op[DocsDocumentsBatchUpdateRequest]
docs_documents_create: Op[DocsDocumentsCreateRequest]
docs_documents_get: Op[DocsDocumentsGetRequest]
