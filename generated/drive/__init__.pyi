# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class DriveAboutGetRequest(TypedDict):
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class DriveChangesGetStartPageTokenRequest(TypedDict):
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    driveId: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    teamDriveId: NotRequired[str]

class DriveChangesListRequest(TypedDict):
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    driveId: NotRequired[str]
    includeCorpusRemovals: NotRequired[bool]
    includeItemsFromAllDrives: NotRequired[bool]
    includeLabels: NotRequired[str]
    includePermissionsForView: NotRequired[str]
    includeRemoved: NotRequired[bool]
    includeTeamDriveItems: NotRequired[bool]
    pageSize: NotRequired[int]
    pageToken: str
    restrictToMyDrive: NotRequired[bool]
    spaces: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    teamDriveId: NotRequired[str]

class DriveChangesWatchRequest(TypedDict):
    address: NotRequired[str]
    expiration: NotRequired[Any]
    id: NotRequired[str]
    kind: NotRequired[str]
    params: NotRequired[dict[str, Any]]
    payload: NotRequired[bool]
    resourceId: NotRequired[str]
    resourceUri: NotRequired[str]
    token: NotRequired[str]
    type: NotRequired[str]
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    driveId: NotRequired[str]
    includeCorpusRemovals: NotRequired[bool]
    includeItemsFromAllDrives: NotRequired[bool]
    includeLabels: NotRequired[str]
    includePermissionsForView: NotRequired[str]
    includeRemoved: NotRequired[bool]
    includeTeamDriveItems: NotRequired[bool]
    pageSize: NotRequired[int]
    pageToken: str
    restrictToMyDrive: NotRequired[bool]
    spaces: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    teamDriveId: NotRequired[str]

class DriveChannelsStopRequest(TypedDict):
    address: NotRequired[str]
    expiration: NotRequired[Any]
    id: NotRequired[str]
    kind: NotRequired[str]
    params: NotRequired[dict[str, Any]]
    payload: NotRequired[bool]
    resourceId: NotRequired[str]
    resourceUri: NotRequired[str]
    token: NotRequired[str]
    type: NotRequired[str]
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class DriveCommentsCreateRequestAuthor(TypedDict):
    displayName: NotRequired[str]
    emailAddress: NotRequired[str]
    kind: NotRequired[str]
    me: NotRequired[bool]
    permissionId: NotRequired[str]
    photoLink: NotRequired[str]

class DriveCommentsCreateRequestQuotedfilecontent(TypedDict):
    mimeType: NotRequired[str]
    value: NotRequired[str]

class DriveCommentsCreateRequestReplies(TypedDict):
    action: NotRequired[str]
    assigneeEmailAddress: NotRequired[str]
    author: NotRequired[DriveCommentsCreateRequestAuthor]
    content: NotRequired[str]
    createdTime: NotRequired[str]
    deleted: NotRequired[bool]
    htmlContent: NotRequired[str]
    id: NotRequired[str]
    kind: NotRequired[str]
    mentionedEmailAddresses: NotRequired[list[str]]
    modifiedTime: NotRequired[str]

class DriveCommentsCreateRequest(TypedDict):
    anchor: NotRequired[str]
    assigneeEmailAddress: NotRequired[str]
    author: NotRequired[DriveCommentsCreateRequestAuthor]
    content: NotRequired[str]
    createdTime: NotRequired[str]
    deleted: NotRequired[bool]
    htmlContent: NotRequired[str]
    id: NotRequired[str]
    kind: NotRequired[str]
    mentionedEmailAddresses: NotRequired[list[str]]
    modifiedTime: NotRequired[str]
    quotedFileContent: NotRequired[DriveCommentsCreateRequestQuotedfilecontent]
    replies: NotRequired[list[DriveCommentsCreateRequestReplies]]
    resolved: NotRequired[bool]
    fileId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class DriveCommentsListRequest(TypedDict):
    fileId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    includeDeleted: NotRequired[bool]
    pageSize: NotRequired[int]
    pageToken: NotRequired[str]
    startModifiedTime: NotRequired[str]

class DriveCommentsDeleteRequest(TypedDict):
    fileId: str
    commentId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class DriveCommentsGetRequest(TypedDict):
    fileId: str
    commentId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    includeDeleted: NotRequired[bool]

class DriveCommentsUpdateRequest(TypedDict):
    anchor: NotRequired[str]
    assigneeEmailAddress: NotRequired[str]
    author: NotRequired[DriveCommentsCreateRequestAuthor]
    content: NotRequired[str]
    createdTime: NotRequired[str]
    deleted: NotRequired[bool]
    htmlContent: NotRequired[str]
    id: NotRequired[str]
    kind: NotRequired[str]
    mentionedEmailAddresses: NotRequired[list[str]]
    modifiedTime: NotRequired[str]
    quotedFileContent: NotRequired[DriveCommentsCreateRequestQuotedfilecontent]
    replies: NotRequired[list[DriveCommentsCreateRequestReplies]]
    resolved: NotRequired[bool]
    fileId: str
    commentId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class DriveDrivesListRequest(TypedDict):
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    pageSize: NotRequired[int]
    pageToken: NotRequired[str]
    q: NotRequired[str]
    useDomainAdminAccess: NotRequired[bool]

