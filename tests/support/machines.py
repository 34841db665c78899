"""Runs a test on each kind of machine that users have, in a network of its own with nothing but loopback."""

import ctypes
import errno
import fcntl
import inspect
import os
import socket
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

ROOT = Path(__file__).parents[2]
USER, SECOND_GROUP = 64001, 64002
BIND = 0x1000
UNSHARE, LANDLOCK = 97 if ARM else 272, 444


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
    """The test gets `top`, an empty folder of its user's that holds `home` and `work`, and may take `machine`."""
    if not test:
        return lambda test: on_each_machine(test, only=only)
    wanted = inspect.signature(test).parameters

    @pytest.mark.parametrize("name", only)
    def run(name, **others):
        machine = MACHINES[name]
        if machine.is_root and os.getuid():
            pytest.skip("only root can play root")
        top = Path(tempfile.mkdtemp(prefix="minutehand-test-"))
        given = {
            key: value
            for key, value in {"top": top, "machine": machine, **others}.items()
            if key in wanted
        }
        try:
            failure = _in_a_child(lambda: (_become(machine, top), test(**given)))
        finally:
            remove_tree(str(top))
        if failure:
            pytest.fail(failure, pytrace=False)

    names = ["name", *(key for key in wanted if key not in ("top", "machine"))]
    run.__signature__ = inspect.Signature(
        [inspect.Parameter(key, inspect.Parameter.KEYWORD_ONLY) for key in names]
    )
    return run


def forbid(*calls):
    """From now on these system calls fail, as under a container's profile."""
    program = struct.pack("HBBI", 0x20, 0, 0, 0)
    for number in calls:
        program += struct.pack("HBBI", 0x15, 0, 1, number) + struct.pack(
            "HBBI", 0x06, 0, 0, 0x50000 | errno.EPERM
        )
    program += struct.pack("HBBI", 0x06, 0, 0, 0x7FFF0000)
    text = ctypes.create_string_buffer(program)
    linux.call("prctl", 38, 1, 0, 0, 0)
    linux.call("prctl", 22, 2, struct.pack("HQ", len(program) // 8, ctypes.addressof(text)), 0, 0)


def _in_a_child(work):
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
    status = os.waitpid(child, 0)[1]
    return failure or (f"The test's process ended with status {status}." if status else "")


def _become(machine, top):
    if os.getuid():
        _enter_as_this_user()
    else:
        os.unshare(os.CLONE_NEWNET | os.CLONE_NEWNS)
        linux.mount("", "/", flags=linux.RECURSIVE | linux.PRIVATE)
    with socket.socket() as control:
        fcntl.ioctl(control, 0x8914, struct.pack("16sH22x", b"lo", 0x41))
    if not os.getuid():
        top.chmod(0o755)
        _open_the_way_to(
            Path(sys.base_prefix).resolve(), Path(sys.prefix).resolve(), ROOT.resolve()
        )
    if not os.getuid() and not machine.is_root:
        os.chown(top, USER, USER)
        os.setgroups([SECOND_GROUP])
        os.setgid(USER)
        os.setuid(USER)
    if os.getuid():
        linux.call("capset", struct.pack("Ii", 0x20080522, 0), bytes(24))
    forbid(
        *([] if machine.has_namespaces else [UNSHARE]),
        *([] if machine.has_landlock else [LANDLOCK]),
    )
    for folder in ("home", "work"):
        (top / folder).mkdir()
    os.environ["HOME"] = str(top / "home")
    os.chdir(top / "work")


def _enter_as_this_user():
    uid, gid = os.getuid(), os.getgid()
    os.unshare(os.CLONE_NEWUSER | os.CLONE_NEWNET)
    linux.write_text("/proc/self/setgroups", "deny")
    linux.write_text("/proc/self/uid_map", f"{uid} {uid} 1")
    linux.write_text("/proc/self/gid_map", f"{gid} {gid} 1")


def _open_the_way_to(*paths):
    """Python may lie in root's home. In this process's own mounts, such a folder shows only what the tests need."""
    closed = {
        folder for path in paths for folder in path.parents if not folder.stat().st_mode & 0o001
    }
    for folder in sorted(closed):
        needed = {path.relative_to(folder).parts[0] for path in paths if folder in path.parents}
        handles = {name: os.open(folder / name, os.O_PATH) for name in needed}
        linux.mount("tmpfs", str(folder), "tmpfs", options="mode=755")
        for name, handle in handles.items():
            (folder / name).mkdir()
            linux.mount(f"/proc/self/fd/{handle}", str(folder / name), flags=BIND | linux.RECURSIVE)
