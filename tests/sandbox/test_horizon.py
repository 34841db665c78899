import asyncio
import time

import pytest

from minutehand.sandbox.events import Reached

CLIENT = """
    import os, socket
    link = socket.create_connection(("127.0.0.1", os.environ["PORT"]), 600)
    try:
        print(link.recv(9).decode())
    except TimeoutError:
        print("gave up")
"""


def test_with_no_agent_the_clock_lands_at_once(stage):
    played = stage().play(90)
    assert played.events == [Reached(played.box.now)]
    assert (played.minute, played.box.jumps) == (90, 1)


def test_a_timer_due_on_the_horizon_fires_once_the_horizon_moves_on(stage):
    played = stage().shell("sleep 600; echo woke").play(10)
    assert played.said == []
    assert played.play(11).said == [(10, "woke")]


def test_a_horizon_in_the_past_waits_for_the_agent_to_settle(stage):
    played = (
        stage().python("import time; sum(range(10**6)); print('ready'); time.sleep(60)").play(-5)
    )
    assert played.said == [(0, "ready")]


def test_only_the_latest_horizon_is_reported(stage):
    played = stage().shell("sleep 86400")
    played.box.run_until(played.box.now + 10**15)
    assert played.play(5).minute == 5
    assert len(played.events) == 1


def test_the_clock_waits_for_the_owner_to_hear_of_an_exit(stage):
    played = stage().shell("sleep 600; exit 1").play(500)
    assert played.minute == 10
    assert played.shell("sleep 60; echo back").play().said == [(11, "back")]


@pytest.mark.parametrize("work", ["in the loop", "in a thread", "held"])
def test_the_clock_stands_while_the_owner_works(stage, work):
    played = stage()

    async def slow(reader, writer):
        if work == "in the loop":
            time.sleep(0.1)
        elif work == "in a thread":
            await asyncio.to_thread(time.sleep, 0.1)
        else:
            with played.box.hold():
                with played.box.hold():
                    await asyncio.sleep(0.05)
                await asyncio.sleep(0.05)
        writer.write(b"answer")

    assert played.serve(slow).python(CLIENT).play().said == [(0, "answer")]


def test_the_clock_moves_on_while_a_request_is_left_unanswered(stage):
    played = stage().serve(lambda reader, writer: reader.read())
    assert played.python(CLIENT).play().said == [(10, "gave up")]


@pytest.mark.parametrize("seal", ["on", "off"])
def test_the_clock_stands_while_bytes_are_in_flight(stage, monkeypatch, seal):
    monkeypatch.setenv("MINUTEHAND_SEAL", seal)

    async def answer(reader, writer):
        async for line in reader:
            writer.write(b"x" * int(line))

    played = stage().serve(answer)
    played.script("asks_for_bytes.py")
    assert played.play().said == [(0, "done")]


def test_the_owner_can_call_the_agents_own_server(sealed):
    sealed.python("""
        import socket
        print(socket.create_server(("127.0.0.1", 443)).accept()[0].recv(5).decode())
    """).play(30)
    with sealed.box.listen(443), sealed.box.connect(443) as link:
        link.send(b"hello")
    assert sealed.play().said == [(30, "hello")]