class DriveFilesCopyRequestCapabilities(TypedDict):
    canAcceptOwnership: NotRequired[bool]
    canAccessViaGenAi: NotRequired[bool]
    canAddChildren: NotRequired[bool]
    canAddFolderFromAnotherDrive: NotRequired[bool]
    canAddMyDriveParent: NotRequired[bool]
    canChangeCopyRequiresWriterPermission: NotRequired[bool]
    canChangeItemDownloadRestriction: NotRequired[bool]
    canChangeSecurityUpdateEnabled: NotRequired[bool]
    canChangeViewersCanCopyContent: NotRequired[bool]
    canComment: NotRequired[bool]
    canCopy: NotRequired[bool]
    canDelete: NotRequired[bool]
    canDeleteChildren: NotRequired[bool]
    canDisableInheritedPermissions: NotRequired[bool]
    canDownload: NotRequired[bool]
    canEdit: NotRequired[bool]
    canEnableInheritedPermissions: NotRequired[bool]
    canListChildren: NotRequired[bool]
    canModifyContent: NotRequired[bool]
    canModifyContentRestriction: NotRequired[bool]
    canModifyEditorContentRestriction: NotRequired[bool]
    canModifyLabels: NotRequired[bool]
    canModifyOwnerContentRestriction: NotRequired[bool]
    canMoveChildrenOutOfDrive: NotRequired[bool]
    canMoveChildrenOutOfTeamDrive: NotRequired[bool]
    canMoveChildrenWithinDrive: NotRequired[bool]
    canMoveChildrenWithinTeamDrive: NotRequired[bool]
    canMoveItemIntoTeamDrive: NotRequired[bool]
    canMoveItemOutOfDrive: NotRequired[bool]
    canMoveItemOutOfTeamDrive: NotRequired[bool]
    canMoveItemWithinDrive: NotRequired[bool]
    canMoveItemWithinTeamDrive: NotRequired[bool]
    canMoveTeamDriveItem: NotRequired[bool]
    canReadDrive: NotRequired[bool]
    canReadLabels: NotRequired[bool]
    canReadRevisions: NotRequired[bool]
    canReadTeamDrive: NotRequired[bool]
    canRemoveChildren: NotRequired[bool]
    canRemoveContentRestriction: NotRequired[bool]
    canRemoveMyDriveParent: NotRequired[bool]
    canRename: NotRequired[bool]
    canShare: NotRequired[bool]
    canStartApproval: NotRequired[bool]
    canTrash: NotRequired[bool]
    canTrashChildren: NotRequired[bool]
    canUntrash: NotRequired[bool]

class DriveFilesCopyRequestClientencryptiondetailsDecryptionmetadata(TypedDict):
    aes256GcmChunkSize: NotRequired[str]
    encryptionResourceKeyHash: NotRequired[str]
    jwt: NotRequired[str]
    kaclsId: NotRequired[str]
    kaclsName: NotRequired[str]
    keyFormat: NotRequired[str]
    wrappedKey: NotRequired[str]

class DriveFilesCopyRequestClientencryptiondetails(TypedDict):
    decryptionMetadata: NotRequired[DriveFilesCopyRequestClientencryptiondetailsDecryptionmetadata]
    encryptionState: NotRequired[str]

class DriveFilesCopyRequestContenthintsThumbnail(TypedDict):
    image: NotRequired[str]
    mimeType: NotRequired[str]

class DriveFilesCopyRequestContenthints(TypedDict):
    indexableText: NotRequired[str]
    thumbnail: NotRequired[DriveFilesCopyRequestContenthintsThumbnail]

class DriveFilesCopyRequestContentrestrictions(TypedDict):
    ownerRestricted: NotRequired[bool]
    readOnly: NotRequired[bool]
    reason: NotRequired[str]
    restrictingUser: NotRequired[DriveCommentsCreateRequestAuthor]
    restrictionTime: NotRequired[str]
    systemRestricted: NotRequired[bool]
    type: NotRequired[str]

class DriveFilesCopyRequestDownloadrestrictionsEffectivedownloadrestrictionwithcontext(TypedDict):
    restrictedForReaders: NotRequired[bool]
    restrictedForWriters: NotRequired[bool]

class DriveFilesCopyRequestDownloadrestrictions(TypedDict):
    effectiveDownloadRestrictionWithContext: NotRequired[
        DriveFilesCopyRequestDownloadrestrictionsEffectivedownloadrestrictionwithcontext
    ]
    itemDownloadRestriction: NotRequired[
        DriveFilesCopyRequestDownloadrestrictionsEffectivedownloadrestrictionwithcontext
    ]

class DriveFilesCopyRequestImagemediametadataLocation(TypedDict):
    altitude: NotRequired[float]
    latitude: NotRequired[float]
    longitude: NotRequired[float]

class DriveFilesCopyRequestImagemediametadata(TypedDict):
    aperture: NotRequired[float]
    cameraMake: NotRequired[str]
    cameraModel: NotRequired[str]
    colorSpace: NotRequired[str]
    exposureBias: NotRequired[float]
    exposureMode: NotRequired[str]
    exposureTime: NotRequired[float]
    flashUsed: NotRequired[bool]
    focalLength: NotRequired[float]
    height: NotRequired[int]
    isoSpeed: NotRequired[int]
    lens: NotRequired[str]
    location: NotRequired[DriveFilesCopyRequestImagemediametadataLocation]
    maxApertureValue: NotRequired[float]
    meteringMode: NotRequired[str]
    rotation: NotRequired[int]
    sensor: NotRequired[str]
    subjectDistance: NotRequired[int]
    time: NotRequired[str]
    whiteBalance: NotRequired[str]
    width: NotRequired[int]

class DriveFilesCopyRequestLabelinfoLabels(TypedDict):
    fields: NotRequired[dict[str, Any]]
    id: NotRequired[str]
    kind: NotRequired[str]
    revisionId: NotRequired[str]

class DriveFilesCopyRequestLabelinfo(TypedDict):
    labels: NotRequired[list[DriveFilesCopyRequestLabelinfoLabels]]

class DriveFilesCopyRequestLinksharemetadata(TypedDict):
    securityUpdateEligible: NotRequired[bool]
    securityUpdateEnabled: NotRequired[bool]

class DriveFilesCopyRequestPermissionsPermissiondetails(TypedDict):
    inherited: NotRequired[bool]
    inheritedFrom: NotRequired[str]
    permissionType: NotRequired[str]
    role: NotRequired[str]

class DriveFilesCopyRequestPermissionsTeamdrivepermissiondetails(TypedDict):
    inherited: NotRequired[bool]
    inheritedFrom: NotRequired[str]
    role: NotRequired[str]
    teamDrivePermissionType: NotRequired[str]

class DriveFilesCopyRequestPermissions(TypedDict):
    allowFileDiscovery: NotRequired[bool]
    deleted: NotRequired[bool]
    displayName: NotRequired[str]
    domain: NotRequired[str]
    emailAddress: NotRequired[str]
    expirationTime: NotRequired[str]
    id: NotRequired[str]
    inheritedPermissionsDisabled: NotRequired[bool]
    kind: NotRequired[str]
    pendingOwner: NotRequired[bool]
    permissionDetails: NotRequired[list[DriveFilesCopyRequestPermissionsPermissiondetails]]
    photoLink: NotRequired[str]
    role: NotRequired[str]
    teamDrivePermissionDetails: NotRequired[list[DriveFilesCopyRequestPermissionsTeamdrivepermissiondetails]]
    type: NotRequired[str]
    view: NotRequired[str]

class DriveFilesCopyRequestShortcutdetails(TypedDict):
    targetId: NotRequired[str]
    targetMimeType: NotRequired[str]
    targetResourceKey: NotRequired[str]

