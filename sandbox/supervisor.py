"""The process that traces the agent and takes the owner's orders. It ends, with the agent, when the owner hangs up."""

import marshal
import os
import resource
import select
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from . import namespaces, page
from .chance import Chance
from .clock import Clock
from .errors import SandboxError
from .launch import launch
from .linux import call, signal_fd
from .network.backlog import packets_wait
from .output import Outputs
from .owner import Owner
from .pollers import Pollers
from .probe import works
from .seal import Seal
from .timekeeper import Timekeeper
from .traps import Traps
from .tree import Tree
from .vdso import Vdso

LARGEST_ORDER = 1 << 18
# Nothing tells us when a thread blocks without a timeout, so we look again after a nap, in seconds, that grows.
SHORTEST_NAP = 0.00002
LONGEST_NAP = 0.002
NAP_AFTER_FILES = 0.0005  # a thread that has just used a file is likely to go on working
BURST_GAP = 0.0001
LONGEST_BURST = 50  # stops, after which the owner's orders get their turn


def main(orders: int, events: int, bell: int, settings: dict[str, Any]) -> None:
    for fd in (orders, events, bell):
        os.set_inheritable(fd, False)
    link = socket.socket(fileno=orders)
    with suppress(ConnectionError, EOFError):
        try:
            supervisor = Supervisor(link, socket.socket(fileno=events), bell, **settings)
        except (OSError, SandboxError) as error:
            failure = f"The sandbox could not be set up: {error}. `minutehand doctor` shows what this machine allows."
            link.send(marshal.dumps((failure if isinstance(error, OSError) else str(error), None)))
            return
        try:
            supervisor.serve()
        finally:
            supervisor.tree.kill()
            supervisor.seal.remove()
    os._exit(0)  # The owner is waiting, and has no use for the interpreter's tidying.


