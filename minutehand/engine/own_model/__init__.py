"""The model named in MINUTEHAND_MODEL, which settles unsure readings, words replies and, with `--judge`, reviews."""