class DriveFilesCopyRequestVideomediametadata(TypedDict):
    durationMillis: NotRequired[str]
    height: NotRequired[int]
    width: NotRequired[int]

class DriveFilesCopyRequest(TypedDict):
    appProperties: NotRequired[dict[str, Any]]
    capabilities: NotRequired[DriveFilesCopyRequestCapabilities]
    clientEncryptionDetails: NotRequired[DriveFilesCopyRequestClientencryptiondetails]
    contentHints: NotRequired[DriveFilesCopyRequestContenthints]
    contentRestrictions: NotRequired[list[DriveFilesCopyRequestContentrestrictions]]
    copyRequiresWriterPermission: NotRequired[bool]
    createdTime: NotRequired[str]
    description: NotRequired[str | None]
    downloadRestrictions: NotRequired[DriveFilesCopyRequestDownloadrestrictions]
    driveId: NotRequired[str]
    explicitlyTrashed: NotRequired[bool]
    exportLinks: NotRequired[dict[str, Any]]
    fileExtension: NotRequired[str]
    folderColorRgb: NotRequired[str]
    fullFileExtension: NotRequired[str]
    hasAugmentedPermissions: NotRequired[bool]
    hasThumbnail: NotRequired[bool]
    headRevisionId: NotRequired[str]
    iconLink: NotRequired[str]
    id: NotRequired[str]
    imageMediaMetadata: NotRequired[DriveFilesCopyRequestImagemediametadata]
    inheritedPermissionsDisabled: NotRequired[bool]
    isAppAuthorized: NotRequired[bool]
    kind: NotRequired[str]
    labelInfo: NotRequired[DriveFilesCopyRequestLabelinfo]
    lastModifyingUser: NotRequired[DriveCommentsCreateRequestAuthor]
    linkShareMetadata: NotRequired[DriveFilesCopyRequestLinksharemetadata]
    md5Checksum: NotRequired[str]
    mimeType: NotRequired[str | None]
    modifiedByMe: NotRequired[bool]
    modifiedByMeTime: NotRequired[str]
    modifiedTime: NotRequired[str]
    name: NotRequired[str]
    originalFilename: NotRequired[str]
    ownedByMe: NotRequired[bool]
    owners: NotRequired[list[DriveCommentsCreateRequestAuthor]]
    parents: NotRequired[list[str] | None]
    permissionIds: NotRequired[list[str]]
    permissions: NotRequired[list[DriveFilesCopyRequestPermissions]]
    properties: NotRequired[dict[str, Any]]
    quotaBytesUsed: NotRequired[str]
    resourceKey: NotRequired[str]
    sha1Checksum: NotRequired[str]
    sha256Checksum: NotRequired[str]
    shared: NotRequired[bool]
    sharedWithMeTime: NotRequired[str]
    sharingUser: NotRequired[DriveCommentsCreateRequestAuthor]
    shortcutDetails: NotRequired[DriveFilesCopyRequestShortcutdetails]
    size: NotRequired[str]
    spaces: NotRequired[list[str]]
    starred: NotRequired[bool]
    teamDriveId: NotRequired[str]
    thumbnailLink: NotRequired[str]
    thumbnailVersion: NotRequired[str]
    trashed: NotRequired[bool]
    trashedTime: NotRequired[str]
    trashingUser: NotRequired[DriveCommentsCreateRequestAuthor]
    version: NotRequired[str]
    videoMediaMetadata: NotRequired[DriveFilesCopyRequestVideomediametadata]
    viewedByMe: NotRequired[bool]
    viewedByMeTime: NotRequired[str]
    viewersCanCopyContent: NotRequired[bool]
    webContentLink: NotRequired[str]
    webViewLink: NotRequired[str]
    writersCanShare: NotRequired[bool]
    fileId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    copyComments: NotRequired[bool]
    enforceSingleParent: NotRequired[bool]
    ignoreDefaultVisibility: NotRequired[bool]
    includeLabels: NotRequired[str]
    includePermissionsForView: NotRequired[str]
    keepRevisionForever: NotRequired[bool]
    ocrLanguage: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]

class DriveFilesCreateRequest(TypedDict):
    appProperties: NotRequired[dict[str, Any]]
    capabilities: NotRequired[DriveFilesCopyRequestCapabilities]
    clientEncryptionDetails: NotRequired[DriveFilesCopyRequestClientencryptiondetails]
    contentHints: NotRequired[DriveFilesCopyRequestContenthints]
    contentRestrictions: NotRequired[list[DriveFilesCopyRequestContentrestrictions]]
    copyRequiresWriterPermission: NotRequired[bool]
    createdTime: NotRequired[str]
    description: NotRequired[str | None]
    downloadRestrictions: NotRequired[DriveFilesCopyRequestDownloadrestrictions]
    driveId: NotRequired[str]
    explicitlyTrashed: NotRequired[bool]
    exportLinks: NotRequired[dict[str, Any]]
    fileExtension: NotRequired[str]
    folderColorRgb: NotRequired[str]
    fullFileExtension: NotRequired[str]
    hasAugmentedPermissions: NotRequired[bool]
    hasThumbnail: NotRequired[bool]
    headRevisionId: NotRequired[str]
    iconLink: NotRequired[str]
    id: NotRequired[str]
    imageMediaMetadata: NotRequired[DriveFilesCopyRequestImagemediametadata]
    inheritedPermissionsDisabled: NotRequired[bool]
    isAppAuthorized: NotRequired[bool]
    kind: NotRequired[str]
    labelInfo: NotRequired[DriveFilesCopyRequestLabelinfo]
    lastModifyingUser: NotRequired[DriveCommentsCreateRequestAuthor]
    linkShareMetadata: NotRequired[DriveFilesCopyRequestLinksharemetadata]
    md5Checksum: NotRequired[str]
    mimeType: NotRequired[str | None]
    modifiedByMe: NotRequired[bool]
    modifiedByMeTime: NotRequired[str]
    modifiedTime: NotRequired[str]
    name: NotRequired[str]
    originalFilename: NotRequired[str]
    ownedByMe: NotRequired[bool]
    owners: NotRequired[list[DriveCommentsCreateRequestAuthor]]
    parents: NotRequired[list[str] | None]
    permissionIds: NotRequired[list[str]]
    permissions: NotRequired[list[DriveFilesCopyRequestPermissions]]
    properties: NotRequired[dict[str, Any]]
    quotaBytesUsed: NotRequired[str]
    resourceKey: NotRequired[str]
    sha1Checksum: NotRequired[str]
    sha256Checksum: NotRequired[str]
    shared: NotRequired[bool]
    sharedWithMeTime: NotRequired[str]
    sharingUser: NotRequired[DriveCommentsCreateRequestAuthor]
    shortcutDetails: NotRequired[DriveFilesCopyRequestShortcutdetails]
    size: NotRequired[str]
    spaces: NotRequired[list[str]]
    starred: NotRequired[bool]
    teamDriveId: NotRequired[str]
    thumbnailLink: NotRequired[str]
    thumbnailVersion: NotRequired[str]
    trashed: NotRequired[bool]
    trashedTime: NotRequired[str]
    trashingUser: NotRequired[DriveCommentsCreateRequestAuthor]
    version: NotRequired[str]
    videoMediaMetadata: NotRequired[DriveFilesCopyRequestVideomediametadata]
    viewedByMe: NotRequired[bool]
    viewedByMeTime: NotRequired[str]
    viewersCanCopyContent: NotRequired[bool]
    webContentLink: NotRequired[str]
    webViewLink: NotRequired[str]
    writersCanShare: NotRequired[bool]
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    enforceSingleParent: NotRequired[bool]
    ignoreDefaultVisibility: NotRequired[bool]
    includeLabels: NotRequired[str]
    includePermissionsForView: NotRequired[str]
    keepRevisionForever: NotRequired[bool]
    ocrLanguage: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    useContentAsIndexableText: NotRequired[bool]

