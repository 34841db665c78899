"""What the agent file says that the agent was told."""

from pathlib import Path

from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.setting import Source
from minutehand.files.yaml import read_text
from minutehand.model.errors import BadFiles, Problem


def read_instructions(agent: AgentFile, source: Source) -> str:
    """The texts and the files under `instructions`, joined."""
    folder = Path(source.file).parent
    texts = []
    for place, entry in enumerate(agent.instructions):
        try:
            texts.append(entry.text or read_text(folder / entry.file))
        except BadFiles as error:
            line = source.line("instructions", place)
            message = f"instructions[{place}]: {error.problems[0]}"
            fix = "Its path counts from the agent file's folder."
            raise BadFiles([Problem(source.file, line, message, fix)]) from None
    return "\n\n".join(texts)
