# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

fcm_projects_messages_send = Op("fcm.projects.messages.send")
FcmProjectsMessagesSendRequest = FcmProjectsMessagesSendResponse = dict
fcm_projects_registrations_topic_subscriptions_create = Op("fcm.projects.registrations.topicSubscriptions.create")
FcmProjectsRegistrationsTopicSubscriptionsCreateRequest = FcmProjectsRegistrationsTopicSubscriptionsCreateResponse = (
    dict
)
fcm_projects_registrations_topic_subscriptions_list = Op("fcm.projects.registrations.topicSubscriptions.list")
FcmProjectsRegistrationsTopicSubscriptionsListRequest = FcmProjectsRegistrationsTopicSubscriptionsListResponse = dict
fcm_projects_registrations_topic_subscriptions_delete = Op("fcm.projects.registrations.topicSubscriptions.delete")
FcmProjectsRegistrationsTopicSubscriptionsDeleteRequest = FcmProjectsRegistrationsTopicSubscriptionsDeleteResponse = (
    dict
)
AndroidConfig = dict
AndroidConfigV2 = dict
ApnsConfig = dict
FcmOptions = dict
FcmProjectsMessagesSendRequestMessage = dict
FcmProjectsMessagesSendRequestMessageAndroid = dict
FcmProjectsMessagesSendRequestMessageAndroidv2 = dict
FcmProjectsMessagesSendRequestMessageApns = dict
FcmProjectsMessagesSendRequestMessageFcmoptions = dict
FcmProjectsMessagesSendRequestMessageNotification = dict
FcmProjectsMessagesSendRequestMessageWebpush = dict
ListTopicSubscriptionsResponse = dict
Message = dict
Notification = dict
TopicSubscription = dict
WebpushConfig = dict