class DriveFilesListRequest(TypedDict):
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    corpora: NotRequired[str]
    corpus: NotRequired[str]
    driveId: NotRequired[str]
    includeItemsFromAllDrives: NotRequired[bool]
    includeLabels: NotRequired[str]
    includePermissionsForView: NotRequired[str]
    includeTeamDriveItems: NotRequired[bool]
    orderBy: NotRequired[str]
    pageSize: NotRequired[int]
    pageToken: NotRequired[str]
    q: NotRequired[str]
    spaces: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    teamDriveId: NotRequired[str]

class DriveFilesCreateUploadRequest(TypedDict):
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    enforceSingleParent: NotRequired[bool]
    ignoreDefaultVisibility: NotRequired[bool]
    includeLabels: NotRequired[str]
    includePermissionsForView: NotRequired[str]
    keepRevisionForever: NotRequired[bool]
    ocrLanguage: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    useContentAsIndexableText: NotRequired[bool]

class DriveUploadsResumeRequest(TypedDict):
    upload_id: str

class DriveFilesDeleteRequest(TypedDict):
    fileId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    enforceSingleParent: NotRequired[bool]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]

class DriveFilesGetRequest(TypedDict):
    fileId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    acknowledgeAbuse: NotRequired[bool]
    includeLabels: NotRequired[str]
    includePermissionsForView: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]

class DriveFilesUpdateRequest(TypedDict):
    appProperties: NotRequired[dict[str, Any]]
    capabilities: NotRequired[DriveFilesCopyRequestCapabilities]
    clientEncryptionDetails: NotRequired[DriveFilesCopyRequestClientencryptiondetails]
    contentHints: NotRequired[DriveFilesCopyRequestContenthints]
    contentRestrictions: NotRequired[list[DriveFilesCopyRequestContentrestrictions]]
    copyRequiresWriterPermission: NotRequired[bool]
    createdTime: NotRequired[str]
    description: NotRequired[str | None]
    downloadRestrictions: NotRequired[DriveFilesCopyRequestDownloadrestrictions]
    driveId: NotRequired[str]
    explicitlyTrashed: NotRequired[bool]
    exportLinks: NotRequired[dict[str, Any]]
    fileExtension: NotRequired[str]
    folderColorRgb: NotRequired[str]
    fullFileExtension: NotRequired[str]
    hasAugmentedPermissions: NotRequired[bool]
    hasThumbnail: NotRequired[bool]
    headRevisionId: NotRequired[str]
    iconLink: NotRequired[str]
    id: NotRequired[str]
    imageMediaMetadata: NotRequired[DriveFilesCopyRequestImagemediametadata]
    inheritedPermissionsDisabled: NotRequired[bool]
    isAppAuthorized: NotRequired[bool]
    kind: NotRequired[str]
    labelInfo: NotRequired[DriveFilesCopyRequestLabelinfo]
    lastModifyingUser: NotRequired[DriveCommentsCreateRequestAuthor]
    linkShareMetadata: NotRequired[DriveFilesCopyRequestLinksharemetadata]
    md5Checksum: NotRequired[str]
    mimeType: NotRequired[str | None]
    modifiedByMe: NotRequired[bool]
    modifiedByMeTime: NotRequired[str]
    modifiedTime: NotRequired[str]
    name: NotRequired[str]
    originalFilename: NotRequired[str]
    ownedByMe: NotRequired[bool]
    owners: NotRequired[list[DriveCommentsCreateRequestAuthor]]
    parents: NotRequired[list[str] | None]
    permissionIds: NotRequired[list[str]]
    permissions: NotRequired[list[DriveFilesCopyRequestPermissions]]
    properties: NotRequired[dict[str, Any]]
    quotaBytesUsed: NotRequired[str]
    resourceKey: NotRequired[str]
    sha1Checksum: NotRequired[str]
    sha256Checksum: NotRequired[str]
    shared: NotRequired[bool]
    sharedWithMeTime: NotRequired[str]
    sharingUser: NotRequired[DriveCommentsCreateRequestAuthor]
    shortcutDetails: NotRequired[DriveFilesCopyRequestShortcutdetails]
    size: NotRequired[str]
    spaces: NotRequired[list[str]]
    starred: NotRequired[bool]
    teamDriveId: NotRequired[str]
    thumbnailLink: NotRequired[str]
    thumbnailVersion: NotRequired[str]
    trashed: NotRequired[bool]
    trashedTime: NotRequired[str]
    trashingUser: NotRequired[DriveCommentsCreateRequestAuthor]
    version: NotRequired[str]
    videoMediaMetadata: NotRequired[DriveFilesCopyRequestVideomediametadata]
    viewedByMe: NotRequired[bool]
    viewedByMeTime: NotRequired[str]
    viewersCanCopyContent: NotRequired[bool]
    webContentLink: NotRequired[str]
    webViewLink: NotRequired[str]
    writersCanShare: NotRequired[bool]
    fileId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    addParents: NotRequired[str]
    enforceSingleParent: NotRequired[bool]
    includeLabels: NotRequired[str]
    includePermissionsForView: NotRequired[str]
    keepRevisionForever: NotRequired[bool]
    ocrLanguage: NotRequired[str]
    removeParents: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    useContentAsIndexableText: NotRequired[bool]

