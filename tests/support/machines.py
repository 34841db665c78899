"""Runs a test on each kind of machine that users have, in a network of its own with nothing but loopback."""

import ctypes
import errno
import fcntl
import inspect
import os
import socket
import stat
import struct
import sys
import tempfile
import traceback
import warnings
from dataclasses import dataclass
from pathlib import Path

import pytest

from minutehand.sandbox import linux
from minutehand.sandbox.arch import ARM
from minutehand.sandbox.disk.store import remove_tree
from minutehand.sandbox.isolation import seccomp
from minutehand.sandbox.namespaces import give_up_rights
from minutehand.sandbox.network.namespace import SIOCSIFFLAGS, UP_AND_RUNNING

ROOT = Path(__file__).parents[2]
USER = 64001
SECOND_GROUP = 64002
BIND = 0x1000

# The numbers of system calls.
UNSHARE = 97 if ARM else 272
LANDLOCK = 444


@dataclass(frozen=True)
class Machine:
    is_root: bool
    has_namespaces: bool
    has_landlock: bool = True


MACHINES = {
    "root": Machine(is_root=True, has_namespaces=True),
    "laptop": Machine(is_root=False, has_namespaces=True),
    "container": Machine(is_root=True, has_namespaces=False, has_landlock=False),
    "ci_runner": Machine(is_root=False, has_namespaces=False),
}


def on_each_machine(test=None, *, only=tuple(MACHINES)):
    """Run a test once on each kind of machine, in a child process.

    The test gets `top`, an empty folder of its user's that holds `home` and `work`, and may take `machine`.
    """
    if not test:
        return lambda test: on_each_machine(test, only=only)
    wanted = inspect.signature(test).parameters

    @pytest.mark.parametrize("name", only)
    def run(name, **others):
        machine = MACHINES[name]
        if machine.is_root and os.getuid():
            pytest.skip("only root can play root")
        top = Path(tempfile.mkdtemp(prefix="minutehand-test-"))
        offered = {"top": top, "machine": machine, **others}
        arguments = {key: value for key, value in offered.items() if key in wanted}

        def work():
            _become(machine, top)
            test(**arguments)

        try:
            failure = _in_a_child(work)
        finally:
            remove_tree(str(top))
        if failure:
            pytest.fail(failure, pytrace=False)

    # pytest reads the signature to find which fixtures to pass.
    fixtures = [key for key in wanted if key not in ("top", "machine")]
    parameters = [
        inspect.Parameter(key, inspect.Parameter.KEYWORD_ONLY) for key in ("name", *fixtures)
    ]
    run.__signature__ = inspect.Signature(parameters)
    return run


def forbid(*calls):
    """From now on these system calls fail, as under a container's profile."""
    instruction = struct.Struct("HBBI")
    program = [instruction.pack(seccomp.LOAD, 0, 0, seccomp.NUMBER_AT)]
    for number in calls:
        program.append(instruction.pack(seccomp.JUMP_IF_EQUAL, 0, 1, number))
        program.append(instruction.pack(seccomp.RETURN, 0, 0, seccomp.SUCCEED | errno.EPERM))
    program.append(instruction.pack(seccomp.RETURN, 0, 0, seccomp.ALLOW))
    code = ctypes.create_string_buffer(b"".join(program))
    header = struct.pack("HQ", len(program), ctypes.addressof(code))
    linux.prctl(linux.PR_SET_NO_NEW_PRIVS, 1)
    linux.call("prctl", linux.PR_SET_SECCOMP, seccomp.FILTER_MODE, header, 0, 0)


def _in_a_child(work):
    """Call a function in a child process. Returns how it failed, or nothing."""
    reader, writer = os.pipe()
    with warnings.catch_warnings(action="ignore"):  # about the threads of pytest-xdist
        child = os.fork()
    if not child:
        try:
            work()
            os._exit(0)
        except BaseException:
            os.write(writer, traceback.format_exc().encode())
        finally:
            os._exit(1)
    os.close(writer)
    with open(reader) as report:
        failure = report.read()
    _, status = os.waitpid(child, 0)
    if status and not failure:
        return f"The test's process ended with status {status}."
    return failure


def _become(machine, top):
    """Give this process a network of its own, and the user and the limits of a machine."""
    if os.getuid():
        _enter_as_this_user()
    else:
        os.unshare(os.CLONE_NEWNET | os.CLONE_NEWNS)
        linux.mount("", "/", flags=linux.RECURSIVE | linux.PRIVATE)
    with socket.socket() as control:
        fcntl.ioctl(control, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", UP_AND_RUNNING))
    if not os.getuid():
        top.chmod(0o755)
        needed = (sys.base_prefix, sys.prefix, ROOT, os.environ["MINUTEHAND_READER"])
        _open_the_way_to(*(Path(path).resolve() for path in needed))
    if not os.getuid() and not machine.is_root:
        os.chown(top, USER, USER)
        os.setgroups([SECOND_GROUP])
        os.setgid(USER)
        os.setuid(USER)
    give_up_rights()
    forbidden = []
    if not machine.has_namespaces:
        forbidden.append(UNSHARE)
    if not machine.has_landlock:
        forbidden.append(LANDLOCK)
    forbid(*forbidden)
    for folder in ("home", "work"):
        (top / folder).mkdir()
    os.environ["HOME"] = str(top / "home")
    os.chdir(top / "work")


def _enter_as_this_user():
    uid = os.getuid()
    gid = os.getgid()
    os.unshare(os.CLONE_NEWUSER | os.CLONE_NEWNET)
    linux.write_text("/proc/self/setgroups", "deny")
    linux.write_text("/proc/self/uid_map", f"{uid} {uid} 1")
    linux.write_text("/proc/self/gid_map", f"{gid} {gid} 1")


def _open_the_way_to(*paths):
    """Let any user reach these paths: Python may lie in root's home.

    In this process's own mounts, such a closed folder shows only what the tests need.
    """
    folders = set()
    for path in paths:
        folders.update(path.parents)
    closed = [folder for folder in folders if not folder.stat().st_mode & stat.S_IXOTH]
    for folder in sorted(closed):
        needed = {path.relative_to(folder).parts[0] for path in paths if folder in path.parents}
        handles = {name: os.open(folder / name, os.O_PATH) for name in needed}
        linux.mount("tmpfs", str(folder), "tmpfs", options="mode=755")
        for name, handle in handles.items():
            (folder / name).mkdir()
            linux.mount(f"/proc/self/fd/{handle}", str(folder / name), flags=BIND | linux.RECURSIVE)
