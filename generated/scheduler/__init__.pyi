# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class CreateScheduleRequestTargetDeadletterconfig(TypedDict):
    Arn: NotRequired[str]

class CreateScheduleRequestTargetRetrypolicy(TypedDict):
    MaximumEventAgeInSeconds: NotRequired[int]
    MaximumRetryAttempts: NotRequired[int]

class CreateScheduleRequestTargetEcsparameters(TypedDict):
    TaskDefinitionArn: str
    TaskCount: NotRequired[int]
    LaunchType: NotRequired[str]
    NetworkConfiguration: NotRequired[Any]
    PlatformVersion: NotRequired[str]
    Group: NotRequired[str]
    CapacityProviderStrategy: NotRequired[list[Any]]
    EnableECSManagedTags: NotRequired[bool]
    EnableExecuteCommand: NotRequired[bool]
    PlacementConstraints: NotRequired[list[Any]]
    PlacementStrategy: NotRequired[list[Any]]
    PropagateTags: NotRequired[str]
    ReferenceId: NotRequired[str]
    Tags: NotRequired[list[dict[str, Any]]]

class CreateScheduleRequestTargetEventbridgeparameters(TypedDict):
    DetailType: str
    Source: str

class CreateScheduleRequestTargetEventbridgeputraweventsparameters(TypedDict):
    Metadata: NotRequired[dict[str, Any]]

class CreateScheduleRequestTargetKinesisparameters(TypedDict):
    PartitionKey: str

class CreateScheduleRequestTargetSagemakerpipelineparameters(TypedDict):
    PipelineParameterList: NotRequired[list[Any]]

class CreateScheduleRequestTargetSqsparameters(TypedDict):
    MessageGroupId: NotRequired[str]

class CreateScheduleRequestTarget(TypedDict):
    Arn: str
    RoleArn: str
    DeadLetterConfig: NotRequired[CreateScheduleRequestTargetDeadletterconfig]
    RetryPolicy: NotRequired[CreateScheduleRequestTargetRetrypolicy]
    Input: NotRequired[str]
    EcsParameters: NotRequired[CreateScheduleRequestTargetEcsparameters]
    EventBridgeParameters: NotRequired[CreateScheduleRequestTargetEventbridgeparameters]
    EventBridgePutEventsV2Parameters: NotRequired[CreateScheduleRequestTargetEventbridgeparameters]
    EventBridgePutRawEventsParameters: NotRequired[CreateScheduleRequestTargetEventbridgeputraweventsparameters]
    KinesisParameters: NotRequired[CreateScheduleRequestTargetKinesisparameters]
    SageMakerPipelineParameters: NotRequired[CreateScheduleRequestTargetSagemakerpipelineparameters]
    SqsParameters: NotRequired[CreateScheduleRequestTargetSqsparameters]

class CreateScheduleRequestFlexibletimewindow(TypedDict):
    Mode: str
    MaximumWindowInMinutes: NotRequired[int]

class CreateScheduleRequest(TypedDict):
    GroupName: NotRequired[str]
    ScheduleExpression: str
    StartDate: NotRequired[float]
    EndDate: NotRequired[float]
    Description: NotRequired[str]
    ScheduleExpressionTimezone: NotRequired[str]
    State: NotRequired[str]
    KmsKeyArn: NotRequired[str]
    Target: CreateScheduleRequestTarget
    FlexibleTimeWindow: CreateScheduleRequestFlexibletimewindow
    ClientToken: NotRequired[str]
    ActionAfterCompletion: NotRequired[str]
    Name: str

class DeleteScheduleRequest(TypedDict):
    Name: str
    groupName: NotRequired[str]
    clientToken: NotRequired[str]

class GetScheduleRequest(TypedDict):
    Name: str
    groupName: NotRequired[str]

type UpdateScheduleRequest = CreateScheduleRequest

class CreateScheduleGroupRequestTags(TypedDict):
    Key: str
    Value: str

class CreateScheduleGroupRequest(TypedDict):
    Tags: NotRequired[list[CreateScheduleGroupRequestTags]]
    ClientToken: NotRequired[str]
    Name: str

class DeleteScheduleGroupRequest(TypedDict):
    Name: str
    clientToken: NotRequired[str]

class GetScheduleGroupRequest(TypedDict):
    Name: str

class ListScheduleGroupsRequest(TypedDict):
    NamePrefix: NotRequired[str]
    NextToken: NotRequired[str]
    MaxResults: NotRequired[int]

class ListSchedulesRequest(TypedDict):
    ScheduleGroup: NotRequired[str]
    NamePrefix: NotRequired[str]
    State: NotRequired[str]
    NextToken: NotRequired[str]
    MaxResults: NotRequired[int]

CreateScheduleOutput = TypedDict("CreateScheduleOutput", {"ScheduleArn": str | None}, total=False)

GetScheduleOutput = TypedDict(
    "GetScheduleOutput",
    {
        "Arn": str | None,
        "GroupName": str | None,
        "Name": str | None,
        "ScheduleExpression": str | None,
        "StartDate": float | None,
        "EndDate": float | None,
        "Description": str | None,
        "ScheduleExpressionTimezone": str | None,
        "State": str | None,
        "CreationDate": float | None,
        "LastModificationDate": float | None,
        "KmsKeyArn": str | None,
        "Target": Target | AnyDoc | None,
        "FlexibleTimeWindow": FlexibleTimeWindow | AnyDoc | None,
        "ActionAfterCompletion": str | None,
    },
    total=False,
)

UpdateScheduleOutput = TypedDict("UpdateScheduleOutput", {"ScheduleArn": str | None}, total=False)

