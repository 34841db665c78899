"""The agent's process, in its sandbox. This imports little, so that the agent can start while the rest loads."""

import os
import shutil
import socket
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from minutehand.engine.options import Options
from minutehand.engine.pushes.secrets import inbound_environment
from minutehand.files.agent_file.model_script import dummy_keys
from minutehand.files.scenario.memory import STORE_PATH
from minutehand.files.setting import Setting
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event
from minutehand.model.moments import to_ns
from minutehand.proxy.authority import Authority
from minutehand.proxy.environment import client_environment
from minutehand.record.folder import RunFolder
from minutehand.record.locks import scratch_folder
from minutehand.router.catalog import Catalog
from minutehand.sandbox.box import Sandbox, SandboxError
from minutehand.telemetry.spans import exporter_environment

_LEAST_ROOM = 64 * 1024


class Agent:
    def __init__(
        self,
        setting: Setting,
        catalog: Catalog,
        shelf: RunFolder,
        options: Options,
        resumes_at: Event | None = None,
        file_shift: int | None = None,
    ) -> None:
        """An agent that `resumes_at` a checkpoint starts then, and draws other random numbers than the first did.

        `file_shift` leads from the real times of files to simulated ones. One that is played back keeps its parent's.
        """
        self.command: Sequence[str] = options.command or setting.agent.command
        if not self.command:
            raise CannotRun(
                "There is no command to run. Put it after `--`, or under `command` in the agent file."
            )
        self._cron = setting.agent.cron
        secrets = inbound_environment(setting, catalog)
        shelf.prepare()
        self.authority = Authority(shelf.folder / "authority")
        scenario = setting.scenario
        if file_shift is None:
            self.file_shift = to_ns(scenario.starts_at) - time.time_ns()
        else:
            self.file_shift = file_shift
        with ExitStack() as stack:
            self._scratch = scratch = stack.enter_context(scratch_folder())
            # So that an interpreter without our package can import `minutehand.agent`.
            library = scratch / "library"
            library.mkdir()
            (library / "minutehand").symlink_to(Path(__file__).parents[2])
            try:
                self.box = box = Sandbox(
                    options.folder,
                    scratch,
                    to_ns(resumes_at.at if resumes_at else scenario.starts_at),
                    scenario.seed + (to_ns(resumes_at.at) if resumes_at else 0),
                    None if options.resolution is None else round(options.resolution * 1e9),
                    options.spin_limit,
                    setting.agent.never_counts_sleeps,
                    self.file_shift,
                )
                stack.callback(box.close)
                # These come first, or the free port that the proxy gets could be one of theirs.
                if box.isolation.sealed:
                    bridged = _bridged(setting, box)
                else:
                    bridged = ()
                self.reached = {place: stack.enter_context(listener) for place, listener in bridged}
                if box.isolation.sealed:
                    direct = [box.listen(443), box.listen(80)]
                else:
                    direct = []
                self.listeners = [
                    stack.enter_context(one) for one in (box.listen(0, local=True), *direct)
                ]
                self.proxy_port: int = self.listeners[0].getsockname()[1]
                if options.proxy_host and box.isolation.sealed:
                    self.listeners.append(stack.enter_context(box.listen(self.proxy_port)))
                box.trust(self.authority.bundle)
            except SandboxError as error:
                raise CannotRun(str(error)) from None
            self._cleanup = stack.pop_all()
        proxy_url = f"http://{options.proxy_host or '127.0.0.1'}:{self.proxy_port}"
        self.environment = {
            "TZ": "UTC",
            "PYTHONUNBUFFERED": "1",
            **os.environ,
            **catalog.environment(),
            **dummy_keys(setting.agent.model),
            **client_environment(self.authority.bundle, proxy_url),
            **standing_environment(),
            **secrets,
            **exporter_environment(f"http://127.0.0.1:{self.proxy_port}"),
            "MINUTEHAND_STORE": f"http://127.0.0.1:{self.proxy_port}{STORE_PATH}",
            **setting.agent.env,
        }
        paths = filter(None, (self.environment.get("PYTHONPATH"), str(library)))
        self.environment["PYTHONPATH"] = os.pathsep.join(paths)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        self._cleanup.close()
        if isinstance(error, SandboxError):
            raise CannotRun(str(error)) from None

    def check_disk(self) -> None:
        """What an agent does once its writes fail is not held against it."""
        disk = shutil.disk_usage(self._scratch)
        if disk.total and disk.free < _LEAST_ROOM:
            place = self._scratch.parent
            raise CannotRun(
                f"The disk that holds the agent's files, {place}, is full. Make room, or set TMPDIR."
            )

    def start(self, *, fresh_disk: bool = False, woken: bool = False) -> None:
        """A cron job does not run merely because its machine has come up."""
        if self._cron and not woken:
            command = ("true",)
        else:
            command = self.command
        try:
            self.box.start(command, self.environment, fresh_disk=fresh_disk)
        except SandboxError as error:
            raise CannotRun(str(error)) from None


def _bridged(setting: Setting, box: Sandbox) -> Iterator[tuple[int, socket.socket]]:
    """A listener for each place in `reach` that needs one. The web's own ports have the proxy's."""
    places = {
        (reach.port, reach.is_local, reach.socket): place
        for place, reach in enumerate(setting.agent.reach)
    }
    for (port, local, path), place in places.items():
        if path:
            yield place, box.listen_for(path)
        elif port and (local or port not in (80, 443)):
            yield place, box.listen(port, local)


def standing_environment() -> dict[str, str]:
    """The last two keep cloud SDKs from looking for a metadata server."""
    return {"MINUTEHAND_ON": "1", "AWS_EC2_METADATA_DISABLED": "true", "NO_GCE_CHECK": "true"}
