"""The commands that let other programs drive this one: an MCP client, and the shell."""

from pathlib import Path

import click

from minutehand.cli import options, output


def _root() -> click.Group:
    """The `minutehand` command itself."""
    root = click.get_current_context().find_root().command
    assert isinstance(root, click.Group)
    return root


@click.command()
@options.state
def mcp(state: Path | None) -> None:
    """Offer every command as an MCP tool, on standard input and output."""
    from minutehand.mcp.server import serve

    serve(_root(), state)


@click.command()
@click.argument("shell", type=click.Choice(["bash", "zsh", "fish"], case_sensitive=False))
@options.as_json
def completion(shell: str, as_json: bool) -> None:
    """Print a shell's completion script: eval "$(minutehand completion bash)" """
    from click.shell_completion import BashComplete, FishComplete, ZshComplete

    completers = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}
    completer = completers[shell](_root(), {}, "minutehand", "_MINUTEHAND_COMPLETE")
    script = completer.source()
    if as_json:
        output.emit({"script": script})
    else:
        click.echo(script)
