"""Makes seeded random calls on the files under the current folder, and prints what each gives."""

import os
import random
import shutil
import stat
import sys

chance = random.Random(int(sys.argv[1]))
top = os.getcwd()


def any_path():
    """Most lead to something that exists, or to a new name beside it."""
    known = []
    for parent, folders, files in os.walk("."):
        known += [os.path.join(parent, name) for name in folders + files]
    path = chance.choice([*sorted(known), "."])
    path += chance.choice(["", "", "", "", "/a", "/b", "/new", "2", "/../b", "/"])
    if not os.path.realpath(path).startswith(top + "/"):
        return "new"
    return chance.choice([path, os.path.join(top, path)])


def describe(status):
    size = status.st_size if stat.S_ISREG(status.st_mode) else None
    links = None if stat.S_ISDIR(status.st_mode) else status.st_nlink
    return stat.filemode(status.st_mode), size, links


def write(path, mode):
    with open(path, mode) as file:
        return file.write(f"<{chance.randrange(100)}>")


def read(path):
    with open(path) as file:
        assert os.path.samestat(os.fstat(file.fileno()), os.stat(path))
        return file.read()


def from_inside(path):
    """Stands in a folder while it is renamed."""
    folder = os.path.realpath(path)
    os.chdir(folder)
    try:
        os.rename(folder, folder + "m")
        write("inside", "a")
        return os.getcwd().removeprefix(top), sorted(os.listdir())
    finally:
        os.chdir(top)


def through_a_descriptor(path):
    folder = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
    try:
        before = sorted(os.listdir(folder))
        os.mkdir("made", dir_fd=folder)
        return before, sorted(os.listdir(folder))
    finally:
        os.close(folder)


OPERATIONS = {
    "append": lambda path: write(path, "a"),
    "overwrite": lambda path: write(path, "w"),
    "create": lambda path: write(path, "x"),
    "update": lambda path: write(path, "r+"),
    "read": read,
    "stat": lambda path: describe(os.stat(path)),
    "lstat": lambda path: describe(os.lstat(path)),
    "access": lambda path: os.access(path, os.W_OK),
    "list": lambda path: sorted(
        (item.name, item.is_dir(), item.is_symlink()) for item in os.scandir(path)
    ),
    "mkdir": os.mkdir,
    "rmdir": os.rmdir,
    "unlink": os.unlink,
    "rmtree": lambda path: shutil.rmtree(path) if chance.random() < 0.3 else None,
    "rename": lambda path: os.rename(path, any_path()),
    "link": lambda path: os.link(path, any_path()),
    "symlink": lambda path: os.symlink(chance.choice(["a", "b", "a/a", f"{top}/b"]), path),
    "readlink": lambda path: os.readlink(path).removeprefix(top),
    "chmod": lambda path: os.chmod(path, chance.choice([0o700, 0o755, 0o555])),
    "truncate": lambda path: os.truncate(path, 2),
    "utime": lambda path: (os.utime(path, (5, 7)), os.stat(path).st_mtime),
    "from inside": from_inside,
    "descriptor": through_a_descriptor,
}

for _ in range(int(sys.argv[2])):
    name = chance.choice(list(OPERATIONS))
    path = any_path()
    try:
        result = OPERATIONS[name](path)
    except OSError:  # where two errors apply, either may be told
        result = "fails"
    print(name, path.removeprefix(top), result)
