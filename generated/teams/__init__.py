# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

create_conversation = Op("createConversation")
CreateConversationRequest = CreateConversationResponse = dict
send_to_conversation = Op("sendToConversation")
SendToConversationRequest = SendToConversationResponse = dict
reply_to_activity = Op("replyToActivity")
ReplyToActivityRequest = ReplyToActivityResponse = dict
update_activity = Op("updateActivity")
UpdateActivityRequest = UpdateActivityResponse = dict
delete_activity = Op("deleteActivity")
DeleteActivityRequest = DeleteActivityResponse = dict
get_members = Op("getMembers")
GetMembersRequest = GetMembersResponse = dict
get_member = Op("getMember")
GetMemberRequest = GetMemberResponse = dict
get_paged_members = Op("getPagedMembers")
GetPagedMembersRequest = GetPagedMembersResponse = dict
get_team = Op("getTeam")
GetTeamRequest = GetTeamResponse = dict
get_channels = Op("getChannels")
GetChannelsRequest = GetChannelsResponse = dict
Account = dict
CreateConversationRequestChanneldata = dict
CreateConversationRequestChanneldataChannel = dict
CreateConversationRequestMembers = dict
SendToConversationRequestAttachments = dict
SendToConversationRequestEntities = dict
