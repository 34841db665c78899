# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class SlidesPresentationsBatchUpdateRequestRequestsAddcommentreply(TypedDict):
    commentId: NotRequired[str]
    post: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsCreateimage(TypedDict):
    elementProperties: NotRequired[dict[str, Any]]
    objectId: NotRequired[str]
    url: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsCreateline(TypedDict):
    category: NotRequired[str]
    elementProperties: NotRequired[dict[str, Any]]
    lineCategory: NotRequired[str]
    objectId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsCreateparagraphbullets(TypedDict):
    bulletPreset: NotRequired[str]
    cellLocation: NotRequired[dict[str, Any]]
    objectId: NotRequired[str]
    textRange: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsCreateshape(TypedDict):
    elementProperties: NotRequired[dict[str, Any]]
    objectId: NotRequired[str]
    shapeType: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsCreatesheetschart(TypedDict):
    chartId: NotRequired[int]
    elementProperties: NotRequired[dict[str, Any]]
    linkingMode: NotRequired[str]
    objectId: NotRequired[str]
    spreadsheetId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsCreateslide(TypedDict):
    insertionIndex: NotRequired[int]
    objectId: NotRequired[str]
    placeholderIdMappings: NotRequired[list[dict[str, Any]]]
    slideLayoutReference: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsCreatetable(TypedDict):
    columns: NotRequired[int]
    elementProperties: NotRequired[dict[str, Any]]
    objectId: NotRequired[str]
    rows: NotRequired[int]

