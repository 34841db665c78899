"""Groups of schedules."""

from minutehand.fake import Call, Refusal
from minutehand.generated import scheduler as api
from minutehand.overrides.scheduler import store


@api.create_schedule_group
def create_group(
    call: Call, req: api.CreateScheduleGroupRequest
) -> api.CreateScheduleGroupResponse:
    name = req["Name"]
    if name in store.all_groups(call):
        raise Refusal("conflict", f"Schedule group {name} already exists.")
    group = store.new_group(call, name, created=call.now.timestamp())
    store.custom_groups(call).put(name, group)
    return {"ScheduleGroupArn": group["Arn"]}


@api.get_schedule_group
def get_group(call: Call, req: api.GetScheduleGroupRequest) -> api.GetScheduleGroupResponse:
    return {**store.need_group(call, req["Name"])}


@api.list_schedule_groups
def list_groups(call: Call, req: api.ListScheduleGroupsRequest) -> api.ListScheduleGroupsResponse:
    prefix = req.get("NamePrefix", "")
    groups = store.all_groups(call).values()
    page = call.page(group for group in groups if group["Name"].startswith(prefix))
    return {"ScheduleGroups": [{**group} for group in page.items]}


@api.delete_schedule_group
def delete_group(call: Call, req: api.DeleteScheduleGroupRequest) -> None:
    name = req["Name"]
    if name == store.DEFAULT_GROUP:
        raise Refusal("invalid", "The default schedule group cannot be deleted.")
    for schedule in store.schedules_in(call, name):
        store.remove_schedule(call, schedule)
    store.custom_groups(call).delete(name)
