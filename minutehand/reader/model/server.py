"""The model's process. Its standard input is the door that `connection` describes."""

import json
import socket
import sys
import threading
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from minutehand.reader.model.network import Network

_LOADING = threading.Lock()


def main() -> None:
    door = socket.socket(fileno=0)
    while True:
        _, descriptors, _, _ = socket.recv_fds(door, 1, 1)
        if not descriptors:
            return
        client = socket.socket(fileno=descriptors[0])
        threading.Thread(target=_serve, args=(client,), daemon=True).start()


def _serve(client: socket.socket) -> None:
    _answer([])
    with suppress(OSError, ValueError), client, client.makefile("rw") as line:
        for questions in iter(line.readline, ""):
            print(json.dumps(_answer(json.loads(questions))), file=line, flush=True)


def _answer(questions: list[Any]) -> dict[str, Any]:
    try:
        with _LOADING:
            network = _network()
        return {"scores": [list(network.answer(question)) for question in questions]}
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}"}


@cache
def _network() -> "Network":
    from minutehand.reader.model.network import Network

    return Network(Path(sys.argv[1]))


if __name__ == "__main__":
    main()