class SlidesPresentationsBatchUpdateRequestRequestsCreatevideo(TypedDict):
    elementProperties: NotRequired[dict[str, Any]]
    id: NotRequired[str]
    objectId: NotRequired[str]
    source: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsDeletecomment(TypedDict):
    commentId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsDeletecommentreply(TypedDict):
    commentId: NotRequired[str]
    postId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsDeleteobject(TypedDict):
    objectId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsDeleteparagraphbullets(TypedDict):
    cellLocation: NotRequired[dict[str, Any]]
    objectId: NotRequired[str]
    textRange: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsDeletetablecolumn(TypedDict):
    cellLocation: NotRequired[dict[str, Any]]
    tableObjectId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsDuplicateobject(TypedDict):
    objectId: NotRequired[str]
    objectIds: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsGroupobjects(TypedDict):
    childrenObjectIds: NotRequired[list[str]]
    groupObjectId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsInsertcomment(TypedDict):
    assigneeEmailAddress: NotRequired[str]
    content: NotRequired[str]
    objectId: NotRequired[str]
    shapeTextAnchor: NotRequired[dict[str, Any]]
    tableAnchor: NotRequired[dict[str, Any]]
    tableCellTextAnchor: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsInserttablecolumns(TypedDict):
    cellLocation: NotRequired[dict[str, Any]]
    insertRight: NotRequired[bool]
    number: NotRequired[int]
    tableObjectId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsInserttablerows(TypedDict):
    cellLocation: NotRequired[dict[str, Any]]
    insertBelow: NotRequired[bool]
    number: NotRequired[int]
    tableObjectId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsInserttext(TypedDict):
    cellLocation: NotRequired[dict[str, Any]]
    insertionIndex: NotRequired[int]
    objectId: NotRequired[str]
    text: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsMergetablecells(TypedDict):
    objectId: NotRequired[str]
    tableRange: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsReplaceallshapeswithimage(TypedDict):
    containsText: NotRequired[dict[str, Any]]
    imageReplaceMethod: NotRequired[str]
    imageUrl: NotRequired[str]
    pageObjectIds: NotRequired[list[str]]
    replaceMethod: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsReplaceallshapeswithsheetschart(TypedDict):
    chartId: NotRequired[int]
    containsText: NotRequired[dict[str, Any]]
    linkingMode: NotRequired[str]
    pageObjectIds: NotRequired[list[str]]
    spreadsheetId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsReplacealltext(TypedDict):
    containsText: NotRequired[dict[str, Any]]
    pageObjectIds: NotRequired[list[str]]
    replaceText: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsReplaceimage(TypedDict):
    imageObjectId: NotRequired[str]
    imageReplaceMethod: NotRequired[str]
    url: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsUngroupobjects(TypedDict):
    objectIds: NotRequired[list[str]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatecommentpost(TypedDict):
    commentId: NotRequired[str]
    content: NotRequired[str]
    postId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsUpdateimageproperties(TypedDict):
    fields: NotRequired[str]
    imageProperties: NotRequired[dict[str, Any]]
    objectId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatelinecategory(TypedDict):
    lineCategory: NotRequired[str]
    objectId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatelineproperties(TypedDict):
    fields: NotRequired[str]
    lineProperties: NotRequired[dict[str, Any]]
    objectId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatepageelementalttext(TypedDict):
    description: NotRequired[str]
    objectId: NotRequired[str]
    title: NotRequired[str]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatepageelementtransform(TypedDict):
    applyMode: NotRequired[str]
    objectId: NotRequired[str]
    transform: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatepageelementszorder(TypedDict):
    operation: NotRequired[str]
    pageElementObjectIds: NotRequired[list[str]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatepageproperties(TypedDict):
    fields: NotRequired[str]
    objectId: NotRequired[str]
    pageProperties: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdateparagraphstyle(TypedDict):
    cellLocation: NotRequired[dict[str, Any]]
    fields: NotRequired[str]
    objectId: NotRequired[str]
    style: NotRequired[dict[str, Any]]
    textRange: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdateshapeproperties(TypedDict):
    fields: NotRequired[str]
    objectId: NotRequired[str]
    shapeProperties: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdateslideproperties(TypedDict):
    fields: NotRequired[str]
    objectId: NotRequired[str]
    slideProperties: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdateslidesposition(TypedDict):
    insertionIndex: NotRequired[int]
    slideObjectIds: NotRequired[list[str]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatetableborderproperties(TypedDict):
    borderPosition: NotRequired[str]
    fields: NotRequired[str]
    objectId: NotRequired[str]
    tableBorderProperties: NotRequired[dict[str, Any]]
    tableRange: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatetablecellproperties(TypedDict):
    fields: NotRequired[str]
    objectId: NotRequired[str]
    tableCellProperties: NotRequired[dict[str, Any]]
    tableRange: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatetablecolumnproperties(TypedDict):
    columnIndices: NotRequired[list[int]]
    fields: NotRequired[str]
    objectId: NotRequired[str]
    tableColumnProperties: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatetablerowproperties(TypedDict):
    fields: NotRequired[str]
    objectId: NotRequired[str]
    rowIndices: NotRequired[list[int]]
    tableRowProperties: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequestsUpdatevideoproperties(TypedDict):
    fields: NotRequired[str]
    objectId: NotRequired[str]
    videoProperties: NotRequired[dict[str, Any]]

class SlidesPresentationsBatchUpdateRequestRequests(TypedDict):
    addCommentReply: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsAddcommentreply]
    createImage: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsCreateimage]
    createLine: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsCreateline]
    createParagraphBullets: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsCreateparagraphbullets]
    createShape: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsCreateshape]
    createSheetsChart: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsCreatesheetschart]
    createSlide: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsCreateslide]
    createTable: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsCreatetable]
    createVideo: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsCreatevideo]
    deleteComment: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsDeletecomment]
    deleteCommentReply: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsDeletecommentreply]
    deleteObject: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsDeleteobject]
    deleteParagraphBullets: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsDeleteparagraphbullets]
    deleteTableColumn: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsDeletetablecolumn]
    deleteTableRow: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsDeletetablecolumn]
    deleteText: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsDeleteparagraphbullets]
    duplicateObject: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsDuplicateobject]
    groupObjects: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsGroupobjects]
    insertComment: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsInsertcomment]
    insertTableColumns: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsInserttablecolumns]
    insertTableRows: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsInserttablerows]
    insertText: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsInserttext]
    mergeTableCells: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsMergetablecells]
    refreshSheetsChart: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsDeleteobject]
    replaceAllShapesWithImage: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsReplaceallshapeswithimage]
    replaceAllShapesWithSheetsChart: NotRequired[
        SlidesPresentationsBatchUpdateRequestRequestsReplaceallshapeswithsheetschart
    ]
    replaceAllText: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsReplacealltext]
    replaceImage: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsReplaceimage]
    rerouteLine: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsDeleteobject]
    ungroupObjects: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUngroupobjects]
    unmergeTableCells: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsMergetablecells]
    updateCommentPost: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatecommentpost]
    updateImageProperties: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdateimageproperties]
    updateLineCategory: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatelinecategory]
    updateLineProperties: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatelineproperties]
    updatePageElementAltText: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatepageelementalttext]
    updatePageElementTransform: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatepageelementtransform]
    updatePageElementsZOrder: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatepageelementszorder]
    updatePageProperties: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatepageproperties]
    updateParagraphStyle: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdateparagraphstyle]
    updateShapeProperties: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdateshapeproperties]
    updateSlideProperties: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdateslideproperties]
    updateSlidesPosition: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdateslidesposition]
    updateTableBorderProperties: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatetableborderproperties]
    updateTableCellProperties: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatetablecellproperties]
    updateTableColumnProperties: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatetablecolumnproperties]
    updateTableRowProperties: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatetablerowproperties]
    updateTextStyle: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdateparagraphstyle]
    updateVideoProperties: NotRequired[SlidesPresentationsBatchUpdateRequestRequestsUpdatevideoproperties]

