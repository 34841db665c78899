import json
import os
import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "adding-a-provider.md"


def test_the_tutorials_commands_print_what_it_says(tmp_path):
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
        "no_proxy": "127.0.0.1",
    }
    start = {"cwd": tmp_path, "env": environment, "stdout": subprocess.PIPE, "text": True}
    url, ran = "http://127.0.0.1:8080", 0
    with ExitStack() as servers:
        for language, block in re.findall(r"```(\w+)\n(.*?)```", PAGE.read_text(), re.DOTALL):
            if language != "console":
                (tmp_path / block.splitlines()[0].removeprefix("# ")).write_text(block)
            for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE):
                words = shlex.split(
                    command.replace("http://127.0.0.1:8080", url).replace("--port 8080", "--port 0")
                )
                if words[-1] == "&":
                    server = servers.enter_context(
                        subprocess.Popen([*words[:-1], "--json"], **start)
                    )
                    servers.callback(server.terminate)
                    url = next(
                        json.loads(found[1])
                        for line in server.stdout
                        if (found := re.search(r'"url": ("[^"]+")', line))
                    )
                    continue
                printed = subprocess.run(words, **start).stdout
                pattern = (
                    re.escape(shown.strip())
                    .replace(re.escape("...\n"), ".*")
                    .replace(re.escape("..."), ".*")
                )
                assert re.fullmatch(pattern, printed.strip(), re.DOTALL), f"$ {command}\n{printed}"
                ran += 1
    assert ran == 6
