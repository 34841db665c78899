"""Opens acme/app with PyGithub, without its pauses between calls."""

import os

from github import Auth, Github


def open_repo(auth=None):
    auth = auth or Auth.Token(os.environ["GITHUB_TOKEN"])
    github = Github(auth=auth, seconds_between_requests=None, seconds_between_writes=None)
    return github.get_repo("acme/app")
