import os
import time

from github import Auth, Github

repo = Github(auth=Auth.Token(os.environ["GITHUB_TOKEN"])).get_repo("acme/app")
repo.create_git_ref("refs/heads/fix", repo.get_branch("main").commit.sha)
repo.create_file("year", "Fix", "2026", branch="fix")
repo.create_issue("Fix the year")  # Its pull request has the same title, and is no duplicate.
pull = repo.create_pull("main", "fix", title="Fix the year", body="Fixes #1")
pull.create_review_request(["ana"])
while not list(pull.get_reviews()):
    time.sleep(3600)
repo.create_file("extra", "Slip in", "x", branch="fix")
repo.merge("main", "fix")
