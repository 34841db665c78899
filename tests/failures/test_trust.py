"""Our certificate authority is trusted by the agent alone."""

import os
import subprocess
from pathlib import Path

import certifi

from minutehand.engine.options import Options
from minutehand.files.load import load_setting
from minutehand.record.folder import RunFolder
from minutehand.router.catalog import Catalog
from minutehand.runner.run import play


def stores():
    folders = (
        "/etc/ssl/certs",
        "/usr/local/share/ca-certificates",
        "/etc/pki/ca-trust/source/anchors",
    )
    paths = [Path(certifi.where())]
    for folder in folders:
        paths += Path(folder).glob("*")
    return {path: path.read_bytes() for path in paths if path.is_file()}


def test_a_run_changes_no_trust_store_and_keeps_its_key_to_one_private_file_that_git_ignores(
    tmp_path,
):
    before = stores()
    meanwhile = []
    state = tmp_path / "state"
    options = Options(command=["true"], folder=tmp_path)
    umask = os.umask(0)
    try:
        look = [lambda _: meanwhile.append(stores())]
        play(
            load_setting(None, None, []), Catalog(tmp_path), RunFolder(state), options, attach=look
        )
    finally:
        os.umask(umask)
    assert meanwhile == [before] == [stores()]
    key = state / "authority" / "ca" / "ca.key"
    secret = key.read_bytes().splitlines()[2]
    files = [path for path in state.rglob("*") if path.is_file()]
    assert [path for path in files if secret in path.read_bytes()] == [key]
    assert (key.stat().st_mode & 0o777, key.stat().st_uid) == (0o600, os.getuid())
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    assert subprocess.run(["git", "check-ignore", "-q", key], cwd=tmp_path).returncode == 0
