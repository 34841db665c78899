"""The top layer of the agent's disk: stand-ins for what it changes, and room for what it makes."""

import errno
import os
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from ..tracing.traps import error
from .status import Status, status_of
from .times import FileTimes
from .view import Entry, Origin, View

KERNEL_FOLDERS = ("/proc/", "/sys/")
OWNERS_BITS = {os.R_OK: stat.S_IRUSR, os.W_OK: stat.S_IWUSR, os.X_OK: stat.S_IXUSR}


class Store:
    """Makes stand-ins, and says what the agent is told of them."""

    def __init__(
        self, folder: str, private: str, times: FileTimes, on_trouble: Callable[[str], None]
    ) -> None:
        """It is kept in `folder`. Only changes under `private` go to it, and the others are real."""
        self.folder = folder
        self.times = times
        self.on_trouble = on_trouble
        self.view = View(f"{folder}/top")
        # Paths, each with its flag for links, of which the kernel gives the right status until any change.
        self.left_to_the_kernel: set[tuple[str, int]] = set()
        self._private = private.rstrip("/") + "/"

    def start_afresh(self, files: dict[str, str]) -> None:
        """Drop all changes. `files` are the texts to show at some paths."""
        view = self.view
        remove_tree(view.top)
        view.origins.clear()
        view.moved.clear()
        view.forget_folders()
        self.left_to_the_kernel.clear()
        self.times.start_afresh()
        os.mkdir(view.top)
        self._imitate(view.top, Origin("/", status_of("/")))
        self._hide(self.folder)  # or a walk through the whole disk would find the disk itself
        for path, text in files.items():
            self._show_text(path, text)

    def _hide(self, path: str) -> None:
        parent, name = os.path.split(path)
        folder = self._stand_in(self.view.resolve(parent, follow=True))
        assert folder.origin
        folder.origin.removed.add(name)

    def _show_text(self, path: str, text: str) -> None:
        parent, name = os.path.split(path)
        folder = self._stand_in(self.view.resolve(parent, follow=True))
        with _writable(folder.location), open(f"{folder.location}/{name}", "w") as file:
            os.fchmod(file.fileno(), 0o644)
            file.write(text)

    def is_private(self, entry: Entry) -> bool:
        """Whether a change to this entry goes to the top layer, and not to the real thing."""
        return entry.is_own or (entry.path + "/").startswith(self._private)

    def claim(self, entry: Entry) -> Entry:
        """The same entry, at a location where it may be changed, made or removed."""
        self.left_to_the_kernel.clear()
        if entry.is_own or entry.is_nameless or not self.is_private(entry):
            return entry
        if entry.path.startswith(KERNEL_FOLDERS):
            raise error(errno.EROFS)
        if entry.kind:
            return self._stand_in(entry)
        self._stand_in(self.folder_of(entry))
        return entry._replace(location=self.view.top + entry.path, is_as_given=False)

    def claim_content(self, entry: Entry, emptied: bool = False) -> Entry:
        """As `claim`, for a file that will be written to. One that is about to be `emptied` need not be copied."""
        entry = self.claim(entry)
        origin = entry.origin
        if origin and not origin.is_copied:
            if not emptied:
                with self._our_doing(entry), _writable(entry.location):
                    shutil.copyfile(origin.path, entry.location)
            origin.is_copied = True
        return entry

    def folder_of(self, entry: Entry) -> Entry:
        return self.view.resolve(os.path.dirname(entry.path), follow=True)

    def status(self, entry: Entry) -> Status:
        """What the agent is told of an entry, but for its times."""
        return self.status_at(entry.location, entry.is_own, follow=entry.is_nameless)

    def status_at(self, location: str, is_own: bool, follow: bool) -> Status:
        """As `status`, for a location. A stand-in shows the identity, owner and mode of the real thing."""
        status = status_of(location, follow)
        if not is_own:
            return status
        origin = self.view.origins.get(status.inode)
        if not origin:
            return status
        shown = Status.from_buffer_copy(origin.status)
        if stat.S_ISDIR(shown.mode):
            shown.links = 1  # which tells `find` and its like that the subfolders were not counted
        else:
            shown.links = status.links
            if origin.is_copied:
                shown.size = status.size
                shown.blocks = status.blocks
        return shown

    def note_created(self, entry: Entry) -> None:
        self.times.created(status_of(entry.location).identity)
        self.note_folder_changed(entry)

    def note_folder_changed(self, entry: Entry) -> None:
        """Note that the folder which holds this entry has gained or lost one."""
        folder = self.folder_of(entry)
        self.times.modified(self.status(folder), folder.path)

    def written(self) -> list[str]:
        """The paths of the files that the agent has made or changed."""
        self.times.catch_up()
        found = []
        for parent, _, names in os.walk(self.view.top):
            for name in names:
                location = f"{parent}/{name}"
                try:
                    status = self.status_at(location, is_own=True, follow=False)
                except OSError:
                    continue
                if stat.S_ISREG(status.mode) and status.identity in self.times.written:
                    found.append(self.view.path_of(location))
        return found

    def _stand_in(self, entry: Entry) -> Entry:
        """Give a real entry a stand-in, and each folder on the way to it. That of a file is empty."""
        if entry.is_own:
            return entry
        folder = self._stand_in(self.folder_of(entry))
        origin = Origin(entry.location, status_of(entry.location))
        location = self.view.top + entry.path
        with self._our_doing(entry), _writable(folder.location):
            if entry.kind == stat.S_IFDIR:
                os.mkdir(location)
            elif entry.kind == stat.S_IFLNK:
                os.symlink(os.readlink(entry.location), location)
            elif entry.kind == stat.S_IFIFO:
                os.mkfifo(location)
            else:
                os.close(os.open(location, os.O_CREAT | os.O_EXCL, 0o600))
            self._imitate(location, origin)
        if entry.kind == stat.S_IFDIR:
            self.view.forget_folders()
        return entry._replace(location=location, is_own=True, origin=origin)

    def _imitate(self, location: str, origin: Origin) -> None:
        """Give a stand-in the rights that the agent has over the real thing."""
        real = origin.status
        origin.is_copied = stat.S_IFMT(real.mode) in (stat.S_IFDIR, stat.S_IFLNK, stat.S_IFIFO)
        with suppress(OSError):  # only root may give a file away
            os.lchown(location, real.uid, real.gid)
        made = os.lstat(location)
        self.view.origins[made.st_ino] = origin
        mode = stat.S_IMODE(real.mode)
        if made.st_uid != real.uid:
            mode &= ~stat.S_IRWXU
            for right, bit in OWNERS_BITS.items():
                if os.access(origin.path, right):
                    mode |= bit
        if not stat.S_ISLNK(real.mode):
            os.chmod(location, mode)

    @contextmanager
    def _our_doing(self, entry: Entry) -> Iterator[None]:
        """Tell the user of a failure to make a copy. It is not the agent's: outside, none would have been needed."""
        try:
            yield
        except OSError as failure:
            scratch = os.path.dirname(os.path.dirname(self.folder))
            self.on_trouble(
                f"The sandbox could not make its own copy of {entry.path} in {scratch}: {failure.strerror}. "
                "Make room there, or set TMPDIR."
            )
            raise


@contextmanager
def _writable(location: str) -> Iterator[None]:
    """Let us write to a file or folder meanwhile, whatever its mode."""
    if os.access(location, os.W_OK):
        yield
        return
    mode = stat.S_IMODE(os.stat(location).st_mode)
    os.chmod(location, mode | stat.S_IRWXU)
    try:
        yield
    finally:
        os.chmod(location, mode)


def remove_tree(folder: str) -> None:
    """Remove a folder, with the folders in it that their owner may not write to."""
    with suppress(OSError):
        os.chmod(folder, 0o700)
    for parent, folders, _ in os.walk(folder):
        for name in folders:
            path = f"{parent}/{name}"
            if not os.path.islink(path):
                with suppress(OSError):
                    os.chmod(path, 0o700)
    shutil.rmtree(folder, ignore_errors=True)
