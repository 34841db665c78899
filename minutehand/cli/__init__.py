"""The command line: a thin face over `minutehand.commands`, which each command imports only when it runs."""

import errno
import gc
import sys
from dataclasses import asdict
from typing import Any

import click

from minutehand.cli import (
    batch,
    doctor,
    export,
    files,
    inspect,
    integrations,
    library,
    provider,
    read,
    replay,
    run,
    serve,
    view,
)
from minutehand.cli.output import clean, emit
from minutehand.cli.pipes import outlast_readers
from minutehand.model.errors import BadFiles, CannotRun


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        wants_json = "--json" in ctx.args[: ctx.args.index("--") if "--" in ctx.args else None]
        words = list(ctx.args)
        try:
            return super().invoke(ctx)
        except (BrokenPipeError, EOFError) as error:
            # Click would exit with 1 for these, which reads as the agent's failure.
            raise RuntimeError("A pipe closed too early.") from error
        except (CannotRun, OSError) as error:
            if isinstance(error, OSError) and error.errno not in (errno.ENOSPC, errno.EDQUOT):
                raise
            if isinstance(error, CannotRun):
                message = str(error)
            else:
                message = f"A disk is full: {error}."
            from minutehand.commands.secrets import redactor_here, without_secrets

            redactor = redactor_here(words)
            message = redactor.message(message)
            click.echo(clean(message), err=True)
            if wants_json:
                if isinstance(error, BadFiles):
                    problems = without_secrets(error.problems, redactor)
                else:
                    problems = []
                emit({"error": message, "problems": [asdict(problem) for problem in problems]})
            ctx.exit(2)
        except click.UsageError as error:
            from minutehand.commands.secrets import redactor_here

            message = redactor_here(words).message(error.format_message())
            if message == error.format_message():
                raise
            raise click.UsageError(message, error.ctx) from None
        except KeyboardInterrupt:
            ctx.exit(130)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.version_option(package_name="minutehand", prog_name="minutehand")
def cli() -> None:
    """Play weeks of a proactive agent in seconds, against fake services and simulated people.

    Start with `minutehand demo`. Exit codes: 0 passed, 1 failed, 2 could not run, 3 inconclusive.
    """


for _face in (
    run,
    batch,
    replay,
    inspect,
    read,
    view,
    export,
    files,
    library,
    provider,
    serve,
    doctor,
    integrations,
):
    _found = [one for one in vars(_face).values() if isinstance(one, click.Command)]
    for _command in _found:
        if not any(
            isinstance(one, click.Group) and _command in one.commands.values() for one in _found
        ):
            cli.add_command(_command)


def main() -> None:
    # Imports make many objects and free none, so collecting while they load, or at the exit, only costs time.
    gc.set_threshold(400_000)
    outlast_readers()
    try:
        cli(prog_name="minutehand")
    except Exception:
        # Python's own exit code for this is 1, which would read as the agent's failure.
        import traceback

        from minutehand.commands.secrets import redactor_here

        trace = redactor_here(sys.argv[1:]).message(traceback.format_exc())
        click.echo(f"{trace}\nThis is a fault in Minutehand, not in the agent.", err=True)
        raise SystemExit(2) from None
    finally:
        gc.freeze()
