"""The model named in MINUTEHAND_MODEL, which words people's replies and, with `--judge`, reviews the agent's acts."""
