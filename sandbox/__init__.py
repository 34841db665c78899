"""Runs an agent on a simulated clock, in a sealed network, on a disk of its own. Standard library only.

The owner uses `box.Sandbox`, which boots `supervisor` in another process. There `tree` follows the agent's threads and
`timekeeper` moves the clock. Imports run down: `isolation`, `clock` and `network`, `disk`, `tracing`, and last the
modules that all share, such as `page` and `linux`.

The supervisor imports this package as `sandbox`, so that it loads nothing else of ours. Keep the imports relative.
"""
