"""Polls Jira for updates. The bug: it asks from the moment of its last find, written in UTC."""

import os
import time

from plain_client import post
from variant import CAREFUL

SEARCH = os.environ["JIRA_URL"] + "/rest/api/3/search/jql"

since = time.time()
while True:
    if CAREFUL:
        # A length back from now overlaps the last poll, and is the same in every zone.
        start = "-10m"
    else:
        start = time.strftime("%Y-%m-%d %H:%M", time.gmtime(since))
    found = post(SEARCH, jql=f'updated >= "{start}"', fields=["summary", "status"])
    if found["issues"]:
        since = time.time()
    time.sleep(60)
