# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

create_schedule = Op("CreateSchedule")
CreateScheduleRequest = CreateScheduleResponse = dict
delete_schedule = Op("DeleteSchedule")
DeleteScheduleRequest = DeleteScheduleResponse = dict
get_schedule = Op("GetSchedule")
GetScheduleRequest = GetScheduleResponse = dict
update_schedule = Op("UpdateSchedule")
UpdateScheduleRequest = UpdateScheduleResponse = dict
create_schedule_group = Op("CreateScheduleGroup")
CreateScheduleGroupRequest = CreateScheduleGroupResponse = dict
delete_schedule_group = Op("DeleteScheduleGroup")
DeleteScheduleGroupRequest = DeleteScheduleGroupResponse = dict
get_schedule_group = Op("GetScheduleGroup")
GetScheduleGroupRequest = GetScheduleGroupResponse = dict
list_schedule_groups = Op("ListScheduleGroups")
ListScheduleGroupsRequest = ListScheduleGroupsResponse = dict
list_schedules = Op("ListSchedules")
ListSchedulesRequest = ListSchedulesResponse = dict
CreateScheduleGroupOutput = dict
CreateScheduleGroupRequestTags = dict
CreateScheduleOutput = dict
CreateScheduleRequestFlexibletimewindow = dict
CreateScheduleRequestTarget = dict
CreateScheduleRequestTargetDeadletterconfig = dict
CreateScheduleRequestTargetEcsparameters = dict
CreateScheduleRequestTargetEventbridgeparameters = dict
CreateScheduleRequestTargetEventbridgeputraweventsparameters = dict
CreateScheduleRequestTargetKinesisparameters = dict
CreateScheduleRequestTargetRetrypolicy = dict
CreateScheduleRequestTargetSagemakerpipelineparameters = dict
CreateScheduleRequestTargetSqsparameters = dict
DeadLetterConfig = dict
EcsParameters = dict
EventBridgeParameters = dict
EventBridgePutEventsV2Parameters = dict
EventBridgePutRawEventsParameters = dict
FlexibleTimeWindow = dict
GetScheduleGroupOutput = dict
GetScheduleOutput = dict
KinesisParameters = dict
ListScheduleGroupsOutput = dict
ListSchedulesOutput = dict
RetryPolicy = dict
SageMakerPipelineParameters = dict
ScheduleGroupSummary = dict
ScheduleSummary = dict
SqsParameters = dict
Target = dict
TargetSummary = dict
UpdateScheduleOutput = dict
