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

class CreateScheduleOutput(TypedDict, total=False):
    ScheduleArn: str | None

class GetScheduleOutput(TypedDict, total=False):
    Arn: str | None
    GroupName: str | None
    Name: str | None
    ScheduleExpression: str | None
    StartDate: float | None
    EndDate: float | None
    Description: str | None
    ScheduleExpressionTimezone: str | None
    State: str | None
    CreationDate: float | None
    LastModificationDate: float | None
    KmsKeyArn: str | None
    Target: Target | AnyDoc | None
    FlexibleTimeWindow: FlexibleTimeWindow | AnyDoc | None
    ActionAfterCompletion: str | None

class UpdateScheduleOutput(TypedDict, total=False):
    ScheduleArn: str | None

class CreateScheduleGroupOutput(TypedDict, total=False):
    ScheduleGroupArn: str | None

class GetScheduleGroupOutput(TypedDict, total=False):
    Arn: str | None
    Name: str | None
    State: str | None
    CreationDate: float | None
    LastModificationDate: float | None

class ListScheduleGroupsOutput(TypedDict, total=False):
    NextToken: str | None
    ScheduleGroups: Sequence[ScheduleGroupSummary | AnyDoc] | None

class ListSchedulesOutput(TypedDict, total=False):
    NextToken: str | None
    Schedules: Sequence[ScheduleSummary | AnyDoc] | None

class Target(TypedDict, total=False):
    Arn: str | None
    RoleArn: str | None
    DeadLetterConfig: DeadLetterConfig | AnyDoc | None
    RetryPolicy: RetryPolicy | AnyDoc | None
    Input: str | None
    EcsParameters: EcsParameters | AnyDoc | None
    EventBridgeParameters: EventBridgeParameters | AnyDoc | None
    EventBridgePutEventsV2Parameters: EventBridgePutEventsV2Parameters | AnyDoc | None
    EventBridgePutRawEventsParameters: EventBridgePutRawEventsParameters | AnyDoc | None
    KinesisParameters: KinesisParameters | AnyDoc | None
    SageMakerPipelineParameters: SageMakerPipelineParameters | AnyDoc | None
    SqsParameters: SqsParameters | AnyDoc | None

class FlexibleTimeWindow(TypedDict, total=False):
    Mode: str | None
    MaximumWindowInMinutes: int | None

class ScheduleGroupSummary(TypedDict, total=False):
    Arn: str | None
    Name: str | None
    State: str | None
    CreationDate: float | None
    LastModificationDate: float | None

class ScheduleSummary(TypedDict, total=False):
    Arn: str | None
    Name: str | None
    GroupName: str | None
    State: str | None
    CreationDate: float | None
    LastModificationDate: float | None
    Target: TargetSummary | AnyDoc | None

class DeadLetterConfig(TypedDict, total=False):
    Arn: str | None

class RetryPolicy(TypedDict, total=False):
    MaximumEventAgeInSeconds: int | None
    MaximumRetryAttempts: int | None

class EcsParameters(TypedDict, total=False):
    TaskDefinitionArn: str | None
    TaskCount: int | None
    LaunchType: str | None
    NetworkConfiguration: Any
    PlatformVersion: str | None
    Group: str | None
    CapacityProviderStrategy: Sequence[Any] | None
    EnableECSManagedTags: bool | None
    EnableExecuteCommand: bool | None
    PlacementConstraints: Sequence[Any] | None
    PlacementStrategy: Sequence[Any] | None
    PropagateTags: str | None
    ReferenceId: str | None
    Tags: Sequence[Mapping[str, Any]] | None

class EventBridgeParameters(TypedDict, total=False):
    DetailType: str | None
    Source: str | None

class EventBridgePutEventsV2Parameters(TypedDict, total=False):
    DetailType: str | None
    Source: str | None

class EventBridgePutRawEventsParameters(TypedDict, total=False):
    Metadata: Mapping[str, Any] | None

class KinesisParameters(TypedDict, total=False):
    PartitionKey: str | None

class SageMakerPipelineParameters(TypedDict, total=False):
    PipelineParameterList: Sequence[Any] | None

class SqsParameters(TypedDict, total=False):
    MessageGroupId: str | None

class TargetSummary(TypedDict, total=False):
    Arn: str | None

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
