"""Access tokens for Graph and the Bot Framework, and the keys with which a bot checks what Teams sends it."""