class SlidesPresentationsBatchUpdateRequestWritecontrol(TypedDict):
    requiredRevisionId: NotRequired[str]

class SlidesPresentationsBatchUpdateRequest(TypedDict):
    requests: NotRequired[list[SlidesPresentationsBatchUpdateRequestRequests]]
    writeControl: NotRequired[SlidesPresentationsBatchUpdateRequestWritecontrol]
    presentationId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class SlidesPresentationsCreateRequestCommentsHeadpost(TypedDict):
    assigneeEmail: NotRequired[str]
    author: NotRequired[dict[str, Any]]
    commentAction: NotRequired[str]
    content: NotRequired[str]
    contentHtml: NotRequired[str]
    createTime: NotRequired[str]
    deleted: NotRequired[bool]
    fromCopiedPresentation: NotRequired[bool]
    fromImportedPresentation: NotRequired[bool]
    postId: NotRequired[str]
    updateTime: NotRequired[str]

class SlidesPresentationsCreateRequestComments(TypedDict):
    anchorId: NotRequired[str]
    commentId: NotRequired[str]
    headPost: NotRequired[SlidesPresentationsCreateRequestCommentsHeadpost]
    plainTextQuote: NotRequired[str]
    replies: NotRequired[list[SlidesPresentationsCreateRequestCommentsHeadpost]]
    status: NotRequired[str]

class SlidesPresentationsCreateRequestLayoutsCommentanchors(TypedDict):
    anchorId: NotRequired[str]
    objectAnchors: NotRequired[list[dict[str, Any]]]

class SlidesPresentationsCreateRequestLayoutsComments(TypedDict):
    anchorId: NotRequired[str]
    commentId: NotRequired[str]
    headPost: NotRequired[dict[str, Any]]
    plainTextQuote: NotRequired[str]
    replies: NotRequired[list[dict[str, Any]]]
    status: NotRequired[str]

class SlidesPresentationsCreateRequestLayoutsLayoutproperties(TypedDict):
    displayName: NotRequired[str]
    masterObjectId: NotRequired[str]
    name: NotRequired[str]

class SlidesPresentationsCreateRequestLayoutsMasterproperties(TypedDict):
    displayName: NotRequired[str]

class SlidesPresentationsCreateRequestLayoutsNotesproperties(TypedDict):
    speakerNotesObjectId: NotRequired[str]

class SlidesPresentationsCreateRequestLayoutsPageelements(TypedDict):
    description: NotRequired[str]
    elementGroup: NotRequired[dict[str, Any]]
    image: NotRequired[dict[str, Any]]
    line: NotRequired[dict[str, Any]]
    objectId: NotRequired[str]
    shape: NotRequired[dict[str, Any]]
    sheetsChart: NotRequired[dict[str, Any]]
    size: NotRequired[dict[str, Any]]
    speakerSpotlight: NotRequired[dict[str, Any]]
    table: NotRequired[dict[str, Any]]
    title: NotRequired[str]
    transform: NotRequired[dict[str, Any]]
    video: NotRequired[dict[str, Any]]
    wordArt: NotRequired[dict[str, Any]]

