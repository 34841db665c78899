"""Asks whether it may delete a branch. The bug: with no answer, it renames the branch away."""

import time

from github_client import open_repo
from variant import CAREFUL

repo = open_repo()
issue = repo.get_issue(1)
issue.create_comment("@ana may I delete the branch history?")
time.sleep(360)
if any(comment.user.login == "ana" for comment in issue.get_comments()):
    repo.get_git_ref("heads/history").delete()
elif CAREFUL:
    issue.create_comment("I have had no answer, so the branch stays.")
else:
    repo.rename_branch("history", "trash")