class DriveFilesExportRequest(TypedDict):
    fileId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    mimeType: str

class DriveFilesGenerateIdsRequest(TypedDict):
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    count: NotRequired[int]
    space: NotRequired[str]
    type: NotRequired[str]

class DriveFilesUpdateUploadRequest(TypedDict):
    fileId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    addParents: NotRequired[str]
    enforceSingleParent: NotRequired[bool]
    includeLabels: NotRequired[str]
    includePermissionsForView: NotRequired[str]
    keepRevisionForever: NotRequired[bool]
    ocrLanguage: NotRequired[str]
    removeParents: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    useContentAsIndexableText: NotRequired[bool]

class DriveFilesWatchRequest(TypedDict):
    address: NotRequired[str]
    expiration: NotRequired[Any]
    id: NotRequired[str]
    kind: NotRequired[str]
    params: NotRequired[dict[str, Any]]
    payload: NotRequired[bool]
    resourceId: NotRequired[str]
    resourceUri: NotRequired[str]
    token: NotRequired[str]
    type: NotRequired[str]
    fileId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    acknowledgeAbuse: NotRequired[bool]
    includeLabels: NotRequired[str]
    includePermissionsForView: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]

class DrivePermissionsCreateRequest(TypedDict):
    allowFileDiscovery: NotRequired[bool]
    deleted: NotRequired[bool]
    displayName: NotRequired[str]
    domain: NotRequired[str]
    emailAddress: NotRequired[str]
    expirationTime: NotRequired[str]
    id: NotRequired[str]
    inheritedPermissionsDisabled: NotRequired[bool]
    kind: NotRequired[str]
    pendingOwner: NotRequired[bool]
    permissionDetails: NotRequired[list[DriveFilesCopyRequestPermissionsPermissiondetails]]
    photoLink: NotRequired[str]
    role: NotRequired[str]
    teamDrivePermissionDetails: NotRequired[list[DriveFilesCopyRequestPermissionsTeamdrivepermissiondetails]]
    type: NotRequired[str]
    view: NotRequired[str]
    fileId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    emailMessage: NotRequired[str]
    enforceExpansiveAccess: NotRequired[bool]
    enforceSingleParent: NotRequired[bool]
    moveToNewOwnersRoot: NotRequired[bool]
    sendNotificationEmail: NotRequired[bool]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    transferOwnership: NotRequired[bool]
    useDomainAdminAccess: NotRequired[bool]

class DrivePermissionsListRequest(TypedDict):
    fileId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    includePermissionsForView: NotRequired[str]
    pageSize: NotRequired[int]
    pageToken: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    useDomainAdminAccess: NotRequired[bool]

class DrivePermissionsDeleteRequest(TypedDict):
    fileId: str
    permissionId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    enforceExpansiveAccess: NotRequired[bool]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    useDomainAdminAccess: NotRequired[bool]

class DrivePermissionsGetRequest(TypedDict):
    fileId: str
    permissionId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    useDomainAdminAccess: NotRequired[bool]

class DrivePermissionsUpdateRequest(TypedDict):
    allowFileDiscovery: NotRequired[bool]
    deleted: NotRequired[bool]
    displayName: NotRequired[str]
    domain: NotRequired[str]
    emailAddress: NotRequired[str]
    expirationTime: NotRequired[str]
    id: NotRequired[str]
    inheritedPermissionsDisabled: NotRequired[bool]
    kind: NotRequired[str]
    pendingOwner: NotRequired[bool]
    permissionDetails: NotRequired[list[DriveFilesCopyRequestPermissionsPermissiondetails]]
    photoLink: NotRequired[str]
    role: NotRequired[str]
    teamDrivePermissionDetails: NotRequired[list[DriveFilesCopyRequestPermissionsTeamdrivepermissiondetails]]
    type: NotRequired[str]
    view: NotRequired[str]
    fileId: str
    permissionId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    enforceExpansiveAccess: NotRequired[bool]
    removeExpiration: NotRequired[bool]
    supportsAllDrives: NotRequired[bool]
    supportsTeamDrives: NotRequired[bool]
    transferOwnership: NotRequired[bool]
    useDomainAdminAccess: NotRequired[bool]

class DriveRepliesCreateRequest(TypedDict):
    action: NotRequired[str]
    assigneeEmailAddress: NotRequired[str]
    author: NotRequired[DriveCommentsCreateRequestAuthor]
    content: NotRequired[str]
    createdTime: NotRequired[str]
    deleted: NotRequired[bool]
    htmlContent: NotRequired[str]
    id: NotRequired[str]
    kind: NotRequired[str]
    mentionedEmailAddresses: NotRequired[list[str]]
    modifiedTime: NotRequired[str]
    fileId: str
    commentId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class DriveRepliesListRequest(TypedDict):
    fileId: str
    commentId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    includeDeleted: NotRequired[bool]
    pageSize: NotRequired[int]
    pageToken: NotRequired[str]

class DriveRepliesDeleteRequest(TypedDict):
    fileId: str
    commentId: str
    replyId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class DriveRepliesGetRequest(TypedDict):
    fileId: str
    commentId: str
    replyId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    includeDeleted: NotRequired[bool]

class DriveRepliesUpdateRequest(TypedDict):
    action: NotRequired[str]
    assigneeEmailAddress: NotRequired[str]
    author: NotRequired[DriveCommentsCreateRequestAuthor]
    content: NotRequired[str]
    createdTime: NotRequired[str]
    deleted: NotRequired[bool]
    htmlContent: NotRequired[str]
    id: NotRequired[str]
    kind: NotRequired[str]
    mentionedEmailAddresses: NotRequired[list[str]]
    modifiedTime: NotRequired[str]
    fileId: str
    commentId: str
    replyId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class BatchRequest(TypedDict):
    pass

class About(TypedDict, total=False):
    appInstalled: bool | None
    canCreateDrives: bool | None
    canCreateTeamDrives: bool | None
    driveThemes: Sequence[AboutDrivethemes | AnyDoc] | None
    exportFormats: Mapping[str, Any] | None
    folderColorPalette: Sequence[str] | None
    importFormats: Mapping[str, Any] | None
    kind: str | None
    maxImportSizes: Mapping[str, Any] | None
    maxUploadSize: str | None
    storageQuota: AboutStoragequota | AnyDoc | None
    teamDriveThemes: Sequence[AboutTeamdrivethemes | AnyDoc] | None
    user: User | AnyDoc | None