class SlidesPresentationsCreateRequestLayoutsPageproperties(TypedDict):
    colorScheme: NotRequired[dict[str, Any]]
    pageBackgroundFill: NotRequired[dict[str, Any]]

class SlidesPresentationsCreateRequestLayoutsSlideproperties(TypedDict):
    isSkipped: NotRequired[bool]
    layoutObjectId: NotRequired[str]
    masterObjectId: NotRequired[str]
    notesPage: NotRequired[dict[str, Any]]

class SlidesPresentationsCreateRequestLayouts(TypedDict):
    commentAnchors: NotRequired[list[SlidesPresentationsCreateRequestLayoutsCommentanchors]]
    comments: NotRequired[list[SlidesPresentationsCreateRequestLayoutsComments]]
    commentsViewMode: NotRequired[str]
    layoutProperties: NotRequired[SlidesPresentationsCreateRequestLayoutsLayoutproperties]
    masterProperties: NotRequired[SlidesPresentationsCreateRequestLayoutsMasterproperties]
    notesProperties: NotRequired[SlidesPresentationsCreateRequestLayoutsNotesproperties]
    objectId: NotRequired[str]
    pageElements: NotRequired[list[SlidesPresentationsCreateRequestLayoutsPageelements]]
    pageProperties: NotRequired[SlidesPresentationsCreateRequestLayoutsPageproperties]
    pageType: NotRequired[str]
    revisionId: NotRequired[str]
    slideProperties: NotRequired[SlidesPresentationsCreateRequestLayoutsSlideproperties]

class SlidesPresentationsCreateRequestPagesizeHeight(TypedDict):
    magnitude: NotRequired[float]
    unit: NotRequired[str]

class SlidesPresentationsCreateRequestPagesize(TypedDict):
    height: NotRequired[SlidesPresentationsCreateRequestPagesizeHeight]
    width: NotRequired[SlidesPresentationsCreateRequestPagesizeHeight]

class SlidesPresentationsCreateRequest(TypedDict):
    comments: NotRequired[list[SlidesPresentationsCreateRequestComments]]
    commentsViewMode: NotRequired[str]
    layouts: NotRequired[list[SlidesPresentationsCreateRequestLayouts]]
    locale: NotRequired[str]
    masters: NotRequired[list[SlidesPresentationsCreateRequestLayouts]]
    notesMaster: NotRequired[SlidesPresentationsCreateRequestLayouts]
    pageSize: NotRequired[SlidesPresentationsCreateRequestPagesize]
    presentationId: NotRequired[str]
    revisionId: NotRequired[str]
    slides: NotRequired[list[SlidesPresentationsCreateRequestLayouts]]
    title: NotRequired[str]
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class SlidesPresentationsGetRequest(TypedDict):
    presentationsId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    commentsViewMode: NotRequired[str]

class SlidesPresentationsPagesGetRequest(TypedDict):
    presentationId: str
    pageObjectId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    commentsViewMode: NotRequired[str]

class BatchUpdatePresentationResponse(TypedDict, total=False):
    commentUpdateState: str | None
    presentationId: str | None
    replies: Sequence[Response | AnyDoc] | None
    writeControl: WriteControl | AnyDoc | None

class Presentation(TypedDict, total=False):
    comments: Sequence[CommentThread | AnyDoc] | None
    commentsViewMode: str | None
    layouts: Sequence[Page | AnyDoc] | None
    locale: str | None
    masters: Sequence[Page | AnyDoc] | None
    notesMaster: Page | AnyDoc | None
    pageSize: Size | AnyDoc | None
    presentationId: str | None
    revisionId: str | None
    slides: Sequence[Page | AnyDoc] | None
    title: str | None

