"""Ends at once, and leaves a scratch folder that holds a shut folder and a link to elsewhere."""

import os

from minutehand.record.locks import scratch_folder

with scratch_folder() as folder:
    (folder / "work" / "work").mkdir(0, parents=True)
    (folder / "library").symlink_to(os.getcwd())
    os._exit(0)
