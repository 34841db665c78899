"""A real `minutehand view`, and a real Chromium that can reach nothing else."""

import json
import shutil
import subprocess
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.agents import MINUTEHAND

CHROMIUM = shutil.which("chromium")


@contextmanager
def viewing(state, *flags):
    command = [*MINUTEHAND, "view", "--port", "0", "--state", state, "--json", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            yield json.loads(server.stdout.readline())["url"]
        finally:
            server.terminate()
    assert server.returncode == 0


@contextmanager
def chromium():
    flags = [
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        "--no-proxy-server",
        "--disable-gpu",
    ]
    with (
        sync_playwright() as driver,
        driver.chromium.launch(executable_path=CHROMIUM, args=flags) as browser,
    ):
        yield browser