CreateScheduleGroupOutput = TypedDict("CreateScheduleGroupOutput", {"ScheduleGroupArn": str | None}, total=False)

GetScheduleGroupOutput = TypedDict(
    "GetScheduleGroupOutput",
    {
        "Arn": str | None,
        "Name": str | None,
        "State": str | None,
        "CreationDate": float | None,
        "LastModificationDate": float | None,
    },
    total=False,
)

ListScheduleGroupsOutput = TypedDict(
    "ListScheduleGroupsOutput",
    {"NextToken": str | None, "ScheduleGroups": Sequence[ScheduleGroupSummary | AnyDoc] | None},
    total=False,
)

ListSchedulesOutput = TypedDict(
    "ListSchedulesOutput",
    {"NextToken": str | None, "Schedules": Sequence[ScheduleSummary | AnyDoc] | None},
    total=False,
)

Target = TypedDict(
    "Target",
    {
        "Arn": str | None,
        "RoleArn": str | None,
        "DeadLetterConfig": DeadLetterConfig | AnyDoc | None,
        "RetryPolicy": RetryPolicy | AnyDoc | None,
        "Input": str | None,
        "EcsParameters": EcsParameters | AnyDoc | None,
        "EventBridgeParameters": EventBridgeParameters | AnyDoc | None,
        "EventBridgePutEventsV2Parameters": EventBridgePutEventsV2Parameters | AnyDoc | None,
        "EventBridgePutRawEventsParameters": EventBridgePutRawEventsParameters | AnyDoc | None,
        "KinesisParameters": KinesisParameters | AnyDoc | None,
        "SageMakerPipelineParameters": SageMakerPipelineParameters | AnyDoc | None,
        "SqsParameters": SqsParameters | AnyDoc | None,
    },
    total=False,
)

FlexibleTimeWindow = TypedDict(
    "FlexibleTimeWindow", {"Mode": str | None, "MaximumWindowInMinutes": int | None}, total=False
)

ScheduleGroupSummary = TypedDict(
    "ScheduleGroupSummary",
    {
        "Arn": str | None,
        "Name": str | None,
        "State": str | None,
        "CreationDate": float | None,
        "LastModificationDate": float | None,
    },
    total=False,
)

ScheduleSummary = TypedDict(
    "ScheduleSummary",
    {
        "Arn": str | None,
        "Name": str | None,
        "GroupName": str | None,
        "State": str | None,
        "CreationDate": float | None,
        "LastModificationDate": float | None,
        "Target": TargetSummary | AnyDoc | None,
    },
    total=False,
)

DeadLetterConfig = TypedDict("DeadLetterConfig", {"Arn": str | None}, total=False)

RetryPolicy = TypedDict(
    "RetryPolicy", {"MaximumEventAgeInSeconds": int | None, "MaximumRetryAttempts": int | None}, total=False
)

EcsParameters = TypedDict(
    "EcsParameters",
    {
        "TaskDefinitionArn": str | None,
        "TaskCount": int | None,
        "LaunchType": str | None,
        "NetworkConfiguration": Any,
        "PlatformVersion": str | None,
        "Group": str | None,
        "CapacityProviderStrategy": Sequence[Any] | None,
        "EnableECSManagedTags": bool | None,
        "EnableExecuteCommand": bool | None,
        "PlacementConstraints": Sequence[Any] | None,
        "PlacementStrategy": Sequence[Any] | None,
        "PropagateTags": str | None,
        "ReferenceId": str | None,
        "Tags": Sequence[Mapping[str, Any]] | None,
    },
    total=False,
)

EventBridgeParameters = TypedDict(
    "EventBridgeParameters", {"DetailType": str | None, "Source": str | None}, total=False
)

EventBridgePutEventsV2Parameters = TypedDict(
    "EventBridgePutEventsV2Parameters", {"DetailType": str | None, "Source": str | None}, total=False
)

EventBridgePutRawEventsParameters = TypedDict(
    "EventBridgePutRawEventsParameters", {"Metadata": Mapping[str, Any] | None}, total=False
)

KinesisParameters = TypedDict("KinesisParameters", {"PartitionKey": str | None}, total=False)

SageMakerPipelineParameters = TypedDict(
    "SageMakerPipelineParameters", {"PipelineParameterList": Sequence[Any] | None}, total=False
)

SqsParameters = TypedDict("SqsParameters", {"MessageGroupId": str | None}, total=False)

TargetSummary = TypedDict("TargetSummary", {"Arn": str | None}, total=False)

type CreateScheduleResponse = CreateScheduleOutput
type DeleteScheduleResponse = Any
type GetScheduleResponse = GetScheduleOutput
type UpdateScheduleResponse = UpdateScheduleOutput
type CreateScheduleGroupResponse = CreateScheduleGroupOutput
type DeleteScheduleGroupResponse = Any
type GetScheduleGroupResponse = GetScheduleGroupOutput
type ListScheduleGroupsResponse = ListScheduleGroupsOutput
type ListSchedulesResponse = ListSchedulesOutput

create_schedule: Op[CreateScheduleRequest]
delete_schedule: Op[DeleteScheduleRequest]
get_schedule: Op[GetScheduleRequest]
update_schedule: Op[UpdateScheduleRequest]
create_schedule_group: Op[CreateScheduleGroupRequest]
delete_schedule_group: Op[DeleteScheduleGroupRequest]
get_schedule_group: Op[GetScheduleGroupRequest]
list_schedule_groups: Op[ListScheduleGroupsRequest]
list_schedules: Op[ListSchedulesRequest]
