"""The sandbox's error, and the remedies that both it and the probe give."""

PTRACE_REMEDY = (
    "In a container, add --cap-add SYS_PTRACE; on a host, set the sysctl kernel.yama.ptrace_scope to 0 or 1. "
    "Minutehand cannot run under strace, a debugger or an emulated processor."
)
SECCOMP_REMEDY = "Use a kernel built with CONFIG_SECCOMP_FILTER."


class SandboxError(Exception):
    """The sandbox cannot do what was asked. The message is for the user."""
