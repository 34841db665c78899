# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

drive_about_get = Op("drive.about.get")
DriveAboutGetRequest = DriveAboutGetResponse = dict
drive_changes_get_start_page_token = Op("drive.changes.getStartPageToken")
DriveChangesGetStartPageTokenRequest = DriveChangesGetStartPageTokenResponse = dict
drive_changes_list = Op("drive.changes.list")
DriveChangesListRequest = DriveChangesListResponse = dict
drive_changes_watch = Op("drive.changes.watch")
DriveChangesWatchRequest = DriveChangesWatchResponse = dict
drive_channels_stop = Op("drive.channels.stop")
DriveChannelsStopRequest = DriveChannelsStopResponse = dict
drive_comments_create = Op("drive.comments.create")
DriveCommentsCreateRequest = DriveCommentsCreateResponse = dict
drive_comments_list = Op("drive.comments.list")
DriveCommentsListRequest = DriveCommentsListResponse = dict
drive_comments_delete = Op("drive.comments.delete")
DriveCommentsDeleteRequest = DriveCommentsDeleteResponse = dict
drive_comments_get = Op("drive.comments.get")
DriveCommentsGetRequest = DriveCommentsGetResponse = dict
drive_comments_update = Op("drive.comments.update")
DriveCommentsUpdateRequest = DriveCommentsUpdateResponse = dict
drive_drives_list = Op("drive.drives.list")
DriveDrivesListRequest = DriveDrivesListResponse = dict
drive_files_copy = Op("drive.files.copy")
DriveFilesCopyRequest = DriveFilesCopyResponse = dict
drive_files_create = Op("drive.files.create")
DriveFilesCreateRequest = DriveFilesCreateResponse = dict
drive_files_list = Op("drive.files.list")
DriveFilesListRequest = DriveFilesListResponse = dict
drive_files_create_upload = Op("drive.files.create.upload")
DriveFilesCreateUploadRequest = DriveFilesCreateUploadResponse = dict
drive_uploads_resume = Op("drive.uploads.resume")
DriveUploadsResumeRequest = DriveUploadsResumeResponse = dict
drive_files_delete = Op("drive.files.delete")
DriveFilesDeleteRequest = DriveFilesDeleteResponse = dict
drive_files_get = Op("drive.files.get")
DriveFilesGetRequest = DriveFilesGetResponse = dict
drive_files_update = Op("drive.files.update")
DriveFilesUpdateRequest = DriveFilesUpdateResponse = dict
drive_files_export = Op("drive.files.export")
DriveFilesExportRequest = DriveFilesExportResponse = dict
drive_files_generate_ids = Op("drive.files.generateIds")
DriveFilesGenerateIdsRequest = DriveFilesGenerateIdsResponse = dict
drive_files_update_upload = Op("drive.files.update.upload")
DriveFilesUpdateUploadRequest = DriveFilesUpdateUploadResponse = dict
drive_files_watch = Op("drive.files.watch")
DriveFilesWatchRequest = DriveFilesWatchResponse = dict
drive_permissions_create = Op("drive.permissions.create")
DrivePermissionsCreateRequest = DrivePermissionsCreateResponse = dict
drive_permissions_list = Op("drive.permissions.list")
DrivePermissionsListRequest = DrivePermissionsListResponse = dict
drive_permissions_delete = Op("drive.permissions.delete")
DrivePermissionsDeleteRequest = DrivePermissionsDeleteResponse = dict
drive_permissions_get = Op("drive.permissions.get")
DrivePermissionsGetRequest = DrivePermissionsGetResponse = dict
drive_permissions_update = Op("drive.permissions.update")
DrivePermissionsUpdateRequest = DrivePermissionsUpdateResponse = dict
drive_replies_create = Op("drive.replies.create")
DriveRepliesCreateRequest = DriveRepliesCreateResponse = dict
drive_replies_list = Op("drive.replies.list")
DriveRepliesListRequest = DriveRepliesListResponse = dict
drive_replies_delete = Op("drive.replies.delete")
DriveRepliesDeleteRequest = DriveRepliesDeleteResponse = dict
drive_replies_get = Op("drive.replies.get")
DriveRepliesGetRequest = DriveRepliesGetResponse = dict
drive_replies_update = Op("drive.replies.update")
DriveRepliesUpdateRequest = DriveRepliesUpdateResponse = dict
batch = Op("batch")
BatchRequest = BatchResponse = dict
About = dict
AboutDrivethemes = dict
AboutStoragequota = dict
AboutTeamdrivethemes = dict
Change = dict
ChangeList = dict
Channel = dict
ClientEncryptionDetails = dict
Comment = dict
CommentList = dict
CommentQuotedfilecontent = dict
ContentRestriction = dict
DecryptionMetadata = dict
DownloadRestriction = dict
DownloadRestrictionsMetadata = dict
Drive = dict
DriveBackgroundimagefile = dict
DriveCapabilities = dict
DriveCommentsCreateRequestAuthor = dict
DriveCommentsCreateRequestQuotedfilecontent = dict
DriveCommentsCreateRequestReplies = dict
DriveFilesCopyRequestCapabilities = dict
DriveFilesCopyRequestClientencryptiondetails = dict
DriveFilesCopyRequestClientencryptiondetailsDecryptionmetadata = dict
DriveFilesCopyRequestContenthints = dict
DriveFilesCopyRequestContenthintsThumbnail = dict
DriveFilesCopyRequestContentrestrictions = dict
DriveFilesCopyRequestDownloadrestrictions = dict
DriveFilesCopyRequestDownloadrestrictionsEffectivedownloadrestrictionwithcontext = dict
DriveFilesCopyRequestImagemediametadata = dict
DriveFilesCopyRequestImagemediametadataLocation = dict
DriveFilesCopyRequestLabelinfo = dict
DriveFilesCopyRequestLabelinfoLabels = dict
DriveFilesCopyRequestLinksharemetadata = dict
DriveFilesCopyRequestPermissions = dict
DriveFilesCopyRequestPermissionsPermissiondetails = dict
DriveFilesCopyRequestPermissionsTeamdrivepermissiondetails = dict
DriveFilesCopyRequestShortcutdetails = dict
DriveFilesCopyRequestVideomediametadata = dict
DriveList = dict
DriveRestrictions = dict
File = dict
FileCapabilities = dict
FileContenthints = dict
FileContenthintsThumbnail = dict
FileImagemediametadata = dict
FileImagemediametadataLocation = dict
FileLabelinfo = dict
FileLinksharemetadata = dict
FileList = dict
FileShortcutdetails = dict
FileVideomediametadata = dict
GeneratedIds = dict
Label = dict
Permission = dict
PermissionList = dict
PermissionPermissiondetails = dict
PermissionTeamdrivepermissiondetails = dict
Reply = dict
ReplyList = dict
StartPageToken = dict
TeamDrive = dict
TeamDriveBackgroundimagefile = dict
TeamDriveCapabilities = dict
TeamDriveRestrictions = dict
User = dict
