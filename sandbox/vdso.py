"""Gives each new program a copy of the vDSO whose clocks read the shared page, so that a clock read costs no stop."""

import ctypes
import errno
import mmap
import struct
from collections.abc import Iterator

from . import page
from .arch import ARCH
from .errors import SandboxError
from .linux import read_text
from .tracee import ALL_ROOMS, Thread

AT_RANDOM = 25
AT_VDSO = 33
SHM_REMAP = 0o40000


class Vdso:
    def __init__(self, page_key: int) -> None:
        self.page_key = page_key
        span = next(
            line.split()[0]
            for line in read_text("/proc/self/maps").splitlines()
            if "[vdso]" in line
        )
        low, high = (int(address, 16) for address in span.split("-"))
        original = ctypes.string_at(low, high - low)
        self.syscall_at = original.index(ARCH.syscall)
        self.image = _patched(original)

    def install(self, thread: Thread, random: bytes) -> None:
        """At an exec stop: map the threads' rooms, the copy and the page, and tell the program where the copy is."""
        thread.run_to_syscall()
        thread.load()
        if not thread.is_native():
            raise SandboxError(
                "The agent started a 32-bit program, which cannot run on the simulated clock."
            )
        entry = thread.registers[:]
        vector = {kind: (address, value) for kind, address, value in _auxiliary_vector(thread)}
        slot, original = vector[AT_VDSO]
        syscall = original + self.syscall_at
        size = len(self.image)
        protection = mmap.PROT_READ | mmap.PROT_EXEC
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS
        thread.rooms = thread.inject(
            syscall, "mmap", 0, ALL_ROOMS + size + mmap.PAGESIZE, protection, flags, -1, 0
        )
        base = thread.rooms + ALL_ROOMS
        if thread.inject(syscall, "shmat", self.page_key, base + size, SHM_REMAP) == -errno.EACCES:
            page.admit(self.page_key, int(thread.status("Uid")))
            thread.inject(syscall, "shmat", self.page_key, base + size, SHM_REMAP)
        if thread.registers[ARCH.result] != base + size:
            raise SandboxError(
                "The agent started a program in a sandbox of its own, where our clock cannot reach."
            )
        thread.write(base, self.image)
        thread.write(slot, struct.pack("Q", base))
        thread.write(vector[AT_RANDOM][1], random)
        thread.registers[:] = entry
        thread.store()


def _auxiliary_vector(thread: Thread) -> Iterator[tuple[int, int, int]]:
    """Each entry's kind, and its value's address and value. It follows argc, argv and envp on the stack."""
    stack = thread.registers[ARCH.sp]
    size = 4096
    while True:
        words = memoryview(thread.read(stack, size)).cast("Q").tolist()
        if 0 in words[words[0] + 2 : -128] or len(words) * 8 < size:
            break
        size *= 4
    at = words.index(0, words[0] + 2) + 1
    while words[at]:
        yield words[at], stack + 8 * (at + 1), words[at + 1]
        at += 2


def _patched(original: bytes) -> bytes:
    """The vDSO with its clock symbols pointed at our code, and its other functions hidden."""
    size = len(original) + mmap.PAGESIZE
    code_at = size - 4096
    elf = bytearray(original.ljust(code_at, b"\0") + ARCH.clock_code.ljust(4096, b"\0"))
    table, count = struct.unpack_from("Q12xH", elf, 0x28)
    sections = [struct.unpack_from("4xI16xQQI", elf, table + 64 * index) for index in range(count)]
    _, start, length, link = next(section for section in sections if section[0] == 11)  # SHT_DYNSYM
    for symbol in range(start + 24, start + length, 24):
        name_at = sections[link][1] + struct.unpack_from("I", elf, symbol)[0]
        name = elf[name_at : elf.index(0, name_at)].decode()
        if name in ARCH.clock_entries:
            struct.pack_into("Q", elf, symbol + 8, code_at + ARCH.clock_entries[name])
        elif elf[symbol + 4] & 15 == 2 and "sigreturn" not in name:  # STT_FUNC
            struct.pack_into("HQ", elf, symbol + 6, 0, 0)
    return bytes(elf)
