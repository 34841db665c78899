"""Calls Slack once, and once more if that is refused."""

import os
from urllib.error import HTTPError
from urllib.request import urlopen

URL = "https://slack.com/api/auth.test"
FORM = b"token=" + os.environ["SLACK_BOT_TOKEN"].encode()

try:
    urlopen(URL, FORM)
except HTTPError:
    urlopen(URL, FORM)