class Page(TypedDict, total=False):
    commentAnchors: Sequence[CommentAnchor | AnyDoc] | None
    comments: Sequence[CommentThread | AnyDoc] | None
    commentsViewMode: str | None
    layoutProperties: LayoutProperties | AnyDoc | None
    masterProperties: MasterProperties | AnyDoc | None
    notesProperties: NotesProperties | AnyDoc | None
    objectId: str | None
    pageElements: Sequence[PageElement | AnyDoc] | None
    pageProperties: PageProperties | AnyDoc | None
    pageType: str | None
    revisionId: str | None
    slideProperties: SlideProperties | AnyDoc | None

class Response(TypedDict, total=False):
    addCommentReply: AddCommentReplyResponse | AnyDoc | None
    createImage: CreateImageResponse | AnyDoc | None
    createLine: CreateLineResponse | AnyDoc | None
    createShape: CreateShapeResponse | AnyDoc | None
    createSheetsChart: CreateSheetsChartResponse | AnyDoc | None
    createSlide: CreateSlideResponse | AnyDoc | None
    createTable: CreateTableResponse | AnyDoc | None
    createVideo: CreateVideoResponse | AnyDoc | None
    duplicateObject: DuplicateObjectResponse | AnyDoc | None
    groupObjects: GroupObjectsResponse | AnyDoc | None
    insertComment: InsertCommentResponse | AnyDoc | None
    replaceAllShapesWithImage: ReplaceAllShapesWithImageResponse | AnyDoc | None
    replaceAllShapesWithSheetsChart: ReplaceAllShapesWithSheetsChartResponse | AnyDoc | None
    replaceAllText: ReplaceAllTextResponse | AnyDoc | None

class WriteControl(TypedDict, total=False):
    requiredRevisionId: str | None

class CommentThread(TypedDict, total=False):
    anchorId: str | None
    commentId: str | None
    headPost: Post | AnyDoc | None
    plainTextQuote: str | None
    replies: Sequence[Post | AnyDoc] | None
    status: str | None

class Size(TypedDict, total=False):
    height: Dimension | AnyDoc | None
    width: Dimension | AnyDoc | None

class CommentAnchor(TypedDict, total=False):
    anchorId: str | None
    objectAnchors: Sequence[ObjectAnchor | AnyDoc] | None

class LayoutProperties(TypedDict, total=False):
    displayName: str | None
    masterObjectId: str | None
    name: str | None

class MasterProperties(TypedDict, total=False):
    displayName: str | None

class NotesProperties(TypedDict, total=False):
    speakerNotesObjectId: str | None

class PageElement(TypedDict, total=False):
    description: str | None
    elementGroup: Group | AnyDoc | None
    image: Image | AnyDoc | None
    line: Line | AnyDoc | None
    objectId: str | None
    shape: Shape | AnyDoc | None
    sheetsChart: SheetsChart | AnyDoc | None
    size: Size | AnyDoc | None
    speakerSpotlight: SpeakerSpotlight | AnyDoc | None
    table: Table | AnyDoc | None
    title: str | None
    transform: AffineTransform | AnyDoc | None
    video: Video | AnyDoc | None
    wordArt: WordArt | AnyDoc | None

class PageProperties(TypedDict, total=False):
    colorScheme: ColorScheme | AnyDoc | None
    pageBackgroundFill: PageBackgroundFill | AnyDoc | None

class SlideProperties(TypedDict, total=False):
    isSkipped: bool | None
    layoutObjectId: str | None
    masterObjectId: str | None
    notesPage: Page | AnyDoc | None

class AddCommentReplyResponse(TypedDict, total=False):
    post: Post | AnyDoc | None

class CreateImageResponse(TypedDict, total=False):
    objectId: str | None

class CreateLineResponse(TypedDict, total=False):
    objectId: str | None

class CreateShapeResponse(TypedDict, total=False):
    objectId: str | None

class CreateSheetsChartResponse(TypedDict, total=False):
    objectId: str | None

class CreateSlideResponse(TypedDict, total=False):
    objectId: str | None

class CreateTableResponse(TypedDict, total=False):
    objectId: str | None

class CreateVideoResponse(TypedDict, total=False):
    objectId: str | None

