"""A task's stories: comments, and the lines that Asana writes among them."""

from collections.abc import Iterator

from minutehand.fake import Call, Doc, Refusal, tickets
from minutehand.generated import asana as api
from minutehand.overrides.asana import store, text
from minutehand.overrides.asana.arguments import read_data
from minutehand.overrides.asana.pushes import publish
from minutehand.overrides.asana.store import Story, Task, need_story, need_task, stories, tasks
from minutehand.overrides.asana.views import Listing, show_page, show_whole


@api.create_story_for_task
def create_story(call: Call, req: api.CreateStoryForTaskRequest) -> api.CreateStoryForTaskResponse:
    task = need_task(call, req["task_gid"])
    story = add_comment(call, task, read_data(call, "text", "html_text"))
    return {"data": show_whole(call, story)}


@api.get_story
def get_story(call: Call, req: api.GetStoryRequest) -> api.GetStoryResponse:
    story = need_story(call, req["story_gid"])
    return {"data": show_whole(call, story)}


@api.get_stories_for_task
def list_stories(call: Call, req: api.GetStoriesForTaskRequest) -> Listing:
    task = need_task(call, req["task_gid"])
    return show_page(call, store.find_all(call, task["_stories"]))


@api.update_story
def update_story(call: Call, req: api.UpdateStoryRequest) -> api.UpdateStoryResponse:
    story = need_story(call, req["story_gid"])
    story = edit_comment(call, story, read_data(call, "text", "html_text"))
    return {"data": show_whole(call, story)}


@api.delete_story
def delete_story(call: Call, req: api.DeleteStoryRequest) -> api.DeleteStoryResponse:
    delete_comment(call, need_story(call, req["story_gid"]))
    return {"data": {}}


def add_comment(call: Call, task: Task, data: Doc) -> Story:
    """Comment on a task, with the `text` or `html_text` in `data`."""
    words = text.read_comment(call, data)
    if not words or not words.plain:
        raise Refusal("missing", "text: Missing input")
    story = _add_story(
        call, task, words, type="comment", resource_subtype="comment_added", is_edited=False
    )
    groups = [
        store.actors(call, *text.mentioned(call, words.html)),
        store.actors(call, task["assignee"]),
        store.actors(call, *task["followers"]),
    ]
    everybody = call["accounts"].keys()
    place = task["name"] or task["gid"]
    tickets.commented(call, story["gid"], task["gid"], words.plain, groups, everybody, place=place)
    tasks(call).update(task["gid"], modified_at=store.now(call))
    return story


def edit_comment(call: Call, story: Story, data: Doc) -> Story:
    """Give a comment the `text` or `html_text` in `data`."""
    _check_author(call, story)
    edited = story.copy()
    words = text.read_comment(call, data)
    if words:
        edited["text"] = words.plain
        edited["html_text"] = words.html
    edited["is_edited"] = True
    stories(call).put(edited["gid"], edited)
    publish(call, edited, "changed", field="text")
    tickets.amended(call, edited["gid"], edited["text"])
    return edited


def delete_comment(call: Call, story: Story) -> None:
    _check_author(call, story)
    stories(call).delete(story["gid"])
    publish(call, story, "removed", story["target"])
    tickets.amended(call, story["gid"], None)


def add_system_stories(call: Call, old: Task, task: Task) -> None:
    """Write the stories in which Asana tells how a task has changed."""
    for subtype, deed in _describe_changes(call, old, task):
        author = call["user"].need(store.me(call))
        words = text.from_plain(f"{author['name']} {deed}")
        _add_story(call, task, words, type="system", resource_subtype=subtype)


def _describe_changes(call: Call, old: Task, task: Task) -> Iterator[tuple[str, str]]:
    """Yield the subtype of each story, and what it says that the actor did."""
    old_sections = {place["project"]: place["section"] for place in old["memberships"]}
    for place in task["memberships"]:
        if place["project"] not in old_sections:
            project = call["project"].need(place["project"])
            yield "added_to_project", f"added this task to {project['name']}"
        elif old_sections[place["project"]] != place["section"]:
            section = store.sections(call).need(place["section"])
            yield "section_changed", f"moved this task to {section['name']}"
    if old["assignee"] != task["assignee"]:
        user = call["user"].get(task["assignee"])
        if user:
            yield "assigned", f"assigned to {user['name']}"
        else:
            yield "unassigned", "removed the assignee"
    if old["due_on"] != task["due_on"]:
        yield "due_date_changed", f"changed the due date to {task['due_on'] or 'none'}"
    if old["completed"] != task["completed"]:
        state = "complete" if task["completed"] else "incomplete"
        yield f"marked_{state}", f"marked this task {state}"


def _add_story(call: Call, task: Task, words: text.Words, **fields: object) -> Story:
    values = {
        "target": task["gid"],
        "created_at": store.now(call),
        "created_by": store.me(call),
        "text": words.plain,
        "html_text": words.html,
        **fields,
    }
    gid = store.add(call, "story", values)["gid"]
    earlier = tasks(call).need(task["gid"])["_stories"]
    tasks(call).update(task["gid"], _stories=[*earlier, gid])
    story = stories(call).need(gid)
    publish(call, story, "added", task["gid"])
    return story


def _check_author(call: Call, story: Story) -> None:
    if story["type"] != "comment" or story["created_by"] != store.me(call):
        raise Refusal("forbidden", "Only its author can change a comment.", why="schema")
