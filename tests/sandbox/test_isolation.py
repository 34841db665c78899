import os
import sys

import pytest

from minutehand.sandbox.box import SandboxError, probe

CHANCE = """
    import os, random, time, uuid
    device = open("/dev/urandom", "rb", buffering=0).read(8).hex()
    print(uuid.uuid4(), hash("a"), random.random(), device, id(object()), os.getpid(), time.time_ns(), sep="\\n")
"""


def test_every_name_leads_to_the_owner_and_loopback_is_the_only_device(sealed):
    async def greet(reader, writer):
        writer.write(b"the owner")

    sealed.serve(greet, sealed.box.listen(80)).python("""
        import socket
        print(socket.create_connection(("any.example.test", 80)).recv(9).decode(), socket.if_nameindex()[0])
        print([line.split()[0] for line in open("/proc/net/route")])
    """)
    assert sealed.play().lines == ["the owner (1, 'lo')", "['Iface']"]


@pytest.mark.parametrize("seal", ["on", "off"])
def test_the_disk_outlasts_a_restart_and_the_users_files_never_change(stage, monkeypatch, seal):
    monkeypatch.setenv("MINUTEHAND_SEAL", seal)
    (stage.folder / "notes").write_text("a")
    (stage.folder / "old").mkdir()
    played = stage()
    for fresh in (False, False, True):
        played.shell(
            "printf b >> notes; rm -rf old; find . > /dev/null; cat notes", fresh_disk=fresh
        ).play()
    assert played.lines == ["ab", "abb", "ab"]
    played.box.close()
    assert (stage.folder / "notes").read_text() == "a"
    assert sorted(path.name for path in stage.folder.rglob("*")) == [".scratch", "notes", "old"]


def test_an_unsealed_sandbox_says_so(stage, monkeypatch):
    monkeypatch.setenv("MINUTEHAND_SEAL", "off")
    played = stage()
    assert not played.box.isolation.sealed
    with pytest.raises(SandboxError, match="not sealed"):
        played.box.listen(443)


def test_the_same_seed_gives_the_same_chance_and_another_seed_or_start_does_not(sealed, stage):
    first = sealed.python(CHANCE).play().lines
    assert stage().python(CHANCE).play().lines == first
    assert not set(first[:4]) & set(stage(seed=2).python(CHANCE).play().lines)
    assert not set(first[:4]) & set(sealed.python(CHANCE).play().lines[len(first) :])


def test_the_random_device_never_runs_dry(sealed):
    assert sealed.shell("head -c 1000000 /dev/urandom | wc -c").play().said == [(0, "1000000")]


def test_the_probe_agrees_with_the_sandbox(stage):
    found = {ability.name: ability for ability in probe()}
    assert found["ptrace"].ok
    assert found["seccomp"].ok
    assert found["user namespaces"].ok == stage().box.isolation.has_namespaces
    assert all(ability.ok != bool(ability.remedy) for ability in found.values())


def test_another_system_is_told_what_to_do(stage, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(SandboxError, match="Linux container"):
        stage()
    assert not probe()[0].ok


@pytest.mark.skipif(os.getuid() != 0, reason="only root can change user")
def test_an_agent_that_drops_root_stays_on_the_clock(sealed):
    sealed.python(
        "import os; os.chdir('/'); os.setuid(65534); os.system('/bin/sleep 600; /bin/date +%H:%M')"
    )
    assert sealed.play().said == [(10, "08:10")]