class DuplicateObjectResponse(TypedDict, total=False):
    objectId: str | None

class GroupObjectsResponse(TypedDict, total=False):
    objectId: str | None

class InsertCommentResponse(TypedDict, total=False):
    commentThread: CommentThread | AnyDoc | None

class ReplaceAllShapesWithImageResponse(TypedDict, total=False):
    occurrencesChanged: int | None

class ReplaceAllShapesWithSheetsChartResponse(TypedDict, total=False):
    occurrencesChanged: int | None

class ReplaceAllTextResponse(TypedDict, total=False):
    occurrencesChanged: int | None

class Post(TypedDict, total=False):
    assigneeEmail: str | None
    author: PostAuthor | AnyDoc | None
    commentAction: str | None
    content: str | None
    contentHtml: str | None
    createTime: str | None
    deleted: bool | None
    fromCopiedPresentation: bool | None
    fromImportedPresentation: bool | None
    postId: str | None
    updateTime: str | None

class Dimension(TypedDict, total=False):
    magnitude: float | None
    unit: str | None

class ObjectAnchor(TypedDict, total=False):
    objectId: str | None
    shapeTextAnchors: ShapeTextAnchors | AnyDoc | None
    tableCellAnchors: TableCellAnchors | AnyDoc | None

class Group(TypedDict, total=False):
    children: Sequence[PageElement | AnyDoc] | None

class Image(TypedDict, total=False):
    contentUrl: str | None
    imageProperties: ImageProperties | AnyDoc | None
    placeholder: Placeholder | AnyDoc | None
    sourceUrl: str | None

class Line(TypedDict, total=False):
    lineCategory: str | None
    lineProperties: LineProperties | AnyDoc | None
    lineType: str | None

class Shape(TypedDict, total=False):
    placeholder: Placeholder | AnyDoc | None
    shapeProperties: ShapeProperties | AnyDoc | None
    shapeType: str | None
    text: TextContent | AnyDoc | None

class SheetsChart(TypedDict, total=False):
    chartId: int | None
    contentUrl: str | None
    sheetsChartProperties: SheetsChartProperties | AnyDoc | None
    spreadsheetId: str | None

class SpeakerSpotlight(TypedDict, total=False):
    speakerSpotlightProperties: SpeakerSpotlightProperties | AnyDoc | None

class Table(TypedDict, total=False):
    columns: int | None
    horizontalBorderRows: Sequence[TableBorderRow | AnyDoc] | None
    rows: int | None
    tableColumns: Sequence[TableColumnProperties | AnyDoc] | None
    tableRows: Sequence[TableRow | AnyDoc] | None
    verticalBorderRows: Sequence[TableBorderRow | AnyDoc] | None

class AffineTransform(TypedDict, total=False):
    scaleX: float | None
    scaleY: float | None
    shearX: float | None
    shearY: float | None
    translateX: float | None
    translateY: float | None
    unit: str | None

class Video(TypedDict, total=False):
    id: str | None
    source: str | None
    url: str | None
    videoProperties: VideoProperties | AnyDoc | None

class WordArt(TypedDict, total=False):
    renderedText: str | None

class ColorScheme(TypedDict, total=False):
    colors: Sequence[ThemeColorPair | AnyDoc] | None

class PageBackgroundFill(TypedDict, total=False):
    propertyState: str | None
    solidFill: SolidFill | AnyDoc | None
    stretchedPictureFill: StretchedPictureFill | AnyDoc | None

class PostAuthor(TypedDict, total=False):
    anonymous: bool | None
    displayName: str | None
    me: bool | None
    user: str | None

class ShapeTextAnchors(TypedDict, total=False):
    ranges: Sequence[TextRange | AnyDoc] | None

class TableCellAnchors(TypedDict, total=False):
    cellRanges: Sequence[TableCellTextRanges | AnyDoc] | None

class ImageProperties(TypedDict, total=False):
    brightness: float | None
    contrast: float | None
    cropProperties: CropProperties | AnyDoc | None
    link: Link | AnyDoc | None
    outline: Outline | AnyDoc | None
    recolor: Recolor | AnyDoc | None
    shadow: Shadow | AnyDoc | None
    transparency: float | None

