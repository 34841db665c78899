"""Joins a port in the sandbox to the same port outside, and holds the clock while an answer is awaited."""

import asyncio
import os
import re
import socket
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

from minutehand.engine.ports.databases.watcher import Watcher
from minutehand.engine.ports.postgres_tls import Login, PostgresTls
from minutehand.engine.ports.protocols import Dialogue, dialogue_opened_by
from minutehand.engine.ports.real_clocks import RealClock
from minutehand.engine.session import Stage
from minutehand.engine.way_out import NO_REAL_DATABASE
from minutehand.model.verdict import Gap

type Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]

PAUSE = 0.03
"""Real seconds of silence after which a server that we cannot read is taken to have said all that it has to say."""
_CHUNK = 2**16
_HTTP = re.compile(rb"[A-Z]+ /\S* HTTP/1\.\d\r\n")


class Bridge:
    def __init__(self, stage: Stage, place: int, listener: socket.socket, proxy_port: int) -> None:
        reach = stage.world.setting.agent.reach[place]
        self._stage = stage
        self._reach = reach
        self._proxy_port = proxy_port
        self._name = reach.name
        self._declared = stage.world.setting.agent_source.cite("reach", place)
        self._clock = RealClock(stage, reach, self._declared)
        self._tls = PostgresTls(reach.host, self._clock)
        stage.world.journal.witnesses.append(self._tls.unfinished_logins)
        stage.spawn(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            self._stage.spawn(self._carry((reader, writer)))

        server = await asyncio.start_server(accept, sock=listener)
        try:
            await self._stage.over.wait()
        finally:
            server.close()

    async def _carry(self, agent: Streams) -> None:
        with closing(agent[1]), closing(_Waiting(self._stage, self._gave_up)) as waiting:
            with self._stage.hold():
                server = await self._to_outside()
            if not server:
                return
            waiting.review()  # some servers speak first
            with closing(server[1]):
                greeting, first = await self._opening(agent, server, waiting)
                if not first:
                    return
                if (
                    self._reach.socket
                    or not _HTTP.match(first)
                    or b"sec-websocket-key" in first.lower()
                ):
                    await self._carry_bytes(agent, server, waiting, greeting, first)
                    return
            waiting.close()
            # HTTP takes the proxy's way, which records each call and knows where a streamed answer ends.
            proxy = await self._to_proxy()
            with closing(proxy[1]):
                await asyncio.gather(
                    _pump(agent[0], proxy[1], bytes, first), _pump(proxy[0], agent[1], bytes)
                )

    async def _opening(
        self, agent: Streams, server: Streams, waiting: "_Waiting"
    ) -> tuple[bytes, bytes]:
        """Passes on what the server says unasked. Gives the start of that, and the agent's first bytes, unsent."""
        greeting = b""

        def greeted(data: bytes) -> bytes:
            nonlocal greeting
            greeting = greeting or data
            waiting.answered(data)
            return data

        async def greet() -> None:
            await _pump(server[0], agent[1], greeted)
            waiting.close()

        greeter = self._stage.spawn(greet())
        first = await _read(agent[0])
        if not first and not greeter.done():
            # An agent that has nothing to say may still be listening.
            _end(server[1])
            await greeter
        greeter.cancel()
        await asyncio.wait([greeter])
        return greeting, first

    async def _carry_bytes(
        self, agent: Streams, server: Streams, waiting: "_Waiting", greeting: bytes, first: bytes
    ) -> None:
        if self._stage.options.withholds_writes:
            self._withhold()
            return
        self._note_use()
        login = None
        if self._tls.can_take_over(first):
            try:
                with self._stage.hold():
                    async with asyncio.timeout(self._stage.options.spin_limit):
                        answer, login = await self._tls.take_over(*server)
            except TimeoutError:
                self._gave_up()
                return
            except OSError as error:
                self._fail(f"Cannot set up TLS with {self._name}: {error}")
                return
            if not answer:
                return
            agent[1].write(answer)
            first = await _read(agent[0])
        if login:
            login.asked(first)
        await self._watch(agent, server, waiting, self._clock.watch(greeting, first), first, login)

    async def _watch(
        self,
        agent: Streams,
        server: Streams,
        waiting: "_Waiting",
        watcher: Watcher,
        first: bytes,
        login: Login | None,
    ) -> None:
        def asked(data: bytes) -> bytes:
            waiting.asked(data)
            self._clock.asked(watcher, data)
            return data

        def answered(data: bytes) -> bytes:
            self._clock.answered(watcher, data)
            waiting.answered(data)
            if login:
                return login.answered(data)
            return data

        answering = self._stage.spawn(_pump(server[0], agent[1], answered))
        answering.add_done_callback(lambda _: waiting.close())
        await _pump(agent[0], server[1], asked, first)
        if login:
            self._tls.ended(login)
        await answering
        self._clock.closed(watcher)

    async def _to_proxy(self) -> Streams:
        return await asyncio.open_connection(sock=self._stage.connect(self._proxy_port))

    async def _to_outside(self) -> Streams | None:
        try:
            async with asyncio.timeout(self._stage.options.spin_limit):
                if self._reach.socket:
                    return await asyncio.open_unix_connection(self._reach.socket)
                return await asyncio.open_connection(self._reach.host, self._reach.port)
        except OSError as error:
            code = error.errno or 0
            if code > 0:
                cause = os.strerror(code)
            else:
                cause = error.strerror or "nothing answers there"
            self._fail(f"Cannot connect to {self._name}: {cause}")
            return None

    def _withhold(self) -> None:
        cause = "no record can answer it, and it may be a write"
        self._stage.way_out.stop_at_a_write(
            f"What the agent said to {self._name} was not sent: {cause}. {NO_REAL_DATABASE}"
        )

    def _note_use(self) -> None:
        self._stage.catch_up()
        message = f"The agent used {self._name}. What it did there is real: no run resets it, and no fork rewinds it."
        self._stage.world.note(Gap.OUTSIDE_STATE, message, self._declared)

    def _gave_up(self) -> None:
        self._fail(
            f"{self._name} gave no answer in {self._stage.options.spin_limit:g} real seconds"
        )

    def _fail(self, what: str) -> None:
        world = self._stage.world
        with self._stage.acting():
            if world.history.first_time("reach", what):
                event = world.journal.add(
                    "reach", {"to": self._name, "error": what, "unanswered": True}
                )
                message = f"{what}. The fault lies with that server, not with the agent."
                world.note(Gap.OUTBOUND_FAILED, message, self._declared, (event.seq,))


class _Waiting:
    """Holds the clock from a question to the end of its answer."""

    def __init__(self, stage: Stage, gave_up: Callable[[], None]) -> None:
        self._stage = stage
        self._gave_up = gave_up
        self._dialogue = Dialogue()
        self._begun = self._closed = False
        self._held = ExitStack()

    def asked(self, data: bytes) -> None:
        if not self._begun:
            self._begun = True
            self._dialogue = dialogue_opened_by(data)
        self._dialogue.asked(data)
        self.review()

    def answered(self, data: bytes) -> None:
        self._dialogue.answered(data)
        self.review()

    def review(self) -> None:
        with self._held.pop_all():
            if not self._closed and not self._dialogue.complete:
                self._held.enter_context(self._stage.hold())
                if self._dialogue.owed:
                    wait = self._stage.options.spin_limit
                else:
                    wait = PAUSE
                self._held.callback(
                    asyncio.get_running_loop().call_later(wait, self._let_go).cancel
                )

    def close(self) -> None:
        self._closed = True
        self._held.close()

    def _let_go(self) -> None:
        if self._dialogue.owed:
            self._gave_up()
        self._held.close()


async def _read(reader: asyncio.StreamReader) -> bytes:
    with suppress(OSError):
        return await reader.read(_CHUNK)
    return b""


async def _pump(
    reader: asyncio.StreamReader,
    writer: asyncio.StreamWriter,
    heard: Callable[[bytes], bytes],
    data: bytes = b"",
) -> None:
    """`heard` is shown each piece first, and gives what to pass on."""
    with suppress(OSError):
        while data := data or await _read(reader):
            writer.write(heard(data))
            await writer.drain()
            data = b""
        _end(writer)


def _end(writer: asyncio.StreamWriter) -> None:
    """TLS cannot be closed one way alone."""
    with suppress(OSError):
        if writer.can_write_eof():
            writer.write_eof()
        else:
            writer.close()
