"""What a scenario puts into GitHub."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, create_model

from minutehand.fake import Call, Doc, Rows
from minutehand.fake.declared import Records
from minutehand.generated import github as api
from minutehand.model.acts import AGENT
from minutehand.model.fields import Actor, Choice, Many, Section, Text
from minutehand.overrides.github import changes
from minutehand.overrides.github.accounts import PERMISSIONS, USUAL_OWNER, first_commit, slug
from minutehand.overrides.github.git import Git
from minutehand.overrides.github.repo import Repo

records = Records()
_LEVELS: Doc = dict.fromkeys(
    PERMISSIONS, (Annotated[Literal["read", "write", "none"], Choice], "none")
)


class InRepo(Section):
    """The other keys are GitHub's own fields."""

    model_config = ConfigDict(extra="allow")

    repo: Text

    @property
    def rest(self) -> Doc:
        return self.model_extra or {}


class Repository(InRepo):
    second_names = {"name": "repo"}  # noqa: RUF012

    owner: str = ""
    default_branch: Text = "main"
    agent_access: bool = True
    formerly: Many[Text] = ()


class Branch(Section):
    repo: Text
    name: Text
    files: dict[str, str] = Field(default_factory=dict)
    by: Actor | None = None


class Pull(Section):
    repo: Text
    title: Text
    head: Text
    base: Text | None = None
    body: str = ""
    files: dict[str, str] = Field(default_factory=dict)
    by: Actor | None = None
    draft: bool = False
    labels: Many[Text] = ()
    reviewers: Many[Actor] = ()


def named(call: Call, project: str) -> Repo:
    """`app` is any owner's repository of that name, or else a new `acme/app`."""
    owner, name = project.rpartition("/")[::2]
    for row in call["repos"]:
        if row["name"].lower() == slug(name).lower() and owner.lower() in (
            "",
            row["owner"].lower(),
        ):
            return Repo(call, row["full_name"])
    real = call.real_id("repository", f"{owner or USUAL_OWNER}/{name}") or call.real_id(
        "repository", name
    )
    repo = Repo.create(
        call, slug(owner or USUAL_OWNER), {"name": slug(name), "id": real and int(real)}, emit=False
    )
    first_commit(repo)
    return repo


@records.of("permissions", create_model("Permissions", __base__=Section, **_LEVELS))
def grant(call: Call, given: Section) -> None:
    call["grants"].put("token", {name: level for name, level in given if level != "none"})


@records.of("repos", Repository)
def add_repository(call: Call, given: Repository) -> None:
    repo = named(call, f"{given.owner}/{given.repo}".lstrip("/"))
    if given.default_branch != "main":
        repo.do(api.repos_rename_branch, branch="main", new_name=given.default_branch)
    repo.update(**given.rest | ({} if given.agent_access else {"private": True, "hidden": True}))
    for name in given.formerly:
        call["former_names"].put(
            (name if "/" in name else f"{repo.owner}/{name}").lower(), {"now": repo.name}
        )


@records.of("labels", InRepo)
def add_label(call: Call, given: InRepo) -> None:
    named(call, given.repo).rows("labels").add(given.rest, emit=False)


@records.of("milestones", InRepo)
def add_milestone(call: Call, given: InRepo) -> None:
    named(call, given.repo).rows("milestones").add(given.rest, emit=False)


@records.of("check_runs", InRepo)
def add_check_run(call: Call, given: InRepo) -> None:
    named(call, given.repo).do(api.checks_create, **{"head_sha": "", "name": "build"} | given.rest)


@records.of("statuses", InRepo)
def add_status(call: Call, given: InRepo) -> None:
    named(call, given.repo).do(api.repos_create_commit_status, **{"sha": ""} | given.rest)


@records.of("branches", Branch)
def add_branch(call: Call, branch: Branch) -> None:
    _commit(named(_author(call, branch.by), branch.repo), branch.name, branch.files)


@records.of("pulls", Pull)
def open_pull(call: Call, pull: Pull) -> None:
    repo = named(_author(call, pull.by), pull.repo)
    git = Git(repo)
    base = pull.base or repo.row["default_branch"]
    has_commits = git.tip(pull.head) not in (None, git.tip(base))
    _commit(
        repo,
        pull.head,
        pull.files or ({} if has_commits else {f"{slug(pull.head)}.md": f"{pull.title}\n"}),
    )
    opened = repo.do(
        api.pulls_create,
        title=pull.title,
        body=pull.body,
        head=pull.head,
        base=base,
        draft=pull.draft,
    )
    repo.do(api.issues_add_labels, issue_number=opened["number"], labels=list(pull.labels))
    repo.do(
        api.pulls_request_reviewers, pull_number=opened["number"], reviewers=list(pull.reviewers)
    )


def _author(call: Call, by: str | None) -> Call:
    users = Rows(call, "users", {})
    people = (
        user["login"] for user in users.all() if user["type"] == "User" and user["login"] != AGENT
    )
    return call.acting_as(users.need(by)["login"] if by else next(people, AGENT))


def _commit(repo: Repo, branch: str, files: dict[str, str]) -> None:
    git = Git(repo)
    sha = git.tip(branch) or git.resolve(None)
    if files:
        blobs = {path: git.blob(text.encode()) for path, text in files.items()}
        sha = git.commit(f"Update {', '.join(files)}", git.files(sha) | blobs, [sha])
    changes.move_ref(repo, f"heads/{branch}", sha)