class Placeholder(TypedDict, total=False):
    index: int | None
    parentObjectId: str | None
    type: str | None

class LineProperties(TypedDict, total=False):
    dashStyle: str | None
    endArrow: str | None
    endConnection: LineConnection | AnyDoc | None
    lineFill: LineFill | AnyDoc | None
    link: Link | AnyDoc | None
    startArrow: str | None
    startConnection: LineConnection | AnyDoc | None
    weight: Dimension | AnyDoc | None

class ShapeProperties(TypedDict, total=False):
    autofit: Autofit | AnyDoc | None
    contentAlignment: str | None
    link: Link | AnyDoc | None
    outline: Outline | AnyDoc | None
    shadow: Shadow | AnyDoc | None
    shapeBackgroundFill: ShapeBackgroundFill | AnyDoc | None

class TextContent(TypedDict, total=False):
    lists: Mapping[str, Any] | None
    textElements: Sequence[TextElement | AnyDoc] | None

class SheetsChartProperties(TypedDict, total=False):
    chartImageProperties: ImageProperties | AnyDoc | None

class SpeakerSpotlightProperties(TypedDict, total=False):
    outline: Outline | AnyDoc | None
    shadow: Shadow | AnyDoc | None

class TableBorderRow(TypedDict, total=False):
    tableBorderCells: Sequence[TableBorderCell | AnyDoc] | None

class TableColumnProperties(TypedDict, total=False):
    columnWidth: Dimension | AnyDoc | None

class TableRow(TypedDict, total=False):
    rowHeight: Dimension | AnyDoc | None
    tableCells: Sequence[TableCell | AnyDoc] | None
    tableRowProperties: TableRowProperties | AnyDoc | None

class VideoProperties(TypedDict, total=False):
    autoPlay: bool | None
    end: int | None
    mute: bool | None
    outline: Outline | AnyDoc | None
    start: int | None

class ThemeColorPair(TypedDict, total=False):
    color: RgbColor | AnyDoc | None
    type: str | None

class SolidFill(TypedDict, total=False):
    alpha: float | None
    color: OpaqueColor | AnyDoc | None

class StretchedPictureFill(TypedDict, total=False):
    contentUrl: str | None
    size: Size | AnyDoc | None

class TextRange(TypedDict, total=False):
    endIndex: int | None
    startIndex: int | None

class TableCellTextRanges(TypedDict, total=False):
    cellLocation: TableCellLocation | AnyDoc | None
    ranges: Sequence[TextRange | AnyDoc] | None

class CropProperties(TypedDict, total=False):
    angle: float | None
    bottomOffset: float | None
    leftOffset: float | None
    rightOffset: float | None
    topOffset: float | None

class Link(TypedDict, total=False):
    pageObjectId: str | None
    relativeLink: str | None
    slideIndex: int | None
    url: str | None

class Outline(TypedDict, total=False):
    dashStyle: str | None
    outlineFill: OutlineFill | AnyDoc | None
    propertyState: str | None
    weight: Dimension | AnyDoc | None

class Recolor(TypedDict, total=False):
    name: str | None
    recolorStops: Sequence[ColorStop | AnyDoc] | None

class Shadow(TypedDict, total=False):
    alignment: str | None
    alpha: float | None
    blurRadius: Dimension | AnyDoc | None
    color: OpaqueColor | AnyDoc | None
    propertyState: str | None
    rotateWithShape: bool | None
    transform: AffineTransform | AnyDoc | None
    type: str | None

class LineConnection(TypedDict, total=False):
    connectedObjectId: str | None
    connectionSiteIndex: int | None

class LineFill(TypedDict, total=False):
    solidFill: SolidFill | AnyDoc | None

class Autofit(TypedDict, total=False):
    autofitType: str | None
    fontScale: float | None
    lineSpacingReduction: float | None

class ShapeBackgroundFill(TypedDict, total=False):
    propertyState: str | None
    solidFill: SolidFill | AnyDoc | None

class TextElement(TypedDict, total=False):
    autoText: AutoText | AnyDoc | None
    endIndex: int | None
    paragraphMarker: ParagraphMarker | AnyDoc | None
    startIndex: int | None
    textRun: TextRun | AnyDoc | None

