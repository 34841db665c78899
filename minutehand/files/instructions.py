"""What the agent file says that the agent was told."""

from pathlib import Path

from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.setting import Source
from minutehand.files.yaml import read_text
from minutehand.model.errors import BadFiles, Problem


def read_instructions(agent: AgentFile, source: Source) -> str:
    texts = []
    for place, one in enumerate(agent.instructions):
        try:
            texts.append(one.text or read_text(Path(source.file).parent / one.file))
        except BadFiles as bad:
            line, fix = (
                source.line("instructions", place),
                "Its path counts from the agent file's folder.",
            )
            raise BadFiles(
                [Problem(source.file, line, f"instructions[{place}]: {bad.problems[0]}", fix)]
            ) from None
    return "\n\n".join(texts)