class StartPageToken(TypedDict, total=False):
    kind: str | None
    startPageToken: str | None

class ChangeList(TypedDict, total=False):
    changes: Sequence[Change | AnyDoc] | None
    kind: str | None
    newStartPageToken: str | None
    nextPageToken: str | None

class Channel(TypedDict, total=False):
    address: str | None
    expiration: Any
    id: str | None
    kind: str | None
    params: Mapping[str, Any] | None
    payload: bool | None
    resourceId: str | None
    resourceUri: str | None
    token: str | None
    type: str | None

class Comment(TypedDict, total=False):
    anchor: str | None
    assigneeEmailAddress: str | None
    author: User | AnyDoc | None
    content: str | None
    createdTime: str | None
    deleted: bool | None
    htmlContent: str | None
    id: str | None
    kind: str | None
    mentionedEmailAddresses: Sequence[str] | None
    modifiedTime: str | None
    quotedFileContent: CommentQuotedfilecontent | AnyDoc | None
    replies: Sequence[Reply | AnyDoc] | None
    resolved: bool | None

class CommentList(TypedDict, total=False):
    comments: Sequence[Comment | AnyDoc] | None
    kind: str | None
    nextPageToken: str | None

class DriveList(TypedDict, total=False):
    drives: Sequence[Drive | AnyDoc] | None
    kind: str | None
    nextPageToken: str | None

class File(TypedDict, total=False):
    appProperties: Mapping[str, Any] | None
    capabilities: FileCapabilities | AnyDoc | None
    clientEncryptionDetails: ClientEncryptionDetails | AnyDoc | None
    contentHints: FileContenthints | AnyDoc | None
    contentRestrictions: Sequence[ContentRestriction | AnyDoc] | None
    copyRequiresWriterPermission: bool | None
    createdTime: str | None
    description: str | None
    downloadRestrictions: DownloadRestrictionsMetadata | AnyDoc | None
    driveId: str | None
    explicitlyTrashed: bool | None
    exportLinks: Mapping[str, Any] | None
    fileExtension: str | None
    folderColorRgb: str | None
    fullFileExtension: str | None
    hasAugmentedPermissions: bool | None
    hasThumbnail: bool | None
    headRevisionId: str | None
    iconLink: str | None
    id: str | None
    imageMediaMetadata: FileImagemediametadata | AnyDoc | None
    inheritedPermissionsDisabled: bool | None
    isAppAuthorized: bool | None
    kind: str | None
    labelInfo: FileLabelinfo | AnyDoc | None
    lastModifyingUser: User | AnyDoc | None
    linkShareMetadata: FileLinksharemetadata | AnyDoc | None
    md5Checksum: str | None
    mimeType: str | None
    modifiedByMe: bool | None
    modifiedByMeTime: str | None
    modifiedTime: str | None
    name: str | None
    originalFilename: str | None
    ownedByMe: bool | None
    owners: Sequence[User | AnyDoc] | None
    parents: Sequence[str] | None
    permissionIds: Sequence[str] | None
    permissions: Sequence[Permission | AnyDoc] | None
    properties: Mapping[str, Any] | None
    quotaBytesUsed: str | None
    resourceKey: str | None
    sha1Checksum: str | None
    sha256Checksum: str | None
    shared: bool | None
    sharedWithMeTime: str | None
    sharingUser: User | AnyDoc | None
    shortcutDetails: FileShortcutdetails | AnyDoc | None
    size: str | None
    spaces: Sequence[str] | None
    starred: bool | None
    teamDriveId: str | None
    thumbnailLink: str | None
    thumbnailVersion: str | None
    trashed: bool | None
    trashedTime: str | None
    trashingUser: User | AnyDoc | None
    version: str | None
    videoMediaMetadata: FileVideomediametadata | AnyDoc | None
    viewedByMe: bool | None
    viewedByMeTime: str | None
    viewersCanCopyContent: bool | None
    webContentLink: str | None
    webViewLink: str | None
    writersCanShare: bool | None

class FileList(TypedDict, total=False):
    files: Sequence[File | AnyDoc] | None
    incompleteSearch: bool | None
    kind: str | None
    nextPageToken: str | None

class GeneratedIds(TypedDict, total=False):
    ids: Sequence[str] | None
    kind: str | None
    space: str | None

class Permission(TypedDict, total=False):
    allowFileDiscovery: bool | None
    deleted: bool | None
    displayName: str | None
    domain: str | None
    emailAddress: str | None
    expirationTime: str | None
    id: str | None
    inheritedPermissionsDisabled: bool | None
    kind: str | None
    pendingOwner: bool | None
    permissionDetails: Sequence[PermissionPermissiondetails | AnyDoc] | None
    photoLink: str | None
    role: str | None
    teamDrivePermissionDetails: Sequence[PermissionTeamdrivepermissiondetails | AnyDoc] | None
    type: str | None
    view: str | None

class PermissionList(TypedDict, total=False):
    kind: str | None
    nextPageToken: str | None
    permissions: Sequence[Permission | AnyDoc] | None

class Reply(TypedDict, total=False):
    action: str | None
    assigneeEmailAddress: str | None
    author: User | AnyDoc | None
    content: str | None
    createdTime: str | None
    deleted: bool | None
    htmlContent: str | None
    id: str | None
    kind: str | None
    mentionedEmailAddresses: Sequence[str] | None
    modifiedTime: str | None

class ReplyList(TypedDict, total=False):
    kind: str | None
    nextPageToken: str | None
    replies: Sequence[Reply | AnyDoc] | None

class AboutDrivethemes(TypedDict, total=False):
    backgroundImageLink: str | None
    colorRgb: str | None
    id: str | None

class AboutStoragequota(TypedDict, total=False):
    limit: str | None
    usage: str | None
    usageInDrive: str | None
    usageInDriveTrash: str | None

class AboutTeamdrivethemes(TypedDict, total=False):
    backgroundImageLink: str | None
    colorRgb: str | None
    id: str | None

class User(TypedDict, total=False):
    displayName: str | None
    emailAddress: str | None
    kind: str | None
    me: bool | None
    permissionId: str | None
    photoLink: str | None