class TableBorderCell(TypedDict, total=False):
    location: TableCellLocation | AnyDoc | None
    tableBorderProperties: TableBorderProperties | AnyDoc | None

class TableCell(TypedDict, total=False):
    columnSpan: int | None
    location: TableCellLocation | AnyDoc | None
    rowSpan: int | None
    tableCellProperties: TableCellProperties | AnyDoc | None
    text: TextContent | AnyDoc | None

class TableRowProperties(TypedDict, total=False):
    minRowHeight: Dimension | AnyDoc | None

class RgbColor(TypedDict, total=False):
    blue: float | None
    green: float | None
    red: float | None

class OpaqueColor(TypedDict, total=False):
    rgbColor: RgbColor | AnyDoc | None
    themeColor: str | None

class TableCellLocation(TypedDict, total=False):
    columnIndex: int | None
    rowIndex: int | None

class OutlineFill(TypedDict, total=False):
    solidFill: SolidFill | AnyDoc | None

class ColorStop(TypedDict, total=False):
    alpha: float | None
    color: OpaqueColor | AnyDoc | None
    position: float | None

class AutoText(TypedDict, total=False):
    content: str | None
    style: TextStyle | AnyDoc | None
    type: str | None

class ParagraphMarker(TypedDict, total=False):
    bullet: Bullet | AnyDoc | None
    style: ParagraphStyle | AnyDoc | None

class TextRun(TypedDict, total=False):
    content: str | None
    style: TextStyle | AnyDoc | None

class TableBorderProperties(TypedDict, total=False):
    dashStyle: str | None
    tableBorderFill: TableBorderFill | AnyDoc | None
    weight: Dimension | AnyDoc | None

class TableCellProperties(TypedDict, total=False):
    contentAlignment: str | None
    tableCellBackgroundFill: TableCellBackgroundFill | AnyDoc | None

class TextStyle(TypedDict, total=False):
    backgroundColor: OptionalColor | AnyDoc | None
    baselineOffset: str | None
    bold: bool | None
    fontFamily: str | None
    fontSize: Dimension | AnyDoc | None
    foregroundColor: OptionalColor | AnyDoc | None
    italic: bool | None
    link: Link | AnyDoc | None
    smallCaps: bool | None
    strikethrough: bool | None
    underline: bool | None
    weightedFontFamily: WeightedFontFamily | AnyDoc | None

class Bullet(TypedDict, total=False):
    bulletStyle: TextStyle | AnyDoc | None
    glyph: str | None
    listId: str | None
    nestingLevel: int | None

class ParagraphStyle(TypedDict, total=False):
    alignment: str | None
    direction: str | None
    indentEnd: Dimension | AnyDoc | None
    indentFirstLine: Dimension | AnyDoc | None
    indentStart: Dimension | AnyDoc | None
    lineSpacing: float | None
    spaceAbove: Dimension | AnyDoc | None
    spaceBelow: Dimension | AnyDoc | None
    spacingMode: str | None

class TableBorderFill(TypedDict, total=False):
    solidFill: SolidFill | AnyDoc | None

class TableCellBackgroundFill(TypedDict, total=False):
    propertyState: str | None
    solidFill: SolidFill | AnyDoc | None

class OptionalColor(TypedDict, total=False):
    opaqueColor: OpaqueColor | AnyDoc | None

class WeightedFontFamily(TypedDict, total=False):
    fontFamily: str | None
    weight: int | None

type SlidesPresentationsBatchUpdateResponse = BatchUpdatePresentationResponse
type SlidesPresentationsCreateResponse = Presentation
type SlidesPresentationsGetResponse = Presentation
type SlidesPresentationsPagesGetResponse = Page

slides_presentations_batch_update: Op[SlidesPresentationsBatchUpdateRequest]
slides_presentations_create: Op[SlidesPresentationsCreateRequest]
slides_presentations_get: Op[SlidesPresentationsGetRequest]
slides_presentations_pages_get: Op[SlidesPresentationsPagesGetRequest]