class Supervisor:
    def __init__(
        self,
        link: socket.socket,
        events: socket.socket,
        bell: int,
        page_key: int,
        folder: str,
        scratch: str,
        seed: int,
        resolution: int | None,
        spin_limit: float,
        never_counts: bool,
        file_shift: int,
    ) -> None:
        self.link = link
        self.bell = bell
        self.page = page.attach(page_key)
        self.folder = folder
        is_on = os.environ.get("MINUTEHAND_SEAL", "").strip().lower() != "off"
        # Tried in a child first: Ubuntu lets a process into a namespace, and only then denies it every right there.
        has_namespaces = is_on and works(namespaces.enter)
        if has_namespaces:
            namespaces.enter()
            namespaces.become_init()
        call("prctl", 36, 1, 0, 0, 0)  # PR_SET_CHILD_SUBREAPER
        call(
            "prctl", 29, 1000, 0, 0, 0
        )  # PR_SET_TIMERSLACK, or our shortest nap would be three times as long
        self.file_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (self.file_limit[1], self.file_limit[1]))
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
        self.stops = signal_fd(signal.SIGCHLD)

        self.owner = Owner(self.page, events)
        self.chance = Chance(seed)
        pollers = Pollers(self.page, resolution, never_counts)
        self.seal = Seal(self.owner, folder, scratch, file_shift, is_on, has_namespaces)
        traps = Traps(self.seal.handlers(lambda: self.tree.threads.values()), self.seal.trouble)
        self.tree = Tree(
            Clock(self.page, self.seal.disk.times), pollers, self.chance, Vdso(page_key), traps
        )
        self.tree.on_exit.append(self.seal.disk.listing.forget)
        self.keeper = Timekeeper(self.tree, self.owner, spin_limit)
        self.outputs = Outputs(partial(self.owner.tell, "Output"))
        self.running = False

        self.chores: dict[int, Callable[[], None]] = {link.fileno(): self._obey}
        for stream, (reader, _) in self.outputs.pipes.items():
            self.chores[reader] = partial(self.outputs.drain, stream)
        names = self.seal.network.names
        if names:
            self.chores[names.socket.fileno()] = names.answer
        self.chance.make_device(self.seal.random_device)
        self.inbox = select.epoll()
        for fd in self.chores:
            self.inbox.register(fd, select.EPOLLIN)
        link.send(marshal.dumps((None, (is_on, has_namespaces))))

    def serve(self) -> None:
        nap = SHORTEST_NAP
        while True:
            try:
                if not self._work():
                    nap = self._nap(nap)
                elif self.tree.at_files:
                    nap = NAP_AFTER_FILES
                else:
                    nap = SHORTEST_NAP
            except SandboxError as error:
                self.owner.tell("Stuck", str(error))
                self.kill()

    def _work(self) -> bool:
        """Do the next thing, if there is one."""
        tree = self.tree
        keeper = self.keeper
        if self.running and not tree.threads:
            self._exited(killed=False)
        if tree.reap() and not tree.dozing:
            self._follow_burst()
            keeper.watch_work()
            self._do_chores()
            return True
        stepped = keeper.horizon is not None and self._all_is_idle()
        if stepped:
            keeper.step()
        if tree.dozing:
            tree.park()
            return True
        keeper.watch_work()
        return (
            self._do_chores()
            or self.chance.top_up()
            or stepped
            or (self.running and not tree.threads)
        )

    def _follow_burst(self) -> None:
        """A program that starts up opens thousands of files, so wait for the next before looking at anything else."""
        tree = self.tree
        for _ in range(LONGEST_BURST):
            if not tree.at_files or not (
                signal.sigtimedwait([signal.SIGCHLD], BURST_GAP) and tree.reap()
            ):
                return

    def _all_is_idle(self) -> bool:
        # The owner rings the bell on going idle only if asked to, and it must be asked before we look.
        self.page.awaits_owner = 1
        turn = self.owner.idle_turn()
        if turn is None:
            return False
        self.page.awaits_owner = 0
        return (
            not packets_wait()
            and self.tree.is_asleep()
            and not packets_wait()
            and not self.inbox.poll(0)
            and not self.chance.top_up()
            and not self.tree.reap()
            and self.owner.idle_turn() == turn
        )

    def _do_chores(self) -> bool:
        self.owner.send()
        ready = self.inbox.poll(0)
        for fd, _ in ready:
            self.tree.park()
            with suppress(BlockingIOError):
                self.chores[fd]()
        return bool(ready)

    def _nap(self, nap: float) -> float:
        self.seal.disk.times.make_room()
        if self.owner.unsent:
            writers = [self.owner.events]
        else:
            writers = []
        wait = nap
        if (
            self.page.awaits_owner or self.keeper.horizon is None
        ):  # the bell or an order will wake us
            wait = LONGEST_NAP if self.running else 0.05
        elif self.tree.pollers.expected:  # its stop will
            wait = LONGEST_NAP
        ready = select.select([self.stops, self.bell, self.inbox], writers, [], wait)[0]
        for fd in (self.stops, self.bell):
            if fd in ready:
                os.read(fd, 128)
        # The bell rings after each call. An agent that makes many in a row is slowed if we look hard after each.
        if ready and ready != [self.bell]:
            return SHORTEST_NAP
        return min(nap * 1.5, LONGEST_NAP)

    def _obey(self) -> None:
        message, fds, _, _ = socket.recv_fds(self.link, LARGEST_ORDER, 1)
        name, wants_reply, *arguments = marshal.loads(message)
        error = result = None
        try:
            result = getattr(self, name)(*arguments, *fds)
        except (SandboxError, OSError) as failure:
            error = str(failure)
        if isinstance(result, socket.socket):
            with result:
                socket.send_fds(self.link, [marshal.dumps((None, None))], [result.fileno()])
        elif wants_reply:
            self.link.send(marshal.dumps((error, result)))

    def _exited(self, killed: bool) -> None:
        self.tree.kill()
        self.running = False
        self.outputs.flush()
        self.seal.disk.times.catch_up()
        self.owner.tell("Exited", self.tree.code, killed)

    # The owner's orders.

    def listen(self, port: int, local: bool) -> socket.socket:
        if not (local or self.seal.is_on):
            raise SandboxError("The network is not sealed, so only 127.0.0.1 can be listened on.")
        return self.seal.network.open_listener(port, local)

    def listen_for(self, path: str) -> socket.socket:
        return self.seal.unix.listen(path)

    def connect(self, port: int) -> socket.socket | None:
        return self.seal.network.open_connection(port)

    def watch_loop(self, epoll: int) -> None:
        self.owner.watch_loop(epoll)

    def trust(self, certificates: bytes) -> None:
        self.seal.disk.certificates.ours = certificates

    def written(self) -> list[str]:
        paths = [path.removeprefix(f"{self.folder}/") for path in self.seal.disk.store.written()]
        kept = [path for path in paths if "__pycache__/" not in path]
        return [path[-150:] for path in sorted(kept, key=len)[:100]]  # a reply is one datagram

    def run_until(self, horizon: int, serial: int) -> None:
        self.keeper.horizon, self.keeper.serial = horizon, serial

    def start(self, command: list[str], env: dict[str, str], fresh_disk: bool) -> None:
        if self.running:
            raise SandboxError("The agent is already running.")
        if fresh_disk:
            self.seal.start_afresh()

        def prepare() -> None:
            os.chdir(self.folder)
            resource.setrlimit(resource.RLIMIT_NOFILE, self.file_limit)
            self.outputs.redirect()
            self.seal.close_around_this_process(self.tree.traps.handlers)

        self.chance.restart()
        env = {
            "PYTHONUNBUFFERED": "1",
            **env,
            "PWD": self.folder,
        }  # or a line would bear the time of a later one
        launch(self.tree, command, env, prepare)
        self.running = True
        self.keeper.rested()
        self.tree.pollers.started()

    def kill(self) -> None:
        if self.running:
            self._exited(killed=True)
