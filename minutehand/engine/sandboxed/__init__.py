"""The session in which we start the agent ourselves, in the sandbox, and own its clock."""
