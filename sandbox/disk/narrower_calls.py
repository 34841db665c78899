"""Answers the calls about files that are a special case of another, as `stat` is of `newfstatat`."""

import os

from ..tracing.tracee import Thread
from ..tracing.traps import Handler, Ruling
from .naming import REMOVE_FOLDER
from .status import CURRENT_FOLDER, EMPTY_PATH, NO_FOLLOW

CREATE = os.O_CREAT | os.O_WRONLY | os.O_TRUNC
NO_PATH = 0
NO_FLAGS = 0


class NarrowerCalls:
    """Hands each call to the handler of its general form. A method named after a system call is its handler."""

    def __init__(self, general: dict[str, Handler]) -> None:
        self._general = general

    def handlers(self) -> dict[str, Handler]:
        return {
            "open": self.open,
            "creat": self.creat,
            "execve": self.execve,
            "stat": self.stat,
            "lstat": self.lstat,
            "fstat": self.fstat,
            "readlink": self.readlink,
            "mkdir": self.mkdir,
            "mknod": self.mknod,
            "symlink": self.symlink,
            "link": self.link,
            "unlink": self.unlink,
            "rmdir": self.rmdir,
            "rename": self.rename,
            "renameat": self.renameat,
            "chmod": self.chmod,
            "fchmod": self.fchmod,
            "fchmodat": self.fchmodat,
            "chown": self.chown,
            "lchown": self.lchown,
            "fchown": self.fchown,
            "utimes": self.utimes,
        }

    def open(self, thread: Thread, path: int, flags: int, mode: int, *_: int) -> Ruling:
        return self._general["openat"](thread, CURRENT_FOLDER, path, flags, mode)

    def creat(self, thread: Thread, path: int, mode: int, *_: int) -> Ruling:
        return self._general["openat"](thread, CURRENT_FOLDER, path, CREATE, mode)

    def execve(self, thread: Thread, path: int, words: int, variables: int, *_: int) -> Ruling:
        return self._general["execveat"](thread, CURRENT_FOLDER, path, words, variables, NO_FLAGS)

    def stat(self, thread: Thread, path: int, out: int, *_: int) -> Ruling:
        return self._general["newfstatat"](thread, CURRENT_FOLDER, path, out, NO_FLAGS)

    def lstat(self, thread: Thread, path: int, out: int, *_: int) -> Ruling:
        return self._general["newfstatat"](thread, CURRENT_FOLDER, path, out, NO_FOLLOW)

    def fstat(self, thread: Thread, fd: int, out: int, *_: int) -> Ruling:
        return self._general["newfstatat"](thread, fd, NO_PATH, out, EMPTY_PATH)

    def readlink(self, thread: Thread, path: int, out: int, size: int, *_: int) -> Ruling:
        return self._general["readlinkat"](thread, CURRENT_FOLDER, path, out, size)

    def mkdir(self, thread: Thread, path: int, mode: int, *_: int) -> Ruling:
        return self._general["mkdirat"](thread, CURRENT_FOLDER, path, mode)

    def mknod(self, thread: Thread, path: int, mode: int, *_: int) -> Ruling:
        return self._general["mknodat"](thread, CURRENT_FOLDER, path, mode)

    def symlink(self, thread: Thread, target: int, path: int, *_: int) -> Ruling:
        return self._general["symlinkat"](thread, target, CURRENT_FOLDER, path)

    def link(self, thread: Thread, old: int, new: int, *_: int) -> Ruling:
        return self._general["linkat"](thread, CURRENT_FOLDER, old, CURRENT_FOLDER, new, NO_FLAGS)

    def unlink(self, thread: Thread, path: int, *_: int) -> Ruling:
        return self._general["unlinkat"](thread, CURRENT_FOLDER, path, NO_FLAGS)

    def rmdir(self, thread: Thread, path: int, *_: int) -> Ruling:
        return self._general["unlinkat"](thread, CURRENT_FOLDER, path, REMOVE_FOLDER)

    def rename(self, thread: Thread, old: int, new: int, *_: int) -> Ruling:
        return self._general["renameat2"](
            thread, CURRENT_FOLDER, old, CURRENT_FOLDER, new, NO_FLAGS
        )

    def renameat(
        self, thread: Thread, old_folder: int, old: int, new_folder: int, new: int, *_: int
    ) -> Ruling:
        return self._general["renameat2"](thread, old_folder, old, new_folder, new, NO_FLAGS)

    def chmod(self, thread: Thread, path: int, mode: int, *_: int) -> Ruling:
        return self._general["fchmodat2"](thread, CURRENT_FOLDER, path, mode, NO_FLAGS)

    def fchmod(self, thread: Thread, fd: int, mode: int, *_: int) -> Ruling:
        return self._general["fchmodat2"](thread, fd, NO_PATH, mode, EMPTY_PATH)

    def fchmodat(self, thread: Thread, folder: int, path: int, mode: int, *_: int) -> Ruling:
        return self._general["fchmodat2"](thread, folder, path, mode, NO_FLAGS)

    def chown(self, thread: Thread, path: int, uid: int, gid: int, *_: int) -> Ruling:
        return self._general["fchownat"](thread, CURRENT_FOLDER, path, uid, gid, NO_FLAGS)

    def lchown(self, thread: Thread, path: int, uid: int, gid: int, *_: int) -> Ruling:
        return self._general["fchownat"](thread, CURRENT_FOLDER, path, uid, gid, NO_FOLLOW)

    def fchown(self, thread: Thread, fd: int, uid: int, gid: int, *_: int) -> Ruling:
        return self._general["fchownat"](thread, fd, NO_PATH, uid, gid, EMPTY_PATH)

    def utimes(self, thread: Thread, path: int, times: int, *_: int) -> Ruling:
        return self._general["futimesat"](thread, CURRENT_FOLDER, path, times)