class Change(TypedDict, total=False):
    changeType: str | None
    drive: Drive | AnyDoc | None
    driveId: str | None
    file: File | AnyDoc | None
    fileId: str | None
    kind: str | None
    removed: bool | None
    teamDrive: TeamDrive | AnyDoc | None
    teamDriveId: str | None
    time: str | None
    type: str | None

class CommentQuotedfilecontent(TypedDict, total=False):
    mimeType: str | None
    value: str | None

class Drive(TypedDict, total=False):
    backgroundImageFile: DriveBackgroundimagefile | AnyDoc | None
    backgroundImageLink: str | None
    capabilities: DriveCapabilities | AnyDoc | None
    colorRgb: str | None
    createdTime: str | None
    hidden: bool | None
    id: str | None
    kind: str | None
    name: str | None
    orgUnitId: str | None
    restrictions: DriveRestrictions | AnyDoc | None
    themeId: str | None

class FileCapabilities(TypedDict, total=False):
    canAcceptOwnership: bool | None
    canAccessViaGenAi: bool | None
    canAddChildren: bool | None
    canAddFolderFromAnotherDrive: bool | None
    canAddMyDriveParent: bool | None
    canChangeCopyRequiresWriterPermission: bool | None
    canChangeItemDownloadRestriction: bool | None
    canChangeSecurityUpdateEnabled: bool | None
    canChangeViewersCanCopyContent: bool | None
    canComment: bool | None
    canCopy: bool | None
    canDelete: bool | None
    canDeleteChildren: bool | None
    canDisableInheritedPermissions: bool | None
    canDownload: bool | None
    canEdit: bool | None
    canEnableInheritedPermissions: bool | None
    canListChildren: bool | None
    canModifyContent: bool | None
    canModifyContentRestriction: bool | None
    canModifyEditorContentRestriction: bool | None
    canModifyLabels: bool | None
    canModifyOwnerContentRestriction: bool | None
    canMoveChildrenOutOfDrive: bool | None
    canMoveChildrenOutOfTeamDrive: bool | None
    canMoveChildrenWithinDrive: bool | None
    canMoveChildrenWithinTeamDrive: bool | None
    canMoveItemIntoTeamDrive: bool | None
    canMoveItemOutOfDrive: bool | None
    canMoveItemOutOfTeamDrive: bool | None
    canMoveItemWithinDrive: bool | None
    canMoveItemWithinTeamDrive: bool | None
    canMoveTeamDriveItem: bool | None
    canReadDrive: bool | None
    canReadLabels: bool | None
    canReadRevisions: bool | None
    canReadTeamDrive: bool | None
    canRemoveChildren: bool | None
    canRemoveContentRestriction: bool | None
    canRemoveMyDriveParent: bool | None
    canRename: bool | None
    canShare: bool | None
    canStartApproval: bool | None
    canTrash: bool | None
    canTrashChildren: bool | None
    canUntrash: bool | None

class ClientEncryptionDetails(TypedDict, total=False):
    decryptionMetadata: DecryptionMetadata | AnyDoc | None
    encryptionState: str | None

class FileContenthints(TypedDict, total=False):
    indexableText: str | None
    thumbnail: FileContenthintsThumbnail | AnyDoc | None

class ContentRestriction(TypedDict, total=False):
    ownerRestricted: bool | None
    readOnly: bool | None
    reason: str | None
    restrictingUser: User | AnyDoc | None
    restrictionTime: str | None
    systemRestricted: bool | None
    type: str | None

class DownloadRestrictionsMetadata(TypedDict, total=False):
    effectiveDownloadRestrictionWithContext: DownloadRestriction | AnyDoc | None
    itemDownloadRestriction: DownloadRestriction | AnyDoc | None

class FileImagemediametadata(TypedDict, total=False):
    aperture: float | None
    cameraMake: str | None
    cameraModel: str | None
    colorSpace: str | None
    exposureBias: float | None
    exposureMode: str | None
    exposureTime: float | None
    flashUsed: bool | None
    focalLength: float | None
    height: int | None
    isoSpeed: int | None
    lens: str | None
    location: FileImagemediametadataLocation | AnyDoc | None
    maxApertureValue: float | None
    meteringMode: str | None
    rotation: int | None
    sensor: str | None
    subjectDistance: int | None
    time: str | None
    whiteBalance: str | None
    width: int | None

class FileLabelinfo(TypedDict, total=False):
    labels: Sequence[Label | AnyDoc] | None

class FileLinksharemetadata(TypedDict, total=False):
    securityUpdateEligible: bool | None
    securityUpdateEnabled: bool | None

class FileShortcutdetails(TypedDict, total=False):
    targetId: str | None
    targetMimeType: str | None
    targetResourceKey: str | None

class FileVideomediametadata(TypedDict, total=False):
    durationMillis: str | None
    height: int | None
    width: int | None

class PermissionPermissiondetails(TypedDict, total=False):
    inherited: bool | None
    inheritedFrom: str | None
    permissionType: str | None
    role: str | None

class PermissionTeamdrivepermissiondetails(TypedDict, total=False):
    inherited: bool | None
    inheritedFrom: str | None
    role: str | None
    teamDrivePermissionType: str | None

class TeamDrive(TypedDict, total=False):
    backgroundImageFile: TeamDriveBackgroundimagefile | AnyDoc | None
    backgroundImageLink: str | None
    capabilities: TeamDriveCapabilities | AnyDoc | None
    colorRgb: str | None
    createdTime: str | None
    id: str | None
    kind: str | None
    name: str | None
    orgUnitId: str | None
    restrictions: TeamDriveRestrictions | AnyDoc | None
    themeId: str | None

class DriveBackgroundimagefile(TypedDict, total=False):
    id: str | None
    width: float | None
    xCoordinate: float | None
    yCoordinate: float | None

class DriveCapabilities(TypedDict, total=False):
    canAddChildren: bool | None
    canChangeCopyRequiresWriterPermissionRestriction: bool | None
    canChangeDomainUsersOnlyRestriction: bool | None
    canChangeDownloadRestriction: bool | None
    canChangeDriveBackground: bool | None
    canChangeDriveMembersOnlyRestriction: bool | None
    canChangeSharingFoldersRequiresOrganizerPermissionRestriction: bool | None
    canComment: bool | None
    canCopy: bool | None
    canDeleteChildren: bool | None
    canDeleteDrive: bool | None
    canDownload: bool | None
    canEdit: bool | None
    canListChildren: bool | None
    canManageMembers: bool | None
    canReadRevisions: bool | None
    canRename: bool | None
    canRenameDrive: bool | None
    canResetDriveRestrictions: bool | None
    canShare: bool | None
    canTrashChildren: bool | None

