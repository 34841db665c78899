"""Adds our authority to the lists of trusted certificates that the agent opens, wherever a client keeps its own."""

import os

from .software import is_in_a_folder_of_software

SUFFIXES = (".pem", ".crt", ".cer", ".ca-bundle", "cacerts.txt", "ca_certs.txt")
LARGEST = 5_000_000
FEWEST_IN_A_LIST = 5
"""A file of the user's with fewer is taken for a server's own chain, and stays as it is."""


class Certificates:
    """Makes the extended copy of each list, once, in a folder of ours."""

    def __init__(self, folder: str) -> None:
        self._ours = b""
        self._folder = folder
        self._extended: dict[str, str | None] = {}

    def trust(self, certificates: bytes) -> None:
        """Set the certificates that are added to each list."""
        self._ours = certificates

    def extended(self, location: str) -> str | None:
        """Where to find this file with our certificate added, if it is such a list."""
        if not self._ours or not location.endswith(SUFFIXES):
            return None
        if location not in self._extended:
            self._extended[location] = self._extend(location)
        return self._extended[location]

    def _extend(self, location: str) -> str | None:
        if os.path.getsize(location) > LARGEST:
            return None
        with open(location, "rb") as file:
            text = file.read()
        # Debian keeps each of the system's authorities in a file of its own there.
        is_the_systems = location.startswith("/usr/share/ca-certificates/")
        is_pinned = is_in_a_folder_of_software(location) and not is_the_systems
        fewest = 1 if is_pinned else FEWEST_IN_A_LIST
        if text.count(b"-----BEGIN CERTIFICATE-----") < fewest or b"PRIVATE KEY-----" in text:
            return None
        copy = f"{self._folder}/certificates-{len(self._extended)}.pem"
        with open(copy, "wb") as file:
            os.fchmod(file.fileno(), 0o644)
            file.write(text + b"\n" + self._ours)
        return copy