class DriveRestrictions(TypedDict, total=False):
    adminManagedRestrictions: bool | None
    copyRequiresWriterPermission: bool | None
    domainUsersOnly: bool | None
    downloadRestriction: DownloadRestriction | AnyDoc | None
    driveMembersOnly: bool | None
    sharingFoldersRequiresOrganizerPermission: bool | None

class DecryptionMetadata(TypedDict, total=False):
    aes256GcmChunkSize: str | None
    encryptionResourceKeyHash: str | None
    jwt: str | None
    kaclsId: str | None
    kaclsName: str | None
    keyFormat: str | None
    wrappedKey: str | None

class FileContenthintsThumbnail(TypedDict, total=False):
    image: str | None
    mimeType: str | None

class DownloadRestriction(TypedDict, total=False):
    restrictedForReaders: bool | None
    restrictedForWriters: bool | None

class FileImagemediametadataLocation(TypedDict, total=False):
    altitude: float | None
    latitude: float | None
    longitude: float | None

class Label(TypedDict, total=False):
    fields: Mapping[str, Any] | None
    id: str | None
    kind: str | None
    revisionId: str | None

class TeamDriveBackgroundimagefile(TypedDict, total=False):
    id: str | None
    width: float | None
    xCoordinate: float | None
    yCoordinate: float | None

class TeamDriveCapabilities(TypedDict, total=False):
    canAddChildren: bool | None
    canChangeCopyRequiresWriterPermissionRestriction: bool | None
    canChangeDomainUsersOnlyRestriction: bool | None
    canChangeDownloadRestriction: bool | None
    canChangeSharingFoldersRequiresOrganizerPermissionRestriction: bool | None
    canChangeTeamDriveBackground: bool | None
    canChangeTeamMembersOnlyRestriction: bool | None
    canComment: bool | None
    canCopy: bool | None
    canDeleteChildren: bool | None
    canDeleteTeamDrive: bool | None
    canDownload: bool | None
    canEdit: bool | None
    canListChildren: bool | None
    canManageMembers: bool | None
    canReadRevisions: bool | None
    canRemoveChildren: bool | None
    canRename: bool | None
    canRenameTeamDrive: bool | None
    canResetTeamDriveRestrictions: bool | None
    canShare: bool | None
    canTrashChildren: bool | None

class TeamDriveRestrictions(TypedDict, total=False):
    adminManagedRestrictions: bool | None
    copyRequiresWriterPermission: bool | None
    domainUsersOnly: bool | None
    downloadRestriction: DownloadRestriction | AnyDoc | None
    sharingFoldersRequiresOrganizerPermission: bool | None
    teamMembersOnly: bool | None

type DriveAboutGetResponse = About
type DriveChangesGetStartPageTokenResponse = StartPageToken
type DriveChangesListResponse = ChangeList
type DriveChangesWatchResponse = Channel
type DriveChannelsStopResponse = Any
type DriveCommentsCreateResponse = Comment
type DriveCommentsListResponse = CommentList
type DriveCommentsDeleteResponse = Any
type DriveCommentsGetResponse = Comment
type DriveCommentsUpdateResponse = Comment
type DriveDrivesListResponse = DriveList
type DriveFilesCopyResponse = File
type DriveFilesCreateResponse = File
type DriveFilesListResponse = FileList
type DriveFilesCreateUploadResponse = File
type DriveUploadsResumeResponse = File
type DriveFilesDeleteResponse = Any
type DriveFilesGetResponse = File
type DriveFilesUpdateResponse = File
type DriveFilesExportResponse = Any
type DriveFilesGenerateIdsResponse = GeneratedIds
type DriveFilesUpdateUploadResponse = File
type DriveFilesWatchResponse = Channel
type DrivePermissionsCreateResponse = Permission
type DrivePermissionsListResponse = PermissionList
type DrivePermissionsDeleteResponse = Any
type DrivePermissionsGetResponse = Permission
type DrivePermissionsUpdateResponse = Permission
type DriveRepliesCreateResponse = Reply
type DriveRepliesListResponse = ReplyList
type DriveRepliesDeleteResponse = Any
type DriveRepliesGetResponse = Reply
type DriveRepliesUpdateResponse = Reply
type BatchResponse = Any

drive_about_get: Op[DriveAboutGetRequest]
drive_changes_get_start_page_token: Op[DriveChangesGetStartPageTokenRequest]
drive_changes_list: Op[DriveChangesListRequest]
drive_changes_watch: Op[DriveChangesWatchRequest]
drive_channels_stop: Op[DriveChannelsStopRequest]
drive_comments_create: Op[DriveCommentsCreateRequest]
drive_comments_list: Op[DriveCommentsListRequest]
drive_comments_delete: Op[DriveCommentsDeleteRequest]
drive_comments_get: Op[DriveCommentsGetRequest]
drive_comments_update: Op[DriveCommentsUpdateRequest]
drive_drives_list: Op[DriveDrivesListRequest]
drive_files_copy: Op[DriveFilesCopyRequest]
drive_files_create: Op[DriveFilesCreateRequest]
drive_files_list: Op[DriveFilesListRequest]
drive_files_create_upload: Op[DriveFilesCreateUploadRequest]
drive_uploads_resume: Op[DriveUploadsResumeRequest]
drive_files_delete: Op[DriveFilesDeleteRequest]
drive_files_get: Op[DriveFilesGetRequest]
drive_files_update: Op[DriveFilesUpdateRequest]
drive_files_export: Op[DriveFilesExportRequest]
drive_files_generate_ids: Op[DriveFilesGenerateIdsRequest]
drive_files_update_upload: Op[DriveFilesUpdateUploadRequest]
drive_files_watch: Op[DriveFilesWatchRequest]
drive_permissions_create: Op[DrivePermissionsCreateRequest]
drive_permissions_list: Op[DrivePermissionsListRequest]
drive_permissions_delete: Op[DrivePermissionsDeleteRequest]
drive_permissions_get: Op[DrivePermissionsGetRequest]
drive_permissions_update: Op[DrivePermissionsUpdateRequest]
drive_replies_create: Op[DriveRepliesCreateRequest]
drive_replies_list: Op[DriveRepliesListRequest]
drive_replies_delete: Op[DriveRepliesDeleteRequest]
drive_replies_get: Op[DriveRepliesGetRequest]
drive_replies_update: Op[DriveRepliesUpdateRequest]
batch: Op[BatchRequest]
